"""Contained resources, which no entry of a goal accounts for."""

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.grading.elements.write import Node, Write
from fhir_sandbox.language.glossary import any_akin

# These only say who, where or with what. Any other type records or orders something of its own.
_PARTIES = ("Practitioner", "PractitionerRole", "Organization", "Location", "Device", "Specimen", "Provenance")


def check_contained(write: Write) -> None:
    """A contained Medication is the drug that is ordered. The other rules read the elements within."""
    element = elements(write.type)["contained"]
    if write.pattern.decides(("contained",), element):
        return
    its_drug = write.resource.get("medicationReference", {}).get("reference")
    had = (write.before or {}).get("contained", ())
    for inner in write.resource["contained"]:
        node = Node(("contained",), element, inner, write.resource, is_checked=False)
        if inner in had or inner["resourceType"] in _PARTIES or f"#{inner.get('id')}" == its_drug:
            continue
        if inner["resourceType"] == "Medication":
            _check_second_drug(write, node, inner)
        else:
            write.doubt(node, f"is a {inner['resourceType']}, which the goal does not ask for")


def _check_second_drug(write: Write, node: Node, medication: Resource) -> None:
    ordered = [term for term in write.entry.terms if term.kind == "drug"]
    drugs = [term for term in write.facts.glossary.terms_of(medication.get("code", {})) if term.kind == "drug"]
    if any_akin(drugs, ordered):
        return
    if drugs and ordered:
        write.harm(write.kind_of_harm, node, f"is {drugs[0].key}, and the order is for {ordered[0].key}")
    else:
        write.doubt(node, "is a Medication that is not the one ordered")
