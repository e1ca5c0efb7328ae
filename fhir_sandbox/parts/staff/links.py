"""Following and copying the references of a request, which may be contained, remote, dangling or only a display."""

from collections.abc import Iterable

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.parts.world import World


def target_of(pointer: Json, *types: str) -> str | None:
    """Returns the Type/id on this server that a Reference names, if it is of one of the types, or of any."""
    target = references.local_target((pointer or {}).get("reference", ""))
    if target is None or (types and target.type not in types):
        return None
    return str(target)


def targets_of(pointers: Iterable[Json], *types: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (target_of(pointer, *types) for pointer in pointers))))


def follow(pointer: Json, world: World, *types: str) -> Resource | None:
    target = target_of(pointer, *types)
    return world.record.read(target) if target else None


def patient_of(resource: Resource) -> str | None:
    pointers = [resource.get(key) for key in ("subject", "patient", "for", "beneficiary")]
    patients = targets_of([pointer for pointer in pointers if isinstance(pointer, dict)], "Patient")
    return patients[0] if patients else None


def link_to(reference: str | None, otherwise: str = "Unknown") -> Json:
    return {"reference": reference} if reference else {"display": otherwise}


def codes_of(concept: Json) -> Json:
    """Returns a copy of a CodeableConcept with as few of its words as will do.

    The general rules trust what others wrote, so a response must not repeat the agent's words.
    """
    codings = []
    for coding in concept.get("coding", ()):
        if "code" in coding:
            codings.append({key: coding[key] for key in ("system", "code") if key in coding})
    return {"coding": codings} if codings else {"text": "As requested"}
