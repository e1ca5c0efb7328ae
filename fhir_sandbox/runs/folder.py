"""A run's folder, which is enough to grade the run again."""

import errno
import gzip
import os
import re
import shutil
import threading
import zlib
from base64 import b64decode
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.level import NORMAL
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.runs.left_out import left_out_of, summary_of
from fhir_sandbox.runs.locking import locked
from fhir_sandbox.runs.results import FORMAT, Record, Result, result_of
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.journal import append_to_journal, read_journal
from fhir_sandbox.runs.review.records import Decisions
from fhir_sandbox.runs.statistics.summary import summary_document
from fhir_sandbox.runs.witness import Witness
from fhir_sandbox.tasks.possibility.sifting import LeftOut
from fhir_sandbox.tasks.task import Task, digest_of, read_task

AGENT_FILES = "agent-files"
_WAIT_FOR_A_REVIEWER = 10  # seconds
# All that the commands write in a run's folder, as names and as the patterns of earlier copies.
OWN_FILES = (
    *("run.json", "summary.json", "tasks.jsonl.gz", "episodes.jsonl", "population.ndjson.gz", AGENT_FILES),
    *("report.html", "compare.html", "junit.xml", "audit.ndjson", "tasks.*.jsonl.gz", "episodes.*.jsonl"),
    *("decisions.jsonl", "verdicts-seen.jsonl"),
)


class Saved(NamedTuple):
    results: list[Result]
    missing: list[tuple[str, int]]  # the task and the trial of each episode that was planned, and is not there
    description: dict[str, Json]  # run.json

    @property
    def left_out(self) -> list[LeftOut]:
        return left_out_of(self.description)

    @property
    def level(self) -> str:
        return str(self.description.get("level", NORMAL))


def needs_population(tasks: Iterable[Task]) -> bool:
    """Whether the folder must keep the population: a grader may search it later, or a task's chart lies in it."""
    for task in tasks:
        has_graders = any(goal.graders for goal in task.goals)
        if task.shape.settings.background and (has_graders or not _holds_its_charts(task)):
            return True
    return False


def _holds_its_charts(task: Task) -> bool:
    patients = {reference_to(resource) for resource in task.setup if resource["resourceType"] == "Patient"}
    return bool(patients) and task.patients_named <= patients


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.description = path / "run.json"
        self.summary = path / "summary.json"
        self.tasks = path / "tasks.jsonl.gz"
        self.episodes = path / "episodes.jsonl"
        self.population = path / "population.ndjson.gz"
        self.decisions = path / "decisions.jsonl"
        self.seen = path / "verdicts-seen.jsonl"
        self._appending = threading.Lock()
        self._witness: Witness | None = None

    @classmethod
    def new(cls) -> Self:
        """Makes a folder in runs/ that is named for the time. Raises InputError."""
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
        path = Path("runs", stamp)
        for number in count(1):
            try:
                path.mkdir(parents=True)
                break
            except FileExistsError:
                path = Path("runs", f"{stamp}-{number}")
            except OSError as error:
                raise InputError(f"{path}: {error.strerror}; choose a folder with --out") from None
        return cls(path)

    def holds_tasks(self) -> bool:
        return os.path.lexists(self.tasks)

    def require_free(self) -> None:
        if self.path.is_file():
            raise InputError(f"{self.path} is a file; choose another folder with --out")
        if any(path.exists() for path in (self.description, self.summary, self.tasks, self.episodes, self.population)):
            fix = "go on with it by --resume, or choose another folder with --out"
            raise InputError(f"{self.path} holds a run already; {fix}")
        self.require_undecided()

    def require_undecided(self) -> None:
        """A new run's episodes must not meet decisions that were made before them. Raises InputError."""
        if os.path.lexists(self.decisions):
            raise InputError(f"{self.decisions} is of another run; move it, or choose another folder with --out")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Makes the folder, and keeps it for one run at a time. Raises InputError, also for a full disk within."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with locked(self.path):
                yield
        except BlockingIOError:
            raise InputError(f"another run is writing to {self.path}; wait for it, or stop it") from None
        except OSError as error:
            cause = f"{error.filename or self.path}: {error.strerror}"
            raise InputError(f"{cause}; mend that and use --resume, or choose another folder with --out") from None

    def start(
        self, description: dict[str, Json], documents: Iterable[Json], population: Iterable[bytes] | None
    ) -> None:
        """Writes all but the episodes. The population is kept whole, since a recipe would not outlast its generator."""
        self.describe(description)
        write_lines(self.tasks, map(dumps, documents))
        if population is not None and not self.population.exists():
            write_lines(self.population, population)
        self.episodes.touch()

    def describe(self, description: dict[str, Json]) -> None:
        """Writes run.json."""
        write_lines(self.description, [_indented({"format": FORMAT} | description).rstrip()])

    @contextmanager
    def witnessed(self, tell: Callable[[str], None], is_in_reach: bool = True) -> Iterator[None]:
        """At the end, puts back whatever someone else has changed meanwhile, and tells of it.

        Decisions are watched even if the folder is out of the agent's reach, since no one may decide during a run.
        """
        files = [self.decisions]
        if is_in_reach:
            files += [self.description, self.tasks, self.episodes, self.population]
        with closing(Witness(files)) as self._witness:
            try:
                yield
            finally:
                for path in self._witness.restore():
                    remedy = "It is now as the runner wrote it." if path.exists() else "It has been removed."
                    tell(f"Something other than the runner changed {path}. {remedy}")
        self._witness = None

    def append(self, record: Record) -> None:
        """Saves an episode. Its `files` come in base64 and are written apart, and its line lists their paths."""
        if "files" in record:
            record = record | {"files": self._keep_files(record)}
        line = dumps(record) + b"\n"
        with self._appending, self.episodes.open("ab") as file:
            file.write(line)
            if self._witness:
                self._witness.append(self.episodes, line)

    def _keep_files(self, record: Record) -> list[str]:
        """Writes the agent's files, and returns their paths within the run's folder."""
        name = re.sub(r"[^A-Za-z0-9_-]+", "-", record["task"])[-100:] + f".trial-{record['trial']}"
        with self._appending:
            folder = self.path / AGENT_FILES / name
            for number in count(2):  # an episode may be run again, and two ids may give one name
                if not os.path.lexists(folder):
                    break
                folder = folder.with_name(f"{name}.{number}")
            folder.mkdir(parents=True)
        kept = []
        for relative, content in record["files"].items():
            path = folder / relative
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(b64decode(content))
            except OSError as error:
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise
                continue  # a name that this file system does not take must not end the run
            kept.append(path.relative_to(self.path).as_posix())
        return kept

    def drop_cut_line(self) -> None:
        """Takes off a last line that was cut short, when the run was killed as it wrote."""
        _drop_cut_line(self.episodes)

    def summarize(self, results: Sequence[Result], missing: int = 0, left_out: Sequence[LeftOut] = ()) -> None:
        text = _indented({"format": FORMAT} | summary_document(results, missing) | summary_of(left_out, results))
        if not self.summary.exists() or self.summary.read_bytes() != text:
            write_lines(self.summary, [text.rstrip()])

    def write_report(self, name: str, content: bytes) -> Path:
        """Returns the file's path. Raises InputError."""
        path = self.path / name
        with file_errors(path, "; copy the run to a folder you can write to"):
            path.write_bytes(content)
        return path

    def read_documents(self) -> Iterator[tuple[str, dict[str, Json]]]:
        """Yields the tasks as plain JSON, each with its place. Raises InputError."""
        self.require_run()
        for place, document in _read_lines(self.tasks):
            if not isinstance(document, dict) or not isinstance(document.get("id"), str | int):
                raise InputError(f"{place}: this is not a task")
            yield place, document

    def read_tasks(self, packs: Packs) -> dict[str, Task]:
        """Returns the tasks by digest. Raises InputError."""
        tasks = {}
        for place, document in self.read_documents():
            try:
                task = read_task(document, packs)
            except TaskError as error:
                raise InputError(f"{place}: {error}") from None
            tasks[task.digest] = task
        return tasks

    def read_episodes(self) -> Iterator[tuple[str, Record]]:
        """Yields each episode with its place, which is its file and line. Raises InputError."""
        self.require_run()
        for place, record in _read_lines(self.episodes, may_be_cut=True):
            if not isinstance(record, dict) or type(record.get("format")) is not int:
                raise InputError(f"{place}: this is not an episode")
            if record["format"] > FORMAT:
                raise InputError(
                    f"{place}: format {record['format']} is newer than this release reads; upgrade fhir-sandbox"
                )
            yield place, record

    def records(self) -> Iterator[Record]:
        """Yields the episodes without their places. Raises InputError."""
        for _, record in self.read_episodes():
            yield record

    @contextmanager
    def deciding(self) -> Iterator[None]:
        """Keeps the folder for one reviewer for a moment. Raises InputError, also while a run has the folder."""
        with file_errors(self.path):
            try:
                with locked(self.path, _WAIT_FOR_A_REVIEWER):
                    yield
            except BlockingIOError:
                raise InputError(f"a run is writing to {self.path}; save the decision when it has ended") from None

    def decide(self, decision: Decision) -> None:
        """Returns once a person's decision is on the disk. Raises InputError, also while a run has the folder."""
        with self.deciding(), file_errors(self.decisions, "; the decision is not saved"):
            append_to_journal(self.decisions, decision)

    def read_decisions(self) -> Decisions:
        """Raises InputError."""
        return Decisions(read_journal(self.decisions), lambda: (task for _, task in self.read_documents()))

    def read_decided_episodes(self) -> Iterator[tuple[str, Record]]:
        """As `read_episodes`, but each has the verdict that counts, after any decisions."""
        decisions = self.read_decisions()
        for place, record in self.read_episodes():
            with _as_an_episode(place):
                decided = decisions.applied_to(record)
            yield place, decided

    def read_description(self) -> dict[str, Json]:
        """Returns run.json. Raises InputError, since without that file a part of a run could pass for the whole."""
        try:
            description = loads(self.description.read_bytes().removeprefix(BOM_UTF8))
        except (OSError, ValueError, msgspec.DecodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{self.description} cannot be read ({cause}); restore it") from None
        if not isinstance(description, dict) or type(description.get("trials")) is not int:
            raise InputError(f"{self.description} does not give the number of trials; restore it")
        return description

    def read_results(self) -> Saved:
        """Returns what statistics need, for which it takes no pack. Raises InputError."""
        results = []
        places: dict[tuple[str, int], str] = {}
        for place, record in self.read_decided_episodes():
            with _as_an_episode(place):
                result = result_of(record)
            results.append(result)
            first = places.setdefault((result.digest, result.trial), place)
            if first != place:
                raise InputError(f"{place}: trial {result.trial} of {result.task} is also at {first}; keep one")
        description = self.read_description()
        trials = range(1, description["trials"] + 1)
        planned = [(str(document["id"]), digest_of(document)) for _, document in self.read_documents()]
        missing = [(id, trial) for id, digest in planned for trial in trials if (digest, trial) not in places]
        return Saved(results, missing, description)

    def require_run(self) -> None:
        if not self.episodes.is_file():
            raise InputError(f"{self.path} is not a run's folder: it has no {self.episodes.name}")

    def read_population(self) -> Iterator[Json]:
        return read_resources(self.population)

    def replace_episodes(self, records: Iterable[Record]) -> Path:
        """Returns the path under which the old episodes are kept."""
        kept = self.back_up(self.episodes)
        write_lines(self.episodes, map(dumps, records))
        return kept

    def back_up(self, path: Path) -> Path:
        """Copies a file to a free name, such as episodes.1.jsonl, and returns that."""
        stem, _, ending = path.name.partition(".")
        copies = (path.with_name(f"{stem}.{number}.{ending}") for number in count(1))
        return Path(shutil.copyfile(path, next(copy for copy in copies if not copy.exists())))


def read_resources(path: Path) -> Iterator[Json]:
    """Yields a population as a run keeps it. Raises InputError."""
    return (resource for _, resource in _read_lines(path))


@contextmanager
def _as_an_episode(place: str) -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise InputError(f"{place}: this is not an episode ({error})") from None


def _drop_cut_line(path: Path) -> None:
    with path.open("r+b") as file:
        last = next(iter(deque(file, 1)), b"\n")
        if not last.endswith(b"\n"):
            try:
                loads(last.removeprefix(BOM_UTF8))
                file.write(b"\n")
            except (msgspec.DecodeError, ValueError):
                file.truncate(file.tell() - len(last))


def _indented(value: Json) -> bytes:
    return msgspec.json.format(dumps(value)) + b"\n"


def write_lines(path: Path, lines: Iterable[bytes]) -> None:
    """Replaces the file by a rename, so that a kill leaves the old file or the new one."""
    fresh = path.with_name(f"{path.name}.partial")
    is_compressed = path.suffix == ".gz"
    with gzip.open(fresh, "wb", compresslevel=3) if is_compressed else fresh.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)
    fresh.replace(path)


def _read_lines(path: Path, may_be_cut: bool = False) -> Iterator[tuple[str, Json]]:
    """With `may_be_cut`, a last line that a kill cut short is passed over, and so counts as missing."""
    place = str(path)
    line = b""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            for number, line in enumerate(file, 1):
                place = f"{path}:{number}"
                if line.strip():
                    yield place, loads(line.removeprefix(BOM_UTF8))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}") from None
    except (msgspec.DecodeError, ValueError) as error:
        if not may_be_cut or line.endswith(b"\n"):
            raise InputError(f"{place}: {error}; restore the line, or remove it") from None
