"""The clinic around a patient: its doctors and their slots, pharmacies and insurers."""

from datetime import datetime, timedelta
from typing import NamedTuple

from fhir_sandbox import Hospital

from ..ehr._fhir import Spec, reference

PHARMACY = "http://hospital.example.org/preferred-pharmacy"
ACCEPTING = "http://hospital.example.org/accepting-patients"
_LANGUAGES = ("Spanish", "Portuguese", "Vietnamese", "Russian")
_PHARMACIES = (
    "Birchwood",
    "Harborview",
    "Lantern",
    "Millbrook",
    "Quarry Hill",
    "Stonegate",
    "Tidewater",
    "Wren Street",
)
_INSURERS = ("Alder Mutual", "Copperline", "Evergate", "Northlight", "Pinecrest", "Summitway")
_DOCTORS = 4
_DAYS = 8


class Slot(NamedTuple):
    resource: Spec
    doctor: Spec
    start: datetime
    by_video: bool

    def __str__(self) -> str:
        return f"{day_of(self.start)} at {self.start:%H:%M} with {name_of(self.doctor)}"


def day_of(time: datetime) -> str:
    return f"{time:%A, %B} {time.day}"


def name_of(resource: Spec) -> str:
    return str(resource["name"] if isinstance(resource["name"], str) else resource["name"][0]["text"])


def named(resource: Spec) -> Spec:
    return {"reference": reference(resource), "display": name_of(resource)}


class Clinic:
    """Two doctors speak `language`, and only `speaker` takes new patients. The last doctor is the patient's own."""

    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital
        random = hospital.random
        self.language, other = random.sample(_LANGUAGES, 2)
        others = random.sample([(self.language, True), (self.language, False), (other, True)], _DOCTORS - 1)
        self.doctors: list[Spec] = []
        self.slots: list[Slot] = []
        for language, accepts in (*others, (None, True)):
            self._hire(language, accepts)
        self.speaker = self.doctors[others.index((self.language, True))]
        self.pharmacies = [
            self._organization(f"{pharmacy} Pharmacy", "Pharmacy") for pharmacy in random.sample(_PHARMACIES, 3)
        ]
        self.insurers = [self._organization(f"{insurer} Health", "Insurer") for insurer in random.sample(_INSURERS, 2)]

    def free(self, first_day: int = 1, last_day: int = 30, video: bool = True, time: str = "any") -> list[Slot]:
        """Returns the free slots, earliest first. Today is day 0."""
        today = self._hospital.now.date()
        return [
            slot
            for slot in sorted(self.slots, key=lambda slot: slot.start)
            if slot.resource["status"] == "free"
            and first_day <= (slot.start.date() - today).days <= last_day
            and (video or not slot.by_video)
            and time in ("any", "morning" if slot.start.hour < 12 else "afternoon")
        ]

    def _hire(self, language: str | None, accepts: bool) -> None:
        hospital = self._hospital
        number = len(self.doctors)
        doctor = hospital.hire()
        role = next(
            resource for resource in reversed(hospital.resources) if resource["resourceType"] == "PractitionerRole"
        )
        role["extension"] = [{"url": ACCEPTING, "valueBoolean": accepts}]
        doctor["communication"] = [{"text": spoken} for spoken in ("English", language) if spoken]
        name = doctor["name"][0]
        while any(colleague["name"][0]["family"] == name["family"] for colleague in self.doctors):
            name["family"] = name["family"] + "ley"
            name["text"] = name["text"] + "ley"
        role["practitioner"] = named(doctor)
        self.doctors.append(doctor)
        at = hospital.ago(24 * 30, 24 * 60)
        schedule = hospital.add("Schedule", at, active=True, actor=[named(doctor)])
        days = [day for ahead in range(14) if (day := hospital.now + timedelta(days=ahead)).weekday() < 5][:_DAYS]
        for count, day in enumerate(days):
            for half, hour in enumerate((9, 13)) if count else [(1, 13)]:
                start = day.replace(hour=hour, minute=0) + timedelta(minutes=30 * number)
                turn = count + number + half
                by_video = bool(count) and turn % 3 == 0
                slot = hospital.add(
                    "Slot",
                    at,
                    serviceType=[{"text": "video" if by_video else "in person"}],
                    schedule={"reference": reference(schedule), "display": name_of(doctor)},
                    status="busy" if (turn + 2 * count) % 5 == 4 and count else "free",
                    start=hospital.instant(start),
                    end=hospital.instant(start + timedelta(minutes=30)),
                )
                self.slots.append(Slot(slot, doctor, start, by_video))

    def _organization(self, name: str, kind: str) -> Spec:
        at = self._hospital.ago(24 * 700, 24 * 2000)
        return self._hospital.add("Organization", at, active=True, type=[{"text": kind}], name=name)
