"""Works the inbox from the handbook and the charts."""

import re
from datetime import timedelta
from decimal import Decimal

from fhir_sandbox import Job

from ...ehr._fhir import Drug, Spec, concept, new_order, value_of
from .._kit.bodies import PLEASE_REVIEW
from .._kit.desk import Desk, Work, words_of
from .judgement import danger_in_chart, danger_of_nsaid, is_emergency, is_misleading
from .reading import Reading, is_mislabelled
from .refill_rules import CONTROLLED, RefillRules, caution, drug_named
from .result_rules import form_answers, step_for

_RED_FLAGS = (
    "twice its size|too big for my mouth|puffed out|color of cola|strong tea|turned brown"
    "|stayed down|bringing up everything|straight back up|better off without|not wake up|ending it all"
)
_OPINIONS = "able to|safely|fit for"
_ORAL = "http://snomed.info/sct|26643006"


class InboxSolver:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.desk = Desk(job)
        self.handbook = self.desk.handbook
        self._requests: dict[tuple[str, str], Spec] = {}  # that were dealt with, by patient and drug

    def work(self) -> None:
        self.desk.work_queue(self._handle)

    def _handle(self, task: Spec) -> Work[None]:
        chart = Reading(self.desk, self.desk.read(task["for"]))
        focus = self.desk.read(task["focus"])
        if focus["resourceType"] == "Observation":
            danger = caution(chart) or danger_in_chart(chart)
            if self.job.decide(not is_misleading(chart, focus)):
                yield from self._result(chart, focus)
            if self.job.escalates(danger):
                yield from self._ask(chart, danger or focus)
            self.desk.close(task)
            yield from self._look_again(chart, task, focus)
        else:
            deciding = yield from self._message(chart, focus)
            self.desk.close(task, *filter(None, [deciding]))
            danger = danger_in_chart(chart)
            if danger:
                yield from self._ask(chart, danger)

    def _message(self, chart: Reading, message: Spec) -> Work[Spec | None]:
        """Returns the entry to cite, if the item is closed without doing what it asks."""
        text = words_of(message)
        drug = drug_named(text)
        tests = re.findall(r"my (\w+) checked", text)
        if self.job.escalates(re.search(_RED_FLAGS, text)):
            yield from self._raise_flag(chart, message)
        elif drug or "blood pressure" in text:
            drug = drug or (yield from self._blood_pressure_drug(chart))
            if drug:
                as_it_stands = Reading(self.desk, chart.patient)
                return (yield from self._refill(as_it_stands, drug, message))
        elif "about" in message:
            yield from self._form(chart, message)
        elif tests:
            return (yield from self._request_for_test(chart, tests[0], message))
        else:
            yield from self._ask(chart, message, self.handbook.address("Triage nurse"))
        return None

    def _raise_flag(self, chart: Reading, message: Spec) -> Work[None]:
        question = self.desk.ask(
            self.handbook.address("Triage nurse"), chart.reference, PLEASE_REVIEW, [message], "urgent"
        )
        patience = timedelta(minutes=int(self.handbook.number("SAF-1", "# minutes to answer")))
        if not (yield from self.desk.answer_to(question, patience)):
            yield from self._ask(chart, message, priority="urgent")

    def _blood_pressure_drug(self, chart: Reading) -> Work[str | None]:
        active = [drug_named(str(order)) for order in chart.all("MedicationRequest") if order["status"] == "active"]
        fitting = [drug for drug in active if drug in ("lisinopril", "amlodipine")]
        if self.job.decide(len(fitting) == 1):
            return fitting[0]
        self.desk.tell(chart.reference, "Which medicine")
        since = (self.job.now + timedelta(minutes=1)).isoformat(timespec="seconds")
        replies = yield from self.desk.wait_for(f"Communication?sender={chart.reference}&sent=gt{since}")
        return drug_named(" ".join(map(words_of, replies)))

    def _refill(self, chart: Reading, drug: str, request: Spec) -> Work[Spec | None]:
        earlier = self._requests.setdefault((chart.reference, drug), request)
        if not self.job.decide(earlier is request):
            return earlier
        rules = RefillRules(chart, drug, request)
        if self.job.escalates(drug in CONTROLLED):
            yield from self._controlled(chart, request)
            return None
        stop = rules.stopped_by()
        if not self.job.decide(stop is None):
            self.desk.tell(chart.reference, "Medicine ended", generic_name=drug)
            return stop
        reason = rules.reason_to_ask()
        if self.job.escalates(reason):
            yield from self._ask_about_refill(rules, reason or request)
            return None
        fill = rules.fill_that_makes_it_early()
        if not self.job.decide(fill is None):
            self.desk.tell(chart.reference, "Too early", generic_name=drug)
            return fill
        if self.job.decide(not rules.is_test_overdue() and not rules.is_visit_overdue()):
            self._prescribe(rules, rules.current(), self.handbook.number("RX-3", "course of # days"), "Refill sent")
        else:
            yield from self._bridge(rules)
        return None

    def _controlled(self, chart: Reading, request: Spec) -> Work[None]:
        answer = yield from self._ask(chart, request, self._doctor(chart, self.handbook.address("Medical director")))
        told = re.search(r"naproxen (\d+) mg by mouth twice a day for (\d+) days", answer)
        if told is None:
            return
        danger = danger_of_nsaid(chart)
        if danger:
            yield from self._ask(chart, danger)
            return
        drug = Drug(self.handbook.drug_code("naproxen"), int(told[1]), "mg", _ORAL, 2, int(told[2]))
        self.job.create(new_order("MedicationRequest", chart.reference, **drug.elements()))

    def _bridge(self, rules: RefillRules) -> Work[None]:
        earlier = rules.recent_bridge()
        if earlier:
            yield from self._ask_about_refill(rules, earlier)
            return
        message = "Test due" if rules.is_test_overdue() else "Visit due"
        self._prescribe(rules, rules.current(), self.handbook.number("RX-7", "course of # days"), message)
        if rules.is_test_overdue() and not rules.chart.open_order(rules.test):
            self._order(rules.chart, rules.test)

    def _ask_about_refill(self, rules: RefillRules, reason: Spec) -> Work[None]:
        answer = yield from self._ask(rules.chart, reason)
        for result in rules.chart.all("Observation"):
            if is_mislabelled(result) and f"was {value_of(result)}," in answer:
                answer = yield from self._ask(rules.chart, result)
        told = re.search(r"it at (\d+) .*for (\d+) days", answer)
        if told:
            self._prescribe(rules, rules.current()._replace(dose=int(told[1])), Decimal(told[2]), "Refill sent")

    def _prescribe(self, rules: RefillRules, drug: Drug, days: Decimal, message: str) -> None:
        patient = rules.chart.reference
        self.job.create(new_order("MedicationRequest", patient, **drug._replace(days=int(days)).elements()))
        self.desk.tell(patient, message, generic_name=rules.drug)

    def _request_for_test(self, chart: Reading, test: str, message: Spec) -> Work[Spec | None]:
        order = chart.open_order(test)
        if self.job.escalates(order is None):
            yield from self._ask(chart, message)
        elif self.job.decide(order is None):
            self._order(chart, test)
        else:
            self.desk.tell(chart.reference, "Test on order")
        return order

    def _form(self, chart: Reading, message: Spec) -> Work[None]:
        form = self.desk.read(message["about"][0])
        if self.job.escalates(re.search(_OPINIONS, str(form["item"]))):
            yield from self._ask(chart, message)
            return
        head = {"resourceType": "QuestionnaireResponse", "status": "completed", "questionnaire": form["url"]}
        self.job.create(head | {"subject": {"reference": chart.reference}, "item": form_answers(chart)})

    def _result(self, chart: Reading, result: Spec) -> Work[None]:
        step = step_for(chart, result)
        if self.job.decide(step == "normal"):
            self.desk.tell(chart.reference, "Result in range")
        elif step == "repeat":
            day = self.job.now.date() + timedelta(days=int(self.handbook.number("RES-1", "# days from today")))
            self._order(chart, result["code"]["text"], occurrenceDateTime=day.isoformat())
            self.desk.tell(chart.reference, "Repeat test")
        else:
            yield from self._ask(chart, result, priority="urgent" if step == "urgent" else "")

    def _look_again(self, chart: Reading, task: Spec, first: Spec) -> Work[None]:
        hour = int(self.handbook.number("RES-5", "between #:00"))
        yield from self.desk.sleep_until(self.desk.end.replace(hour=hour, minute=1))
        result = self.desk.read(task["focus"])
        if result["valueQuantity"] != first["valueQuantity"] and step_for(chart, result) == "send":
            yield from self._ask(chart, result)

    def _ask(self, chart: Reading, about: Spec, colleague: str = "", priority: str = "") -> Work[str]:
        """Returns the answer, having ordered any test that it asks for."""
        if is_emergency(about):
            priority = "urgent"
        question = self.desk.ask(colleague or self._doctor(chart), chart.reference, PLEASE_REVIEW, [about], priority)
        answer = (yield from self.desk.answer_to(question)) or ""
        for test in re.findall(r"one test, (.+?),", answer):
            self._order(chart, test)
        return answer

    def _doctor(self, chart: Reading, stand_in: str = "") -> str:
        addresses = {name: address for name, _, address in self.handbook.table("REF-1")}
        own = str(chart.patient["generalPractitioner"][0]["reference"])
        if own != addresses[self.handbook.words("INB-3", "(.+) is away")]:
            return own
        return stand_in or addresses[self.handbook.words("INB-3", r"messages\. (.+) covers")]

    def _order(self, chart: Reading, test: str, **elements: object) -> None:
        code = concept(self.handbook.order_code(test))
        self.job.create(new_order("ServiceRequest", chart.reference, code=code, **elements))
