"""Reading a patient's resources into a Record. What is in error, or has no time, is left out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import pointer_to_doctor
from fhir_sandbox.tasks.population.lived_in.writing.concepts import codes_of, generic_name, time_of, topic_key, words_of
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Order, Problem, Setting, Visit
from fhir_sandbox.tasks.population.lived_in.writing.observations import read_observations
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_sentence

_NEVER_HAPPENED = {"entered-in-error", "cancelled", "not-done", "planned", "draft", "revoked", "refuted"}
_SETTINGS: dict[str, Setting] = {"EMER": "emergency", "IMP": "inpatient", "OBSENC": "inpatient", "VR": "virtual"}
_NO_ALLERGY = re.compile(r"no known|nkda", re.I)
_FILLS = ("MedicationDispense", "MedicationAdministration", "MedicationStatement")
_NAMED = ("Condition", "AllergyIntolerance", "Procedure", "ServiceRequest", "FamilyMemberHistory", "Consent")


def read_record(chart: Chart, resources: Sequence[Resource], zone: tzinfo) -> Record:
    return _Reader(chart, resources, zone).read()


class _Reader:
    def __init__(self, chart: Chart, resources: Sequence[Resource], zone: tzinfo) -> None:
        self.zone = zone
        self.hospital = chart.hospital
        self.record = Record(chart, self.hospital.now.astimezone(zone))
        self.everything = list(resources)
        self.by_type: dict[str, list[Resource]] = defaultdict(list)
        for resource in resources:
            states = [resource.get("status")]
            if "verificationStatus" in resource:
                states += codes_of(resource["verificationStatus"])
            if _NEVER_HAPPENED.isdisjoint(states):
                self.by_type[resource["resourceType"]].append(resource)
        self.medications = {reference_to(drug): drug for drug in self.by_type["Medication"]}
        self.classes = {
            generic_name(drug["name"]): drug["class"] for drug in self.hospital.entries("medications").values()
        }

    def read(self) -> Record:
        record = self.record
        record.died = self.time(record.chart.patient, "deceasedDateTime")
        record.problems = sorted(map(self.problem, self.by_type["Condition"]), key=lambda problem: problem.recorded)
        record.orders = sorted(map(self.order, self.by_type["MedicationRequest"]), key=lambda order: order.start)
        record.visits = sorted(self.visits(), key=lambda visit: visit.start)
        record.procedures = self.events("Procedure", "code", "performedDateTime", "performedPeriod")
        for place, procedure in enumerate(record.procedures):
            key = topic_key(record.data("procedures"), procedure.name)
            if key:
                name = record.data("procedures")[key].get("called", in_sentence(procedure.name))
                record.procedures[place] = replace(procedure, name=name, detail=key)
        record.vaccines = self.events("Immunization", "vaccineCode", "occurrenceDateTime")
        record.requests = self.events("ServiceRequest", "code", "authoredOn")
        record.allergies = self.allergies()
        record.relatives = self.by_type["RelatedPerson"]
        read_observations(record, self.by_type["Observation"], self.zone)
        self.read_names()
        return record

    def time(self, resource: Json, *keys: str) -> datetime | None:
        return time_of(resource, self.zone, *keys)

    def updated(self, resource: Resource) -> datetime:
        return self.time(resource.get("meta", {}), "lastUpdated") or self.record.now

    def events(self, type_name: str, code_key: str, *time_keys: str) -> list[Event]:
        found = []
        for resource in self.by_type[type_name]:
            at = self.time(resource, *time_keys)
            name = words_of(resource.get(code_key, {}))
            if at and name:
                found.append(Event(resource, name, at))
        return sorted(found, key=lambda event: event.at)

    def allergies(self) -> list[Event]:
        found = []
        for allergy in self.by_type["AllergyIntolerance"]:
            name = words_of(allergy.get("code", {}))
            if "active" in codes_of(allergy.get("clinicalStatus", {})) and not _NO_ALLERGY.search(name):
                signs = [
                    words_of(sign) for reaction in allergy.get("reaction", ()) for sign in reaction["manifestation"]
                ]
                at = self.time(allergy, "recordedDate") or self.updated(allergy)
                found.append(Event(allergy, in_sentence(name), at, ", ".join(signs).lower()))
        return found

    def problem(self, condition: Resource) -> Problem:
        code = condition.get("code", {})
        name = words_of(code)
        displays = [coding["display"] for coding in code.get("coding", ()) if "display" in coding]
        is_listed = any("encounter-diagnosis" not in codes_of(kind) for kind in condition.get("category", ()))
        known = [
            (file, topic_key(self.record.data(file), words))
            for words in (*displays[:1], name)
            for file in ("illnesses", "conditions")
        ]
        other = ("conditions" if is_listed else "illnesses", "other")
        file, key = next(((file, key) for file, key in known if key), other)
        topic = self.record.data(file)[key]
        recorded = self.time(condition, "recordedDate", "onsetDateTime") or self.updated(condition)
        ended = self.time(condition, "abatementDateTime")
        if not ended and {"resolved", "inactive"} & set(codes_of(condition.get("clinicalStatus", {}))):
            ended = self.updated(condition)
        usual = self.hospital.entries("conditions").get(key, {}).get("medications", ())
        drugs = [self.hospital.catalogue("medications", drug)["name"] for choice in usual for drug in choice]
        icd10 = [coding["code"] for coding in code.get("coding", ()) if "icd-10" in coding.get("system", "")]
        return Problem(
            reference=reference_to(condition),
            name=topic.get("called") or in_sentence(name or "unnamed problem"),
            key=key,
            topic=topic,
            is_acute=file == "illnesses",
            icd10=next(iter(icd10), None),
            onset=self.time(condition, "onsetDateTime") or recorded,
            recorded=recorded,
            ended=ended,
            usual_drugs=frozenset(map(generic_name, drugs)),
        )

    def drug(self, resource: Resource) -> str:
        reference = resource.get("medicationReference", {})
        concept = resource.get("medicationCodeableConcept")
        concept = concept or self.medications.get(reference.get("reference"), {}).get("code", {})
        return generic_name(words_of(concept) or reference.get("display", "unnamed drug"))

    def order(self, request: Resource) -> Order:
        dosage = request.get("dosageInstruction", [{}])[0]
        start = self.time(request, "authoredOn") or self.updated(request)
        course = dosage.get("timing", {}).get("repeat", {}).get("boundsDuration")
        end = None
        if course:
            end = start + float(course["value"]) * DAY
        elif request["status"] != "active":
            end = self.updated(request)
        drug = self.drug(request)
        return Order(
            reference=reference_to(request),
            drug=drug,
            drug_class=self.classes.get(drug),
            sig=dosage.get("text", "").replace(" ug ", " mcg ").rstrip("."),
            reasons=frozenset(reason.get("reference", "") for reason in request.get("reasonReference", ())),
            start=start,
            end=end,
            stop_reason=words_of(request.get("statusReason", {})) or None,
            is_inpatient=any("inpatient" in codes_of(category) for category in request.get("category", ())),
            is_course=bool(course),
            is_reported=request["intent"] == "plan",
        )

    def visits(self) -> list[Visit]:
        record = self.record
        problems = {problem.reference: problem for problem in record.problems}
        diagnosed = defaultdict(list)
        for condition in self.by_type["Condition"]:
            diagnosed[condition.get("encounter", {}).get("reference")].append({"reference": reference_to(condition)})
        visits = []
        for encounter in self.by_type["Encounter"]:
            start = self.time(encounter, "period")
            if start is None or start > record.now:
                continue
            end = self.time(encounter["period"], "end")
            links = [*encounter.get("reasonReference", ()), *diagnosed[reference_to(encounter)]]
            reasons: dict[str, Problem] = {}
            for link in links:
                problem = problems.get(link.get("reference", ""))
                if problem:
                    reasons.setdefault(problem.name, problem)
            people = [taking_part.get("individual", {}) for taking_part in encounter.get("participant", ())]
            doctors = [person for person in people if person.get("reference", "").startswith("Practitioner/")]
            concepts = [*encounter.get("type", ()), *encounter.get("reasonCode", ())]
            visit = Visit(
                resource=encounter,
                setting=_SETTINGS.get(encounter["class"].get("code"), "office"),
                kind=" ".join(map(words_of, concepts)).lower(),
                start=start,
                end=min(end or record.now, record.now),
                is_over=end is not None,
                reasons=list(reasons.values()),
                doctor=next(iter(doctors), pointer_to_doctor(record.chart.practitioner)),
            )
            visits.append(visit)
        return visits

    def read_names(self) -> None:
        """Notes what the chart names anywhere, even in error, since a fact of the notes' own must be none of it."""
        record = self.record
        names = set()
        for resource in self.everything:
            type_name = resource["resourceType"]
            if type_name in _NAMED:
                names.add(type_name)
                names.update(words_of(part.get("code", {})) for part in (resource, *resource.get("condition", ())))
            elif type_name == "MedicationRequest" or type_name in _FILLS:
                drug = self.drug(resource)
                names.update((drug, self.classes.get(drug, "")))
                if type_name == "MedicationStatement" and resource["status"] == "stopped":
                    record.listed_as_stopped.add(drug)
                times = ("authoredOn", "whenHandedOver", "dateAsserted", "effectiveDateTime")
                at = self.time(resource, *times) or self.updated(resource)
                record.last_taken[drug] = max(at, record.last_taken.get(drug, at))
        names.update(answers[0].name for answers in record.answers.values())
        names.update(series[0].name for series in record.series.values())
        record.coded_words = "\n".join(sorted(names)).lower()
