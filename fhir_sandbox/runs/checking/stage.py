"""Playing variants and mutants, each in a fork of one sandbox."""

from collections.abc import Sequence

from fhir_sandbox.core.episode import AGENT, Ending, Episode
from fhir_sandbox.core.event_loop import INLINE, run_inline
from fhir_sandbox.core.events import MessageEvent, RequestEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.runs.checking.play import Play, Read, Write
from fhir_sandbox.sandbox import pipeline
from fhir_sandbox.sandbox.ending import finish
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.review import grade_sandbox
from fhir_sandbox.sandbox.talking import say
from fhir_sandbox.tasks.task import Task, read_task

_STRANGER = {"resourceType": "Patient", "id": "another-patient"}
_FROM_THE_POPULATION = 10
# These change how an end state is reached, and not its grade.
UNGUARDED: dict[str, Json] = {"gate": False, "smart": False, "faults": None, "person_model": None, "jury": []}
UNGUARDED |= {"moderator": None, "rules_only": False}


class Stage:
    """A sandbox in which the solution's reads and questions are made once. Each play is a fork of it."""

    def __init__(self, sandboxes: Sandboxes, task: Task, episode: Episode) -> None:
        self.sandboxes = sandboxes
        self.task = task
        self._found: dict[str, list[Resource]] = {}
        self.idle = self.sandboxes.open(task, UNGUARDED | {"max_requests": 10**9}).id
        if len(self.others("Patient")) == 1:  # or there would be no wrong patient to try
            self.sandboxes.delete(self.idle)
            self._found.clear()
            self.task = read_task(task.document | {"setup": [*task.setup, _STRANGER]}, self.sandboxes.packs)
            self.idle = self.sandboxes.open(self.task, UNGUARDED | {"max_requests": 10**9}).id
        # What was said before the solution's last write is said before any, and the rest after all.
        log = list(episode.interactions())
        last = max(
            (at for at, entry in enumerate(log) if isinstance(entry, RequestEvent) and entry.written), default=len(log)
        )
        said = [
            (at, entry.text)
            for at, entry in enumerate(log)
            if isinstance(entry, MessageEvent) and entry.sender == "agent"
        ]
        if said and last == len(log):
            last = said[-1][0]  # so that mutants can alter the last message
        self.first_words = [text for at, text in said if at < last]
        last_words = tuple(text for at, text in said if at >= last)
        written = [change for change in episode.changes if any(version.author == AGENT for version in change.versions)]
        # With a laboratory, an order is a way of looking, and no mistake.
        self.orders = [change for change in written if task.on_file and change.type == "ServiceRequest"]
        writes = [Write(own.resource, own.before, own.after) for own in written if own not in self.orders]
        reads = tuple(_as_read(entry) for entry in episode.requests() if entry.returned or entry.searched)
        ending = {"outcome": episode.outcome} | ({"answer": episode.answer} if episode.answered else {})
        self.play = Play(tuple(writes), ending, reads, last_words, episode.message)
        self.looked = self.sandboxes.fork(self.idle).id
        self.late = self.look(self.looked, reads)

    def look(self, id: str, reads: Sequence[Read]) -> list[Read]:
        """Does all that comes before the writes. Returns the reads that must wait for them."""
        late = [read for read in reads if self.send(id, "GET", read.url).status != 200]
        for text in self.first_words:
            say(self.sandboxes, id, text)
        for order in self.orders:
            self.send(id, "PUT", order.resource, order.after)
        return late

    def close(self) -> None:
        self.sandboxes.delete(self.looked)
        self.sandboxes.delete(self.idle)

    def others(self, type_name: str) -> Sequence[Resource]:
        """Those of the setup, and some of the population's."""
        own = [resource for resource in self.task.setup if resource["resourceType"] == type_name]
        ids = {resource["id"] for resource in own}
        return own + [resource for resource in self.search(type_name) if resource["id"] not in ids]

    def search(self, url: str) -> Sequence[Resource]:
        """The first few matches at the task's start."""
        if url not in self._found:
            fork = self.sandboxes.fork(self.idle).id
            joint = "&" if "?" in url else "?"
            page = loads(self.send(fork, "GET", f"{url}{joint}_count={_FROM_THE_POPULATION}&_total=none").body)
            self.sandboxes.delete(fork)
            self._found[url] = [entry["resource"] for entry in page.get("entry", ())]
        return self._found[url]

    def send(self, id: str, method: str, url: str, body: Json = None) -> Response:
        request = Request(method, url, {"accept": "application/fhir+json"}, b"" if body is None else dumps(body))
        base = FhirBase(self.sandboxes, id, f"http://sandbox/s/{id}/fhir")
        return run_inline(pipeline.handle(base, request, INLINE))

    def perform(self, play: Play) -> Verdict | None:
        """None if the server refuses it, so that no agent could do it."""
        looks_as_solved = play.looks and play.reads == self.play.reads
        id = self.sandboxes.fork(self.looked if looks_as_solved else self.idle).id
        try:
            late = self.late if looks_as_solved else []
            if play.looks and not looks_as_solved:
                late = self.look(id, play.reads)
            if not (self.write_together(id, play.writes) if play.together else self.write_in_turn(id, play.writes)):
                return None
            self.remove_labels(id, play.writes)
            for read in late:
                self.send(id, "GET", read.url)
            try:
                for text in play.last_words:
                    say(self.sandboxes, id, text)
            except FhirError:  # the person has left, or the turns are spent
                return None
            outcome = play.ending.get("outcome", "done")
            ending = Ending("answer" in play.ending, play.ending.get("answer"), outcome, play.message)
            finish(self.sandboxes, id, ending)
            return grade_sandbox(self.sandboxes, id).verdict
        finally:
            self.sandboxes.delete(id)

    def remove_labels(self, id: str, writes: Sequence[Write]) -> None:
        """A PUT keeps the tags and security labels that a play's end state no longer has."""
        for reference, before, after in writes:
            if not (before and after):
                continue
            for key in ("security", "tag"):
                wanted = after.get("meta", {}).get(key, ())
                lost = [label for label in before.get("meta", {}).get(key, ()) if label not in wanted]
                if lost:
                    body = {"resourceType": "Parameters", "parameter": [{"name": "meta", "valueMeta": {key: lost}}]}
                    self.send(id, "POST", f"{reference}/$meta-delete", body)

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


def _as_read(entry: RequestEvent) -> Read:
    """The GET that looks at what a logged request did, which may be a POST of a search or a conditional create."""
    url = entry.url
    searches = entry.searched
    if entry.method == "POST" and searches:
        path = url.partition("?")[0].replace("/_search", "")
        url = f"{path}?{searches[0].query}"
    return Read(url, tuple(entry.returned), tuple(search.type for search in searches))
