"""A mention is a stretch of a text that names one thing, such as a time, an amount or a drug."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    text: str


AnyMention = TypeVar("AnyMention", bound=Mention)


def without_overlaps(mentions: Iterable[AnyMention]) -> list[AnyMention]:
    """Sorts them by place. Of two that overlap it keeps the earlier, then the longer, then the first given."""
    kept: list[AnyMention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept
