"""A page as one file, which loads nothing and runs no script but its own."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from fhir_sandbox.core.harm import HARM_LABELS, SEVERITIES
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.packs.catalogues import catalogues
from fhir_sandbox.core.packs.pack import Packs

_HERE = Path(__file__).parent
PageName = Literal["report", "compare", "review", "live"]
_SERVED: tuple[PageName, ...] = ("review", "live")  # the others are files, and make no request


class Page(NamedTuple):
    html: bytes
    policy: str  # its Content-Security-Policy, which the page also states itself


def assemble(name: PageName, data: Json = None, blocks: Iterable[bytes] = ()) -> Page:
    """The scripts find `data` under the id "data", and each block in base64 under "block-N".

    The blocks come last, so that the page is drawn before the browser has read them.
    """
    script = "\n".join(['"use strict";', *_sources(name, "*.js"), "main();"])
    style = "\n".join(_sources(name, "*.css"))
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    if name in _SERVED:
        policy += "; connect-src 'self'"
    parts = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<title>fhir-sandbox</title>\n<link rel="icon" href="data:,">',
        f"<style>{style}</style>",
        f'<body class="{name}">\n<noscript>This page needs JavaScript. Open it in a web browser.</noscript>',
        _embedded("vocabulary", _vocabulary()),
        _embedded("harms", {"labels": HARM_LABELS, "severities": SEVERITIES[::-1]}),
        _embedded("data", data),
        f"<script>{script}</script>",
        *(
            f'<script type="text/plain" id="block-{number}">{b64encode(block).decode()}</script>'
            for number, block in enumerate(blocks)
        ),
    ]
    return Page("\n".join(parts).encode() + b"\n", policy)


def _sources(name: PageName, pattern: str) -> list[str]:
    """Every page has the files of shared/. Those that show saved episodes have the files of attempt/ too."""
    folders = ["shared", name] if name == "live" else ["shared", "attempt", name]
    return [path.read_text(encoding="utf-8") for folder in folders for path in sorted((_HERE / folder).glob(pattern))]


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _embedded(id: str, value: Json) -> str:
    """With no `<` in it, no text can end the element or open a comment."""
    text = dumps(value).decode().replace("<", "\\u003c")
    return f'<script type="application/json" id="{id}">{text}</script>'


def _vocabulary() -> dict[str, Json]:
    """Agents write bare codes, and people read names. A code with two names gets neither."""
    bundled = catalogues(Packs())
    concepts = [concept for catalogue in bundled.by_name.values() for concept in catalogue]
    names = {(f"{concept.system}|{concept.code}", concept.display) for concept in concepts}
    name_counts = Counter(code for code, _ in names)
    codes = sorted((code, display) for code, display in names if name_counts[code] == 1)
    return {"systems": bundled.titles, "codes": dict(codes)}
