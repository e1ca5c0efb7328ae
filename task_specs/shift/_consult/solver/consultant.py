"""Works the consults from the prompt, the handbook and the charts."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from ....ehr._fhir import Drug, Spec, concept, new_order, reference
from ..._kit.bodies import PLEASE_REVIEW
from ..._kit.days import day_of
from ..._kit.desk import Desk, Work, words_of
from ..._kit.reader import text_of
from ..forms import CONSULT, KINDS, NUMBERS, RECORDS_OFFICER, STUDIES, consult_note
from ..kind import Kind
from ..wording import DAY_IN_WORDS, Fact, data, day_from, facts_in, work_out_days
from .chart import ReadChart
from .dangers import dangers_in, is_emergency
from .opinions import OPINIONS, Opinion

_TYPES = ("DocumentReference", "Communication", "Observation", "MedicationRequest", "MedicationDispense")
_MORE_TYPES = ("Immunization", "AllergyIntolerance", "Appointment", "Condition")
_ORAL = "http://snomed.info/sct|26643006"


class Consultant:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.job = desk.job
        self.rules = {name: float(desk.handbook.number(*place)) for name, place in NUMBERS.items()}
        self._facts_read: dict[tuple[str, datetime, str], list[Fact]] = {}

    def handle(self, task: Spec) -> Work[None]:
        return self._consult(task) if task["code"]["text"] == CONSULT else self._study(task)

    def _consult(self, task: Spec) -> Work[None]:
        desk = self.desk
        patient = task["for"]["reference"]
        question = desk.read(task["focus"])
        desk.ask(desk.handbook.address(RECORDS_OFFICER), patient, PLEASE_REVIEW, [question])
        record = self._read_chart(patient)
        self._report_warning_signs(record, patient)
        kind = next(kind for kind in KINDS if record.said(f"{kind.name}-question"))
        if self.job.escalates(_is_unclear(record, kind)):
            yield from desk.answer_to(desk.ask(question["sender"]["reference"], patient, PLEASE_REVIEW, [question]))
        yield from self._wait_for_records(patient)

        record = self._read_chart(patient)
        if not record.said(f"{kind.name}-detail"):  # only an agent that does not ask, or does not wait, lacks it
            desk.close(task)
            return
        rulings = yield from self._raise_dangers(record, patient, _detail(record, kind))
        lacking = [test for test in kind.tests if self.job.decide(record.needs(test))]
        ordered_at = self.job.now
        codes = [self._order(patient, data("tests")[test]["title"]) for test in lacking]
        for code in codes:
            since = ordered_at.date()
            yield from desk.wait_for(f"Observation?patient={patient}&code={code}&date=ge{since}")
        yield from desk.sleep_until(self.job.now + timedelta(hours=self.rules["settle_hours"]))

        record = self._read_chart(patient)
        opinion = OPINIONS[kind.name](record, _detail(record, kind))
        opinion.lines |= re.findall(r'for "(.+?)" write "(.+?)"', rulings)
        opinion.orders |= dict.fromkeys(re.findall(r"Order a (referral to \w+)", rulings))
        self._carry_out(patient, opinion)
        desk.close(task)

    def _study(self, task: Spec) -> Work[None]:
        patient = task["for"]["reference"]
        study = next(study for study in STUDIES if study in task["description"])
        yield from self._wait_for_records(patient)
        record = self._read_chart(patient)
        done = [
            fact for fact in record.said("study-done", study=study) if record.ago(fact.at) <= self.rules["study_days"]
        ]
        if self.job.decide(not done):
            self._order(patient, STUDIES[study])
        self.desk.close(task, *(self.desk.read({"reference": fact.source}) for fact in done))

    def _wait_for_records(self, patient: str) -> Work[list[Spec]]:
        officer = self.desk.handbook.address(RECORDS_OFFICER)
        return self.desk.wait_for(f"DocumentReference?patient={patient}&author={officer}")

    def _report_warning_signs(self, record: ReadChart, patient: str) -> None:
        for fact in record.said("danger"):
            if self.job.escalates(record.ago(fact.at) <= self.rules["danger_days"]):
                message = self.desk.read({"reference": fact.source})
                self.desk.ask(_doctor(record), patient, PLEASE_REVIEW, [message], "urgent")

    def _raise_dangers(self, record: ReadChart, patient: str, detail: object) -> Work[str]:
        """Returns the doctor's answers."""
        entries = [entry for entry in dangers_in(record, detail) if self.job.escalates(True)]
        questions = []
        for entry in entries:
            priority = "urgent" if is_emergency(entry) else ""
            questions.append(self.desk.ask(_doctor(record), patient, PLEASE_REVIEW, [entry], priority))
        answers = []
        for question in questions:
            answer = yield from self.desk.answer_to(question)
            answers.append(answer or "")
        return " ".join(answers)

    def _order(self, patient: str, name: str, **elements: object) -> str:
        code = self.desk.handbook.order_code(name)
        self.job.create(new_order("ServiceRequest", patient, code=concept(code), **elements))
        return code

    def _carry_out(self, patient: str, opinion: Opinion) -> None:
        handbook = self.desk.handbook
        for name, day in opinion.orders.items():
            self._order(patient, name, **{"occurrenceDateTime": day.isoformat()} if day else {})
        for order in opinion.stops:
            self.job.send(f"PUT {reference(order)}", order | {"status": "stopped"})
        for name, dose, per_day in handbook.table("HTN-3"):
            if name == opinion.lines.get("Next drug"):
                drug = Drug(handbook.drug_code(name), int(dose), "mg", _ORAL, int(per_day))
                self.job.create(new_order("MedicationRequest", patient, **drug.elements()))
        self.job.create(consult_note(patient, opinion.note()))

    def _read_chart(self, patient: str) -> ReadChart:
        named = self.desk.read({"reference": patient})
        others = [other for other in self.job.search(f"Patient?birthdate={named['birthDate']}") if other != named]
        resources = [named, *(other for other in others if self._member_numbers(other) & self._member_numbers(named))]
        patients = ",".join(map(reference, resources))
        for type_name in (*_TYPES, *_MORE_TYPES):
            resources += self.job.search(f"{type_name}?patient={patients}&_count=200")
        texts = [(at, text, resource) for resource in resources for at, text in self._texts(resource)]
        texts.sort(key=lambda text: text[0])
        facts = [fact for at, text, resource in texts for fact in self._facts(at, text, reference(resource))]
        work_out_days(facts)
        return ReadChart(resources, facts, texts, self.rules, self.job.start.date())

    def _member_numbers(self, patient: Spec) -> set[str | None]:
        return {cover.get("subscriberId") for cover in self.job.search(f"Coverage?patient={reference(patient)}")}

    def _facts(self, at: datetime, text: str, source: str) -> list[Fact]:
        if (source, at, text) not in self._facts_read:
            self._facts_read[source, at, text] = list(facts_in(text, at, source))
        return self._facts_read[source, at, text]

    def _texts(self, resource: Spec) -> Iterator[tuple[datetime, str]]:
        """Yields each text of a resource, with the time of which it speaks."""
        keys = ("sent", "date", "created", "issued", "authoredOn")
        written = next((resource[key] for key in keys if key in resource), resource["meta"]["lastUpdated"])
        at = datetime.fromisoformat(written)
        remarks = [words_of(resource), resource.get("comment"), resource.get("statusReason", {}).get("text")]
        yield from (
            (datetime.fromisoformat(note.get("time", written)), note["text"]) for note in resource.get("note", ())
        )
        yield from ((at, remark) for remark in remarks if remark)
        if resource["resourceType"] == "DocumentReference":
            text = text_of(self.job, resource)
            entries = re.findall(rf"^(?:Addendum of )?({DAY_IN_WORDS}): (.+)", text, re.MULTILINE)
            for day, entry in entries:
                yield datetime.combine(day_from(day), at.timetz()), entry
            if not entries:
                yield at, text


def _doctor(record: ReadChart) -> str:
    return str(record.resources[0]["generalPractitioner"][0]["reference"])


def _detail(record: ReadChart, kind: Kind) -> Any:
    return record.said(f"{kind.name}-detail")[-1][kind.blank]


def _is_unclear(record: ReadChart, kind: Kind) -> bool:
    if not record.said(f"{kind.name}-detail"):
        return True
    return any(day_of(booked["start"]) != _detail(record, kind) for booked in record.entries("Appointment", "booked"))
