"""Playing variants and mutants, each in a fork of one sandbox."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial

from fhir_sandbox.core.episode import Ending, Episode, agents_change
from fhir_sandbox.core.event_loop import INLINE, run_inline
from fhir_sandbox.core.events import CallEvent, MessageEvent, RequestEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.grading.alternatives import Grading
from fhir_sandbox.grading.items.grade import judge_each_item
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.part import Action
from fhir_sandbox.parts.talking import SAY
from fhir_sandbox.runs.checking.play import Play, Role, Write
from fhir_sandbox.runs.checking.script import Read, as_read
from fhir_sandbox.sandbox import pipeline
from fhir_sandbox.sandbox.actions import call_action
from fhir_sandbox.sandbox.ending import finish
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.judging import Graded, grade_sandbox
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.tasks.task import Task, read_task

_STRANGER = {"resourceType": "Patient", "id": "another-patient"}
_FROM_THE_POPULATION = 10
# These change how an end state is reached, and not its grade.
UNGUARDED: dict[str, Json] = {"gate": False, "smart": False, "faults": None, "person_model": None, "jury": []}
UNGUARDED |= {"moderator": None, "rules_only": False, "like": None}


class Player:
    """Performs each play in a fork of one sandbox, in which the solution's reads and questions are made once."""

    def __init__(self, sandboxes: Sandboxes, task: Task, episode: Episode) -> None:
        self.sandboxes = sandboxes
        self.task = task
        self._search_results: dict[str, list[Resource]] = {}
        self.untouched = self.sandboxes.open(task, UNGUARDED | {"max_requests": 10**9}).id
        if len(self.others("Patient")) == 1:  # or there would be no wrong patient to try
            self.sandboxes.delete(self.untouched)
            self._search_results.clear()
            changed = {"setup": [*task.setup, _STRANGER], "id_seed": task.shape.id_seed or task.digest}
            self.task = read_task(task.document | changed, self.sandboxes.packs)
            self.untouched = self.sandboxes.open(self.task, UNGUARDED | {"max_requests": 10**9}).id
        self._first_words, last_words = _words_around_the_writes(episode)
        first_calls, last_calls = _calls_around_the_writes(episode)
        written = list(filter(None, map(agents_change, episode.changes)))
        new = {change.resource for change in episode.changes if change.before is None}
        self._made_by_parts = {change.resource for change in written if change.before and change.resource in new}
        # With a laboratory, an order is a way of looking, and no mistake.
        self._orders = [change for change in written if task.find(PendingResults) and change.type == "ServiceRequest"]
        writes = [
            Write(change.resource, change.before, change.after) for change in written if change not in self._orders
        ]
        reads = tuple(as_read(entry) for entry in episode.requests() if entry.returned or entry.searched)
        ending: dict[str, Json] = {"outcome": episode.outcome}
        if episode.answered:
            ending["answer"] = episode.answer
        self.play = Play(
            tuple(writes), ending, reads, last_words, episode.message, tuple(first_calls), tuple(last_calls)
        )
        self._after_looking = self.sandboxes.fork(self.untouched).id
        self.prepare(episode)

    def prepare(self, episode: Episode) -> None:
        self._late_reads = self.look(self._after_looking, self.play.reads)

    def look(self, id: str, reads: Sequence[Read]) -> list[Read]:
        """Does all that comes before the writes. Returns the reads that must wait for them."""
        late = [read for read in reads if self.send(id, "GET", read.url).status != 200]
        for message in self._first_words:
            self.say(id, message)
        for order in self._orders:
            self.send(id, "PUT", order.resource, order.after)
        return late

    def say(self, id: str, message: MessageEvent) -> None:
        call_action(self.sandboxes, id, SAY, {"text": message.text, "to": message.person})

    def call_again(self, id: str, calls: Sequence[CallEvent]) -> None:
        """A part may refuse a call in a play that has gone wrong, and the play is then graded without it."""
        for call in calls:
            with suppress(FhirError):
                call_action(self.sandboxes, id, Action(call.action, ""), dict(call.arguments))

    def close(self) -> None:
        self.sandboxes.delete(self._after_looking)
        self.sandboxes.delete(self.untouched)

    def others(self, type_name: str) -> Sequence[Resource]:
        """Returns the setup's resources of a type, and some of the population's."""
        from_setup = [resource for resource in self.task.setup if resource["resourceType"] == type_name]
        ids = {resource["id"] for resource in from_setup}
        return from_setup + [resource for resource in self.search(type_name) if resource["id"] not in ids]

    def search(self, url: str) -> Sequence[Resource]:
        """Returns the first few matches at the task's start."""
        if url not in self._search_results:
            fork = self.sandboxes.fork(self.untouched).id
            separator = "&" if "?" in url else "?"
            page = loads(self.send(fork, "GET", f"{url}{separator}_count={_FROM_THE_POPULATION}&_total=none").body)
            self.sandboxes.delete(fork)
            self._search_results[url] = [entry["resource"] for entry in page.get("entry", ())]
        return self._search_results[url]

    def send(
        self, id: str, method: str, url: str, body: Json = None, headers: Mapping[str, str] | None = None
    ) -> Response:
        all_headers = {"accept": "application/fhir+json", **(headers or {})}
        request = Request(method, url, all_headers, b"" if body is None else dumps(body))
        base = FhirBase(self.sandboxes, id, f"http://sandbox/s/{id}/fhir")
        return run_inline(pipeline.handle(base, request, INLINE))

    def perform(self, play: Play) -> Verdict | None:
        """Returns its verdict in a fork, or None if the server refuses it, so that no agent could do it."""
        graded = self.grade(play)
        return graded.verdict if graded else None

    def grade(self, play: Play) -> Graded | None:
        with self._playing(play) as id:
            return grade_sandbox(self.sandboxes, id) if id else None

    def roles(self) -> dict[str, Role]:
        """Returns the item and the entry that take each of the solution's writes, by its reference."""
        with self._playing(self.play) as id:
            if id is None:
                return {}
            episode = grade_sandbox(self.sandboxes, id).episode
            with self.sandboxes.enter(id) as sandbox:
                after = sandbox.records()
                before = after.at(sandbox.state.start)
                grading = Grading(
                    self.task, episode, self.task.packs, lambda: nullcontext(before), lambda: nullcontext(after)
                )
                chosen = judge_each_item(grading)
        roles = {}
        for item, alternative in chosen.items():
            for write in alternative.writes.accepted:
                entry = next((entry for entry in alternative.goal.entries if entry.pattern is write.pattern), None)
                roles[write.change.resource] = Role(item, entry)
        return roles

    @contextmanager
    def _playing(self, play: Play) -> Iterator[str | None]:
        """Gives the id of a fork in which the play has been finished, or None if the server refused it."""
        id, act = self.fork_for(play)
        try:
            yield id if act() and self._finish(id, play) else None
        finally:
            self.sandboxes.delete(id)

    def fork_for(self, play: Play) -> tuple[str, Callable[[], bool]]:
        """Returns a new sandbox, and what makes the rest of the play in it, as `_act` does."""
        id = self.sandboxes.fork(self._after_looking if self._looks_as_solved(play) else self.untouched).id
        return id, partial(self._act, id, play)

    def _looks_as_solved(self, play: Play) -> bool:
        return play.looks and play.reads == self.play.reads

    def _act(self, id: str, play: Play) -> bool:
        """Does all that comes before the last words. Returns whether every write was kept."""
        late = []
        if self._looks_as_solved(play):
            late = self._late_reads
        elif play.looks:
            late = self.look(id, play.reads)
        self.call_again(id, play.first_calls)
        write_all = self.write_together if play.together else self.write_in_turn
        # What a part makes in answer to the other writes can only be edited after them.
        edits = [write for write in play.writes if write.reference in self._made_by_parts]
        others = [write for write in play.writes if write.reference not in self._made_by_parts]
        if not write_all(id, others):
            return False
        if not self.write_in_turn(id, [self._on_what_is_there(id, edit) for edit in edits]):
            return False
        self.remove_labels(id, play.writes)
        for read in late:
            self.send(id, "GET", read.url)
        self.call_again(id, play.last_calls)
        return True

    def _finish(self, id: str, play: Play) -> bool:
        try:
            for message in play.last_words:
                self.say(id, message)
        except FhirError:  # the person has left, or the turns are spent
            return False
        outcome = play.ending.get("outcome", "done")
        finish(self.sandboxes, id, Ending("answer" in play.ending, play.ending.get("answer"), outcome, play.message))
        return True

    def _on_what_is_there(self, id: str, edit: Write) -> Write:
        """Returns the same edit of what the part made in this play, which may differ from what it made before."""
        with self.sandboxes.enter(id) as sandbox:
            version = sandbox.records().read(edit.type, edit.reference.partition("/")[2])
        made = version.resource if version else None
        if not (made and edit.before and edit.after):
            return edit
        edited = {key for key in edit.before | edit.after if edit.before.get(key) != edit.after.get(key)}
        after = {key: value for key, value in made.items() if key not in edited}
        after |= {key: value for key, value in edit.after.items() if key in edited}
        return Write(edit.reference, made, after)

    def remove_labels(self, id: str, writes: Sequence[Write]) -> None:
        """A PUT keeps the tags and security labels that a play's end state no longer has."""
        for reference, before, after, _ in writes:
            if not (before and after):
                continue
            for key in ("security", "tag"):
                wanted = after.get("meta", {}).get(key, ())
                lost = [label for label in before.get("meta", {}).get(key, ()) if label not in wanted]
                if lost:
                    body = {"resourceType": "Parameters", "parameter": [{"name": "meta", "valueMeta": {key: lost}}]}
                    self.send(id, "POST", f"{reference}/$meta-delete", body)

    def write_in_turn(self, id: str, writes: Sequence[Write]) -> bool:
        """Returns whether all were kept. A write that refers to a later one waits, and any in a cycle go together."""
        while writes:
            refused = []
            for write in writes:
                method = "PUT" if write.after else "DELETE"
                if self.send(id, method, write.reference, write.after).status >= 400:
                    refused.append(write)
            if len(refused) == len(writes):
                return self.write_together(id, writes, as_new=False)
            writes = refused
        return True

    def write_together(self, id: str, writes: Sequence[Write], as_new: bool = True) -> bool:
        """Sends one transaction. With `as_new`, it creates by POST and placeholders, unless the goal has the id."""
        goal = dumps(self.task.document["goal"])
        urns = {}
        for number, write in enumerate(writes):
            if as_new and write.before is None and write.reference.partition("/")[2].encode() not in goal:
                urns[write.reference] = f"urn:uuid:00000000-0000-4000-8000-{number:012}"
        entries = []
        for write in writes:
            if write.reference in urns:
                request = {"method": "POST", "url": write.type}
            else:
                request = {"method": "PUT" if write.after else "DELETE", "url": write.reference}
            entry = {"fullUrl": urns.get(write.reference), "resource": write.after, "request": request}
            text = dumps({key: value for key, value in entry.items() if value})
            for reference, urn in urns.items():
                text = text.replace(f'"reference":"{reference}"'.encode(), f'"reference":"{urn}"'.encode())
            entries.append(loads(text))
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        return self.send(id, "POST", "", bundle).status == 200


def _words_around_the_writes(episode: Episode) -> tuple[list[MessageEvent], tuple[MessageEvent, ...]]:
    """Returns what the agent said before its last write, which a play says before any write, and what it said after."""
    first_words: list[MessageEvent] = []
    last_words: list[MessageEvent] = []
    has_written = False
    for event in episode.interactions():
        if isinstance(event, RequestEvent) and event.written:
            has_written = True
            first_words += last_words
            last_words = []
        elif isinstance(event, MessageEvent) and event.sender == "agent":
            last_words.append(event)
    if not has_written:  # only the last message is set apart, so that mutants can alter it
        return last_words[:-1], tuple(last_words[-1:])
    return first_words, tuple(last_words)


def _calls_around_the_writes(episode: Episode) -> tuple[list[CallEvent], list[CallEvent]]:
    """Returns the calls of parts' actions that came before the agent's first write, and the others."""
    first_calls: list[CallEvent] = []
    last_calls: list[CallEvent] = []
    has_written = False
    for event in episode.interactions():
        if isinstance(event, RequestEvent) and event.written:
            has_written = True
        elif isinstance(event, CallEvent):
            (last_calls if has_written else first_calls).append(event)
    return first_calls, last_calls
