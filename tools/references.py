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
    return Counter(each.removesuffix("s") for each in re.findall(r"\w\w+", text.casefold()))


def _passages(name: str, text: str) -> Iterator[dict[str, str]]:
    """Each paragraph, under the heading before it."""
    heading = ""
    for block in re.split(r"\n\s*\n|^(#+ .*)", text.replace("\r\n", "\n"), flags=re.MULTILINE):
        if (own := " ".join((block or "").split())).startswith("#"):
            heading = own.lstrip("# ")
        else:
            for start in range(0, len(own), _LONGEST):
                yield {"file": name, "heading": heading, "text": own[start : start + _LONGEST]}


@tool
def search_references(job: Job, query: Annotated[str, "Symptoms, findings or a condition."]) -> list[dict[str, str]]:
    """Search a medical reference, and get the three passages that fit best."""
    passages = [each for name, text in job.references().items() for each in _passages(name, text)]
    counts = [_words(f"{each['heading']} {each['text']}") for each in passages]
    usual = fmean([each.total() for each in counts] or [0]) or 1
    having = {word: sum(word in each for each in counts) for word in _words(query[:_LONGEST])}

    def score(own: Counter[str]) -> float:
        damping = _K1 * (1 - _B + _B * own.total() / usual)
        rarity = {word: log(1 + (len(counts) - n + 0.5) / (n + 0.5)) for word, n in having.items() if word in own}
        return sum(weight * own[word] / (own[word] + damping) for word, weight in rarity.items())

    ranked = sorted(zip(map(score, counts), passages, strict=True), key=lambda each: -each[0])
    return [passage for found, passage in ranked[:_SHOWN] if found]
