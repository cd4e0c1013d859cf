"""One HTML file that plays offline."""

import base64
import hashlib
import html
import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

PLAYER = Path(__file__).with_name("player")
START = 'import "#player/standalone.js";'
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
<div class="as-printed"><p>{no_script}</p>{stills}</div>
</main>
<script type="importmap">{import_map}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def playable_page(games: Mapping[str, Any], stills: Sequence[bytes | str]) -> bytes:
    """Base64 keeps the users' text out of the markup, and the answers from a glance at the source.

    The `stills`, SVG or plain text, are for a preview that runs no script.
    """
    scripts = f"data: {source_hash(_import_map())} {source_hash(START)}"
    style = "".join((PLAYER / name).read_text("utf-8") for name in ("theme.css", "player.css"))
    return _PAGE.format(
        lang=html.escape(games["lang"]),
        policy=f"default-src 'none'; img-src data:; style-src {source_hash(style)}; script-src {scripts}",
        title=html.escape(games["title"]),
        style=style,
        no_script=html.escape(games["phrases"]["no_script"]),
        stills="".join(_still(still, game["title"]) for still, game in zip(stills, games["games"], strict=False)),
        games=_base64(json.dumps(games, ensure_ascii=False, separators=(",", ":")).encode()),
        import_map=_import_map(),
        script=START,
    ).encode()


def _still(still: bytes | str, title: str) -> str:
    if isinstance(still, str):
        return f"<pre>{html.escape(still)}</pre>"
    return f'<img alt="{html.escape(title)}" src="data:image/svg+xml;base64,{_base64(still)}">'


@cache
def _import_map() -> str:
    """Each of the player's modules travels in an address of its own."""
    modules = {
        f"#player/{path.relative_to(PLAYER).as_posix()}": f"data:text/javascript;base64,{_base64(path.read_bytes())}"
        for path in sorted(PLAYER.rglob("*.js"))
    }
    return json.dumps({"imports": modules})


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def source_hash(text: str) -> str:
    """How a content security policy names a script or a style."""
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"
