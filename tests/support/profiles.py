"""Small StructureDefinitions."""

from tests.support.resources import y

R4 = "http://hl7.org/fhir/StructureDefinition/"
US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/"
OWN = "http://example.org/"


def definition(name, type_name, elements, base=None, listing="differential", **more):
    """`elements` maps the id of each element, without the type, to what it says. It may be YAML."""
    written = []
    for short_id, facts in (y(elements) if isinstance(elements, str) else elements).items():
        id = type_name if short_id == "." else f"{type_name}.{short_id}"
        path = ".".join(part.partition(":")[0] for part in id.split("."))
        slice_name = id.rpartition(".")[2].partition(":")[2]
        written.append({"id": id, "path": path} | ({"sliceName": slice_name} if slice_name else {}) | facts)
    kind = {"kind": "resource", "abstract": False, "type": type_name, "derivation": "constraint"}
    names = {"resourceType": "StructureDefinition", "id": name, "url": OWN + name, "name": name, "status": "active"}
    return names | kind | {"baseDefinition": base or R4 + type_name, listing: {"element": written}} | more


def invariant(expression, severity="error"):
    return {"constraint": [{"key": "own-1", "severity": severity, "human": "Our rule", "expression": expression}]}


def claiming(resource, *profiles):
    return resource | {"meta": {"profile": list(profiles)}}
