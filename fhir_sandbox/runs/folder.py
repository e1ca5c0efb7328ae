"""A run's folder, which is enough to grade the run again."""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import count
from pathlib import Path

import msgspec

from fhir_sandbox.errors import InputError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Verdict
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.r4.lossless import Json, dumps, loads
from fhir_sandbox.runs.statistics import Result, summarize
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task, read_task

FORMAT = 1
Record = dict[str, Json]  # a line of episodes.jsonl


def record_of(task: Task, trial: int, episode: Episode, verdict: Verdict, **more: Json) -> Record:
    head = {"format": FORMAT, "task": task.id, "task_digest": task.digest, "trial": trial}
    return head | msgspec.structs.asdict(verdict) | msgspec.structs.asdict(episode) | more


def result_of(task: Task, trial: int, verdict: Verdict) -> Result:
    worst = "error" if verdict.passed is None else "fail"
    reasons = [f"{each.name}: {each.reason}" for each in verdict.checks if each.status == worst]
    return Result(task.id, task.family, trial, verdict.passed, verdict.score, reasons[0] if reasons else "")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.description, self.summary = path / "run.json", path / "summary.json"
        self.tasks, self.episodes = path / "tasks.jsonl.gz", path / "episodes.jsonl"
        self.population = path / "population.ndjson.gz"

    def require_free(self) -> None:
        own = (self.description, self.summary, self.tasks, self.episodes, self.population)
        if self.path.is_file() or any(path.exists() for path in own):
            what = "is a file" if self.path.is_file() else "holds a run already"
            raise InputError(f"{self.path} {what}; choose another folder with --out")

    def start(self, description: dict[str, Json], tasks: Sequence[Task], population: Iterable[bytes] | None) -> None:
        """The population itself is kept for graders that search it: a recipe would not outlast the generator."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self.episodes.touch(exist_ok=False)
            self.description.write_bytes(_indented({"format": FORMAT} | description))
            _write_lines(self.tasks, (dumps(task.document) for task in tasks))
            if population is not None:
                _write_lines(self.population, population)
        except OSError as error:
            raise InputError(
                f"{error.filename or self.path}: {error.strerror}; choose another folder with --out"
            ) from None

    def append(self, record: Record) -> None:
        with self.episodes.open("ab") as file:
            file.write(dumps(record) + b"\n")

    def summarize(self, results: Sequence[Result]) -> None:
        families = {
            name: [each for each in results if each.family == name] for name in sorted({e.family for e in results})
        }
        summary = {"format": FORMAT} | asdict(summarize(results))
        summary["families"] = {name: asdict(summarize(own)) for name, own in families.items()}
        text = _indented(summary)
        if not self.summary.exists() or self.summary.read_bytes() != text:
            self.summary.write_bytes(text)

    def read_tasks(self, packs: Packs) -> dict[str, Task]:
        """By digest. Raises InputError."""
        if not self.episodes.is_file():
            raise InputError(f"{self.path} is not a run's folder: it has no {self.episodes.name}")
        tasks = {}
        for place, document in _read_lines(self.tasks):
            try:
                task = read_task(document, packs)
            except TaskError as error:
                raise InputError(f"{place}: {error}") from None
            tasks[task.digest] = task
        return tasks

    def read_episodes(self) -> Iterator[tuple[str, Record]]:
        """Each with its place. Raises InputError."""
        for place, record in _read_lines(self.episodes):
            if not isinstance(record, dict) or type(record.get("format")) is not int:
                raise InputError(f"{place}: this is not an episode")
            if record["format"] > FORMAT:
                raise InputError(
                    f"{place}: format {record['format']} is newer than this release reads; upgrade fhir-sandbox"
                )
            yield place, record

    def trials(self) -> int:
        """As the run was asked for; 0 if that is not known."""
        try:
            return int(loads(self.description.read_bytes())["trials"])
        except (OSError, KeyError, TypeError, ValueError, msgspec.DecodeError):
            return 0

    def read_population(self) -> Iterator[Json]:
        return (resource for _, resource in _read_lines(self.population))

    def replace_episodes(self, records: Iterable[Record]) -> Path:
        """The file as it was is kept; its new name is returned."""
        fresh = self.episodes.with_suffix(".partial")
        kept = next(path for number in count(1) if not (path := self.episodes.with_suffix(f".{number}.jsonl")).exists())
        _write_lines(fresh, map(dumps, records))
        self.episodes.rename(kept)
        fresh.rename(self.episodes)
        return kept


def _indented(value: Json) -> bytes:
    return msgspec.json.format(dumps(value)) + b"\n"


def _write_lines(path: Path, lines: Iterable[bytes]) -> None:
    with gzip.open(path, "wb", compresslevel=3) if path.suffix == ".gz" else path.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)


def _read_lines(path: Path) -> Iterator[tuple[str, Json]]:
    place = str(path)
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            for number, line in enumerate(file, 1):
                place = f"{path}:{number}"
                if line.strip():
                    yield place, loads(line.removeprefix(b"\xef\xbb\xbf"))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}") from None
    except (msgspec.DecodeError, ValueError) as error:
        raise InputError(f"{place}: {error}; if the run was killed while it wrote this line, remove the line") from None
