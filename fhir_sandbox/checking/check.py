"""Checking one task: its solution and its solver must pass, and so must each variant; each mutant must fail."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from fhir_sandbox.checking.mutants import mutants
from fhir_sandbox.checking.play import Play, Write
from fhir_sandbox.checking.variants import variants
from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.grading.episode import Ending, Episode
from fhir_sandbox.grading.verdict import Verdict
from fhir_sandbox.r4.lossless import Json, Resource, dumps, loads
from fhir_sandbox.rest.messages import Request, Response
from fhir_sandbox.runs.agents import Conduct, Reference
from fhir_sandbox.runs.control import Opened
from fhir_sandbox.runs.solver import Solver, has_guesser
from fhir_sandbox.sandboxes.review import Graded, grade_sandbox
from fhir_sandbox.sandboxes.serving import Serving
from fhir_sandbox.sandboxes.talking import say
from fhir_sandbox.server.hosting import Hosted
from fhir_sandbox.store.writing import AGENT
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.job import Guess
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.task import Task, read_task

_STRANGER = {"resourceType": "Patient", "id": "another-patient"}
_FROM_THE_POPULATION = 10
# These change how an end state is reached, and not its grade.
_UNGUARDED: dict[str, Json] = {"gate": False, "smart": False, "faults": None, "person_model": None, "jury": []}
_UNGUARDED |= {"moderator": None, "rules_only": False}


@dataclass
class Checked:
    id: str
    family: str
    variants: int = 0
    mutants: int = 0
    problems: list[str] = field(default_factory=list)


class Checker:
    """The solution and the solver go over HTTP. The many variants and mutants go straight to the same dispatcher."""

    def __init__(self, hosted: Hosted) -> None:
        self._url, self._sandboxes = hosted.url, hosted.sandboxes
        self._serving = Serving(hosted.sandboxes)
        self._reference, self._solver = Reference(), Solver(hosted.sandboxes.packs)
        self._guessers = [Solver(hosted.sandboxes.packs, each) for each in get_args(Guess)]

    def close(self) -> None:
        self._reference.stop()
        for agent in (self._solver, *self._guessers):
            agent.stop()

    def check(self, task: Task) -> Checked:
        """Raises InputError if the task does not fit the population."""
        checked = Checked(task.id, task.family)
        try:
            if task.shape.solution is None:
                self._sandboxes.delete(self._sandboxes.open(task).id)
                checked.problems.append("it has no solution, so nothing shows that its goal can be met; add one")
                return checked
            episode, verdict = self._run(partial(self._reference.act, task), task)
            if not verdict.passed:
                checked.problems.append(f"the solution fails: {_why(verdict)}")
            if task.shape.solver and not (solved := self._run(partial(self._solver.act, task), task).verdict).passed:
                checked.problems.append(f"the solver, working from the chart, disagrees: {_why(solved)}")
            for wrong in task.shape.counterexamples:
                checked.mutants += 1
                follow = partial(self._reference.follow, with_content(wrong, task.packs))
                checked.problems += _unrefuted(
                    f"{wrong.story} [counterexample]", wrong.fails, self._run(follow, task).verdict
                )
            for guesser in self._guessers if has_guesser(task) else ():
                checked.mutants += 1
                guessed = self._run(partial(guesser.act, task), task).verdict
                checked.problems += _unrefuted(f"the agent {guesser.name}", "", guessed)
            if verdict.passed:
                with closing(_Stage(self._serving, task, episode)) as stage:
                    stage.try_all(checked)
        except TaskError as error:
            raise InputError(task.explain(error)) from None
        except InputError:
            raise
        except SandboxError as error:  # of an agent, or a renderer
            checked.problems.append(str(error))
        return checked

    def _run(self, act: Callable[[Opened], Conduct], task: Task) -> Graded:
        id = self._sandboxes.open(task, _UNGUARDED).id
        try:
            url = f"{self._url}/s/{id}"
            conduct = act(Opened(id, task.prompt, f"{url}/fhir", url))
            return grade_sandbox(self._sandboxes, id, failure=conduct.ending.get("failure"))
        finally:
            self._sandboxes.delete(id)


def _why(verdict: Verdict) -> str:
    return str(verdict).partition("\n")[0]


def _unrefuted(story: str, fails: str, verdict: Verdict) -> list[str]:
    failed = [each.name for each in verdict.checks if each.status == "fail"]
    if "agent" in failed or verdict.passed is None:
        return [f"{story} cannot be played: {_why(verdict)}"]
    if verdict.passed:
        return [f"too loose, it passes {story}"]
    if not any(each.startswith(fails) for each in failed):
        return [f'{story} fails, but no check that starts with "{fails}": {_why(verdict)}']
    return []


class _Stage:
    """A sandbox in which the solution's reads and questions are made once. Each play is a fork of it."""

    def __init__(self, serving: Serving, task: Task, episode: Episode) -> None:
        self.serving, self.sandboxes, self.task = serving, serving.sandboxes, task
        self.idle = self.sandboxes.open(task, _UNGUARDED | {"max_requests": 10**9}).id
        if len(self.others("Patient")) == 1:  # or there would be no wrong patient to try
            self.sandboxes.delete(self.idle)
            self.task = read_task(task.document | {"setup": [*task.setup, _STRANGER]}, self.sandboxes.packs)
            self.idle = self.sandboxes.open(self.task, _UNGUARDED | {"max_requests": 10**9}).id
        self.looked = self.sandboxes.fork(self.idle).id
        reads = [_as_read(entry) for entry in episode.interactions() if entry.get("returned") or entry.get("searched")]
        self.late = [url for url in reads if self.send(self.looked, "GET", url).status != 200]
        # What was said before the solution's last write is said before any, and the rest after all.
        log = list(episode.interactions())
        last = max((at for at, each in enumerate(log) if each.get("written")), default=len(log))
        early, self.last_words = (
            [e["text"] for e in own if e.get("from") == "agent"] for own in (log[:last], log[last:])
        )
        for text in early:
            say(self.sandboxes, self.looked, text)
        written = [each for each in episode.changes if any(version.author == AGENT for version in each.versions)]
        # With a laboratory, an order is a way of looking, and no mistake.
        orders = [each for each in written if task.on_file and each.type == "ServiceRequest"]
        written = [each for each in written if each not in orders]
        for each in orders:
            self.send(self.looked, "PUT", each.resource, each.after)
        ending = {"outcome": episode.outcome} | ({"answer": episode.answer} if episode.answered else {})
        self.message = episode.message
        self.play = Play(tuple(Write(each.resource, each.before, each.after) for each in written), ending)

    def close(self) -> None:
        self.sandboxes.delete(self.looked)
        self.sandboxes.delete(self.idle)

    def try_all(self, checked: Checked) -> None:
        for name, play in [("its end state, written directly", self.play), *variants(self.play)]:
            verdict = self.perform(play)
            checked.variants += verdict is not None
            if verdict is not None and not verdict.passed:
                checked.problems.append(f"too strict, it fails {name}: {_why(verdict)}")
                if play is self.play:
                    return  # so every mutant would fail too, and prove nothing
        for kind, story, play in mutants(self.play, self.others, self.task.leaves_writes_to_graders):
            if self.task.on_file and any(each.reference.startswith("ServiceRequest/") for each in play.writes):
                continue
            if kind not in self.task.shape.unchecked and (verdict := self.perform(play)) is not None:
                checked.mutants += 1
                if verdict.passed or verdict.is_error:  # an undecided mutant has not passed
                    how = "too loose, it passes" if verdict.passed else f"it cannot judge ({_why(verdict)})"
                    checked.problems.append(f"{how} {story} [{kind}]")

    def others(self, type_name: str) -> Sequence[Resource]:
        own = [each for each in self.task.setup if each["resourceType"] == type_name]
        fork = self.sandboxes.fork(self.idle).id
        page = loads(self.send(fork, "GET", f"{type_name}?_count={_FROM_THE_POPULATION}&_total=none").body)
        self.sandboxes.delete(fork)
        ids = {each["id"] for each in own}
        return own + [each["resource"] for each in page.get("entry", ()) if each["resource"]["id"] not in ids]

    def send(self, id: str, method: str, url: str, body: Json = None) -> Response:
        request = Request(method, url, {"accept": "application/fhir+json"}, b"" if body is None else dumps(body))
        return self.serving.fhir(id, f"http://sandbox/s/{id}/fhir", request)

    def perform(self, play: Play) -> Verdict | None:
        """None if the server refuses it, so that no agent could do it."""
        id = self.sandboxes.fork(self.looked if play.looks else self.idle).id
        try:
            if not (self.write_together(id, play.writes) if play.together else self.write_in_turn(id, play.writes)):
                return None
            for url in self.late if play.looks else ():
                self.send(id, "GET", url)
            for text in self.last_words if play.looks else ():
                say(self.sandboxes, id, text)
            ending = Ending(
                "answer" in play.ending, play.ending.get("answer"), play.ending.get("outcome", "done"), self.message
            )
            self.serving.finish(id, ending)
            return grade_sandbox(self.sandboxes, id).verdict
        finally:
            self.sandboxes.delete(id)

    def write_in_turn(self, id: str, writes: Sequence[Write]) -> bool:
        """One that refers to a later one waits for it, and any in a cycle go together."""
        while writes:
            refused = [
                each
                for each in writes
                if self.send(id, "PUT" if each.after else "DELETE", each.reference, each.after).status >= 400
            ]
            if len(refused) == len(writes):
                return self.write_together(id, writes, as_new=False)
            writes = refused
        return True

    def write_together(self, id: str, writes: Sequence[Write], as_new: bool = True) -> bool:
        """With `as_new`, by POST and placeholders, unless the goal could know the id."""
        goal, entries = dumps(self.task.document["goal"]), list[Json]()
        urns = {
            each.reference: f"urn:uuid:00000000-0000-4000-8000-{number:012}"
            for number, each in enumerate(writes)
            if as_new and each.before is None and each.reference.partition("/")[2].encode() not in goal
        }
        for reference, _, after in writes:
            method = "POST" if reference in urns else "PUT" if after else "DELETE"
            request = {"method": method, "url": reference.partition("/")[0] if reference in urns else reference}
            parts = {"fullUrl": urns.get(reference), "resource": after, "request": request}
            text = dumps({key: value for key, value in parts.items() if value})
            for own, urn in urns.items():
                text = text.replace(f'"reference":"{own}"'.encode(), f'"reference":"{urn}"'.encode())
            entries.append(loads(text))
        return (
            self.send(id, "POST", "", {"resourceType": "Bundle", "type": "transaction", "entry": entries}).status == 200
        )


def _as_read(entry: dict[str, Json]) -> str:
    """The URL that looks at what a logged request did, which may be a POST of a search or a conditional create."""
    path = entry["url"].partition("?")[0].replace("/_search", "")
    if entry["method"] == "POST" and entry.get("searched"):
        return f"{path}?{entry['searched'][0]['query']}"
    return str(entry["url"])
