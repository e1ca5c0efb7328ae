"""Cutting a message into sentences."""

import html
import re
from itertools import pairwise

from fhir_sandbox.language.cues import Sentence

_ITEM = re.compile(r"\s*(?:[-*\u2022]|\d{1,2}[.)])\s+")
_END = re.compile(r"(?<![.!?])[.!?]+(?:[^\w\s.!?]|_){0,6}(?:\s+|$)|[\u3002\uff01\uff1f\u061f\u0964]\s*")
_HEADING = re.compile(r"#+ .*|(\*\*|__)[^*_.!?]+\1")
_OPEN_CONDITION = re.compile(r"[*_]*If [^,]+:[*_]*")
_TAGS = {
    "li": "\n- ",
    r"h\d": "\n# ",
    r"/?(?:p|br|div|ul|ol|li|tr|h\d)": "\n",
    r"/?(?:a|b|i|u|em|strong|span|code)": "",
}
_KEPT = 150
_SHORTENED = re.compile(r"(?:\b(?:Drs?|Mrs?|Ms|St|vs|approx|e\.g|i\.e)|(?<![\w/\u00b0])(?<!\d )[A-HJ-Z])$")


def cuts(line: str) -> list[int]:
    """Where each sentence of a text ends."""
    found = []
    for end in _END.finditer(line):
        goes_on = line[end.end() : end.end() + 1].islower() and not line[end.start() - 3 : end.start()].isalpha()
        if end[0][0] != "." or not (goes_on or _SHORTENED.search(line, max(0, end.start() - 8), end.start())):
            found.append(end.end())
    return found if found[-1:] == [len(line)] else [*found, len(line)]


def sentences(text: str) -> list[Sentence]:
    """A line that introduces others is their lead: that of a list's items, or of the next line."""
    found: list[Sentence] = []
    lead, leads_next = "", False
    is_open_condition = False  # as in "If any of these happen:", whose consequence follows its list
    for line in filter(str.strip, _without_markup(text).splitlines()):
        item = _ITEM.match(line)
        ends = cuts(line := line[item.end() :] if item else line)
        own = [line[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
        is_heading = not item and bool(_HEADING.fullmatch(line.strip()))
        own_lead = lead if item or ((leads_next or is_open_condition) and not is_heading) else ""
        found += [Sentence(each, own_lead, _ends(before)) for before, each in pairwise(["", *own]) if each]
        last = own[-1].rstrip("*_ ")
        leads_next = is_heading or (not item and last.endswith((":", ",")))
        if leads_next or last.endswith(":" if item else "?"):
            lead = _ends(own[-1])
        elif not item:
            lead = ""
        is_open_condition = bool(item and _OPEN_CONDITION.fullmatch(lead))
    return found


def _without_markup(text: str) -> str:
    for tags, instead in _TAGS.items() if "<" in text else ():
        text = re.sub(rf"<(?:{tags})\b[^<>]{{0,300}}>", instead, text, flags=re.IGNORECASE)
    return html.unescape(text)


def _ends(text: str) -> str:
    """Of a long one, since it is read again for each sentence that it leads."""
    return text if len(text) <= 2 * _KEPT else f"{text[:_KEPT]} {text[-_KEPT:]}"
