"""The passes and failures that people check without seeing the verdict."""

from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import digest
from fhir_sandbox.runs.review.loading import LoadedEpisode


def draw_sample(episodes: Sequence[LoadedEpisode], size: int, seed: int) -> list[LoadedEpisode]:
    """Draws about as many failures as passes, so that rare failures are met. A larger sample holds each smaller one.

    A coin chooses between the two at each draw: with fixed shares, a reviewer could tell the last verdicts by counting.
    One attempt's verdict tells what its task wants, so a task comes again only once every task has come.
    An episode with open questions is settled instead.
    """

    def lot(purpose: str, subject: str | int) -> int:
        return int(digest([seed, purpose, subject]), 16)

    graded = [episode for episode in episodes if not episode.questions]
    graded.sort(key=lambda episode: lot("draw", episode.fingerprint))
    left = [episode for episode in graded if episode.state in ("pass", "miss", "harm")]
    drawn: list[LoadedEpisode] = []
    this_round: list[LoadedEpisode] = []  # those left whose tasks have not come in this round
    while left and len(drawn) < size:
        this_round = this_round or list(left)
        passes = [episode for episode in this_round if episode.state == "pass"]
        failures = [episode for episode in this_round if episode.state != "pass"]
        piles = [pile for pile in (passes, failures) if pile]
        coin = lot("coin", len(drawn))
        if len(drawn) == 1:  # so that even a sample of two has both
            coin = lot("coin", 0) + 1
        chosen = piles[coin % len(piles)][-1]
        drawn.append(chosen)
        left.remove(chosen)
        this_round = [episode for episode in this_round if episode.task != chosen.task]
    # In the order of the draw, rare failures would all come early.
    return sorted(drawn, key=lambda episode: lot("order", episode.fingerprint))
