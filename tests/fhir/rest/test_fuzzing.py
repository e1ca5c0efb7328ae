"""Seeded nonsense: never a 500, always an OperationOutcome, and no change after a refusal."""

from copy import deepcopy
from random import Random
from urllib.parse import quote

import pytest

from fhir_sandbox.core.lossless_json import Number, dumps
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, elements
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.search.parameters import parameters
from tests.fhir.rest.test_patch import BEFORE, operation
from tests.fhir.rest.test_search import RESOURCES
from tests.support.client import bundle, entry
from tests.support.resources import observation, resource

WORDS = [
    *"p1 k Patient/p1 Patient Observation Observation:subject * true false 0 1 -1 1.5 1e400 1e-7 99999999999999999999 ge lt ap 2020 0000 9999-12-31".split(),  # noqa: SIM905
    *"2020-02-30 2020-01-01T00:00:00Z | $ , \\ : . % ' \" ( ) NOT OR -date _id é \u0000 \U0001f600 ² urn:uuid:1 http://loinc.org #x Patient?x=1 / ; -- ndjson".split(),  # noqa: SIM905
    *("", " ", "\r\n", "x" * 300),
]
JUNK = [
    None,
    True,
    0,
    -1,
    2**70,
    Number("1e300"),
    [],
    {},
    [[]],
    [None],
    {"id": "x"},
    {"extension": [{"url": "u", "valueCode": "x"}]},
]
OPTIONS = "_sort _count _total _summary _elements _include _revinclude _include:iterate _content _text _type _since _page _format _typeFilter max start url system code coding filter offset count mode valueSet"
MODIFIERS = "missing exact contains text not of-type identifier above below Patient in"
PATCHES = [
    [{"op": "add", "path": "/name/0/given/-", "value": "x"}, {"op": "move", "from": "/name/0", "path": "/name/0"}],
    [{"op": "copy", "from": "/extension/1", "path": "/extension/0"}, {"op": "test", "path": "/active", "value": True}],
    operation(
        "add",
        "Patient",
        "{name: name, valueString: contact}, {name: value, part: [{name: name, valueHumanName: {text: x}}]}",
    ),
    operation("replace", "Patient.extension.where(url = 'urn:a').value", "{name: value, valueString: x}"),
    operation("move", "Patient.name.given", "{name: source, valueInteger: 0}, {name: destination, valueInteger: 1}"),
]
PATHS = "Patient name given [0] [9] .. first() where(true) extension value id meta $this %resource descendants() children() | ( ) resolve() length ofType(string) contained resourceType _given"


def text(random):
    return "".join(random.choices(WORDS, k=random.choice([1, 1, 1, 2, 3])))


def parameter_name(random, type_name, depth=0):
    own = parameters(type_name)
    parameter = own[random.choice(sorted(own))]
    if depth < 3 and parameter.kind == "reference" and random.random() < 0.4:
        return f"{parameter.name}.{parameter_name(random, random.choice(sorted(parameter.targets)), depth + 1)}"
    if depth < 3 and random.random() < 0.1:
        return (
            f"_has:Observation:{random.choice(['subject', 'focus'])}:{parameter_name(random, 'Observation', depth + 1)}"
        )
    return parameter.name + random.choice(["", "", ":" + random.choice(MODIFIERS.split())])


def mutated(random, value):
    root = {"": deepcopy(value)}
    for _ in range(random.randint(1, 2)):
        places, stack = [], [root]
        while stack:
            holder = stack.pop()
            for key in holder if isinstance(holder, dict) else range(len(holder)):
                places.append((holder, key))
                stack += [holder[key]] if isinstance(holder[key], dict | list) else []
        (holder, key), (source, other) = random.choices(places, k=2)
        way = random.random()
        if way < 0.2 and holder is not root:
            del holder[key]
        elif way < 0.4 and isinstance(key, str) and holder is not root:
            holder["_" + key] = deepcopy(random.choice([JUNK[-1], [JUNK[-1]]]) if way < 0.35 else holder[key])
            if way < 0.3:
                del holder[key]
        else:
            holder[key] = deepcopy(random.choice([text(random), random.choice(JUNK), source[other]]))
    return root[""]


def sparse(random, type_name, depth=0):
    """Valid more often than not, with primitives that have only an extension."""
    node = {}
    for element in elements(type_name).values():
        wanted = element.required or random.random() < (0.25 if depth < 3 else 0)
        if not wanted or element.type == "Resource" or element.key in ("id", "meta", "extension", "modifierExtension"):
            continue
        if not any(
            each.key in node or "_" + each.key in node
            for each in elements(type_name).values()
            if each.name == element.name
        ):
            value = JUNK[-1] if element.primitive else sparse(random, element.type, depth + 1) or JUNK[-1]
            node["_" * element.primitive + element.key] = [value] if element.many else value
    return node


@pytest.fixture
def check(box):
    box.put(*RESOURCES, BEFORE)
    statuses = []

    def versions():
        """Nothing changes without a new one."""
        return box.ok("GET _history?_count=0")["total"]

    def checked(request, body=None):
        before = versions() if body is not None else None
        response = box.send(request, body)
        where = f"{request} {body if isinstance(body, bytes) else dumps(body)}: {response.text[:300]}"
        assert response.status_code < 500, where
        if response.status_code >= 400:
            assert response.json()["resourceType"] == "OperationOutcome", where
            assert before is None or versions() == before, where
        statuses.append(response.is_success)
        return response

    yield checked
    assert 0.03 < sum(statuses) / len(statuses) < 0.97  # both sides of the door were tried


def test_query_strings(check):
    random = Random(1)
    paths = [route.path for route in ROUTES if "GET" in route.methods and route.path != "metadata"]
    for _ in range(1500):
        type_name = random.choice(["Patient", "Observation", random.choice(sorted(RESOURCE_TYPES))])
        path = random.choice(["{type}", random.choice(paths)]).format(
            type=type_name, id="p1", version=1, compartment="Patient", file="x"
        )
        names = [
            random.choice([parameter_name(random, type_name), random.choice(OPTIONS.split())])
            for _ in range(random.randint(1, 2))
        ]
        check(f"GET {path}?" + "&".join(f"{name}={quote(text(random), safe='')}" for name in names))


@pytest.mark.whole
def test_bodies(check):
    random = Random(2)
    urn = "urn:uuid:00000000-0000-4000-8000-000000000001"
    transaction = bundle(
        "transaction",
        entry("PUT Patient?identifier=1", BEFORE, urn, ifMatch="*"),
        entry(
            "PUT Observation/k",
            observation("k", subject={"reference": urn}, performer=[{"reference": "Patient?_id=p1"}]),
        ),
        entry("POST Patient", BEFORE, ifNoneExist="_id=p2"),
        entry("GET Patient?name=eve"),
    )
    value_set = resource(
        "ValueSet",
        None,
        "status: active, compose: {include: [{system: 'urn:a', concept: [{code: a, designation: [{value: b}]}]}]}",
    )
    asking = resource(
        "Parameters", parameter=[{"name": "valueSet", "resource": value_set}, {"name": "filter", "valueString": "a"}]
    )
    for _ in range(200):
        sent = random.choice(RESOURCES)
        check(f"PUT {sent['resourceType']}/{sent['id']}", dumps(mutated(random, sent)))
        check(f"POST {sent['resourceType']}/$validate", dumps(mutated(random, sent)))
        check("POST ValueSet/$expand", dumps(mutated(random, asking)))
        check("POST", dumps(mutated(random, transaction | {"type": random.choice(["batch", "transaction"])})))
        check("POST Patient", bytes(random.choice([byte] * 200 + [random.randrange(256)]) for byte in dumps(BEFORE)))


def test_patches(check, box):
    random = Random(3)
    for _ in range(300):
        path = (
            random.choice([".", ".", ""]).join(random.choices(PATHS.split(), k=random.randint(1, 4))).replace(".[", "[")
        )
        aimed = deepcopy(random.choice([*PATCHES[2:], operation("delete", "x")]))
        aimed["parameter"][0]["part"][1]["valueString"] = path
        for patch in (mutated(random, random.choice(PATCHES)), aimed):
            if check("PATCH Patient/p", dumps(patch)).is_success:
                assert validate(box.ok("GET Patient/p")).issues == []
                box.put(BEFORE)


def test_resources_of_every_type_whose_values_are_only_extensions(server):
    random, box, stored = Random(4), server.empty(check_references=False), 0
    for type_name in sorted(RESOURCE_TYPES) * 4:
        sent = {"resourceType": type_name} | sparse(random, type_name)
        response = box.send(f"POST {type_name}", sent)
        assert response.status_code in (201, 400, 422), dumps(sent)
        stored += response.is_success
    assert stored > 200
    for url in ("?_count=1000&_summary=true", "?_count=1000&_include=*", "Patient/$everything"):
        box.ok(f"GET {url}")
