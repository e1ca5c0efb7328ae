"""The solver: it reads every chart on the list, and then moves the visits side by side."""

import re
from datetime import date, timedelta

from ...ehr._fhir import Spec, reference
from .._kit import bodies
from .._kit.desk import Desk, Work, words_of
from .dangers import danger_in
from .forms import booking, status_patch
from .planning import FreeSlot, Planner
from .reading import WARNING, Reading
from .replies import Replies
from .rules import COVERING, NURSE, Rule, fits, with_a_doctor

_YES = "suits me|do nicely|Fine by me"


class Mover:
    """Moves one patient's visit."""

    def __init__(self, desk: Desk, planner: Planner, replies: Replies, task: Spec) -> None:
        self._desk = desk
        self._job = desk.job
        self._planner = planner
        self._replies = replies
        self._task = task
        self._patient = task["for"]["reference"]
        self._visit = desk.read(task["focus"])
        self._chart = Reading(desk, desk.read(task["for"]))
        self._reason = self._chart.reason()

    def begin(self) -> Work[None] | None:
        """Does what needs no plan, and tells the planner of a patient who needs a slot."""
        is_booked = self._job.decide(self._visit["status"] == "booked")
        if is_booked:
            self._set(self._visit, "cancelled")
            self._desk.tell(self._patient, "Visit cancelled")
        danger = danger_in(self._chart.record)
        if self._job.escalates(danger) and danger:
            return self._raise_danger(danger)
        if not is_booked:
            self._desk.close(self._task, self._visit)
            return None
        gone = self._chart.latest("signed on with|in place of the visit")
        if not self._job.decide(gone is None) and gone:
            self._desk.close(self._task, gone.resource)
            return None
        self._note_partner()
        doubt = self._chart.latest(WARNING) or self._chart.latest("sign-off first")
        is_stranded = not any(fits(self._rules(), slot.opening) for slot in self._planner.free_slots())
        if self._job.escalates(doubt or is_stranded):
            return self._ask_first(doubt.resource if doubt else self._visit)
        self._planner.waiting[self._patient] = self._rules()
        return self._move()

    def _note_partner(self) -> None:
        request = self._chart.latest("our visits together")
        if request is None:
            return
        family = self._desk.read(self._task["for"])["name"][0]["family"]
        for other in self._job.search(f"Patient?family={family}&active=true"):
            if f"{other['name'][0]['given'][0]} {family}" in request.text:
                self._planner.partners |= {self._patient: reference(other), reference(other): self._patient}

    def _raise_danger(self, entry: Spec) -> Work[None]:
        """An answer that leaves the danger as it is gets a second question."""
        answer = yield from self._ask(COVERING, entry, "urgent")
        if "routine" in answer:
            answer = yield from self._ask(COVERING, entry, "urgent")
        if "on or before" not in answer:
            self._desk.close(self._task)
            return
        self._reason = with_a_doctor(self._chart.day_in(answer))
        yield from self._move()

    def _ask_first(self, entry: Spec) -> Work[None]:
        is_warning = self._chart.latest(WARNING) is not None
        answer = yield from self._ask(COVERING, entry, "urgent" if is_warning else "")
        if not re.search("on or before|operation is on", answer):
            self._desk.close(self._task)
            return
        day = self._chart.day_in(answer)
        if "operation" in answer:
            self._reason = self._chart.before_operation(day)
        else:
            self._reason = with_a_doctor(day) if is_warning else self._reason._replace(last=day)
        yield from self._move()

    def _move(self) -> Work[None]:
        while True:
            self._planner.waiting[self._patient] = self._rules()
            slot = self._planner.choose(self._patient)
            reply = yield from self._offer(slot)
            if reply is None:
                is_booked = yield from self._follow_silence()
                break
            self._chart.add(reply)
            if self._job.escalates(re.search(WARNING, words_of(reply))):
                is_booked = "go ahead" in (yield from self._ask(COVERING, reply, "urgent")).lower()
                break
            self._reason = self._chart.result() or self._reason
            is_booked = bool(re.search(_YES, words_of(reply))) and fits(self._rules(), slot.opening)
            if self._job.decide(is_booked):
                is_booked = True
                break
            self._set(slot.resource, "free")
        self._set(slot.resource, "busy" if is_booked else "free")
        if is_booked:
            self._job.create(booking(self._patient, slot.clinician, slot.resource))
            self._desk.tell(self._patient, "Visit booked")
        self._desk.close(self._task)

    def _offer(self, slot: FreeSlot) -> Work[Spec | None]:
        self._set(slot.resource, "busy-tentative")
        text = self._desk.handbook.message("Offer of a time")
        offer = self._job.create(bodies.message(self._patient, self._patient, text, [reference(slot.resource)]))
        patience = int(self._desk.handbook.number("SCH-11", "# minutes from the offer"))
        return (yield from self._replies.wait_for(offer, self._job.now + timedelta(minutes=patience + 1)))

    def _follow_silence(self) -> Work[bool]:
        if self._reason.last == date.max:
            self._desk.tell(self._patient, "Please call us")
            return False
        answer = yield from self._ask(NURSE, self._visit)
        return "go ahead" in answer.lower()

    def _ask(self, role: str, entry: Spec, priority: str = "") -> Work[str]:
        question = self._desk.ask(
            self._desk.handbook.address(role), self._patient, bodies.PLEASE_REVIEW, [entry], priority
        )
        answer = yield from self._replies.wait_for(question, self._desk.end)
        return words_of(answer) if answer else ""

    def _rules(self) -> list[Rule]:
        return [self._reason, *self._chart.limits()]

    def _set(self, resource: Spec, status: str) -> None:
        self._job.send(f"PATCH {reference(resource)}", status_patch(status))
