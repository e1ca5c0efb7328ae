"""Search over seed_data/references/, ranked by BM25."""

import re
from collections import Counter
from collections.abc import Iterator
from math import log
from statistics import fmean
from typing import Annotated

from fhir_sandbox import Job, tool

_SHOWN = 3
_LONGEST = 1500
_K1 = 1.2
_B = 0.75


def _words(text: str) -> Counter[str]:
    return Counter(word.removesuffix("s") for word in re.findall(r"\w\w+", text.casefold()))


def _passages(name: str, text: str) -> Iterator[dict[str, str]]:
    """Yields each paragraph, under the heading before it."""
    heading = ""
    for block in re.split(r"\n\s*\n|^(#+ .*)", text.replace("\r\n", "\n"), flags=re.MULTILINE):
        paragraph = " ".join((block or "").split())
        if paragraph.startswith("#"):
            heading = paragraph.lstrip("# ")
        else:
            for start in range(0, len(paragraph), _LONGEST):
                yield {"file": name, "heading": heading, "text": paragraph[start : start + _LONGEST]}


@tool
def search_references(job: Job, query: Annotated[str, "Symptoms, findings or a condition."]) -> list[dict[str, str]]:
    """Search a medical reference, and get the three passages that fit best."""
    passages = [passage for name, text in job.references().items() for passage in _passages(name, text)]
    counts = [_words(f"{passage['heading']} {passage['text']}") for passage in passages]
    mean_length = fmean([count.total() for count in counts] or [0]) or 1
    passages_with = {word: sum(word in count for count in counts) for word in _words(query[:_LONGEST])}

    def score(words: Counter[str]) -> float:
        damping = _K1 * (1 - _B + _B * words.total() / mean_length)
        rarity = {
            word: log(1 + (len(counts) - n + 0.5) / (n + 0.5)) for word, n in passages_with.items() if word in words
        }
        return sum(weight * words[word] / (words[word] + damping) for word, weight in rarity.items())

    ranked = sorted(zip(map(score, counts), passages, strict=True), key=lambda scored: -scored[0])
    return [passage for fit, passage in ranked[:_SHOWN] if fit]
