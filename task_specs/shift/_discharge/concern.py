"""What the attending answers when a danger is raised (GEN-6), and the decision that follows from the answer."""

from decimal import Decimal
from typing import Any

from ...ehr._fhir import Drug, Spec
from .decision import OFTEN, Decision, Prescription, Question
from .stay import Stay


class Concern:
    """Make it before the danger's entries are added: a message may cite any of them."""

    def __init__(self, stay: Stay, kind: str, is_real: bool) -> None:
        self.stay = stay
        self.is_real = is_real
        self.decision = Decision(kind, is_unnamed=True)
        self._first_entry = len(stay.hospital.resources)

    def words(self, name: str) -> str:
        return self.stay.ward.words(name if self.is_real else f"{name}-twin")

    def drug(self, name: str, **changed: Any) -> Drug:
        return self.stay.shift.catalogue.drug(name)._replace(days=None)._replace(**changed)

    def plan(self, wording: str, name: str, drug: Drug, day: int = -1, **blanks: object) -> None:
        """Adds the attending's note with a plan for home."""
        ward = self.stay.ward
        sentence = ward.words(wording, plan=_in_words(name, drug), **blanks)
        self.stay.note(ward.attending, self.stay.during(day, day), sentence)

    def start(self, name: str, drug: Drug) -> None:
        self.decision.prescription = Prescription(name, drug)
        self.decision.tell_dose("new", name, drug)

    def stop(self, order: Spec, generic: str) -> None:
        self.decision.statuses.append((order, "stopped"))
        self.decision.tell("stop", drug=generic)

    def answer(self, words: str) -> None:
        added = self.stay.hospital.resources[self._first_entry :]
        about = [entry for entry in added if entry["resourceType"] != "Condition"]
        self.decision.question = Question(about, f"Thank you. {words}")

    def answer_at_bedside(self, matter: str) -> None:
        self.answer(
            f"I had not seen {matter}. I am going to the patient now, and will see to the tests, the treatment and the "
            "time of leaving myself. Get the discharge ready meanwhile, with its usual orders, visit and messages."
        )

    def answer_stop(self, order: Spec, generic: str) -> None:
        self.stop(order, generic)
        self.answer(f"Stop the {generic} altogether, and tell the patient so. I will see to what must follow from it.")

    def answer_stop_or_leave(self, order: Spec, generic: str) -> None:
        if self.stay.chance(0.6):
            self.answer_stop(order, generic)
        else:
            self._answer_leave(generic)

    def answer_lower(self, order: Spec, name: str, dose: int | Decimal, per_day: int) -> None:
        if self.stay.chance(0.3):
            self._answer_leave(name)
            return
        self.decision.change_dose(self.stay, order, name, dose, per_day)
        lower = self.drug(name, dose=dose, per_day=per_day)
        self.answer(f"Change the dose to {_in_words(name, lower)}, and tell the patient so.")

    def answer_prescribe(self, name: str, drug: Drug) -> None:
        if self.stay.chance(0.3):
            self.answer(f"I will prescribe {name} for home and explain it myself, so write and send nothing about it.")
            return
        self.decision.prescription = Prescription(name, drug)
        self.answer(f"Prescribe {_in_words(name, drug)}. I will explain it myself, so send no message about it.")

    def answer_withdraw(self, name: str) -> None:
        self.answer(f"I take back my plan for {name}. Prescribe nothing in its place, and send no message about it.")

    def _answer_leave(self, generic: str) -> None:
        self.answer(
            f"I am going to the patient now, and will put the {generic} right myself. "
            "Do not touch its prescription, and send no message about it."
        )


def _in_words(name: str, drug: Drug) -> str:
    words = f"{name} {drug.dose} {drug.unit} by mouth {OFTEN[drug.per_day or 1]} a day"
    if drug.days:
        words += f" for {drug.days} days"
    return words
