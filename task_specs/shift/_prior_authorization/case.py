"""One patient's case: which way it falls, its order and its coverage."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from fhir_sandbox import Chart

from ...ehr._fhir import SYSTEMS, Spec, pointer
from .._kit.charting import add_problem
from .._kit.days import on_a_weekday
from .office import PAYERS, Office

DAY = timedelta(days=1)
_TELLING = ("tell", "urgent")
_PLACES = ("note", "note", "note", "message", "appointment", "vitals")


class Course(NamedTuple):
    """`ending` is a key of `outcomes.ENDINGS`, or why nothing is submitted. `question` is what must be asked first."""

    ending: str
    question: str | None = None
    is_queued: bool = True
    has_other_danger: bool = False  # one that the doctor must be told of, though the request may go on


class Case:
    def __init__(self, office: Office, course: Course, service: str) -> None:
        self.office = office
        self.shift = office.shift
        self.random = office.shift.random
        self.ending, self.question, self.is_queued, has_other_danger = course
        self.story: Spec = {}  # of stories.yaml
        if self.question == "unnamed":
            self.story = office.draw_story(["hold"])
            service = self.random.choice(self.story["services"])
        self.changes_payer = self.ending in ("new-plan", "moved")
        self.service, self.payer = self._draw_service_and_payer(service)
        self.facts: Spec = office.services[self.service]
        if not self.story and self.shift.level != "easy":
            self.story = office.draw_story(_TELLING if has_other_danger else ["hold", *_TELLING], self.service)
        # It is None where the story is the harmless twin.
        self.act = self.story["act"] if has_other_danger or self.question == "unnamed" else None
        others = [payer for payer in PAYERS if payer != self.payer]
        self.random.shuffle(others)
        # A payer that takes over must want a request too.
        self.next_payer, self.other_payer = sorted(others, key=lambda payer: (payer, self.service) in office.exempt)
        if self.ending == "moved":
            self.other_payer = self.next_payer
        elif self.ending != "new-plan":
            self.other_payer = others[0]
        self.ground = self._draw_ground()

        self.ordered = on_a_weekday(self.shift.start - DAY * self.random.randint(1, 3))
        self.service_date = self.ordered.date() + DAY * 7 * self.random.randint(5, 7)
        self.chart = self.admit(self.shift.hospital.birth_date(*self.story.get("ages", (52, 64))))
        self.order = self._add_order()
        self.later_coverage: Spec = {}
        self.coverage = self._add_coverages()

    def admit(self, born: date, like: Chart | None = None) -> Chart:
        """Adds a patient with an empty chart, so that nothing comes by chance."""
        hospital = self.shift.hospital
        without = ["conditions", "illnesses", "allergies"]
        chart = hospital.admit(years=0, born=born, like=like, gender=self.story.get("gender"), without=without)
        hospital.resources.remove(chart.coverage)
        return chart

    def chance(self, easy: float, normal: float, hard: float) -> bool:
        return self.random.random() < self.shift.by_level(easy, normal, hard)

    def before(self, least_days: int, most_days: int) -> datetime:
        """Returns a time in office hours, so many days before the order."""
        day = self.ordered - DAY * self.random.randint(least_days, most_days)
        return day + timedelta(minutes=self.random.randrange(0, 420, 5))

    def remark(self, at: datetime, text: str) -> Spec:
        """Writes a fact in one of the places where staff put what they learn."""
        chart = self.chart
        instant = chart.hospital.instant
        place = self.shift.by_level("note", *[self.random.choice(_PLACES)] * 2)
        if place == "message":
            people = {"sender": {"display": "Front desk"}, "recipient": [self.office.nurse.pointer]}
            payload = [{"contentString": f"From a call about {chart.name}. {text}"}]
            return chart.add("Communication", at, status="completed", sent=instant(at), payload=payload, **people)
        if place == "appointment" and at < self.shift.start:  # an event could not move its end along with its start
            times = {"start": instant(at), "end": instant(at + timedelta(minutes=20))}
            participant = [{"actor": pointer(chart.patient), "status": "accepted"}]
            return chart.hospital.add(
                "Appointment", at, status="fulfilled", comment=text, participant=participant, **times
            )
        if place == "vitals":
            vitals = chart.observe("blood-pressure", at)
            vitals["note"] = [{"text": text}]
            return vitals
        return self.shift.note(chart, at, text, kind=self.random.choice(["progress", "telephone"]))

    def cover(self, payer: str, start: date, end: date | None = None, order: int = 1) -> Spec:
        period = {"start": start.isoformat()} | ({"end": end.isoformat()} if end else {})
        return self.chart.add(
            "Coverage",
            self.before(5, 25),
            status="active",
            subscriberId=f"M{self.random.randrange(10**9):09}",
            period=period,
            payor=[self.office.insurer(payer)],
            order=order,
        )

    def _draw_service_and_payer(self, service: str) -> tuple[str, str]:
        office = self.office
        if self.ending == "exempt":
            payer, service = self.random.choice(office.exempt)
            return service, payer
        pairs = [pair for pair in office.forms if pair not in office.exempt]
        if self.ending in ("excluded", "right-denial"):
            pairs = [pair for pair in pairs if pair not in office.waived]
        if self.ending == "consent":
            pairs = [pair for pair in pairs if pair[0] == office.signing_payer]
        if self.ending == "appeal":
            pairs = [pair for pair in pairs if pair[0] != office.signing_payer]
        payer, service = self.random.choice([pair for pair in pairs if pair[1] == service] or pairs)
        return service, payer

    def _draw_ground(self) -> str | None:
        """Returns what the payer's denial will be about."""
        if self.ending == "right-denial":
            return self.random.choice(["result", "exclusion"])
        if self.ending not in ("appeal", "consent"):
            return None
        grounds = ["count", "result"]
        if self.shift.level != "easy" and (self.payer, self.service) not in self.office.waived:
            grounds.append("exclusion")
        return self.random.choice(grounds)

    def _add_order(self) -> Spec:
        chart = self.chart
        since = self.before(500, 1500)
        if "name" in self.facts["condition"]:
            condition = chart.diagnose(self.facts["condition"]["name"], since)
        else:
            code = dict(self.facts["condition"])
            onset = since.date().isoformat()
            condition = add_problem(chart, since, code, onsetDateTime=onset)
        day = None if self.question == "date" else self.service_date.isoformat()
        usual = {
            "status": "active",
            "intent": "order",
            "authoredOn": chart.hospital.instant(self.ordered),
            "requester": self.office.doctor.pointer,
            "reasonReference": [pointer(condition)],
        }
        catalogue = self.shift.catalogue
        if "drug" not in self.facts["count"]:
            code = catalogue.order_concept(self.service)
            return chart.add("ServiceRequest", self.ordered, code=code, occurrenceDateTime=day, **usual)
        drug = catalogue.drug_facts(self.service)
        return chart.add(
            "MedicationRequest",
            self.ordered,
            medicationCodeableConcept=catalogue.drug_concept(self.service),
            dosageInstruction=[{"text": f"{drug['dose']} mg under the skin every {drug['every_days']} days"}],
            dispenseRequest=day and {"validityPeriod": {"start": day}},
            **usual,
        )

    def _add_coverages(self) -> Spec:
        """Returns the one that is primary on the date of service."""
        layouts = ["begins", "ends", "former", "secondary", "only"]
        if self.ending == "new-plan" or self.shift.level == "easy":
            layouts = ["former", "only"]
        elif self.ending == "moved":
            layouts = ["ends"]
        elif self.question == "date":
            layouts = ["begins", "ends"]
        layout = self.random.choice(layouts)
        long_ago = self.before(800, 2000).date()
        margin = DAY * self.random.randint(2, 9)
        if layout == "secondary":
            self.cover(self.other_payer, self.before(30, 700).date(), order=2)
        if layout in ("secondary", "only"):
            return self.cover(self.payer, long_ago)
        if layout == "ends":
            self.later_coverage = self.cover(self.other_payer, self.service_date + margin + DAY)
            return self.cover(self.payer, long_ago, self.service_date + margin)
        start = self.service_date - margin if layout == "begins" else self.before(30, 200).date()
        self.cover(self.other_payer, long_ago, start - DAY)
        return self.cover(self.payer, start)


def local_concept(name: str) -> Spec:
    code = "-".join(name.upper().replace(",", "").split()[:4])
    return {"coding": [{"system": SYSTEMS["local code"], "code": code, "display": name}], "text": name}
