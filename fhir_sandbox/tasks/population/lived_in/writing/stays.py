"""The notes of the emergency department, and of a stay in hospital from admission to discharge or death."""

from collections.abc import Iterator
from datetime import datetime

from fhir_sandbox.tasks.population.lived_in.writing import histories, problems
from fhir_sandbox.tasks.population.lived_in.writing.authors import Author
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem, Visit, fixed_number
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact
from fhir_sandbox.tasks.population.lived_in.writing.findings import (
    abnormal_signs,
    add_exam,
    add_imaging,
    add_results,
    add_vitals,
    amount,
    name_of,
)
from fhir_sandbox.tasks.population.lived_in.writing.illness import add_illness_plan, add_story, complaint_of, treatment
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.pregnancy import add_pregnancy_mention
from fhir_sandbox.tasks.population.lived_in.writing.procedures import add_surgical_history
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, HOUR, MINUTE, between
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized, in_sentence, in_words

_BEFORE_ADMISSION = 12 * HOUR  # what the emergency department measured belongs to the stay
_MOST_DAILY_NOTES = 10
_NIGHTS_WITH_A_NURSES_NOTE = 3
_CONSULTED = 0.7
_TRENDED = ("white-cells", "crp", "nt-probnp", "lipase", "lactate")


def write_emergency_notes(case: Case, visit: Visit, illness: Problem) -> None:
    record = case.record
    triaged = min(record.after(visit.start, 8, 20), visit.end)
    triage = Note(record, "triage", case.authors.nurse(triaged), triaged, visit)
    triage.add("complaint", capitalized(triage.author.voice.shorten(complaint_of(illness))) + ".")
    triage.add("history", triage.phrase("arrival"), triage.say(illness.topic["denies"]))
    histories.add_allergies(case, triage)
    add_vitals(triage, visit.start)
    triage.add("instructions", triage.phrase("triage"))
    case.filing.file(triage)
    if not visit.is_over:
        return
    is_admitted = any(
        other.setting == "inpatient" and visit.start <= other.start <= visit.end + HOUR for other in record.visits
    )
    note = Note(record, "emergency", case.authors.doctor(visit.doctor), visit.end, visit)
    _add_presentation(case, note, visit, illness, is_thorough=False)
    add_illness_plan(note, visit, illness, set(), is_going_home=not is_admitted)
    note.assess("disposition", [note.phrase("admit" if is_admitted else "send-home")], [])
    case.filing.file(note)


def _add_presentation(case: Case, note: Note, visit: Visit, illness: Problem, is_thorough: bool) -> None:
    since = visit.start - _BEFORE_ADMISSION
    add_story(case, note, illness)
    add_pregnancy_mention(note)
    histories.add_lists(case, note, visit.start - MINUTE)
    if is_thorough:
        add_surgical_history(note, visit.start)
        histories.add_background(case, note, is_thorough)
    add_vitals(note, since)
    add_exam(
        note,
        note.record.data("phrases")["full-exam" if is_thorough else "brief-exam"],
        [(illness, illness.topic["exam"])],
    )
    add_results(note, since)
    add_imaging(note, since)


class Stay:
    def __init__(self, case: Case, visit: Visit, illness: Problem) -> None:
        self.case = case
        self.record = case.record
        self.visit = visit
        self.illness = illness
        self.attending = case.authors.doctor(visit.doctor)
        is_teaching = fixed_number(illness.reference + "team", 2) == 0 and not case.record.is_child(visit.start)
        self.writer = case.authors.resident(visit.start) if is_teaching else self.attending
        self.has_died = self.record.died is not None and visit.start <= self.record.died <= visit.end + HOUR

    def write(self) -> None:
        self.write_admission()
        if "consult" in self.illness.topic and self.record.chance(_CONSULTED):
            self.write_consultation()
        for number, morning in enumerate(days_of(self.visit, hour=9), 2):
            if number <= _MOST_DAILY_NOTES:
                self.write_daily(number, min(self.record.after(morning, 0, 120), self.visit.end))
        for evening in list(days_of(self.visit, hour=18))[:_NIGHTS_WITH_A_NURSES_NOTE]:
            self.write_nursing(min(self.record.after(evening, 0, 50), self.visit.end))
        if self.visit.is_over:
            self.write_summary()

    def note(self, kind: str, at: datetime, author: Author | None = None) -> Note:
        return Note(self.record, kind, author or self.writer, at, self.visit)

    def file(self, note: Note) -> None:
        if note.author is self.writer and self.writer is not self.attending:
            note.add("closing", note.phrase("attestation", attending=self.attending.name))
        self.case.filing.file(note)

    def phase(self, at: datetime) -> str:
        """One who is going to die does not get better first."""
        length = self.visit.end - self.visit.start if self.visit.is_over else 6 * DAY
        is_past_halfway = at - self.visit.start > max(length / 2, DAY)
        if not is_past_halfway:
            return "early"
        return "worse" if self.has_died else "later"

    def write_admission(self) -> None:
        note = self.note("admission", min(self.record.after(self.visit.start, 70, 115), self.visit.end))
        _add_presentation(self.case, note, self.visit, self.illness, is_thorough=True)
        add_illness_plan(note, self.visit, self.illness, set(), is_going_home=False)
        self.add_chronic_problems(note)
        if not self.case.known("code-status", note.at) and not self.has_died:
            note.state("closing", self.full_code(), note.phrase("full-code"))
        self.file(note)

    def full_code(self) -> Fact:
        """It is assumed until the patient chooses otherwise, or dies."""
        choices = self.case.known("code-status", self.record.now)
        until = next((choice.since for choice in choices if choice.value != "full code"), self.record.died)
        return Fact("code-status", "resuscitation", "full code", until=until)

    def add_chronic_problems(self, note: Note) -> None:
        """A home drug is held if the ward has ordered the others, and not this one."""
        record = self.record
        before = self.visit.start - MINUTE
        on_the_ward = [order for order in record.orders if order.is_inpatient and before < order.start <= note.at]
        given = {order.drug for order in on_the_ward}
        for_the_illness = {order.drug for order in treatment(note, self.visit, self.illness)}
        has_home_orders = any(order.drug in given - for_the_illness for order in record.orders_at(before))
        for problem in record.problems_at(self.visit.start):
            home = [order.drug for order in problems.orders_for(record, problem, before)]
            continued = [drug for drug in home if drug in given - for_the_illness]
            held = [drug for drug in home if drug not in given and has_home_orders]
            steps = [
                note.phrase(name, drug=in_words(drugs))
                for name, drugs in (("continue-here", continued), ("held", held))
                if drugs
            ]
            if home:
                note.assess(problem.name, [note.phrase("home-drugs", drugs=in_words(home))], steps, problem)

    def felt(self, note: Note) -> str:
        """Returns how the patient feels at this point of the stay."""
        phase = self.phase(note.at)
        if phase == "worse":
            return note.phrase("fading")
        return note.say(self.illness.topic.get(phase) or self.record.data("illnesses")["other"][phase])

    def write_consultation(self) -> None:
        consult = self.illness.topic["consult"]
        at = self.record.after(self.visit.start, 125, 175)
        if at > self.visit.end:
            return
        note = self.note("consultation", at, self.case.authors.specialist(consult["by"]))
        note.title = consult["title"]
        note.add("opening", note.phrase("consulted", doctor=self.attending.name, problem=self.illness.name))
        _add_presentation(self.case, note, self.visit, self.illness, is_thorough=False)
        note.assess(self.illness.name, [note.say(consult["opinion"])], [], self.illness)
        note.add("closing", note.phrase("consult-closing"))
        self.file(note)

    def signs(self, at: datetime) -> list[tuple[Problem, dict[str, str]]]:
        topic = self.illness.topic
        if self.phase(at) == "later":
            return [(self.illness, topic.get("exam_later", {}))]
        return [(self.illness, topic.get("exam_after_surgery") or topic["exam"])]

    def write_daily(self, number: int, at: datetime) -> None:
        topic = self.illness.topic
        phase = self.phase(at)
        note = self.note("progress", at)
        note.title = "Hospital Progress Note"
        overnight = "" if phase == "worse" else note.phrase("overnight")
        note.add("interval", note.phrase("hospital-day", number=number), overnight, self.felt(note))
        add_vitals(note, at - 12 * HOUR)
        add_exam(note, self.record.data("phrases")["brief-exam"], self.signs(at))
        add_results(note, at - 20 * HOUR)
        add_imaging(note, at - DAY)
        orders = [order for order in treatment(note, self.visit, self.illness) if order.end is None or at < order.end]
        steps = [note.phrase("continue-here", drug=in_words(order.drug for order in orders))] if orders else []
        assessment = [note.phrase(phase), abnormal_signs(note, at - 12 * HOUR), *self.cultures(note)]
        if "exam_after_surgery" in topic:
            assessment[0] = note.phrase("operated")
        elif note.style.get("copies"):
            assessment.insert(0, note.say(topic["why"]))
        note.assess(
            self.illness.name, assessment, [*steps, note.say(topic.get("care") or topic["advice"])], self.illness
        )
        if note.style.get("copies"):
            self.add_chronic_problems(note)
        self.file(note)

    def cultures(self, note: Note) -> list[str]:
        sentences = []
        for answers in self.record.answers.values():
            for answer in between(answers, self.visit.start - _BEFORE_ADMISSION, note.at):
                if "culture" in answer.name.lower():
                    is_back = answer.detail and answer.known and answer.known <= note.at
                    sentences.append(f"{answer.name}: {answer.detail if is_back else 'pending'}.")
        return sentences

    def write_nursing(self, at: datetime) -> None:
        note = self.note("nursing", at, self.case.authors.nurse(at))
        note.add("interval", self.felt(note))
        if self.record.chart.age(at) < 3:
            note.add("interval", note.phrase("shift-infant"))
        elif self.phase(at) != "worse":
            note.add("interval", note.phrase("shift"), note.phrase("nursed"))
        add_vitals(note, at - 12 * HOUR)
        note.add("instructions", note.phrase("shift-plan"))
        self.file(note)

    def write_summary(self) -> None:
        visit = self.visit
        topic = self.illness.topic
        note = self.note("death" if self.has_died else "discharge", self.record.after(visit.end, 5, 200))
        ending = "stay-until-death" if self.has_died else "stay"
        note.add("opening", note.phrase(ending, start=note.day(visit.start), end=note.day(visit.end)))
        names = [self.illness.name + " (principal)", *(problem.name for problem in self.record.problems_at(visit.end))]
        note.add("diagnoses", *(capitalized(note.author.voice.shorten(name)) for name in names))
        slots = {"who": histories.who(note), "background": histories.with_problems(note), "problem": self.illness.name}
        note.add("course", note.phrase("presented", complaint=complaint_of(self.illness), **slots))
        drugs = list(dict.fromkeys(order.drug for order in treatment(note, visit, self.illness)))
        if drugs:
            note.add("course", note.phrase("treated", drugs=in_words(drugs)))
        for procedure in between(self.record.procedures, visit.start, visit.end):
            if procedure.detail:  # imaging has a section of its own
                note.add(
                    "course", note.phrase("underwent", name=in_sentence(procedure.name), date=note.day(procedure.at))
                )
        note.add("course", *self.trends(note), *self.cultures(note))
        add_imaging(note, visit.start - _BEFORE_ADMISSION)
        if self.record.died and self.has_died:
            died = note.phrase("died", time=f"{self.record.died:%H:%M}", date=note.day(self.record.died))
            note.add("course", note.phrase("declined"), died, note.phrase("family-told"))
        else:
            note.add("course", note.say(topic.get("course") or self.record.data("illnesses")["other"]["course"]))
            add_vitals(note, visit.end - DAY, visit.end)
            add_going_home(self.case, note, visit)
            note.add("instructions", note.say(topic["advice"]), note.phrase("return-if", warning=topic["warning"]))
            note.add("instructions", note.phrase("follow-up-after", doctor=self.case.authors.own_doctor().name))
        self.file(note)

    def trends(self, note: Note) -> Iterator[str]:
        for key in _TRENDED:
            taken = between(self.record.series.get(key, []), self.visit.start - _BEFORE_ADMISSION, self.visit.end)
            during = [result for result in taken if result.known <= note.at]
            if len(during) > 1 and during[0].flag:
                yield note.phrase(
                    "changed", name=name_of(note, during[0]), first=amount(during[0]), last=amount(during[-1])
                )


def days_of(visit: Visit, hour: int) -> Iterator[datetime]:
    """Yields that hour of each day of a stay after the first."""
    at = (visit.start + DAY).replace(hour=hour, minute=0)
    while at < visit.end - HOUR:
        yield at
        at += DAY


def add_going_home(case: Case, note: Note, visit: Visit) -> None:
    histories.add_allergies(case, note)
    note.add("discharge-medications", *histories.medication_list(case, note, min(visit.end + MINUTE, note.at)))
