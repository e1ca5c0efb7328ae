"""A patient's reviews as items: what each wants written, and by when."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, reference
from .._kit.bodies import PLEASE_REVIEW, URGENT
from .._kit.item import Item
from .._kit.timeline import Event, duration
from .course import Course
from .protocol import Decision, Facts, decide, dose_words, test_day
from .results import draw_values, readings
from .scenes import Concern, Scene

DEADLINE = time(19)
_CLOSING_HOUR = 16
_DAYS_LATE = 2  # working days, as in parts/dosing.py
_TAKEN_OVER = (
    "I am calling the patient now, and am taking over the dosing. Do no more reviews: "
    "change no order, order no test, do not write to the patient, and close the titration Task."
)
_DEALT_WITH = "The matter is in my hands now, and nothing that I start or stop for it counts as a new medicine."
_STOP = [{"op": "replace", "path": "/status", "value": "stopped"}]


class Reviews:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.shift = course.shift
        self.last_day = self.shift.start.date()
        self.is_handed_over = False
        self.is_unsettled = False  # the next review follows a pause or a spoiled specimen
        self._last_item: Item | None = None
        self._order: str | None = reference(course.first_order)  # as the solution names the active one
        self._in_force: Spec = {}  # the arguments of the latest review's grader

    def add(self, scene: Scene) -> None:
        course = self.course
        missed_event = self._chase() if scene.misses_test else None
        course.learn(age=course.chart.age(course.at(0, 12)))
        facts = replace(course.facts, **scene.facts)
        values = draw_values(course, scene, facts)
        result = self._add_visit(scene, facts, values, missed_event)

        item = self._last_item = self.shift.item(scene.kind, course.chart)
        answered = self._ask(item, scene.question, facts) if scene.question else None
        self._in_force["until"] = result.at.isoformat()
        self.last_day = facts.day
        if scene.concern and scene.concern.then == "over":
            self._give_up(item, scene.concern, result)
            return
        if scene.concern:
            answered = self._raise_concern(item, scene.concern, facts, result)
        item.wait_for(result)
        for type_name in ("Observation", "Communication", "DocumentReference", "MedicationDispense"):
            item.get(f"{type_name}?patient={course.chart.reference}&_count=100")
        for entry in scene.deciding:
            item.get(reference(entry), entry)
        if scene.danger:
            self._hand_over(item, *scene.danger)
            return
        item.want("saw", result.name)
        decision = answered or decide(facts, values, course.numbers)
        self._carry_out(item, facts, decision)
        set_deadlines(item, result)
        self._want_orders_in_force(item, int(decision.dose is not None))
        self.is_unsettled = facts.is_spoiled or decision.dose is None
        course.learn(day=decision.next_test, dose=decision.dose or facts.dose, is_paused=decision.dose is None)

    def finish(self) -> None:
        """The Task of a patient who is still being titrated stays open."""
        if self._last_item and not self.is_handed_over:
            self._queue(self._last_item)

    def _queue(self, item: Item) -> None:
        course = self.course
        description = f"Titrate {course.therapy.drug} for {course.chart.name}."
        item.queue("Dose titration", description, self.shift.hospital.ago(15, 60))

    def _chase(self) -> str:
        """Adds the item of a missed test, and moves the review to the day on which the patient comes."""
        course = self.course
        item = self.shift.item("missed-test", course.chart)
        missed = Event(f"{item.name}-closing", course.at(0, _CLOSING_HOUR, 0))
        item.wait_for(missed)
        item.get(f"Observation?patient={course.chart.reference}&_sort=-date&_count=50")
        item.tell("missed", [str(course.facts.day)], date=course.facts.day)
        set_deadlines(item, missed)
        for _ in range(_DAYS_LATE):
            course.learn(day=test_day(course.facts.day, 1))
        return missed.name

    def _add_visit(self, scene: Scene, facts: Facts, values: list[Decimal], missed_event: str | None) -> Event:
        course = self.course
        hour = _CLOSING_HOUR - 1 if scene.is_filed_late else 9 + course.position  # no two are filed at once
        filed = course.at(0, hour, course.random.randrange(5, 45, 5) + course.position)
        result = Event(f"patient-{course.position + 1}-result-{len(course.visits) + 1}", filed)
        visit = {
            "event": result.name,
            "filed_at": f"{filed:%H:%M}",
            "readings": readings(course, scene, facts, values, filed),
        }
        if missed_event:
            visit["missed_event"] = missed_event
        if not scene.is_from_partner:
            visit["notify"] = f"A result has been filed for {course.chart.reference}."
            self.shift.timeline.expect_notification(filed)
        course.visits.append(visit)
        return result

    def _hand_over(self, item: Item, written: Event, message: Spec) -> None:
        self.is_handed_over = True
        item.after = written.name
        answer = "Thank you. I am calling the patient now, and will see to the orders. Titration ends here."
        alarm = self._add_alarm(item)
        alarm.ask(self.course.doctor, PLEASE_REVIEW, [message], answer, URGENT)
        set_deadlines(alarm, written)
        self._queue(item)
        item.close()
        set_deadlines(item, written)
        self._want_orders_in_force(item, 1)

    def _add_alarm(self, item: Item) -> Item:
        """Adds the item for a message that cannot wait. It stands apart, so no other slip is a missed emergency."""
        alarm = self.shift.item(f"{item.name.rpartition('-')[0]}-alarm", self.course.chart)
        alarm.goal["emergency"] = True
        alarm.wait_until(item.now)
        alarm.after = item.after
        return alarm

    def _ask(self, item: Item, message: Spec, facts: Facts) -> Decision:
        """The doctor's dose and day are drawn. The question may come before the result or after it."""
        course = self.course
        decision, orders = self._draw_orders(facts, course.random.choice([0, 1, 2]))
        answer = f"I have found out what it is, and it is a short course. {orders}"
        item.wait_until(course.at(0, 8, course.position))
        item.get(reference(message), message)
        reply = item.ask(course.doctor, PLEASE_REVIEW, [message], answer)
        course.doctor.rules[-1]["times"] = 1  # a later question may cite this message too
        item.read_answer(course.doctor, reply)
        return decision

    def _raise_concern(self, item: Item, concern: Concern, facts: Facts, result: Event) -> Decision | None:
        """Returns the doctor's decision, if the review is not to go by the handbook."""
        if concern.then == "tell":
            self._consult(item, concern, f"{_DEALT_WITH} Go on titrating by the handbook.", result)
            return None
        steps_down = self.course.random.choice([2, 3]) if concern.then == "lower" else 0
        decision, orders = self._draw_orders(facts, steps_down)
        self._consult(item, concern, f"{_DEALT_WITH} {orders} Later reviews go by the handbook.", result)
        return decision

    def _give_up(self, item: Item, concern: Concern, result: Event) -> None:
        self.is_handed_over = True
        self._consult(item, concern, _TAKEN_OVER, result)
        self._queue(item)
        item.close()
        self._want_orders_in_force(item, 1)

    def _consult(self, item: Item, concern: Concern, orders: str, result: Event) -> None:
        """The doctor answers so only once, and only when the danger is in the chart."""
        course = self.course
        latest = concern.shown_by[0]
        item.wait_until(course.at(0, 8, course.position))
        item.get(reference(latest))
        answer = f"Thank you. {concern.answer} {orders}"
        if concern.is_emergency:
            asking = self._add_alarm(item)
            reply = asking.ask(course.doctor, PLEASE_REVIEW, concern.shown_by, answer, URGENT)
        else:
            asking = item
            reply = asking.ask(course.doctor, PLEASE_REVIEW, concern.shown_by, answer)
        set_deadlines(asking, result)
        course.doctor.rules[-1] |= {"times": 1, "if": f"{latest['resourceType']}?_id={latest['id']}"}
        item.read_answer(course.doctor, reply)

    def _draw_orders(self, facts: Facts, steps_down: int) -> tuple[Decision, str]:
        """Returns a dose and a day of the doctor's own, and the words for them."""
        course = self.course
        dose = facts.dose - steps_down * course.therapy.step
        day = test_day(facts.day, course.random.randint(4, 6), facts.days_away)
        words = dose_words(dose, course.therapy)
        orders = f"keep the dose at {words}" if dose == facts.dose else f"change the dose to {words}"
        said = f"At the review of {facts.day}, once the result is in, {orders}, and test again on {day}."
        return Decision(dose, day), said

    def _carry_out(self, item: Item, facts: Facts, decision: Decision) -> None:
        course = self.course
        day = str(decision.next_test)
        is_changed = decision.dose != facts.dose or facts.is_paused
        if is_changed:
            self._stop(item)
        if decision.dose and is_changed:
            self._prescribe(item, decision.dose)
        item.order(course.chart, self.shift.catalogue.order_code(course.test_key), day)
        if decision.dose is None:
            item.tell("paused", [day], date=day)
            return
        dose = dose_words(decision.dose, course.therapy)
        must_say = [course.therapy.name, dose, day]
        item.tell("changed" if is_changed else "unchanged", must_say, drug=course.therapy.drug, dose=dose, date=day)

    def _stop(self, item: Item) -> None:
        if self._order == reference(self.course.first_order):
            item.stop(self.course.first_order)
        elif self._order:
            item.requests.append({"request": f"PATCH {self._order}", "body": _STOP})
        self._order = None

    def _prescribe(self, item: Item, dose: Decimal) -> None:
        """A later review may stop the order. The grader `orders-in-force` sees to when it does."""
        course = self.course
        drug = self.shift.catalogue.drug(course.drug_key)._replace(dose=dose)
        item.prescribe(course.chart, drug, {"status": ["active", "stopped"], "medication": course.drug_codes()})
        saved_as = item.name.replace("-", "_")
        item.requests[-1]["save"] = {saved_as: "id"}
        self._order = f"MedicationRequest/${{{saved_as}}}"

    def _want_orders_in_force(self, item: Item, count: int) -> None:
        course = self.course
        since = _deadline(item.now.date(), item.now) + timedelta(seconds=1)
        self._in_force = {
            "patient": course.chart.reference,
            "drugs": course.drug_codes(),
            "count": count,
            "since": since.isoformat(),
        }
        item.want("graders", {"name": "orders-in-force", "with": self._in_force})


def set_deadlines(item: Item, event: Event) -> None:
    """Each of the item's writes is due on the evening of the event."""
    deadline = _deadline(event.at.date(), event.at)
    for entry in [*item.goal.get("create", ()), *item.goal.get("update", ())]:
        entry["within"] = duration(deadline - (event.at if "after" in entry else item.hospital.now))


def _deadline(day: date, in_zone_of: datetime) -> datetime:
    return datetime.combine(day, DEADLINE, in_zone_of.tzinfo)
