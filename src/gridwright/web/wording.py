"""Our messages speak of the command's flags. In the app they speak of its fields."""

import re
from collections.abc import Iterable
from dataclasses import replace

from gridwright.core.errors import Notice
from gridwright.web.fields import labels

_FLAG = re.compile(r'"[^"]*"|(?<![\w-])--(no-)?([a-z]+(?:[-_][a-z]+)*)')  # quoted text is the user's


def without_flags(message: str) -> str:
    """Advice that the app cannot follow is left out."""
    message = message.replace(", or a larger list (--words)", "")
    message = re.sub(r'^"(\w+)"(?= (takes|is missing|cannot be))', r"--\1", message)
    first, *advice = re.split(r"(?<=[.;]) (?=[A-Z-])", message)
    kept = [first, *(sentence for sentence in advice if all(map(_is_offered, _FLAG.finditer(sentence))))]
    message = re.sub(r"\b([Aa]dd|[Tt]ry) (--[a-z-]+) (?=\d)", _as_setting, " ".join(kept))
    return re.sub(";$", ".", _FLAG.sub(_label, message))


def reworded(notices: Iterable[Notice]) -> tuple[Notice, ...]:
    return tuple(replace(notice, text=without_flags(notice.text)) for notice in notices)


def _as_setting(advice: re.Match[str]) -> str:
    return f"{'Set' if advice[1].istitle() else 'set'} {advice[2]} to "


def _is_offered(flag: re.Match[str]) -> bool:
    return not flag[2] or flag[2].replace("-", "_") in labels()


def _label(flag: re.Match[str]) -> str:
    if not flag[2]:
        return flag[0]
    name = flag[2].replace("-", "_")
    return f"{'switching off ' * bool(flag[1])}“{labels().get(name, name)}”"
