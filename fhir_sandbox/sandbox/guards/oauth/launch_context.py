"""The patient, the encounter and the user of a launch: checking those that are named, and choosing the rest."""

import re
from collections.abc import Sequence
from urllib.parse import urlencode

from msgspec.structs import replace

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.parsing import read_pairs, read_query
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, OAuthError
from fhir_sandbox.sandbox.guards.tokens import LaunchContext, fixed_patient

USER_TYPES = ("Practitioner", "PractitionerRole", "Patient", "RelatedPerson")
# These two words are those of SMART Health IT's launcher.
AUTO = "AUTO"
NONE = "NONE"
THE_PATIENT = "Patient"  # as a user: whoever the launch's patient is
_POSSIBLE_MRN = re.compile(r"\b(?=[\w-]*\d)\w[\w-]{3,62}\w\b")
_MOST_MRNS = 100


def find(records: Records, type_name: str, pairs: Sequence[tuple[str, str]], count: int) -> list[Resource]:
    branches = read_query([type_name], read_pairs(urlencode(pairs)), Setting()).branches
    return [version.resource or {} for version in records.search(branches, count).versions]


def checked(authority: Authority, asked: LaunchContext) -> LaunchContext:
    """Returns the context with plain ids, and with the patient whom the encounter or the user implies.

    The words AUTO and NONE, and the user THE_PATIENT, stay for `completed`. Raises OAuthError.
    """
    fixed = fixed_patient(authority.state)
    patient = fixed
    encounter = asked.encounter
    user = asked.user
    with authority.records() as records:
        if asked.patient and asked.patient != NONE:
            patient = asked.patient.removeprefix("Patient/")
            if fixed and patient != fixed:
                raise _refusal(f"every launch here is for Patient/{fixed} (--smart-patient)")
        if patient:
            _read(records, "Patient", patient)
        if encounter and encounter not in (AUTO, NONE):
            encounter = encounter.removeprefix("Encounter/")
            subject = _read(records, "Encounter", encounter).get("subject")
            patient = _same_patient(patient, subject, f"Encounter/{encounter}")
        if user and user != THE_PATIENT:
            user = user if "/" in user else f"Practitioner/{user}"
            patient = _patient_with_user(records, patient, user)
    return replace(asked, patient=patient, encounter=encounter, user=user)


def completed(authority: Authority, context: LaunchContext) -> LaunchContext:
    """Settles the words in a checked context, whose patient is now known if it has one. Raises OAuthError."""
    encounter = None if context.encounter in (AUTO, NONE) else context.encounter
    if context.encounter == AUTO and context.patient:
        with authority.records() as records:
            encounter = _current_encounter(records, context.patient)
    user = context.user
    if user == THE_PATIENT:
        if not context.patient:
            raise _refusal("the user is to be the patient, but the launch has no patient")
        user = f"Patient/{context.patient}"
    return replace(context, encounter=encounter, user=user)


def usual_practitioner(authority: Authority, patient: str | None) -> str | None:
    """Returns the patient's general practitioner, or else the first Practitioner, if there is any."""
    with authority.records() as records:
        found = []
        if patient:
            found = find(records, "Practitioner", [("_has:Patient:general-practitioner:_id", patient)], 1)
        found = found or find(records, "Practitioner", [], 1)
    return f"Practitioner/{found[0]['id']}" if found else None


def patient_of_task(authority: Authority) -> str | None:
    """Returns the one patient whom the prompt names by id or by MRN.

    The goal is never asked, since whom a task is about may be what the agent has to find out.
    """
    with authority.base.sandboxes.enter(authority.base.id) as sandbox:
        prompt = sandbox.prompt or ""
        records = sandbox.records()
        ids = {named.removeprefix("Patient/").rstrip(".") for named in references.patients_named(prompt)}
        mrns = sorted(set(_POSSIBLE_MRN.findall(prompt)))
        if len(mrns) > _MOST_MRNS:
            return None
        if mrns:
            ids.update(patient["id"] for patient in find(records, "Patient", [("identifier", ",".join(mrns))], 2))
        if len(ids) == 1 and records.exists("Patient", min(ids)):
            return min(ids)
    return None


def display_name(person: Resource) -> str:
    name = person.get("name", [{}])[0]
    words = " ".join(filter(None, [*name.get("given", ()), name.get("family")]))
    return str(words or name.get("text", person["id"]))


def _patient_with_user(records: Records, patient: str | None, user: str) -> str | None:
    """A patient, or someone related to one, can launch for that chart alone."""
    type_name, _, id = user.partition("/")
    if type_name not in USER_TYPES:
        raise _refusal(f"the user must be written as Type/id, with one of the types {', '.join(USER_TYPES)}")
    person = _read(records, type_name, id)
    if type_name == "Patient":
        return _same_patient(patient, {"reference": user}, f"the user {user}")
    if type_name == "RelatedPerson":
        return _same_patient(patient, person.get("patient"), f"the user {user}")
    return patient


def _same_patient(patient: str | None, reference: Json, what: str) -> str:
    target = references.local_target((reference or {}).get("reference", ""))
    if target is None or target.type != "Patient":
        raise _refusal(f"{what} does not belong to a patient")
    if patient not in (None, target.id):
        raise _refusal(f"{what} does not belong to Patient/{patient}")
    return target.id


def _current_encounter(records: Records, patient: str) -> str | None:
    """Returns the latest that is under way, or else the latest that took place."""
    for statuses in ("arrived,triaged,in-progress,onleave", "finished,unknown"):
        pairs = [("patient", f"Patient/{patient}"), ("status", statuses), ("_sort", "-date")]
        for encounter in find(records, "Encounter", pairs, 1):
            return str(encounter["id"])
    return None


def _read(records: Records, type_name: str, id: str) -> Resource:
    version = records.peek(type_name, id) if references.HELD_ID.fullmatch(id) else None
    resource = version.resource if version else None
    if resource is None:
        raise _refusal(f"there is no {type_name}/{shorten(id)}")
    return resource


def _refusal(cause: str) -> OAuthError:
    return OAuthError("invalid_request", cause)
