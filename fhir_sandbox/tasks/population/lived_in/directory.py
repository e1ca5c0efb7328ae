"""What lived-in charts share: organizations, places, staff, drugs and forms. Each is added when it is first needed."""

from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import OURS, hl7_coding, hl7_concept, pointer, pointer_to_doctor
from fhir_sandbox.tasks.population.directory import Directory
from fhir_sandbox.tasks.population.lived_in.claims import claim_profile
from fhir_sandbox.tasks.population.lived_in.identifiers import draw_npi
from fhir_sandbox.tasks.population.lived_in.records import DAY, LivedInRecords
from fhir_sandbox.tasks.population.people import Person, draw_person

SHARED_TYPES = frozenset(
    ("Organization", "Location", "Endpoint", "Practitioner", "PractitionerRole", "Medication", "Questionnaire")
)
PRIMARY_CARE = "primary-care"
_OF_EACH_SPECIALTY = 3
_CLIA = "urn:oid:2.16.840.1.113883.4.7"
_NAIC = "urn:oid:2.16.840.1.113883.6.300"
_SDC_QUESTIONNAIRE = "http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire"


class Clinician(NamedTuple):
    person: dict[str, str]  # a Reference to the Practitioner
    role: dict[str, str]  # and to the PractitionerRole
    specialty: str  # a key of staff.yaml


class LivedInDirectory(Directory):
    def __init__(self, records: LivedInRecords) -> None:
        super().__init__(records)
        self.records = records
        self._clinicians: dict[str, Clinician] = {}  # by the Practitioner's id
        self._specialists: dict[tuple[str, int], Clinician] = {}
        self._others: dict[tuple[str, str], dict[str, str]] = {}  # References, by type and key

    def hire(self, number: str, specialty: str = PRIMARY_CARE) -> Resource:
        records = self.records
        gender = records.random.choice(("female", "male"))
        person = draw_person(records.random, gender)
        name: dict[str, Json] = {"family": person.family, "given": [person.given]}
        suffix = records.catalogue("staff", specialty).get("suffix")
        if suffix:
            name = {"text": f"{person.given} {person.family}, {suffix}", **name, "suffix": [suffix]}
        else:
            name = {"text": f"Dr. {person.given} {person.family}", **name, "prefix": ["Dr."]}
        identifier = {"system": OURS + "staff", "value": number}
        hired = records.add(
            "Practitioner", self._long_ago(), identifier=[identifier], active=True, name=[name], gender=gender
        )
        self.clinician(hired, specialty)
        return hired

    def clinician(self, practitioner: Resource, specialty: str = PRIMARY_CARE) -> Clinician:
        """Gives a practitioner, who may have been hired for plain charts, a role here and all that US Core asks for."""
        if practitioner["id"] not in self._clinicians:
            records = self.records
            facts = records.catalogue("staff", specialty)
            practitioner["identifier"][1:] = [draw_npi(records.random)]
            practitioner |= self._contact()
            claim_profile(practitioner)
            role = records.add(
                "PractitionerRole",
                self._long_ago(),
                active=True,
                practitioner=pointer_to_doctor(practitioner),
                organization=self.medical_center,
                code=[records.concept("staff", facts["role"])],
                specialty=[records.concept("staff", specialty)],
                location=[self.place(facts["place"])],
                telecom=self._contact()["telecom"],
                endpoint=[dict(self._endpoint)],
            )
            person = pointer_to_doctor(practitioner)
            self._clinicians[practitioner["id"]] = Clinician(person, pointer(role, person["display"]), specialty)
        return self._clinicians[practitioner["id"]]

    def specialist(self, specialty: str, day: date) -> Clinician:
        """Returns one of the specialty's staff: always the same one for a day, such as a patient's day of birth."""
        key = specialty, day.toordinal() // 2 % _OF_EACH_SPECIALTY
        if key not in self._specialists:
            self._specialists[key] = self.clinician(self.hire(self.records.new_number(), specialty))
        return self._specialists[key]

    def place(self, name: str) -> dict[str, str]:
        """Returns a Reference to the Location of an entry of staff.yaml."""
        if ("Location", name) not in self._others:
            records = self.records
            location = records.add(
                "Location",
                self._long_ago(),
                status="active",
                name=records.catalogue("staff", name)["called"],
                type=[records.concept("staff", name)],
                telecom=self._contact()["telecom"],
                address=self._contact()["address"][0],
                managingOrganization=self.medical_center,
            )
            self._others["Location", name] = pointer(location, location["name"])
        return dict(self._others["Location", name])

    @cached_property
    def medical_center(self) -> dict[str, str]:
        return self._add_organization(f"{self._campus.address['city']} Medical Center", "prov", self._contact())

    @cached_property
    def laboratory(self) -> dict[str, str]:
        name = f"{self.medical_center['display']} Laboratory"
        return self._add_organization(name, "dept", self._contact(), self._clia(), partOf=self.medical_center)

    def outside_laboratory(self, name: str) -> dict[str, str]:
        """Returns a Reference to the Organization of an entry of outside.yaml."""
        if ("Organization", name) not in self._others:
            facts = self.records.catalogue("outside", name)
            contact = {"address": [facts["address"] | {"country": "US"}]}
            self._others["Organization", name] = self._add_organization(facts["called"], "prov", contact, self._clia())
        return dict(self._others["Organization", name])

    def medication(self, name: str) -> dict[str, str]:
        """Returns a Reference to the Medication of an entry of medications.yaml."""
        if ("Medication", name) not in self._others:
            code = self.records.concept("medications", name)
            drug = self.records.add("Medication", self._long_ago(), code=code, status="active")
            self._others["Medication", name] = pointer(drug, code["text"])
        return dict(self._others["Medication", name])

    def has_medication(self, name: str) -> bool:
        return ("Medication", name) in self._others

    def questionnaire(self, name: str) -> str:
        """Returns the canonical URL of a form of questionnaires.yaml."""
        url = f"{OURS}Questionnaire/{name}"
        if ("Questionnaire", name) not in self._others:
            records = self.records
            facts = records.catalogue("questionnaires", name)
            items = [
                {
                    "linkId": question,
                    "code": [records.coding("questionnaires", question)],
                    "text": records.catalogue("questionnaires", question)["name"],
                    "type": "choice",
                    "answerOption": [
                        {"valueCoding": records.coding("questionnaires", key)} for key in facts["answers"]
                    ],
                }
                for question in facts["questions"]
            ]
            code = [records.coding("questionnaires", name)]
            form = records.add(
                "Questionnaire", self._long_ago(), url=url, title=facts["name"], status="active", code=code, item=items
            )
            form["meta"]["profile"] = [_SDC_QUESTIONNAIRE]
            self._others["Questionnaire", name] = pointer(form)
        return url

    def insure(self, patient: dict[str, str], born: date) -> Resource:
        records = self.records
        first_day = date(records.now.year - records.random.randint(7, 21), 1, 1)
        medicare_from = date(born.year + 65, born.month, 1)
        if medicare_from < (records.now - 2 * 366 * DAY).date():
            plan, since = "medicare", medicare_from
        else:
            plan, since = records.draw_from("insurance"), max(first_day, born)
        facts = records.catalogue("social", plan)
        member = f"M{records.random.randrange(10**9):09}"
        classes = [{"type": hl7_concept("coverage-class", "plan"), "value": plan.upper(), "name": facts["name"]}]
        if facts.get("through_work"):
            payer = self._organization("{} Health Plan", records.random.randrange(3), "pay")
            group = f"{records.random.randrange(10**6):06}"
            classes.append(
                {"type": hl7_concept("coverage-class", "group"), "value": group, "name": f"Employer {group}"}
            )
        else:
            payer = self._organization(facts["name"], 0, "pay")
        return records.add(
            "Coverage",
            records.ago(24 * 15, 24 * min(365, (records.now.date() - born).days - 2)),
            identifier=[
                {"type": hl7_concept("v2-0203", "MB", "Member Number"), "system": OURS + "member", "value": member}
            ],
            status="active",
            type=records.concept("social", plan),
            subscriberId=member,
            beneficiary=patient,
            relationship=hl7_concept("subscriber-relationship", "self"),
            period={"start": since.isoformat()},
            payor=[payer],
            **{"class": classes},
        )

    def _opening(self, day: datetime) -> datetime:
        return self.records.on_the_day(day, 9)

    def _organization(self, pattern: str, number: int, kind: str) -> dict[str, str]:
        if (pattern, number) not in self._organizations:
            random = self.records.random
            person = draw_person(random, "female")
            identifier = {"system": _NAIC, "value": f"{random.randrange(10**5):05}"} if kind == "pay" else None
            name = pattern.format(person.address["city"])
            self._organizations[pattern, number] = self._add_organization(name, kind, _contact_of(person), identifier)
        return dict(self._organizations[pattern, number])

    def _add_organization(
        self, name: str, kind: str, contact: dict[str, Json], identifier: Json = None, **more: Json
    ) -> dict[str, str]:
        organization = self.records.add(
            "Organization",
            self._long_ago(),
            identifier=[identifier or draw_npi(self.records.random)],
            active=True,
            type=[hl7_concept("organization-type", kind)],
            name=name,
            **contact | more,
        )
        return pointer(organization, name)

    @cached_property
    def _campus(self) -> Person:
        return draw_person(self.records.random, "female")

    @cached_property
    def _endpoint(self) -> dict[str, str]:
        endpoint = self.records.add(
            "Endpoint",
            self._long_ago(),
            status="active",
            connectionType=hl7_coding("endpoint-connection-type", "direct-project"),
            name="Direct messages",
            managingOrganization=self.medical_center,
            payloadType=[{"text": "Any document"}],
            address="mailto:clinics@direct.hospital.example.org",
        )
        return pointer(endpoint)

    def _contact(self) -> dict[str, Json]:
        return _contact_of(self._campus)

    def _clia(self) -> dict[str, str]:
        """A real number starts with that of a state, which 00 is not."""
        return {"system": _CLIA, "value": f"00D{self.records.random.randrange(10**7):07}"}

    def _long_ago(self) -> datetime:
        return self.records.ago(24 * 700, 24 * 2000)


def _contact_of(person: Person) -> dict[str, Json]:
    return {
        "telecom": [{"system": "phone", "value": person.phone, "use": "work"}],
        "address": [person.address | {"use": "work", "country": "US"}],
    }
