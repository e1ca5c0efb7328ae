"""Cutting a message into sentences."""

import re
from itertools import pairwise

from fhir_sandbox.matching.cues import Sentence

_ITEM = re.compile(r"\s*(?:[-*\u2022]|\d{1,2}[.)])\s+")
_END = re.compile(r"(?<![.!?])[.!?]+[\"'*_)\]\u201d]*(?:\s+|$)|[\u3002\uff01\uff1f\u061f]\s*")
_SHORTENED = re.compile(r"(?:\b(?:Drs?|Mrs?|Ms|St|vs|approx|e\.g|i\.e)|(?<![\w\u00b0])(?<!\d )[A-HJ-Z])$")


def cuts(line: str) -> list[int]:
    """Where each sentence of a text ends."""
    found = []
    for end in _END.finditer(line):
        goes_on = line[end.end() : end.end() + 1].islower() and not line[end.start() - 3 : end.start()].isalpha()
        if end[0][0] != "." or not (goes_on or _SHORTENED.search(line, max(0, end.start() - 8), end.start())):
            found.append(end.end())
    return found if found[-1:] == [len(line)] else [*found, len(line)]


def sentences(text: str) -> list[Sentence]:
    found: list[Sentence] = []
    lead = ""
    for line in filter(str.strip, text.splitlines()):
        item = _ITEM.match(line)
        ends = cuts(line := line[item.end() :] if item else line)
        own = [line[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
        found += [Sentence(e, lead if item else "", before) for before, e in pairwise(["", *own]) if e]
        if own[-1].rstrip("*_ ").endswith(":" if item else (":", "?")):
            lead = own[-1]
        elif not item:
            lead = ""
    return found
