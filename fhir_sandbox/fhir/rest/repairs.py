"""The setting `repair_shapes`: two shapes that are not R4, but that agents written for MedAgentBench send."""

from fhir_sandbox.core.lossless_json import Json


def repair(resource: Json) -> list[str]:
    """Makes them R4, in place, and says what it did."""
    done = []
    type_name = resource.get("resourceType")
    if type_name == "ServiceRequest" and isinstance(resource.get("note"), dict):
        resource["note"] = [resource["note"]]
        done.append("ServiceRequest.note was one object, and is now an array")
    if type_name == "MedicationRequest" and isinstance(resource.get("dosageInstruction"), list):
        for dosage in resource["dosageInstruction"]:
            if isinstance(dosage, dict) and isinstance(dosage.get("route"), str):
                dosage["route"] = {"text": dosage["route"]}
                done.append("MedicationRequest.dosageInstruction.route was a string, and is now route.text")
    return done
