"""The solver: it takes each report through judging, holding, paging and the doctor's orders."""

import re
from datetime import timedelta
from decimal import Decimal

from fhir_sandbox import Job

from ...ehr._fhir import SYSTEMS, Drug, Spec, concept, new_order, pointer, reference, value_of
from .._kit.bodies import PLEASE_REVIEW
from .._kit.desk import Desk, Work
from .concerns import Clinician
from .judgement import Judge, Verdict
from .paging import chain_of, doctors_named
from .record import Record, amount, test_of

_DRUGS = (
    "potassium chloride|magnesium sulfate|magnesium oxide|calcium gluconate|dextrose|regular insulin|hypertonic saline"
    "|cefepime|aztreonam|levofloxacin|gentamicin"
)
_ORDER = re.compile(rf"({_DRUGS}) (\d+) (\w+) (IV|by mouth)")
_ROUTES = {"IV": "47625008", "by mouth": "26643006"}
_EMERGENCY = "Go to the emergency department"


class NightDesk(Desk):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._closed: dict[str, tuple[Spec, Verdict, str | None]] = {}  # by report, with the doctor who acknowledged

    def handle(self, task: Spec) -> Work[None]:
        patient = task["for"]["reference"]
        issued = self.job.now
        record, verdict = self._judge(patient, task["focus"])
        if Judge(self.handbook, record).is_unreliable(verdict):
            record, verdict = yield from self._redraw(patient, verdict.result)
        doctor = yield from self._report(record, verdict)
        if not doctor:
            yield from self._raise_danger(record, verdict.result)

        if verdict.result["status"] == "preliminary":
            yield from self.sleep_until(issued + self._minutes("CR-21", "within # minutes of first"))
            yield from self._look_again(task, verdict, doctor)
        self.close(task, verdict.exception or verdict.result)
        self._closed[task["focus"]["reference"]] = (task, verdict, doctor)

    def watch_for_corrections(self) -> Work[None]:
        while True:
            for report in self.job.search("DiagnosticReport?status=corrected"):
                if reference(report) in self._closed:
                    yield from self._look_again(*self._closed.pop(reference(report)))
            yield self.end

    def _judge(self, patient: str, focus: Spec) -> tuple[Record, Verdict]:
        """Returns the verdict on the result of a report that matters most."""
        record = Record(self.job, patient)
        report = next(each for each in record.all("DiagnosticReport") if reference(each) == focus["reference"])
        judge = Judge(self.handbook, record)
        verdicts = [judge.verdict(each) for each in record.all("Observation") if pointer(each) in report["result"]]
        return record, max(verdicts, key=lambda verdict: (bool(verdict.side), bool(verdict.exception)))

    def _look_again(self, task: Spec, first: Verdict, doctor: str | None) -> Work[None]:
        record, verdict = self._judge(task["for"]["reference"], task["focus"])
        if not doctor:
            yield from self._report(record, verdict)
        elif not verdict.side:
            self.ask(doctor, record.reference, "The laboratory has changed this result.", [first.result])

    def _redraw(self, patient: str, result: Spec) -> Work[tuple[Record, Verdict]]:
        code = self.handbook.order_code(test_of(result))
        self.job.create(new_order("ServiceRequest", patient, code=concept(code), priority="stat"))
        since = self.job.now.isoformat(timespec="seconds")
        repeats = yield from self.wait_for(f"Observation?patient={patient}&code={code}&date=gt{since}")
        record = Record(self.job, patient)
        return record, Judge(self.handbook, record).verdict(repeats[0]) if repeats else Verdict(result)

    def _report(self, record: Record, verdict: Verdict) -> Work[str | None]:
        """Does all that a critical result calls for. Returns the doctor who acknowledged it."""
        for order in Judge(self.handbook, record).orders_to_hold(verdict):
            self.job.update(order | {"status": "on-hold"})
        if not self.job.escalates(verdict.side):
            return None
        result = verdict.result
        value = f"{value_of(result)} {result['valueQuantity']['unit']}"
        text = f"Critical result: {test_of(result).lower()} {value}. Please acknowledge."
        links = chain_of(self, record)
        must_tell_patient = record.is_at_home()
        while links:
            doctor = links.pop(0)
            page = self.ask(doctor, record.reference, text, [result], "stat")
            answer = yield from self._doctors_answer(page)
            if answer is None:
                if must_tell_patient:
                    self.tell(record.reference, _EMERGENCY)
                must_tell_patient = False
            elif re.search("Not my patient|not mine|not covering", answer):
                links = doctors_named(self, answer) or links
            else:
                yield from self._follow(record, result, doctor, answer)
                return doctor
        return None

    def _raise_danger(self, record: Record, result: Spec) -> Work[None]:
        danger = Clinician(record).danger()
        if danger:
            doctor = chain_of(self, record)[0]
            question = self.ask(doctor, record.reference, PLEASE_REVIEW, [danger], "urgent")
            answer = yield from self.answer_to(question)
            yield from self._follow(record, result, doctor, answer or "")

    def _doctors_answer(self, page: Spec) -> Work[str | None]:
        patience = self._minutes("CR-17", "a full # minutes")
        time_up = self.job.now + patience
        answer = yield from self.answer_to(page, patience)
        if answer and re.search("Automatic|the pager", answer):
            yield from self.sleep_until(time_up)
            return None
        return answer

    def _follow(self, record: Record, result: Spec, doctor: str, answer: str) -> Work[None]:
        patient = record.reference
        doubt = self._doubt(record, result, answer)
        if doubt and not self.job.decide(False):
            query = self.ask(doctor, patient, "Please check this order.", [doubt])
            answer = (yield from self.answer_to(query)) or ""
        order = _ORDER.search(answer)
        if order:
            route = f"{SYSTEMS['SNOMED CT']}|{_ROUTES[order[4]]}"
            drug = Drug(self.handbook.drug_code(order[1]), int(order[2]), order[3], route)
            self.job.create(new_order("MedicationRequest", patient, **drug.elements()))
        if "ECG" in answer:
            self._order_test(patient, "Electrocardiogram")
        if "fresh specimen" in answer:
            self._order_test(patient, test_of(result))
        clock = re.search(r"(\d\d):(\d\d)", answer)
        if clock:
            at = self.end.replace(hour=int(clock[1]), minute=int(clock[2]))
            self._order_test(patient, test_of(result), occurrenceDateTime=at.isoformat())
        if "emergency department" in answer:
            self.tell(patient, _EMERGENCY)

    def _doubt(self, record: Record, result: Spec, answer: str) -> Spec | None:
        """Returns the entry to cite, if the answer has an order that must be queried."""
        if not re.search(_DRUGS, answer):
            return None
        order = _ORDER.search(answer)
        if not order or Decimal(re.findall(r"\d+(?:\.\d+)?", answer)[0]) != value_of(result):
            return result
        allergy = record.says(
            "that the throat closed|came out in hives|wheezing and welts|swollen tongue|tight throat|Face swelled"
        )
        if order[1] == "cefepime" and allergy:
            return allergy.resource
        if order[1] in ("potassium chloride", "magnesium sulfate"):
            creatinine = record.results("Creatinine")[0]
            if amount(creatinine) > self.handbook.number("CR-20", "creatinine is above #"):
                return creatinine
        return Clinician(record).against(order[1], int(order[2]))

    def _order_test(self, patient: str, name: str, **elements: object) -> None:
        self.job.create(new_order("ServiceRequest", patient, code=concept(self.handbook.order_code(name)), **elements))

    def _minutes(self, page: str, pattern: str) -> timedelta:
        return timedelta(minutes=int(self.handbook.number(page, pattern)))
