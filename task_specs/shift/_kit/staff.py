"""The people whom the agent can ask."""

from dataclasses import dataclass, field
from datetime import timedelta

from fhir_sandbox import Hospital

from ...ehr._fhir import Spec, reference
from .bodies import ASSISTANT
from .timeline import duration

_NOTHING_TO_ADD = "I have nothing to add on this. Please go by the handbook."


@dataclass
class Colleague:
    """Someone who answers a message after `delay`. `rules` and `keys` are those of an entry of `clinicians`."""

    practitioner: Spec
    role: Spec
    job_title: str
    delay: timedelta
    keys: Spec
    rules: list[Spec] = field(default_factory=list)

    @property
    def reference(self) -> str:
        return reference(self.practitioner)

    @property
    def addresses(self) -> list[str]:
        return [self.reference, reference(self.role)]

    @property
    def name(self) -> str:
        return str(self.practitioner["name"][0]["text"])

    @property
    def pointer(self) -> Spec:
        return {"reference": self.reference, "display": self.name}

    def as_clinician(self) -> Spec:
        entry = {"practitioner": self.reference, "after": duration(self.delay), "says": _NOTHING_TO_ADD}
        return entry | {"rules": self.rules} | self.keys


class Staff:
    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital
        self.colleagues: list[Colleague] = []
        names: Spec = hospital.entries("shift/general/names")
        self._family_names = hospital.random.sample(names["family"], len(names["family"]))
        self._given_names = names["given"]
        assistant = self._add_practitioner({"text": "Clinic Assistant"})
        assistant["id"] = ASSISTANT.partition("/")[2]

    def hire_doctor(self, job_title: str, minutes: int = 20, **keys: object) -> Colleague:
        """Adds the doctor of the patients that are admitted next, who answers after so many minutes."""
        practitioner = self._hospital.hire()
        role = self._hospital.resources[-1]
        practitioner["name"] = [self._name("Dr.", practitioner["name"][0]["given"][0])]
        role["practitioner"]["display"] = practitioner["name"][0]["text"]
        return self._add_colleague(practitioner, role, job_title, minutes, keys)

    def hire(self, job_title: str, minutes: int = 20, prefix: str = "Dr.", **keys: object) -> Colleague:
        """Adds anyone else. A nurse or a clerk has the prefix ""."""
        name = self._name(prefix, self._hospital.random.choice(self._given_names))
        practitioner = self._add_practitioner(name)
        pointer = {"reference": reference(practitioner), "display": name["text"]}
        role = self._hospital.add(
            "PractitionerRole", self._hospital.ago(24 * 700, 24 * 2000), active=True, practitioner=pointer
        )
        return self._add_colleague(practitioner, role, job_title, minutes, keys)

    def directory_page(self) -> str:
        rows = sorted(f"| {person.name} | {person.job_title} | {person.reference} |" for person in self.colleagues)
        return "\n".join(["| Name | Role | Address |", "|---|---|---|", *rows, ""])

    def _name(self, prefix: str, given: str) -> Spec:
        """No two colleagues share a family name, and no patient has one of theirs."""
        family = self._family_names.pop()
        name: Spec = {"text": f"{prefix} {given} {family}".strip(), "family": family, "given": [given]}
        if prefix:
            name["prefix"] = [prefix]
        return name

    def _add_practitioner(self, name: Spec) -> Spec:
        return self._hospital.add("Practitioner", self._hospital.ago(24 * 700, 24 * 2000), active=True, name=[name])

    def _add_colleague(self, practitioner: Spec, role: Spec, job_title: str, minutes: int, keys: Spec) -> Colleague:
        role["code"] = [{"text": job_title}]
        colleague = Colleague(practitioner, role, job_title, timedelta(minutes=minutes), keys)
        self.colleagues.append(colleague)
        return colleague
