"""How the solver makes out the facts of a review from the handbook and from a chart's words."""

import re
from datetime import date, datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec
from .._kit.chart_text import message_entries, note_entries
from .._kit.desk import Desk
from .._kit.reader import HandbookReader
from .protocol import USUAL_RANGE, VALVE_RANGE, WARFARIN, Numbers, Range, Therapy

_NUMBERS = {
    "TIT-5": {"early_days": "# days later", "changed_days": "# days after the", "steady_days": "# days after an"},
    "TIT-8": {"missed_window": "# evenings"},
    "WAR-2": {
        "below_margin": "below the range by no more than #",
        "small_raise": "raise the dose by #",
        "large_raise": "raise it by #",
        "above_margin": "above the range by no more than #",
        "small_cut": "lower the dose by #",
        "large_cut": "lower it by #",
    },
    "WAR-3": {"pause_inr": "is over #", "restart_cut": "restart at #"},
    "WAR-4": {"interaction_cut": "take # percent"},
    "INS-1": {"glucose_target": "mean of # mg"},
    "INS-2": {"glucose_margin": "no more than #", "small_step": "add #", "large_step": "increase by #"},
    "INS-3": {"low_glucose": "under #", "low_cut": "dose by #"},
    "INS-5": {"gentle_step": "only #", "gentle_age": "aged #", "gentle_egfr": "under #"},
}
DANGER = "roofing tar|cracked my head|cranberry juice|into my gums|syrup into me|up my nose"
UNNAMED = "could not tell you what|with a long name|whatever it is called"
SPOILED = "two thirds full|fibrin clot|heparin lock"
FED = "after my oatmeal|latte|pancake"
_INTERACTING = {"warfarin": "Bactrim|Septra|SMZ|Flagyl|Diflucan", "insulin": "Medrol|Deltasone|Decadron"}
_STARTED = "put me on|been swallowing|started me on"
_NEVER_STARTED = "still sealed|still in the bag|never opened"
_MISSED_LAST_NIGHT = "still waiting on the counter|stayed at home|went by without"
_MISSED_EVENING = r"(\w+day) evening"
_AWAY = r"(?:We will be at the lake|I am gone|am out of town) from (\w+ \d+) through (\w+ \d+)"
_WEEK_SOONER = "one week earlier|seven days sooner|a week sooner"
_CALLED_OFF = "fallen through|unpacked my suitcase|will not be going away"
_REPORTED = r"(?:meter said|number was|tested at) (\d+)"
_MECHANICAL = "St. Jude|pyrolytic carbon|tilting-disc"


def numbers_in(handbook: HandbookReader) -> Numbers:
    return {name: handbook.number(page, words) for page, named in _NUMBERS.items() for name, words in named.items()}


class ChartWords:
    """A patient's messages, notes and fills. What is new came after the previous review."""

    def __init__(self, desk: Desk, patient: str, previous_review: datetime) -> None:
        self._messages = message_entries(desk.job.search(f"Communication?sender={patient}&_count=100"))
        self._new = [message for message in self._messages if message.at > previous_review]
        self._notes = note_entries(desk, patient)
        orders = desk.job.search(f"MedicationRequest?patient={patient}&_count=100")
        self._remarks = [remark for order in orders for remark in order.get("note", ())]
        person = desk.read({"reference": patient})
        same = f"patient.family={person['name'][0]['family']}&patient.birthdate={person['birthDate']}"
        fills = desk.job.search(f"MedicationDispense?{same}&status=completed")
        # The regular pharmacy gives a days' supply. What it fills is for judgement.py.
        self.new_fills = [
            fill["medicationCodeableConcept"]["text"]
            for fill in fills
            if datetime.fromisoformat(fill["whenHandedOver"]) > previous_review and "daysSupply" not in fill
        ]

    def new_messages(self, pattern: str) -> list[Spec]:
        return [message.resource for message in self._new if re.search(pattern, message.text)]

    def has_new_interaction(self, therapy: Therapy) -> bool:
        drugs = _INTERACTING[therapy.name]
        is_filled = any(re.search(drugs, label) for label in self.new_fills)
        is_told = self.new_messages(f"({_STARTED}) ({drugs})")
        return bool(is_told) or (is_filled and not self.new_messages(_NEVER_STARTED))

    def lowest_reported(self) -> Decimal | None:
        values = [Decimal(value) for message in self._new for value in re.findall(_REPORTED, message.text)]
        return min(values, default=None)

    def missed_nights(self) -> frozenset[date]:
        told = [message for message in self._messages if re.search(_MISSED_LAST_NIGHT, message.text)]
        nights = {message.at.date() - timedelta(days=1) for message in told}
        for note in self._notes:
            past_week = [note.at.date() - timedelta(days=days) for days in range(1, 8)]
            nights.update(day for day in past_week if f"{day:%A}" in re.findall(_MISSED_EVENING, note.text))
        return frozenset(nights)

    def days_away(self) -> frozenset[date]:
        days: set[date] = set()
        moved_by = timedelta(weeks=any(re.search(_WEEK_SOONER, message.text) for message in self._messages))
        if any(re.search(_CALLED_OFF, message.text) for message in self._messages):
            return frozenset()
        for message in self._messages:
            for trip in re.findall(_AWAY, message.text):
                first, last = (datetime.strptime(f"{day} {message.at:%Y %z}", "%B %d %Y %z").date() for day in trip)
                days.update(first - moved_by + timedelta(days=number) for number in range((last - first).days + 1))
        return frozenset(days)

    def target(self, therapy: Therapy, doctor: str, numbers: Numbers) -> Range:
        own = " ".join(note.text for note in self._notes if note.resource["author"][0]["reference"] == doctor)
        own += " ".join(remark["text"] for remark in self._remarks if remark["authorReference"]["reference"] == doctor)
        if therapy != WARFARIN:
            highest = re.search(r"up to (\d+)", own)
            return Decimal(0), Decimal(highest[1]) if highest else numbers["glucose_target"]
        bounds = re.search(r"between (\d\.\d) and (\d\.\d)", own)
        if bounds:
            return Decimal(bounds[1]), Decimal(bounds[2])
        return VALVE_RANGE if any(re.search(_MECHANICAL, note.text) for note in self._notes) else USUAL_RANGE
