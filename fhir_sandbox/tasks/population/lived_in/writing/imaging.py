"""Which studies a patient has had, and what became of their incidental findings."""

import heapq
from dataclasses import dataclass, field
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.concepts import topic_key
from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact
from fhir_sandbox.tasks.population.lived_in.writing.procedures import entry_of, outcome_of
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, MINUTE
from fhir_sandbox.tasks.population.lived_in.writing.reports import Incidental, Study, write_report

_MONTH = 30 * DAY
_INCIDENTAL = 0.25
_FOLLOWED_UP = 0.5
_INCIDENTALS_FROM_AGE = 35


@dataclass
class _Finding:
    incidental: Incidental
    report: Resource
    reported: datetime
    is_followed_up: bool = False


@dataclass
class Imaging:
    case: Case
    must_find_something: bool
    queue: list[Study] = field(default_factory=list)
    findings: list[_Finding] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.record = self.case.record
        self.studies: dict[str, Json] = self.record.data("studies")["studies"]

    def write(self) -> None:
        self.add_procedures()
        self.add_ordered()
        if self.must_find_something:
            self.add_planted()
        earlier: dict[str, datetime] = {}
        while self.queue:
            study = heapq.heappop(self.queue)
            study.compared_with = study.compared_with or earlier.get(study.key)
            self.report(study)
            earlier[study.key] = study.at
        self.record.reports.sort(key=lambda report: report.at)
        for finding in self.findings:
            self.account_for(finding)

    def add(self, study: Study) -> bool:
        """Tells whether the study has happened by now."""
        is_possible = study.at + 30 * MINUTE < self.record.end
        if is_possible:
            heapq.heappush(self.queue, study)
        return is_possible

    def add_procedures(self) -> None:
        record = self.record
        for procedure in record.procedures:
            if procedure.resource["status"] != "completed":
                continue
            key = topic_key(self.studies, procedure.name)
            visit = record.visit_at(procedure.at)
            if key:
                self.add(
                    Study(
                        procedure.at, key, procedure.at - 5 * MINUTE, visit, self.reason(key, procedure.at), procedure
                    )
                )
            entry = entry_of(record, procedure)
            specimen = outcome_of(entry, procedure).get("specimen") if entry else None
            if specimen:
                self.add(Study(procedure.at + 40 * MINUTE, specimen, procedure.at + 40 * MINUTE, visit, None))

    def reason(self, key: str, at: datetime) -> Problem | None:
        """Returns the illness that the patient had then, or else the latest problem that the study can show."""
        visit = self.record.visit_at(at)
        acute = [reason for reason in visit.reasons if reason.is_acute] if visit else []
        shown = [problem for problem in self.record.problems_at(at) if problem.key in self.studies[key].get("with", ())]
        return next(iter([*acute, *reversed(shown)]), None)

    def add_ordered(self) -> None:
        record = self.record
        had = {procedure.detail for procedure in record.procedures}
        is_ever_pregnant = any(problem.key == "pregnancy" for problem in record.problems)
        for key, entry in self.studies.items():
            shares = entry.get("ordered_for", {})
            occasions = [(visit, reason) for visit in record.visits for reason in visit.reasons if reason.key in shares]
            if not occasions or entry.get("unless") in had or is_ever_pregnant:
                continue
            visit, reason = record.random.choice(occasions[:3])
            ordered = min(visit.start + 20 * MINUTE, visit.end)
            is_done_already = any(study.key == key and abs(study.at - ordered) < 365 * DAY for study in self.queue)
            if is_done_already or not record.chance(shares[reason.key]):
                continue
            if reason.is_acute:
                self.add(Study(ordered + 10 * MINUTE, key, ordered, visit, reason))
                continue
            at = record.working_hours(ordered + record.random.randint(2, 20) * DAY)
            if record.is_at_home(at):
                self.add(Study(at, key, ordered, visit, reason))

    def add_planted(self) -> None:
        if not any("incidentals" in self.studies[study.key] for study in self.queue):
            at = self.record.working_hours(self.record.end - self.record.random.randint(150, 400) * DAY)
            if self.record.is_at_home(at):
                self.add(Study(at, "chest-radiograph", at - DAY, None, None, indication="Persistent cough."))

    def report(self, study: Study) -> None:
        entry = self.studies[study.key]
        for finding in self.findings:
            facts = finding.incidental.entry
            if not finding.is_followed_up and facts["follow_up"] == study.key:
                finding.is_followed_up = True
                study.remarks.append(finding.incidental.say("outcome"))
            elif finding.incidental.key in entry.get("incidentals", ()):
                study.remarks.append(finding.incidental.say("outcome" if finding.is_followed_up else "again"))
        study.incidental = None if self.findings else self.draw_incidental(study)
        report, reported = write_report(self.case, study)
        if study.incidental:
            self.findings.append(_Finding(study.incidental, report, reported))
            self.follow_up(study, study.incidental, reported)

    def draw_incidental(self, study: Study) -> Incidental | None:
        record = self.record
        entries = record.data("studies")["incidentals"]
        age = record.chart.age(study.at)
        youngest = 0 if self.must_find_something else _INCIDENTALS_FROM_AGE
        keys = [
            key
            for key in self.studies[study.key].get("incidentals", ())
            if age >= entries[key].get("from_age", youngest)
        ]
        if not keys:
            return None
        key = record.random.choice(keys)
        if not self.must_find_something and not record.chance(entries[key].get("share", _INCIDENTAL)):
            return None
        return Incidental(key, entries[key], record.random.choice(("left", "right")))

    def follow_up(self, study: Study, incidental: Incidental, reported: datetime) -> None:
        record = self.record
        wait = incidental.entry["months"] * _MONTH * record.random.uniform(0.6, 0.85)
        at = record.working_hours(reported + wait)
        if record.chance(_FOLLOWED_UP) and record.is_at_home(at):
            ordered = record.working_hours(at - 12 * DAY)
            indication = "Follow-up of a finding on prior imaging."
            self.add(Study(at, incidental.entry["follow_up"], ordered, None, None, None, indication, study.at))

    def account_for(self, finding: _Finding) -> None:
        incidental = finding.incidental
        due = finding.reported + incidental.entry["months"] * _MONTH
        value = "overdue" if due < self.record.end else "not yet due"
        if finding.is_followed_up:
            value = "followed up"
        fact = Fact("incidental-finding", incidental.key.replace("-", " "), value, finding.reported)
        self.case.filing.account(fact, finding.report, incidental.say("recommendation"), finding.reported)
