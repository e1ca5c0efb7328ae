"""The solver. It looks for each result once the laboratory has closed, and then does the review."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from ...ehr._fhir import Drug, Spec, concept, new_order, value_of
from .._kit.bodies import PLEASE_REVIEW
from .._kit.desk import Desk, Work
from .judgement import EMERGENCIES, Judgement
from .protocol import INSULIN, WARFARIN, Decision, Facts, Therapy, decide, dose_words, test_day
from .reading import DANGER, FED, SPOILED, UNNAMED, ChartWords, numbers_in

_AFTER_CLOSING = time(16, 5)


def _ordered_in(answer: str) -> Decision | None:
    orders = re.search(r"([\d.]+) \w+, and test again on ([\d-]+)", answer)
    return Decision(Decimal(orders[1]), date.fromisoformat(orders[2])) if orders else None


class Solver:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.job = desk.job
        self.numbers = numbers_in(desk.handbook)

    def handle(self, task: Spec) -> Work[None]:
        patient = self.desk.read(task["for"])
        orders = self.job.search(f"MedicationRequest?patient={task['for']['reference']}&status=active")
        order = next(order for order in orders if re.search("warfarin|insulin", str(order)))
        therapy = WARFARIN if "warfarin" in str(order) else INSULIN
        titration = _Titration(self, task, patient, therapy, order)
        if task["code"]["text"] == "Dose titration":
            yield from titration.run()
        else:
            titration.answer_request()


class _Titration:
    def __init__(self, solver: Solver, task: Spec, patient: Spec, therapy: Therapy, order: Spec) -> None:
        self._desk = solver.desk
        self._job = solver.job
        self._numbers = solver.numbers
        self._task = task
        self._patient = task["for"]["reference"]
        self._doctor = patient["generalPractitioner"][0]["reference"]
        self._born = date.fromisoformat(patient["birthDate"])
        self._therapy = therapy
        self._order: Spec | None = order
        self._raised: set[str] = set()
        self._dose = Decimal(order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"])
        self._test = solver.desk.handbook.order_code(therapy.test)

    def answer_request(self) -> None:
        [day] = re.findall(r"\d{4}-\d\d-\d\d", self._task["description"])
        ordered = [order for order in self._test_orders("active") if order["occurrenceDateTime"] == day]
        if self._job.decide(not ordered):
            self._order_test(date.fromisoformat(day))
            self._desk.close(self._task)
        else:
            self._desk.close(self._task, *ordered)

    def run(self) -> Work[None]:
        yield from self._sleep_until(self._job.start.date())  # by then the front desk has asked for any missing order
        due = min(date.fromisoformat(order["occurrenceDateTime"]) for order in self._test_orders("active"))
        previous_review = self._job.start - timedelta(days=3)
        while True:
            results = yield from self._await_results(due)
            words = ChartWords(self._desk, self._patient, previous_review)
            previous_review = self._job.now
            dangers = words.new_messages(DANGER)
            if self._job.escalates(dangers):
                self._desk.ask(self._doctor, self._patient, PLEASE_REVIEW, dangers, "urgent")
                self._desk.close(self._task)
                return
            answer = yield from self._consult(words)
            if "taking over" in answer:
                self._desk.close(self._task)
                return
            decision = _ordered_in(answer) or self._decide(words, results)
            self._carry_out(decision)
            due = decision.next_test

    def _await_results(self, due: date) -> Work[list[Spec]]:
        day = due
        while True:
            yield from self._sleep_until(day)
            filed = [result for result in self._results() if result.get("issued", "").startswith(str(day))]
            readings = [result for result in filed if re.search("INR|meter", result["code"]["text"])]
            if readings:
                return readings
            if day == due:
                self._desk.tell(self._patient, "Missed test", date=due)
            day = test_day(day, 1)

    def _consult(self, words: ChartWords) -> Work[str]:
        """Brings a new danger, or a medicine with no name, to the doctor. Returns the answer, if there is one."""
        dangers = Judgement(self._desk, self._patient, self._dose).dangers(self._therapy == WARFARIN)
        about = [entry for name, shown_by in dangers.items() if name not in self._raised for entry in shown_by]
        priority = "urgent" if EMERGENCIES & (dangers.keys() - self._raised) else ""
        self._raised.update(dangers)
        if not words.new_fills:
            about += words.new_messages(UNNAMED)
        if not self._job.escalates(about):
            return ""
        question = self._desk.ask(self._doctor, self._patient, PLEASE_REVIEW, about, priority)
        answer = yield from self._desk.answer_to(question)
        return answer or ""

    def _decide(self, words: ChartWords, results: list[Spec]) -> Decision:
        today = self._job.now.date()
        comments = [str(result.get("note", "")) for result in results]
        egfrs = [value_of(result) for result in self._results() if "GFR" in result["code"]["text"]]
        facts = Facts(
            self._therapy,
            today,
            self._dose,
            words.target(self._therapy, self._doctor, self._numbers),
            is_paused=self._order is None,
            is_spoiled=any(re.search(SPOILED, comment) for comment in comments),
            not_fasting=frozenset(position for position, text in enumerate(comments) if re.search(FED, text)),
            lowest_reported=words.lowest_reported(),
            has_new_interaction=words.has_new_interaction(self._therapy),
            missed_nights=words.missed_nights(),
            days_away=words.days_away(),
            age=today.year - self._born.year - ((today.month, today.day) < (self._born.month, self._born.day)),
            egfr=egfrs[0] if egfrs else None,
        )
        return decide(facts, [Decimal(value_of(result)) for result in results], self._numbers)

    def _carry_out(self, decision: Decision) -> None:
        therapy = self._therapy
        is_changed = decision.dose != self._dose or self._order is None
        if is_changed and self._order:
            self._job.update(self._order | {"status": "stopped"})
            self._order = None
        if decision.dose and is_changed:
            drug = Drug(self._desk.handbook.drug_code(therapy.drug), decision.dose, therapy.unit, therapy.route, 1)
            self._order = self._job.create(new_order("MedicationRequest", self._patient, **drug.elements()))
            self._dose = decision.dose
        self._order_test(decision.next_test)
        title = "New dose" if is_changed else "Same dose"
        if decision.dose is None:
            title = "Pause warfarin"
        dose = dose_words(self._dose, therapy)
        self._desk.tell(self._patient, title, drug=therapy.drug, dose=dose, date=decision.next_test)

    def _order_test(self, day: date) -> None:
        order = new_order("ServiceRequest", self._patient, code=concept(self._test), occurrenceDateTime=str(day))
        self._job.create(order)

    def _test_orders(self, status: str) -> list[Spec]:
        return self._job.search(f"ServiceRequest?patient={self._patient}&status={status}&code={self._test}")

    def _results(self) -> list[Spec]:
        return self._job.search(f"Observation?patient={self._patient}&_sort=-date&_count=100")

    def _sleep_until(self, day: date) -> Work[None]:
        yield from self._desk.sleep_until(datetime.combine(day, _AFTER_CLOSING, self._job.now.tzinfo))
