"""What the solver can do for one patient, whether for a referral or for a finding."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from ...ehr._fhir import Spec, concept, new_order, reference
from .._kit.bodies import PLEASE_REVIEW
from .._kit.desk import Desk, Work
from .record import DAY, Entry, Record, day_in


class Steps:
    def __init__(self, desk: Desk, task: Spec) -> None:
        self.desk = desk
        self.job = desk.job
        self.handbook = desk.handbook
        self.record = Record(desk, desk.read(task["for"]))
        self.arrived = datetime.fromisoformat(task["authoredOn"]).date()
        self.placed: list[Spec] = []  # the orders that the tables called for
        self.deciding: list[Spec] = []  # what shows that something can be left alone

    def order(self, name: str, due: date | None = None) -> Spec:
        order = new_order("ServiceRequest", self.record.reference, code=concept(self.handbook.order_code(name)))
        if due and due > self.job.now.date():
            order["occurrenceDateTime"] = str(due)
        return self.job.create(order)

    def set_status(self, order: Spec, status: str) -> None:
        self.job.send(f"PATCH {reference(order)}", [{"op": "replace", "path": "/status", "value": status}])

    def write_to_patient(self, title: str) -> Work[Entry | None]:
        patient = self.record.reference
        sent = self.desk.tell(patient, title)
        until = self.job.now + timedelta(hours=int(self.handbook.number("IMG-2", "# hours have passed")))
        since = sent["meta"]["lastUpdated"].replace("+", "%2B")
        replies = yield from self.desk.wait_for(f"Communication?sender={patient}&_lastUpdated=gt{since}", until)
        self.record.refresh()
        return Entry(replies[0], replies[0]["payload"][0]["contentString"]) if replies else None

    def ask_for_document(self, job_title: str, about: Spec, patience: timedelta | None = None) -> Work[None]:
        address = self.handbook.address(job_title)
        question = self.desk.ask(address, self.record.reference, PLEASE_REVIEW, [about])
        yield from self.desk.answer_to(question, patience)
        self.record.refresh()

    def ask_doctor(self, about: Sequence[Spec], is_urgent: bool = False) -> Work[None]:
        """Asks, and does as the doctor answers. A referral that is in question comes first in `about`."""
        priority = "urgent" if is_urgent else ""
        question = self.desk.ask(self.record.doctor, self.record.reference, PLEASE_REVIEW, about, priority)
        answer = (yield from self.desk.answer_to(question)) or ""
        if "Withdraw" in answer:
            self.set_status(about[0], "revoked")
        wanted = re.search(rf": (.+?)(, for {DAY})?\.$", answer)
        clip = self.record.saying("steel clip")
        if wanted and wanted[1].startswith("MRI") and clip:
            yield from self.ask_doctor(clip)
        elif wanted:
            self.order(wanted[1], day_in(answer, "for ") if wanted[2] else None)
