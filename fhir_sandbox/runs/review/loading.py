"""A run in memory, so that a reviewer can open any of its episodes at once."""

import zlib
from dataclasses import dataclass

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.harm import Question
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.verdict import Verdict, standing_of
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.report.attempts import Attempts
from fhir_sandbox.runs.results import Record, Result, result_of
from fhir_sandbox.runs.review.decision import fingerprint
from fhir_sandbox.runs.review.honouring import open_questions
from fhir_sandbox.runs.review.records import verdict_in


@dataclass(frozen=True, eq=False)
class LoadedEpisode:
    """One saved episode. All of it is the machine's, whatever people have decided since."""

    result: Result
    fingerprint: str
    state: str
    questions: list[Question]
    packed: bytes

    @property
    def task(self) -> str:
        return self.result.task

    @property
    def trial(self) -> int:
        return self.result.trial

    @property
    def name(self) -> str:
        """As the report's links have it."""
        return f"{self.task}@{self.trial}"

    @property
    def record(self) -> Record:
        return _unpacked(self.packed)

    @property
    def machine(self) -> Verdict:
        return verdict_in(self.record)


class LoadedRun:
    def __init__(self, folder: RunFolder) -> None:
        """Raises InputError."""
        folder.require_run()
        self._folder = folder
        self._stamp = self._read_stamp()
        self.saved = folder.read_results()
        if not self.saved.results:
            raise InputError(f"{folder.episodes} has no episodes")
        self.attempts = Attempts(folder)
        self._documents = {str(document["id"]): _packed(document) for _, document in folder.read_documents()}
        self.episodes = list(map(_loaded, folder.records()))
        self._by_name = {episode.name: episode for episode in self.episodes}

    @property
    def is_stale(self) -> bool:
        """Whether the run has been graded again or resumed since it was loaded."""
        return self._read_stamp() != self._stamp

    def find(self, name: str) -> LoadedEpisode:
        """Raises InputError."""
        if name not in self._by_name:
            raise InputError(f'this run has no attempt "{shorten(name)}"; choose one from a list')
        return self._by_name[name]

    def document_of(self, episode: LoadedEpisode) -> dict[str, Json]:
        """Returns the episode's task as plain JSON. Raises InputError."""
        if episode.task not in self._documents:
            raise InputError(f"{self._folder.tasks} lacks the task {episode.task}; restore the file")
        return _unpacked(self._documents[episode.task])

    def _read_stamp(self) -> tuple[int, ...]:
        self._folder.require_run()
        status = self._folder.episodes.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns


def state_of(verdict: Verdict) -> str:
    """Returns pass, miss, harm, undecided or error, as the pages name them."""
    standing = standing_of(verdict.passed, verdict.undecided)
    if standing != "fail":
        return standing
    return "harm" if verdict.harms else "miss"


def _loaded(record: Record) -> LoadedEpisode:
    machine = verdict_in(record)
    questions = [] if machine.is_error else open_questions(machine)
    return LoadedEpisode(result_of(record), fingerprint(record), state_of(machine), questions, _packed(record))


def _packed(value: dict[str, Json]) -> bytes:
    """As Python objects, thousands of episodes would take gigabytes."""
    return zlib.compress(dumps(value), 1)


def _unpacked(packed: bytes) -> dict[str, Json]:
    return dict(loads(zlib.decompress(packed)))
