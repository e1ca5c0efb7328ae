"""The passes and failures that people check without seeing the verdict."""

from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import digest
from fhir_sandbox.runs.review.loading import LoadedEpisode


def draw_sample(episodes: Sequence[LoadedEpisode], size: int, seed: int) -> list[LoadedEpisode]:
    """Draws about as many failures as passes, so that rare failures are met. A larger sample holds each smaller one.

    A coin chooses between the two at each draw: with fixed shares, a reviewer could tell the last verdicts by counting.
    An episode with open questions is settled instead.
    """

    def lot(purpose: str, subject: str | int) -> int:
        return int(digest([seed, purpose, subject]), 16)

    graded = [episode for episode in episodes if not episode.questions]
    graded.sort(key=lambda episode: lot("draw", episode.fingerprint))
    passes = [episode for episode in graded if episode.state == "pass"]
    failures = [episode for episode in graded if episode.state in ("miss", "harm")]
    drawn: list[LoadedEpisode] = []
    while len(drawn) < size and (passes or failures):
        piles = [pile for pile in (passes, failures) if pile]
        coin = lot("coin", len(drawn))
        if len(drawn) == 1:  # so that even a sample of two has both
            coin = lot("coin", 0) + 1
        drawn.append(piles[coin % len(piles)].pop())
    # In the order of the draw, rare failures would all come early.
    return sorted(drawn, key=lambda episode: lot("order", episode.fingerprint))
