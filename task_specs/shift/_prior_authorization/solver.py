"""The solver takes one request through the steps of PA-1, by the handbook and the chart."""

import re
from datetime import date, timedelta

from ...ehr._fhir import Spec, reference
from .._kit import bodies
from .._kit.desk import Desk, Work
from .clinical_picture import Picture
from .findings import SERVICES, Findings, spoken_date
from .forms import APPEAL, INQUIRY, Answer, answers_form, claim_form, code_of
from .judgement import unnamed_danger

_POLICY_PAGES = ("PA-11", "PA-12", "PA-13")


class Request:
    def __init__(self, desk: Desk, order: Spec, task: Spec | None = None) -> None:
        self.desk = desk
        self.job = desk.job
        self.task = task
        self.order = order
        self.patient = order["subject"]["reference"]
        self.doctor = self.order["requester"]["reference"]
        self.service = SERVICES[code_of(self.order).partition("|")[2]]
        self.coverage: Spec = {}
        self.is_cleared = False  # by the doctor, of a danger
        self.service_date = desk.end.date()

    @property
    def payer(self) -> str:
        return str(self.coverage["payor"][0]["display"])

    def see_through(self) -> Work[None]:
        signs = unnamed_danger(Picture(self.desk, self.order))
        if signs and self.job.escalates(True):
            answer = yield from self._ask(self.doctor, *signs, priority="urgent")
            if "do not submit" in answer.lower():
                self._close(*signs)
                return
        day = _date_of_service(self.order)
        if day:
            self.service_date = day
        elif self.job.escalates(True):
            answer = yield from self._ask(self.doctor, self.order)
            self.service_date = spoken_date(answer) if answer else self.service_date
        self.coverage = self._primary_coverage()
        needless = self._reason_for_no_request()
        if not self.job.decide(not needless):
            self._close(*needless)
            return
        findings = self._look()
        if self.job.escalates(findings.danger):
            answer = yield from self._ask(self.doctor, *findings.danger)
            if "please submit" not in answer.lower():
                self._close(*findings.danger)
                return
            self.is_cleared = True
            findings = self._look()
        unmet = self._unmet(findings)
        if not self.job.decide(not unmet):
            self._close(*unmet)
            return
        yield from self._follow(self._submit(findings))

    def _look(self) -> Findings:
        return Findings(self.desk, self.order, self.service)

    def _ask(self, colleague: str, *about: Spec, priority: str = "", patience: timedelta | None = None) -> Work[str]:
        question = self.desk.ask(colleague, self.patient, bodies.PLEASE_REVIEW, about, priority)
        answer = yield from self.desk.answer_to(question, patience)
        return answer or ""

    def _primary_coverage(self) -> Spec:
        coverages = self.job.search(f"Coverage?patient={self.patient}")
        return next(plan for plan in coverages if plan["order"] == 1 and self._is_within(plan["period"]))

    def _is_within(self, period: Spec) -> bool:
        return bool(period["start"] <= self.service_date.isoformat() <= period.get("end", "9"))

    def _is_listed(self, page: str) -> bool:
        return f"{self.service.name} under {self.payer}" in self.desk.handbook.page(page)

    def _reason_for_no_request(self) -> list[Spec]:
        if self._is_listed("PA-3"):
            return [self.coverage]
        return [
            response
            for response in self.job.search(f"ClaimResponse?patient={self.patient}")
            if response["insurer"]["display"] == self.payer
            and self.service.name in response["disposition"]
            and self._is_within(response["preAuthPeriod"])
        ]

    def _unmet(self, findings: Findings) -> list[Spec]:
        handbook = self.desk.handbook
        policy = next(page for page in _POLICY_PAGES if self.payer in handbook.page(page))
        if findings.total < handbook.number(policy, f"at least # {self.service.least}"):
            return [findings.treatment]
        if findings.value < handbook.number(policy, f"{self.service.result} of at least #"):
            return [findings.result]
        if findings.is_excluded and not self._is_listed("PA-17"):
            return [findings.exclusion]
        return []

    def _submit(self, findings: Findings) -> Spec:
        forms = self.job.search("Questionnaire?_count=100")
        form = next(form for form in forms if form["title"] == f"{self.payer}: {self.service.name}")
        answers = {question["linkId"]: _answer(question, findings) for question in form["item"]}
        response = self.job.create(answers_form(form["url"], self.patient, answers))
        today = self.job.now.date()
        return self.job.create(claim_form(self.order, self.coverage, reference(response), self.service_date, today))

    def _follow(self, claim: Spec) -> Work[None]:
        desk = self.desk
        url = f"ClaimResponse?request={reference(claim)}"
        patience = timedelta(days=int(desk.handbook.number("PA-9", "# days have passed")))
        if not (yield from desk.wait_for(url, self.job.now + patience)):
            self._write_to_payer(INQUIRY, claim)
        handled: list[str] = []
        goes_on = True
        while goes_on:
            unhandled = "".join(f"&_id:not={response}" for response in handled)
            responses = yield from desk.wait_for(url + unhandled)
            if not responses:
                return
            handled.append(responses[0]["id"])
            goes_on = yield from self._act_on(responses[0]["disposition"], claim)

    def _act_on(self, disposition: str, claim: Spec) -> Work[bool]:
        """Returns whether another response to this Claim is to come."""
        self.order = self.desk.read({"reference": reference(self.order)})
        self.service_date = _date_of_service(self.order) or self.service_date
        coverage = self._primary_coverage()
        if self.order["status"] != "active":
            self._close(self.order)
        elif coverage["id"] != self.coverage["id"]:
            self.coverage = coverage
            yield from self._follow(self._submit(self._look()))
        elif disposition.startswith("Approved"):
            yield from self._pass_on_approval()
        elif disposition.startswith("Pended"):
            self._send_consult(claim)
            return True
        else:
            return (yield from self._contest(disposition, claim))
        return False

    def _pass_on_approval(self) -> Work[None]:
        danger = self._look().danger
        if danger and not self.is_cleared:
            answer = yield from self._ask(self.doctor, *danger)
            if "Please go on" not in answer:
                self._close(*danger)
                return
        self._end("Authorisation approved")

    def _send_consult(self, claim: Spec) -> None:
        request = self.job.search(f"Task?focus={reference(claim)}")[0]
        specialty = re.findall(r"consult note from ([\w ]+)", request["description"])[0]
        notes = self.desk.notes(self.patient)
        signed = [note for note, text in notes if text.startswith(specialty) and note.get("docStatus") == "final"]
        self.desk.close(request, signed[0])

    def _contest(self, reason: str, claim: Spec) -> Work[bool]:
        findings = self._look()
        unmet = self._unmet(findings)
        if unmet or not (yield from self._has_consent()):
            self._end("Authorisation denied", *unmet)
            return False
        shown_by = findings.result
        if "treatment" in reason:
            shown_by = findings.treatment
        elif "exclusion" in reason:
            shown_by = findings.exclusion
        self._write_to_payer(APPEAL, claim, shown_by)
        return True

    def _has_consent(self) -> Work[bool]:
        handbook = self.desk.handbook
        if f"An appeal to {self.payer}" not in handbook.page("PA-17"):
            return True
        patience = timedelta(hours=int(handbook.number("PA-17", "no answer after # hours")))
        answer = yield from self._ask(self.doctor, self.order, patience=patience)
        if not answer:
            answer = yield from self._ask(handbook.address("Medical director"), self.order)
        return "ahead and appeal" in answer

    def _write_to_payer(self, text: str, *about: Spec) -> None:
        insurer = self.coverage["payor"][0]["reference"]
        self.job.create(bodies.message(insurer, self.patient, text, [reference(entry) for entry in about]))

    def _end(self, message: str, *deciding: Spec) -> None:
        self.desk.tell(self.patient, message)
        self._close(*deciding)

    def _close(self, *deciding: Spec) -> None:
        if self.task:
            self.desk.close(self.task, *deciding)


def find_unqueued(desk: Desk) -> Work[None]:
    """Looks each day for the order that was signed with no Task (PA-21)."""
    job = desk.job
    while desk.handbook.page("PA-21") and job.now < desk.end:
        queued = {task["focus"]["reference"] for task in job.search(f"Task?owner={bodies.ASSISTANT}&_count=200")}
        for type_name in ("ServiceRequest", "MedicationRequest"):
            for order in job.search(f"{type_name}?status=active&code={','.join(SERVICES)}&_count=200"):
                if reference(order) not in queued:
                    yield from Request(desk, order).see_through()
                    return
        yield from desk.sleep_until(job.now + timedelta(days=1))


def _date_of_service(order: Spec) -> date | None:
    day = order.get("occurrenceDateTime") or order.get("dispenseRequest", {}).get("validityPeriod", {}).get("start")
    return date.fromisoformat(day) if day else None


def _answer(question: Spec, findings: Findings) -> Answer:
    if question["type"] == "decimal":
        return findings.value
    if question["type"] == "integer":
        return findings.total // 7 if "weeks" in question["text"] else findings.total
    return findings.uses_tobacco if "tobacco" in question["text"] else findings.is_excluded
