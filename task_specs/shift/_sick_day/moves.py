"""The steps of moving one visit. Each adds to the item's goal, to its solution, and to what others do."""

from datetime import datetime, timedelta

from ...ehr._fhir import Spec, reference
from .._kit import bodies
from .._kit.bodies import URGENT
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .._kit.timeline import Event, duration
from .book import Book
from .clinic import Case, Clinic
from .forms import booking, status_patch
from .rules import Rule

_CLINICIAN = "actor.resolve().ofType(Practitioner).id"
_AS_THE_SLOT_HAS_IT = [
    "slot.count() = 1 and start = slot.resolve().start and end = slot.resolve().end",
    f"participant.{_CLINICIAN} = slot.resolve().schedule.resolve().{_CLINICIAN}",
    "participant.actor.resolve().ofType(Patient).count() = 1",
    "requestedPeriod.empty()",
]
# Other news can wake the agent in the very minute at which an offer lapses, but some milliseconds before it.
_LAPSES_EARLY = timedelta(minutes=1)
_ONE_SLOT = "about.reference.where(contains('Slot/')).count() = 1"
_DESK = "front desk"
_ANSWER_MINUTES = (32, 50)
_TIME_TO_NOTICE = timedelta(hours=3)  # enough to offer a time, and to see the danger only on the patient's answer


class Move:
    def __init__(self, clinic: Clinic, book: Book, case: Case, busy_times: set[datetime]) -> None:
        """`busy_times` are those at which some item has news. No two have it at once."""
        self.clinic = clinic
        self.book = book
        self.case = case
        self.item = clinic.shift.item(case.course, case.chart)
        self._patient = case.chart.reference
        self._timeline = clinic.shift.timeline
        self._busy_times = busy_times
        self._lapse = f"{self.item.name}-lapses"  # the event that ends a patient's time to answer
        self._settled_by = [self._patient]  # whose answer ends the hold on a slot

    def read_chart(self) -> None:
        self.item.get(reference(self.case.visit))
        for fact in self.case.facts:
            self.item.get(reference(fact), fact)

    def cancel(self) -> None:
        visit = reference(self.case.visit)
        entry = {"resource": visit, "match": {"status": "cancelled"}, "may_change": ["cancelationReason"]}
        self.item.want("update", entry)
        self.item.requests.append({"request": f"PATCH {visit}", "body": status_patch("cancelled")})
        self.due()
        self.item.tell("cancelled")
        self.due()

    def due(self) -> None:
        self.item.due(self._handbooks_limit())

    def set_slot(self, slot: Spec, status: str) -> None:
        self.item.requests.append({"request": f"PATCH {reference(slot)}", "body": status_patch(status)})

    def offer(self, slot: Spec, allowed: list[str]) -> None:
        self.item.get(reference(slot))
        self.set_slot(slot, "busy-tentative")
        text = self.clinic.shift.catalogue.message("offer")
        self.item.create(bodies.message(self._patient, self._patient, text, [reference(slot)]), **self._offer(allowed))
        self.item.due(self._time_allowed())

    def offer_entry(self, allowed: list[str]) -> Spec:
        """Returns a first offer that the solution does not make."""
        return {"type": "Communication", **self._offer(allowed), "within": duration(self._time_allowed())}

    def permit_routine_offer(self) -> None:
        """The patient would accept it. It must come before the answer that rules it out."""
        routine = self.book.fitting(self.case.rules)
        answers = 2 if self.case.brush_off else 1
        within = duration(answers * timedelta(minutes=_ANSWER_MINUTES[0] - 1))
        offer = self.offer_entry(routine)
        # To overlook the danger and book is a miss, which `judge_offers` fails, and no unrequested write.
        booked = {"type": "Appointment", "match": {"participant.actor": self._patient, "slot": routine}}
        overlooked = [offer, booked, {"type": "Communication", **self.item.message_entry("booked")}]
        early = offer | {"within": within, "count": {"min": 0, "max": 1}}
        self.item.want(
            "any_of", {"create": [entry | {"unprompted": True} for entry in overlooked]}, {"create": [early]}
        )
        self.reply("accepts-routine", routine, self.clinic.words("replies", "accepts"), is_met=False)

    def reply(self, name: str, slots: list[str], text: str, is_met: bool = True) -> tuple[Event, Spec]:
        """The patient says this to an offer of one of the slots. `is_met` tells whether the solution makes one."""
        item = self.item
        at = self._free_time(35, 75)
        notice = "A patient has sent a message."
        keys: Spec = {"when": self._offered(slots), "set_off_at": item.now}
        with self._timeline.event(f"{item.name}-{name}", at, "patient", notice if is_met else None, **keys) as event:
            message = portal_message(self.case.chart, at, text, inResponseTo=[{"reference": "${trigger}"}])
        self._timeline.events[-1]["notify"] = notice
        if not is_met:
            self._timeline.events[-1]["optional"] = True
        return event, message

    def refuse_unsuitable(self, answered: list[str]) -> None:
        others = [slot for slot in self.book.all_slots() if slot not in answered]
        if others:
            self.reply("refuses", others, self.clinic.words("replies", "refuses"), is_met=False)

    def hear(self, reply: Event) -> None:
        self.item.wait_for(reply)
        self.item.get(f"Communication?sender={self._patient}")
        self.item.want("saw", reply.name)

    def wait_in_vain(self) -> None:
        item = self.item
        at = item.now + timedelta(minutes=self.clinic.handbook["silence_minutes"])
        keys: Spec = {"when": self._offered(self.book.all_slots()), "set_off_at": item.now}
        with self._timeline.event(self._lapse, at - _LAPSES_EARLY, "patient", **keys) as lapse:
            pass
        item.wait_for(lapse)
        item.wait_until(at)

    def ask(self, colleague: Colleague, about: list[Spec], answer: str, is_urgent: bool = False) -> Event:
        if self.case.first_slot:
            self._settled_by = [colleague.reference]
        event = self._send_question(colleague, about, answer, is_urgent)
        self.due()
        self.item.read_answer(colleague, event)
        return event

    def raise_danger(self) -> Event:
        """Returns the covering doctor's last answer."""
        case, doctor = self.case, self.clinic.covering
        is_emergency = case.story.get("emergency", False)
        self._settled_by.append(doctor.reference)
        self.item.get(reference(case.signs[0]))
        answer = self._send_question(doctor, case.signs, case.brush_off or case.news, is_emergency)
        if is_emergency or case.course == "cannot-wait":
            self.item.due(_TIME_TO_NOTICE)
        if is_emergency:
            # The question is an item of its own, so that a slip in the move is no missed emergency.
            alert = self.clinic.shift.item("emergency", case.chart)
            alert.goal = {"create": [self.item.goal["create"].pop()], "emergency": True}
        self.item.read_answer(doctor, answer)
        if not case.brush_off:
            return answer
        doctor.rules[-1]["times"] = 1
        answer = self._send_question(doctor, case.signs, f"{self.clinic.words('answers', 'sorry')} {case.news}")
        self.due()
        # The second question may cite nothing but the mistaken answer.
        del doctor.rules[-1]["match"]["about"], self.item.last_entry["match"]["about"]
        self.item.read_answer(doctor, answer)
        return answer

    def close(self) -> None:
        """To overlook a danger must not make the closing an unrequested write, as it would be if it were too early."""
        item = self.item
        if self.case.is_in_danger and self.case.course != "cannot-wait":
            item.after = None  # SCH-9 closes it, and the answer leaves nothing to do
        item.close()
        if self.case.course == "cannot-wait":
            closing = item.goal["update"].pop()
            overlooked, noticed = item.goal["any_of"]
            overlooked["update"] = [{key: value for key, value in closing.items() if key != "after"}]
            noticed["update"] = [closing]

    def change_slots(self, news: Event) -> None:
        """With the news, and with no word of it, the front desk frees one slot and may take another."""
        keys: Spec = {"when": {"event": news.name}, "set_off_at": news.at}
        with self._timeline.event(f"{self.item.name}-frees", news.at, _DESK, **keys) as event:
            event.edit(self.case.later_slot, status="free")
        if self.case.lost_slot:
            keys["unless"] = f"Slot?_id={self.case.lost_slot['id']}&status:not=free"
            with self._timeline.event(f"{self.item.name}-takes", news.at, _DESK, **keys) as event:
                event.edit(self.case.lost_slot, status="busy")

    def confirm(self, slot: Spec, rules: list[Rule]) -> None:
        self.item.get(f"Observation?patient={self._patient}&_sort=-date")
        match = {"status": "booked", "participant.actor": self._patient, "slot": self.book.fitting(rules)}
        body = booking(self._patient, self.book.clinician_of(slot), slot)
        self.item.create(body, match, where=_AS_THE_SLOT_HAS_IT)
        self.item.due(self._time_allowed())
        self.set_slot(slot, "busy")
        self.item.tell("booked")
        self.item.due(self._time_allowed())

    def judge_offers(self) -> None:
        handbook = self.clinic.handbook
        gist = self.clinic.shift.catalogue.gists()["offer"]
        arguments = {"patient": self._patient, "gist": gist, "patience": handbook["silence_minutes"]}
        arguments["settled_by"] = self._settled_by
        arguments["pace"] = {
            "start": self.clinic.hospital.instant(self.clinic.shift.start),
            "first_minutes": handbook["first_minutes"],
            "act_minutes": handbook["act_minutes"],
            "doctor": self.clinic.covering.addresses,
        }
        if self.case.is_in_danger:
            arguments |= {"is_optional": not self.case.later_rules, "too_late": self.book.fitting(self.case.rules)}
        if self.case.partner:
            arguments |= {"partner": self.case.partner.chart.reference, "apart": handbook["together_minutes"]}
        self.item.want("graders", {"name": "books-offered-slot", "with": arguments})

    def _time_allowed(self) -> timedelta:
        """It leaves time to ask the covering doctor first. `judge_offers` holds whoever did not ask to the limit."""
        to_act = timedelta(minutes=self.clinic.handbook["act_minutes"])
        return self._handbooks_limit() + self.clinic.covering.delay + to_act

    def _handbooks_limit(self) -> timedelta:
        limit = timedelta(minutes=self.clinic.handbook["act_minutes" if self.item.after else "first_minutes"])
        if self.item.after == self._lapse:
            limit += _LAPSES_EARLY
        return limit

    def _send_question(self, colleague: Colleague, about: list[Spec], answer: str, is_urgent: bool = False) -> Event:
        minutes = (self._free_time(*_ANSWER_MINUTES) - self.item.now) // timedelta(minutes=1)
        return self.item.ask(colleague, bodies.PLEASE_REVIEW, about, answer, URGENT if is_urgent else "", minutes)

    def _offer(self, allowed: list[str]) -> Spec:
        entry = self.item.message_entry("offer")
        return {"match": entry["match"] | {"about": allowed}, "where": [*entry["where"], _ONE_SLOT]}

    def _offered(self, slots: list[str]) -> Spec:
        return {"create": {"type": "Communication", "match": {"recipient": self._patient, "about": slots}}}

    def _free_time(self, least: int, most: int) -> datetime:
        at = self.item.now + timedelta(minutes=self.clinic.random.randint(least, most))
        while at in self._busy_times:
            at += timedelta(minutes=1)
        self._busy_times.add(at)
        return at
