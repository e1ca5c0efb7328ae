"""What is left in a task that no rule can vouch for, and that its author must read."""

import re

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.identities.files import text_of_file, words_of_markup
from fhir_sandbox.tasks.identities.kinds import Kind, Spot, is_own_system, is_public_url
from fhir_sandbox.tasks.identities.walking import Walker

_PLACES_SHOWN = 3


def free_text_report(document: dict[str, Json]) -> list[str]:
    """Returns lines for the terminal that list each free text and file of the task, with its place. It may be empty."""
    texts: dict[str, list[str]] = {}
    files: list[str] = []
    labels: set[str] = set()
    systems: set[str] = set()

    def collect(value: str, spot: Spot) -> str:
        text = _free_text(value, spot.kind)
        if text is None:
            files.append(f"  {spot.place}: about {len(value) * 3 // 4:,} bytes")
        elif spot.kind is Kind.LABEL:
            labels.add(value)
        elif is_own_system(value, spot.kind):
            systems.add(value)
        elif text.strip():
            texts.setdefault(" ".join(text.split()), []).append(spot.place)
        return value

    Walker(collect, drops=False).task(document)
    lines = [f"  {_some_of(places)}: {text}" for text, places in texts.items() if text not in labels]
    if lines:
        lines.insert(0, "Free text may still identify someone. Read it before you share the task:")
    if files:
        lines += ["These files are not text, so nothing in them was replaced. Look at each, or remove it:", *files]
    if systems:
        lines.append("These URLs of code systems, extensions and profiles may name the hospital:")
        lines += [f"  {url}" for url in sorted(systems)]
    return lines


def _free_text(value: str, kind: Kind) -> str | None:
    """Returns what there is to read in a value, which may be nothing, or None for a file that cannot be read."""
    if kind is Kind.FILE:
        return text_of_file(value)
    if kind is Kind.MARKUP:
        return words_of_markup(value)
    is_free = (
        kind is Kind.TEXT
        or (kind is Kind.TASK_TEXT and " " in value)
        or (kind is Kind.URL and "://" in value and not is_public_url(value))
        or (kind is Kind.WHOLE_NAME and re.search(r"\d", value))
    )
    return value if is_free else ""


def _some_of(places: list[str]) -> str:
    shown = ", ".join(places[:_PLACES_SHOWN])
    return shown if len(places) <= _PLACES_SHOWN else f"{shown} and {len(places) - _PLACES_SHOWN:,} more"
