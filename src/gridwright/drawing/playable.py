"""One HTML file that plays offline."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

PLAYER = Path(__file__).with_name("player")
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)
_PAGE = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main id="player" class="standalone" data-games="{games}">
<p>This puzzle needs JavaScript. If this is a preview, open the file in a browser.</p>
</main>
<script type="module">{script}</script>
</body>
</html>
"""


def playable_page(games: Mapping[str, Any]) -> bytes:
    """Base64 keeps the users' text out of the markup, and the answers from a glance at the source."""
    script, style = _script(), "".join((PLAYER / name).read_text("utf-8") for name in ("theme.css", "player.css"))
    return _PAGE.format(
        lang=html.escape(games["lang"]),
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}",
        title=html.escape(games["title"]),
        style=style,
        games=base64.b64encode(json.dumps(games, ensure_ascii=False, separators=(",", ":")).encode()).decode(),
        script=script,
    ).encode()


@cache
def _script() -> str:
    """The player's modules as one, each after those that it imports. Their top-level names all differ."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            source = (PLAYER / name).read_text("utf-8")
            for imported in _IMPORT.findall(source):
                add(imported)
            sources[name] = re.sub("(?m)^export ", "", _IMPORT.sub("", source))

    add("standalone.js")
    return "".join(sources.values())


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
