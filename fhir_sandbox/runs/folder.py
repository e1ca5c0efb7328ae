"""A run's folder, which is enough to grade the run again."""

import gzip
import os
import shutil
import sys
import threading
import zlib
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from fhir_sandbox.errors import InputError
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.r4.lossless import Json, dumps, loads
from fhir_sandbox.r4.references import reference_to
from fhir_sandbox.runs.results import FORMAT, Record, Result, result_of
from fhir_sandbox.runs.statistics import summary_document
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task, digest_of, read_task

if sys.platform != "win32":
    import fcntl


class Saved(NamedTuple):
    results: list[Result]
    missing: list[tuple[str, int]]  # the task and the trial of each episode that was planned, and is not there
    description: dict[str, Json]  # run.json


def needs_population(tasks: Iterable[Task]) -> bool:
    """Whether a grader may search it when the run is graded again, or a patient's chart lies in it."""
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
        self.description, self.summary = path / "run.json", path / "summary.json"
        self.tasks, self.episodes = path / "tasks.jsonl.gz", path / "episodes.jsonl"
        self.population = path / "population.ndjson.gz"
        self._appending = threading.Lock()

    def require_free(self) -> None:
        own = (self.description, self.summary, self.tasks, self.episodes, self.population)
        if self.path.is_file() or any(path.exists() for path in own):
            what = "is a file;" if self.path.is_file() else "holds a run already; go on with it by --resume, or"
            raise InputError(f"{self.path} {what} choose another folder with --out")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Makes the folder, and keeps it for one run at a time. Raises InputError, also for a full disk within."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with ExitStack() as stack:
                if sys.platform != "win32":
                    stack.callback(os.close, handle := os.open(self.path, os.O_RDONLY))
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                yield
        except BlockingIOError:
            raise InputError(f"another run is writing to {self.path}; wait for it, or stop it") from None
        except OSError as error:
            cause = f"{error.filename or self.path}: {error.strerror}"
            raise InputError(f"{cause}; mend that and use --resume, or choose another folder with --out") from None

    def start(
        self, description: dict[str, Json], documents: Iterable[Json], population: Iterable[bytes] | None
    ) -> None:
        """The population itself is kept for graders that search it: a recipe would not outlast the generator."""
        _write_lines(self.description, [_indented({"format": FORMAT} | description).rstrip()])
        _write_lines(self.tasks, map(dumps, documents))
        if population is not None and not self.population.exists():
            _write_lines(self.population, population)
        self.episodes.touch()

    def append(self, record: Record) -> None:
        with self._appending, self.episodes.open("ab") as file:
            file.write(dumps(record) + b"\n")

    def mend(self) -> None:
        """Takes off a last line that was cut short, when the run was killed as it wrote."""
        with self.episodes.open("r+b") as file:
            last = next(iter(deque(file, 1)), b"\n")
            if not last.endswith(b"\n"):
                try:
                    loads(last.removeprefix(BOM_UTF8))
                    file.write(b"\n")
                except (msgspec.DecodeError, ValueError):
                    file.truncate(file.tell() - len(last))

    def summarize(self, results: Sequence[Result], missing: int = 0) -> None:
        text = _indented({"format": FORMAT} | summary_document(results, missing))
        if not self.summary.exists() or self.summary.read_bytes() != text:
            self.summary.write_bytes(text)

    def read_documents(self) -> Iterator[tuple[str, dict[str, Json]]]:
        """The tasks as plain JSON, each with its place. Raises InputError."""
        self.require_run()
        for place, document in _read_lines(self.tasks):
            if not isinstance(document, dict) or not isinstance(document.get("id"), str | int):
                raise InputError(f"{place}: this is not a task")
            yield place, document

    def read_tasks(self, packs: Packs) -> dict[str, Task]:
        """By digest. Raises InputError."""
        tasks = {}
        for place, document in self.read_documents():
            try:
                task = read_task(document, packs)
            except TaskError as error:
                raise InputError(f"{place}: {error}") from None
            tasks[task.digest] = task
        return tasks

    def read_episodes(self) -> Iterator[tuple[str, Record]]:
        """Each with its place. Raises InputError."""
        self.require_run()
        for place, record in _read_lines(self.episodes, may_be_cut=True):
            if not isinstance(record, dict) or type(record.get("format")) is not int:
                raise InputError(f"{place}: this is not an episode")
            if record["format"] > FORMAT:
                raise InputError(
                    f"{place}: format {record['format']} is newer than this release reads; upgrade fhir-sandbox"
                )
            yield place, record

    def read_description(self) -> dict[str, Json]:
        """Raises InputError: without it, a part of a run could pass for the whole."""
        try:
            found = loads(self.description.read_bytes().removeprefix(BOM_UTF8))
        except (OSError, ValueError, msgspec.DecodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"{self.description} cannot be read ({cause}); restore it") from None
        if not isinstance(found, dict) or type(found.get("trials")) is not int:
            raise InputError(f"{self.description} does not give the number of trials; restore it")
        return found

    def read_results(self) -> Saved:
        """Needs no pack. Raises InputError."""
        results, places = [], dict[tuple[str, int], str]()
        for place, record in self.read_episodes():
            try:
                results.append(result := result_of(record))
            except msgspec.ValidationError as error:
                raise InputError(f"{place}: this is not an episode ({error})") from None
            if (first := places.setdefault((result.digest, result.trial), place)) != place:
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
        return (resource for _, resource in _read_lines(self.population))

    def replace_episodes(self, records: Iterable[Record]) -> Path:
        """The file as it was is kept; its new name is returned."""
        kept = self.keep(self.episodes)
        _write_lines(self.episodes, map(dumps, records))
        return kept

    def keep(self, path: Path) -> Path:
        """A copy, such as episodes.1.jsonl."""
        stem, _, ending = path.name.partition(".")
        names = (path.with_name(f"{stem}.{number}.{ending}") for number in count(1))
        return Path(shutil.copyfile(path, next(each for each in names if not each.exists())))


def _indented(value: Json) -> bytes:
    return msgspec.json.format(dumps(value)) + b"\n"


def _write_lines(path: Path, lines: Iterable[bytes]) -> None:
    """By a rename, so that a kill leaves the old file or the new one."""
    fresh = path.with_name(f"{path.name}.partial")
    with gzip.open(fresh, "wb", compresslevel=3) if path.suffix == ".gz" else fresh.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)
    fresh.replace(path)


def _read_lines(path: Path, may_be_cut: bool = False) -> Iterator[tuple[str, Json]]:
    """With `may_be_cut`, a last line that a kill cut short is passed over, and so counts as missing."""
    place, line = str(path), b""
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
