"""The compiled paths against fhirpathpy, on the standard's own expressions."""

from random import Random

import fhirpathpy
from fhirpathpy.models import models

from fhir_sandbox.core.lossless_json import dumps_sorted, loads
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, TABLE, elements
from fhir_sandbox.fhir.search.extraction import values_at
from fhir_sandbox.fhir.search.parameters import UNSUPPORTED, parameters

FILTERS = {
    "system": ["phone", "email", "url"],
    "type": ["composed-of", "depends-on", "derived-from", "predecessor", "successor"],
}
# R4's expressions also reach these, which the parameter's kind cannot search.
UNSEARCHABLE = {
    "date": ("string", "age", "range"),
    "quantity": ("sampleddata",),
    "reference": ("attachment",),
}


def grow(random, type_name, keys, depth=0):
    """A random tree of the right shape, with a different text at each leaf. It need not be valid."""
    node, chosen = {}, set()
    own = [each for each in elements(type_name).values() if each.name in keys and each.type != "Resource"]
    for element in random.sample(own, len(own)):
        if element.name in chosen or random.random() < 0.2 or element.key.endswith(("SampledData", "Attachment")):
            continue
        chosen.add(element.name)
        if element.primitive:
            items = [random.choice(FILTERS.get(element.key, [f"v{random.getrandbits(40)}"])) for _ in range(2)]
        else:
            items = [
                (grow(random, element.type, keys, depth + 1) if depth < 4 else {})
                | {"id": f"v{random.getrandbits(40)}"}
                for _ in range(2)
            ]
        node[element.key] = items if element.many else items[0]
    return node


def disagreements(resource, compiled):
    """And how many values were compared."""
    type_name, wrong, compared = resource["resourceType"], [], 0
    for name, facts in TABLE["search"].get(type_name, {}).items():
        expression = facts["expression"]
        if name in UNSUPPORTED or facts["kind"] == "composite" or "resolve()" in expression or name == "deceased":
            continue
        if expression not in compiled:
            compiled[expression] = fhirpathpy.compile(expression, models["r4"], {"returnRawData": True})
        try:
            nodes = compiled[expression](resource)
        except Exception:  # it raises nothing narrower, as on `as` over a list
            continue
        # ConceptMap has a parameter for each of uri and canonical, and to fhirpathpy a canonical is a uri.
        skipped = ("canonical",) if name.endswith("-uri") else UNSEARCHABLE.get(facts["kind"], ())
        theirs = {dumps_sorted(node.data) for node in nodes if not (node.path or "").lower().endswith(skipped)}
        theirs = {each for each in theirs if not each.startswith(b'{"extension":[{"url"') or b'"id"' in each}
        ours = {
            dumps_sorted(value) for path in parameters(type_name)[name].paths for _, value in values_at(resource, path)
        }
        compared += len(ours)
        if ours != theirs:
            wrong.append((type_name, name, ours ^ theirs))
    return wrong, compared


def test_on_random_resources_of_every_type():
    random, compiled, total = Random(1), {}, 0
    for type_name in sorted(RESOURCE_TYPES):
        words = "".join(each["expression"] for each in TABLE["search"].get(type_name, {}).values())
        keys = set("".join(each if each.isalnum() else " " for each in words.replace(type_name, " ")).split())
        for _ in range(3):
            wrong, compared = disagreements({"resourceType": type_name} | grow(random, type_name, keys), compiled)
            assert wrong == []
            total += compared
    assert total > 3000


def test_on_the_official_examples(data):
    compiled, total = {}, 0
    for path in sorted((data / "r4-examples").glob("*.json")):
        wrong, compared = disagreements(loads(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), compiled)
        assert wrong == [], path.name
        total += compared
    assert total > 3000


def test_every_parameter_of_r4_is_indexed_or_refused_by_name():
    empty = {
        (type_name, name)
        for type_name in RESOURCE_TYPES
        for name, each in parameters(type_name).items()
        if not (each.paths or (each.components and all(part.paths for group in each.components for part in group)))
    }
    assert empty == set()
