"""What lies in no chart: the hospital, its staff and their schedules, pharmacies and insurers."""

from datetime import date, datetime, timedelta
from functools import cached_property

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer, pointer_to_doctor
from fhir_sandbox.tasks.population.people import draw_person
from fhir_sandbox.tasks.population.records import HospitalRecords

_OF_EACH = 4  # pharmacies, and insurers
_FIRST_HOUR = 14  # UTC
_SLOT = timedelta(minutes=30)


class Directory:
    """Adds an organization when it is first needed, which keeps a task's setup small. A `patient` is a Reference."""

    def __init__(self, hospital: HospitalRecords) -> None:
        self._hospital = hospital
        self._organizations: dict[tuple[str, int], dict[str, str]] = {}

    @cached_property
    def medical_center(self) -> dict[str, str]:
        return self._organization("{} Medical Center", 0, "prov")

    def pharmacy(self, born: date) -> dict[str, str]:
        """Returns the pharmacy of the patient who was born on this day."""
        return self._organization("{} Pharmacy", born.toordinal() // 2 % _OF_EACH, "prov")

    def insure(self, patient: dict[str, str], born: date) -> Resource:
        hospital = self._hospital
        since = hospital.ago(24 * 365 * 21, 24 * 365 * 22).replace(month=1, day=1)
        return hospital.add(
            "Coverage",
            hospital.ago(24 * 15, 24 * 365),
            status="active",
            subscriberId=f"M{hospital.random.randrange(10**9):09}",
            beneficiary=patient,
            relationship=hl7_concept("subscriber-relationship", "self"),
            period={"start": max(since.date(), born).isoformat()},
            payor=[self._organization("{} Health Plan", hospital.random.randrange(_OF_EACH), "pay")],
        )

    def hire(self, number: str) -> Resource:
        hospital = self._hospital
        gender = hospital.random.choice(("female", "male"))
        at = hospital.ago(24 * 700, 24 * 2000)
        person = draw_person(hospital.random, gender)
        name = {
            "text": f"Dr. {person.given} {person.family}",
            "family": person.family,
            "given": [person.given],
            "prefix": ["Dr."],
        }
        identifier = {"system": OURS + "staff", "value": number}
        hired = hospital.add("Practitioner", at, identifier=[identifier], active=True, name=[name], gender=gender)
        hospital.add(
            "PractitionerRole",
            at,
            active=True,
            practitioner=pointer_to_doctor(hired),
            organization=self.medical_center,
            code=[hl7_concept("practitioner-role", "doctor", "Doctor")],
        )
        return hired

    def schedule(self, practitioner: Resource, days: int, per_day: int) -> list[Resource]:
        hospital = self._hospital
        at = hospital.ago(24 * 30, 24 * 60)
        schedule = hospital.add("Schedule", at, active=True, actor=[pointer_to_doctor(practitioner)])
        mornings = (self._opening(hospital.now + timedelta(days=n)) for n in range(1, 3 * days + 3))
        working = [day for day in mornings if day.weekday() < 5][:days]
        return [
            hospital.add(
                "Slot",
                at,
                schedule=pointer(schedule),
                status="free",
                start=hospital.instant(start),
                end=hospital.instant(start + _SLOT),
            )
            for day in working
            for start in (day + _SLOT * number for number in range(per_day))
        ]

    def book(self, patient: dict[str, str], slot: Resource, practitioner: Resource) -> Resource:
        at = self._hospital.ago(24 * 2, 24 * 28)
        slot["status"] = "busy"
        slot["meta"]["lastUpdated"] = self._hospital.instant(at)
        actors = (patient, pointer_to_doctor(practitioner))
        return self._hospital.add(
            "Appointment",
            at,
            status="booked",
            serviceType=[self._hospital.concept("services", "follow-up")],
            start=slot["start"],
            end=slot["end"],
            slot=[pointer(slot)],
            participant=[{"actor": actor, "status": "accepted"} for actor in actors],
        )

    def _opening(self, day: datetime) -> datetime:
        """Returns the time of that day's first slot."""
        return day.replace(hour=_FIRST_HOUR, minute=0, second=0)

    def _organization(self, pattern: str, number: int, kind: str) -> dict[str, str]:
        if (pattern, number) not in self._organizations:
            hospital = self._hospital
            person = draw_person(hospital.random, "female")
            organization = hospital.add(
                "Organization",
                hospital.ago(24 * 700, 24 * 2000),
                active=True,
                type=[hl7_concept("organization-type", kind)],
                name=pattern.format(person.address["city"]),
                telecom=[{"system": "phone", "value": person.phone, "use": "work"}],
                address=[person.address | {"use": "work"}],
            )
            self._organizations[pattern, number] = pointer(organization, organization["name"])
        return self._organizations[pattern, number]
