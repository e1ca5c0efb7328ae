"""What people's decisions make of a loaded run's episodes, kept up with the folder as reviewers add to it."""

from typing import NamedTuple

from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.results import Record, Result, result_of
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.loading import LoadedEpisode, LoadedRun
from fhir_sandbox.runs.review.records import verdict_in


class Decided(NamedTuple):
    decisions: list[Decision]  # everyone's, in the order in which they were made
    record: Record  # with the verdict that counts
    verdict: Verdict
    result: Result


class Standing:
    """It works out again only the episodes whose decisions have changed, since a run may have thousands."""

    def __init__(self, folder: RunFolder, run: LoadedRun) -> None:
        self._folder = folder
        self._run = run
        self._decided: dict[str, Decided] = {}  # by the episode's fingerprint

    def read(self) -> dict[str, Decided]:
        """Returns the episodes that have decisions, by fingerprint. Raises InputError."""
        saved = self._folder.read_decisions()
        by_episode: dict[str, list[Decision]] = {}
        for decision in saved:
            by_episode.setdefault(decision.episode, []).append(decision)
        decided = {}
        for episode in self._run.episodes:
            decisions = by_episode.get(episode.fingerprint)
            if not decisions:
                continue
            known = self._decided.get(episode.fingerprint)
            if known is None or known.decisions != decisions:
                record = saved.applied_to(episode.record)
                known = Decided(decisions, record, verdict_in(record), result_of(record))
            decided[episode.fingerprint] = known
        self._decided = decided
        return decided

    def results(self) -> list[Result]:
        """Returns the results that count, in the folder's order. Raises InputError."""
        decided = self.read()

        def result_now(episode: LoadedEpisode) -> Result:
            known = decided.get(episode.fingerprint)
            return known.result if known else episode.result

        return list(map(result_now, self._run.episodes))
