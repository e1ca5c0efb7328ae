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
_KEPT = 150  # characters at each end of a long lead
_ABBREVIATION = re.compile(r"(?:\b(?:Drs?|Mrs?|Ms|St|vs|approx|e\.g|i\.e)|(?<![\w/\u00b0])(?<!\d )[A-HJ-Z])$")


def sentence_ends(line: str) -> list[int]:
    """Returns the position at which each sentence of a text ends."""
    ends = []
    for mark in _END.finditer(line):
        if mark[0][0] != "." or not _is_within_a_sentence(line, mark):
            ends.append(mark.end())
    if ends[-1:] != [len(line)]:
        ends.append(len(line))
    return ends


def _is_within_a_sentence(line: str, stop: re.Match[str]) -> bool:
    """Whether a full stop only ends an abbreviation."""
    start, end = stop.span()
    goes_on = line[end : end + 1].islower() and not line[start - 3 : start].isalpha()
    return goes_on or bool(_ABBREVIATION.search(line, max(0, start - 8), start))


def sentences(text: str) -> list[Sentence]:
    """A line that introduces others is their lead: that of a list's items, or of the next line."""
    result: list[Sentence] = []
    lead = ""
    leads_next = False
    is_open_condition = False  # as in "If any of these happen:", whose consequence follows its list
    for line in filter(str.strip, _without_markup(text).splitlines()):
        item = _ITEM.match(line)
        if item:
            line = line[item.end() :]
        texts = [line[start:end].strip() for start, end in pairwise([0, *sentence_ends(line)])]
        is_heading = not item and bool(_HEADING.fullmatch(line.strip()))
        is_led = item or ((leads_next or is_open_condition) and not is_heading)
        for before, sentence in pairwise(["", *texts]):
            if sentence:
                result.append(Sentence(sentence, lead if is_led else "", _without_middle(before)))
        last = texts[-1].rstrip("*_ ")
        leads_next = is_heading or (not item and last.endswith((":", ",")))
        if leads_next or last.endswith(":" if item else "?"):
            lead = _without_middle(texts[-1])
        elif not item:
            lead = ""
        is_open_condition = bool(item and _OPEN_CONDITION.fullmatch(lead))
    return result


def _without_markup(text: str) -> str:
    if "<" in text:
        for tags, instead in _TAGS.items():
            text = re.sub(rf"<(?:{tags})\b[^<>]{{0,300}}>", instead, text, flags=re.IGNORECASE)
    return html.unescape(text)


def _without_middle(text: str) -> str:
    """Keeps only the ends of a long text, since it is read again for each sentence that it leads."""
    return text if len(text) <= 2 * _KEPT else f"{text[:_KEPT]} {text[-_KEPT:]}"
