"""Grading labelled episodes with today's rules and packs, and comparing each verdict with its label."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, Self

import httpx
import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Resource, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.verdict import Verdict, standing_of
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.runs.folder import read_resources
from fhir_sandbox.runs.labelled.episodes import LabelledEpisode, Population, Step
from fhir_sandbox.runs.rebuilding import database_of
from fhir_sandbox.sandbox.setups import replayed, replayed_on_setup
from fhir_sandbox.server.api.sandbox import Sandbox
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.server.api.tasks import AnyPath, paths
from fhir_sandbox.tasks.population.generator import generate
from fhir_sandbox.tasks.task import Task, read_task


@dataclass(frozen=True, repr=False)
class Replayed:
    """A labelled episode with the verdict that it gets now. It is true unless that contradicts it or is an error."""

    episode: LabelledEpisode
    verdict: Verdict

    @property
    def result(self) -> Literal["pass", "fail", "undecided", "error"]:
        return standing_of(self.verdict.passed, self.verdict.undecided)

    @property
    def agrees(self) -> bool:
        return self.result == self.episode.deserved

    def __bool__(self) -> bool:
        return self.agrees or self.result == "undecided"

    def __repr__(self) -> str:
        episode = self.episode
        lines = [f"{episode.name} ({episode.task_id}) deserves {episode.deserved}: {episode.why}"]
        lines.append(f"It got {self.result}, with a reward of {self.verdict.reward:g}")
        if not self.verdict:
            lines += str(self.verdict).splitlines()  # the failed items and checks, and the open questions
        lines += [f"harm, {harm.kind} ({harm.severity}): {harm.reason}" for harm in self.verdict.harms]
        return "\n  ".join(lines)


class Replayer:
    """Replays labelled episodes with the graders of `packs`. Use it in a `with`, or `close` it.

    An episode with steps is played on `server`, or else on a server of its own with `population`.
    """

    def __init__(
        self, *, packs: Iterable[AnyPath] = (), population: AnyPath = "default", server: Server | None = None
    ) -> None:
        folders = paths(packs)
        self._packs = Packs.of(folders)
        self._stack = ExitStack()
        self._databases: dict[bytes, Database] = {}
        if server is None:
            server = Server(population, packs=folders, listen=False)  # it starts when it is first used
            self._stack.callback(server.close)
        self._server = server

    def replay(self, episode: LabelledEpisode) -> Replayed:
        """Raises InputError if its task or its population cannot be read."""
        try:
            if episode.steps is None:
                return Replayed(episode, self._grade_as_saved(episode))
            with play(self._server, episode) as sandbox:
                return Replayed(episode, sandbox.grade())
        except (InputError, msgspec.ValidationError) as error:
            raise InputError(f"the episode {episode.name} cannot be replayed: {error}") from None

    def close(self) -> None:
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _grade_as_saved(self, labelled: LabelledEpisode) -> Verdict:
        task = read_task(labelled.task, self._packs)
        episode = episode_from_json(labelled.episode)
        at_start = partial(self._record, labelled, task, Episode(options=episode.options))
        at_end = partial(self._record, labelled, task, episode)
        return grade(task, episode, self._packs, at_start, at_end)

    @contextmanager
    def _record(self, labelled: LabelledEpisode, task: Task, episode: Episode) -> Iterator[Records]:
        """Opens the record as it was at the episode's end."""
        key = dumps([labelled.population, labelled.source])
        if key not in self._databases:
            self._databases[key] = database_of(self._population_of(labelled), self._stack)
        if labelled.population == Population():
            with replayed_on_setup(self._databases[key], task, episode) as records:
                yield records
        else:
            with replayed(self._databases[key], task, episode) as (_, records):
                yield records

    def _population_of(self, labelled: LabelledEpisode) -> Iterable[Resource]:
        population = labelled.population or Population()
        if population.file:
            return read_resources(Path(labelled.source or "").parent / population.file)
        if population.definition:
            return generate(population.definition, self._packs)
        return ()


def play(server: Server, episode: LabelledEpisode) -> Sandbox:
    """Returns a new sandbox in which the episode's requests have been made. Some may be refused, as they first were."""
    sandbox = server.sandbox(episode.task, level=episode.level, seed=episode.seed)
    with sandbox.client() as client:
        for step in episode.steps or ():
            body = _body_of(step)
            if step.sandbox_url:
                body = body.replace(step.sandbox_url.encode(), sandbox.sandbox_url.encode())
            try:
                headers = httpx.Headers(step.headers)
                if body:
                    headers.setdefault("content-type", "application/json")
                client.request(step.method, f"{sandbox.sandbox_url}/{step.path}", content=body, headers=headers)
            except (httpx.InvalidURL, httpx.LocalProtocolError, UnicodeEncodeError) as error:
                sandbox.close()
                raise InputError(f"{step.method} {step.path} cannot be sent ({error})") from None
    return sandbox


def _body_of(step: Step) -> bytes:
    if step.base64 is not None:
        return step.base64
    if step.body is not None:
        return dumps(step.body)
    return step.text.encode()
