"""The Patient, with US Core's extensions, and the relative whom the hospital would call."""

from datetime import date, timedelta

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer, pointer_to_doctor
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.claims import US_CORE
from fhir_sandbox.tasks.population.lived_in.outline import CHILDREN, Outline
from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords, last_updated
from fhir_sandbox.tasks.population.people import draw_person

_LANGUAGES = {"en": "English", "es": "Spanish"}


def register(records: LivedInRecords, outline: Outline, practitioner: Resource, organization: Json) -> Resource:
    person = draw_person(records.random, outline.gender)
    is_adult = outline.kind not in CHILDREN
    names: list[Json] = [{"use": "official", "family": person.family, "given": [person.given]}]
    addresses = [person.address | {"country": "US"}]
    if "suffix" in outline.traits and outline.gender == "male":
        names[0]["suffix"] = [records.random.choice(("Jr.", "III"))]
    if "former-name" in outline.traits and is_adult:
        family = draw_person(records.random, outline.gender).family
        period = {"start": outline.born.isoformat(), "end": _day_in_adult_life(records, outline.born)}
        names.append({"use": "old", "family": family, "given": [person.given], "period": period})
    if "former-address" in outline.traits and is_adult:
        moved = _day_in_adult_life(records, outline.born)
        addresses[0]["period"] = {"start": moved}
        addresses.append(draw_person(records.random, outline.gender).address | {"use": "old", "period": {"end": moved}})
    ethnicity = records.draw_from("ethnicity")
    language = records.catalogue("social", ethnicity).get("language", "en") if records.chance(0.4) else "en"
    spoken = {"coding": [{"system": "urn:ietf:bcp:47", "code": language}], "text": _LANGUAGES[language]}
    days_old = (records.now.date() - outline.born).days
    return records.add(
        "Patient",
        records.ago(24 * 15, 24 * min(700, days_old - 2)),
        extension=_extensions(records, outline, ethnicity),
        identifier=[medical_record_number(records)],
        active=True,
        name=names,
        telecom=[{"system": "phone", "value": person.phone, "use": "mobile"}],
        gender=outline.gender,
        birthDate=outline.born.isoformat(),
        address=addresses,
        communication=[{"language": spoken, "preferred": True}],
        generalPractitioner=[pointer_to_doctor(practitioner)],
        managingOrganization=organization,
    )


def medical_record_number(records: LivedInRecords) -> dict[str, Json]:
    kind = hl7_concept("v2-0203", "MR", "Medical record number")
    return {"type": kind, "system": OURS + "mrn", "value": records.new_number()}


def add_relative(chart: LivedInChart) -> Resource:
    """A child's is the mother, through whose work the child may be insured."""
    records = chart.hospital
    is_child = chart.outline.kind in CHILDREN
    relation = "mother" if is_child else records.draw_from("relative", chart.age())
    other_gender = "male" if chart.gender == "female" else "female"
    gender = records.catalogue("social", relation).get("gender", other_gender)
    person = draw_person(records.random, gender)
    home = {key: value for key, value in chart.patient["address"][0].items() if key != "period"}
    lives_there = relation in ("mother", "spouse")
    relative = chart.add(
        "RelatedPerson",
        last_updated(chart.patient),
        active=True,
        relationship=[records.concept("social", relation)],
        name=[{"use": "official", "family": chart.family if lives_there else person.family, "given": [person.given]}],
        telecom=[{"system": "phone", "value": person.phone, "use": "mobile"}],
        gender=gender,
        address=[home if lives_there else person.address],
    )
    if is_child:
        chart.patient["telecom"][0]["value"] = person.phone
    if is_child and len(chart.coverage["class"]) > 1:
        chart.coverage["subscriber"] = pointer(relative)
        chart.coverage["relationship"] = hl7_concept("subscriber-relationship", "child")
    return relative


def _day_in_adult_life(records: LivedInRecords, born: date) -> str:
    grown_up = born + timedelta(days=18 * 366)
    days = max(1, (records.now.date() - grown_up).days - 800)
    return (grown_up + timedelta(days=records.random.randrange(days))).isoformat()


def _extensions(records: LivedInRecords, outline: Outline, ethnicity: str) -> list[Json]:
    has_tribe = "tribe" in outline.traits
    race = "american-indian" if has_tribe else records.draw_from("race")
    extensions = [_origin(records, "us-core-race", race), _origin(records, "us-core-ethnicity", ethnicity)]
    if has_tribe:
        tribe = records.concept("social", records.draw_from("tribe"))
        parts = [
            {"url": "tribalAffiliation", "valueCodeableConcept": tribe},
            {"url": "isEnrolled", "valueBoolean": records.chance(0.7)},
        ]
        extensions.append({"url": US_CORE + "us-core-tribal-affiliation", "extension": parts})
    sex = records.coding("social", f"{outline.gender}-sex")["code"]
    extensions.append({"url": US_CORE + "us-core-birthsex", "valueCode": outline.gender[0].upper()})
    extensions.append({"url": US_CORE + "us-core-sex", "valueCode": sex})
    if outline.kind not in CHILDREN:
        identity = "nonbinary" if "nonbinary" in outline.traits else outline.gender
        concept = records.concept("social", f"{identity}-identity")
        extensions.append({"url": US_CORE + "us-core-genderIdentity", "valueCodeableConcept": concept})
    return extensions


def _origin(records: LivedInRecords, extension: str, name: str) -> dict[str, Json]:
    """Returns the extension for a race or an ethnicity."""
    facts = records.catalogue("social", name)
    parts: list[Json] = [{"url": "ombCategory", "valueCoding": records.coding("social", name)}]
    if "detailed" in facts and records.chance(0.4):
        parts.append({"url": "detailed", "valueCoding": records.coding("social", facts["detailed"])})
    parts.append({"url": "text", "valueString": facts["name"]})
    return {"url": US_CORE + extension, "extension": parts}
