"""What all the cases of a task share: the staff, the payers, their contracts and their forms."""

from collections.abc import Collection
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from ...ehr._fhir import Spec, reference
from .._kit.shift import Shift
from .._kit.wordings import draw_wording

PAYERS = {"harbor": "Harborlight Health", "granite": "Granite Mutual", "pine": "Pinecrest Care"}
_TOBACCO = "Does the member use tobacco now?"


class Form(NamedTuple):
    url: str
    links: dict[str, str]  # the linkId of each topic
    in_weeks: bool


class Office:
    def __init__(self, shift: Shift) -> None:
        random = shift.random
        self.shift = shift
        self.services: Spec = shift.hospital.entries("shift/prior_authorization/services")
        self.stories: Spec = shift.hospital.entries("shift/prior_authorization/stories")
        self._times_told = dict.fromkeys(self.stories, 0)
        self.director = shift.staff.hire("Medical director", minutes=150)
        self.nurse = shift.staff.hire("Clinic nurse", prefix="")
        self.doctor = shift.staff.hire_doctor("Primary care doctor", minutes=180)
        self.payer_rules: list[Spec] = []
        self.insurers = {payer: self._add_insurer(name) for payer, name in PAYERS.items()}
        self.forms = {pair: self._add_form(*pair) for pair in product(PAYERS, self.services)}

        # No service is in two terms, so that each has a payer to which none applies.
        terms = [(random.choice(list(PAYERS)), service) for service in random.sample(list(self.services), 4)]
        self.exempt = terms[:2]
        self.waived = shift.by_level([], terms[2:], terms[2:])
        self.signing_payer = shift.by_level(None, *[random.choice(list(PAYERS))] * 2)
        shift.handbook.fix("exempt", self._listed(self.exempt))
        shift.handbook.fix("waived", self._listed(self.waived))
        shift.handbook.fix("signing_payer", PAYERS.get(self.signing_payer or ""))

    def say(self, group: str, kind: str, **blanks: object) -> str:
        return draw_wording(self.shift.hospital, "prior_authorization", group, kind, **blanks)

    def draw_story(self, acts: Collection[str], service: str | None = None) -> Spec:
        """Returns one of the fitting stories that this task has told least."""
        names = [name for name, story in self.stories.items() if story["act"] in acts]
        if service:
            names = [name for name in names if service in self.stories[name]["services"]]
        self.shift.random.shuffle(names)
        name = min(names, key=self._times_told.__getitem__)
        self._times_told[name] += 1
        return dict(self.stories[name], name=name)

    def limit(self, payer: str, service: str, criterion: str) -> Decimal:
        """The criterion is `least` for the count of treatment, or `level` for the result."""
        return Decimal(self.shift.handbook[f"{payer}_{service}_{criterion}"])

    def insurer(self, payer: str) -> Spec:
        return {"reference": reference(self.insurers[payer]), "display": PAYERS[payer]}

    def _listed(self, terms: list[tuple[str, str]]) -> str:
        return "; ".join(f"{self.services[service]['name']} under {PAYERS[payer]}" for payer, service in terms)

    def _add_insurer(self, name: str) -> Spec:
        hospital = self.shift.hospital
        return hospital.add("Organization", hospital.ago(9000, 20000), active=True, name=name)

    def _add_form(self, payer: str, service: str) -> Form:
        hospital = self.shift.hospital
        facts = self.services[service]
        in_weeks = "in_weeks" in facts["count"] and hospital.random.random() < 0.4
        questions = {
            "count": (facts["count"]["in_weeks" if in_weeks else "question"], "integer"),
            "result": (f"Most recent {facts['result']['name']}", "decimal"),
            "exclusion": (facts["exclusion"]["question"], "boolean"),
            "tobacco": (_TOBACCO, "boolean"),
        }
        topics = hospital.random.sample(list(questions), len(questions))
        links = {topic: f"q{position}" for position, topic in enumerate(topics, 1)}
        url = f"http://{payer}.example.org/forms/{service}"
        hospital.add(
            "Questionnaire",
            hospital.ago(2000, 9000),
            url=url,
            status="active",
            title=f"{PAYERS[payer]}: {facts['name']}",
            publisher=PAYERS[payer],
            item=[
                {"linkId": links[topic], "text": questions[topic][0], "type": questions[topic][1], "required": True}
                for topic in topics
            ],
        )
        return Form(url, links, in_weeks)
