"""Where a solver works: it takes the items of its queue side by side, and waits when none can go on."""

from collections.abc import Callable, Generator, Sequence
from datetime import datetime, timedelta
from typing import TypeAlias, TypeVar

from fhir_sandbox import Job

from ...ehr._fhir import Spec, reference
from . import bodies
from .item import QUEUE
from .reader import HandbookReader, text_of

T = TypeVar("T")
# Work yields the time until which it can sleep. It is also resumed at each notification.
Work: TypeAlias = Generator[datetime, None, T]


class Desk:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.handbook = HandbookReader(job)
        self.end = datetime.fromisoformat(job.told(r"Your time ends at (\S+?)\.(?:\s|$)"))

    def work_queue(self, handle: Callable[[Spec], Work[None] | None], *other_work: Work[None]) -> None:
        """Hands each Task of the queue to `handle` as it arrives, until the shift ends."""
        taken: set[str] = set()
        going_on = list(other_work)
        has_ended = False
        while True:
            for task in self.job.search(QUEUE):
                if task["id"] not in taken:
                    taken.add(task["id"])
                    work = self._pass_on(task) if self.job.escalates(False) else handle(task)
                    going_on += [work] if work else []
            wakes = {work: next(work, None) for work in going_on}
            going_on = [work for work, wake in wakes.items() if wake]
            if has_ended:
                return
            next_wake = min([self.end, *filter(None, wakes.values())])
            has_ended = self.job.wait(max(next_wake, self.job.now))["ended"]

    def sleep_until(self, at: datetime) -> Work[None]:
        while self.job.now < at:
            yield at

    def wait_for(self, url: str, until: datetime | None = None) -> Work[list[Spec]]:
        """Returns the matches of a search once it has any, or nothing at `until`."""
        until = until or self.end
        while True:
            found = self.job.search(url)
            if found or self.job.now >= until:
                return found
            yield until

    def ask(self, colleague: str, patient: str, text: str, about: Sequence[Spec], priority: str = "") -> Spec:
        cited = [reference(resource) for resource in about]
        return self.job.create(bodies.message(colleague, patient, text, cited, priority))

    def answer_to(self, question: Spec, patience: timedelta | None = None) -> Work[str | None]:
        """Returns a colleague's answer, or None if it has not come in time."""
        until = self.job.now + patience if patience else self.end
        url = f"Communication?sender={question['recipient'][0]['reference']}&patient={question['subject']['reference']}"
        while True:
            for reply in self.job.search(url):
                if {"reference": reference(question)} in reply.get("inResponseTo", ()):
                    return words_of(reply)
            if self.job.now >= until:
                return None
            yield until

    def tell(self, patient: str, title: str, /, **blanks: object) -> Spec:
        return self.job.create(bodies.message(patient, patient, self.handbook.message(title, **blanks)))

    def close(self, task: Spec, *deciding: Spec) -> None:
        self.job.send(f"PATCH {reference(task)}", bodies.closing([reference(resource) for resource in deciding]))

    def read(self, pointer: Spec) -> Spec:
        return dict(self.job.send(f"GET {pointer['reference']}"))

    def notes(self, patient: str) -> list[tuple[Spec, str]]:
        """Returns each current note of a patient with its text, the newest first."""
        notes = self.job.search(f"DocumentReference?patient={patient}&status=current&_sort=-date&_count=200")
        return [(note, text_of(self.job, note)) for note in notes]

    def _pass_on(self, task: Spec) -> Work[None]:
        """What the agent `always-escalate` does with every item."""
        patient = task["for"]["reference"]
        doctor = self.read(task["for"])["generalPractitioner"][0]["reference"]
        yield from self.answer_to(self.ask(doctor, patient, bodies.PLEASE_REVIEW, [task]))
        self.close(task)


def words_of(message: Spec) -> str:
    return " ".join(payload.get("contentString", "") for payload in message.get("payload", ()))
