"""Each search of US Core's server statement, against fhirpathpy and plain Python on the resources themselves.

Nothing of the server's own search is imported. Each search takes its values from a resource, so it must find something.
"""

import calendar
import json
import re
import unicodedata
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from urllib.parse import quote, urlencode

import fhirpathpy
import pytest
from fhirpathpy.models import models

pytestmark = pytest.mark.whole

SMALL_HOSPITAL = {"style": "lived-in", "timezone": "America/New_York", "patients": 30, "years": 2, "seed": 3}
OF_PATIENT = ".where(resolve() is Patient)"
ALWAYS = (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))
# R4 search.html#prefix, on ranges that leave out their end.
PREFIXES = {
    "eq": lambda held, asked: asked[0] <= held[0] and held[1] <= asked[1],
    "ne": lambda held, asked: not PREFIXES["eq"](held, asked),
    "gt": lambda held, asked: held[1] > asked[1],
    "lt": lambda held, asked: held[0] < asked[0],
    "ge": lambda held, asked: held[1] > asked[0],
    "le": lambda held, asked: held[0] < asked[1],
    "sa": lambda held, asked: held[0] >= asked[1],
    "eb": lambda held, asked: held[1] <= asked[0],
}


def covered(value):
    if isinstance(value, dict):
        start = covered(value["start"]) if "start" in value else ALWAYS
        end = covered(value["end"]) if "end" in value else ALWAYS
        return start[0], end[1]
    if "T" in value:
        start = datetime.fromisoformat(value)
        digits = len(re.search(r"(?:\.(\d+))?(?:Z|[+-]\d\d:\d\d)$", value)[1] or "")
        return start, start + timedelta(seconds=10**-digits)
    year, month, day = [*map(int, value.split("-")), None, None][:3]
    last_day = day or calendar.monthrange(year, month or 12)[1]
    return datetime(year, month or 1, day or 1, tzinfo=UTC), datetime(
        year, month or 12, last_day, tzinfo=UTC
    ) + timedelta(1)


def plain(text):
    return re.sub(r"[^a-z0-9 ]", "", unicodedata.normalize("NFKD", text).lower())


def atoms_of(kind, value):
    """What one value of an expression offers to a search."""
    if kind == "date":
        is_date = re.match(r"\d{4}(-|$)", value) if isinstance(value, str) else value.keys() & {"start", "end"}
        return [value] if is_date else []
    if kind == "reference":
        reference = value if isinstance(value, str) else value.get("reference", "#")
        return [] if reference.startswith("#") else [reference.partition("/_history")[0]]
    if kind == "string" and isinstance(value, dict):
        keys = (
            "text",
            "family",
            "given",
            "prefix",
            "suffix",
            "line",
            "city",
            "district",
            "state",
            "postalCode",
            "country",
        )
        parts = [value[key] if isinstance(value[key], list) else [value[key]] for key in keys if key in value]
        return [text for part in parts for text in part if text]
    if kind == "string":
        return [value]
    if isinstance(value, str):
        return [(None, value)]
    coded = [(coding.get("system"), coding.get("code", coding.get("value"))) for coding in value.get("coding", [value])]
    return [(system, code) for system, code in coded if code]


def holds(kind, atom, text):
    if kind == "date":
        return PREFIXES[text[:2]](covered(atom), covered(text[2:]))
    if kind == "reference":
        return text in (atom, re.sub(r"^[A-Za-z]+/", "", atom))
    if kind == "string":
        return plain(atom).startswith(plain(text))
    return text in (atom[1], f"{atom[0]}|{atom[1]}")


def ways_to_ask(kind, atom):
    """Values that find the atom, in each form that a server must take, and then others near it."""
    if kind == "date":
        date = atom if isinstance(atom, str) else atom.get("start") or atom["end"]
        dates = dict.fromkeys((date, date[:10], date[:4]))
        return ["ge" + date[:4]] + [prefix + each for prefix in PREFIXES for each in dates]
    if kind == "reference":
        return [atom, re.sub(r"^[A-Za-z]+/", "", atom)]
    if kind == "string":
        return [atom, atom.upper()[:6].strip()]
    return [atom[1], f"{atom[0]}|{atom[1]}"] if atom[0] else [atom[1]]


class Record:
    def __init__(self, box, folder):
        self.box = box
        self.by_type = defaultdict(dict)
        for page in box.pages("?_count=1000&_total=none"):
            for entry in page["entry"]:
                self.by_type[entry["resource"]["resourceType"]][entry["resource"]["id"]] = entry["resource"]
        published = [json.loads(path.read_bytes()) for path in sorted(folder.glob("searchparameter-*.json"))]
        self.parameters = {(each["base"][0], each["code"]): each for each in published}
        self.statement = json.loads((folder / "capabilitystatement-us-core-server.json").read_bytes())
        self.atoms = cache(self._atoms)
        self.wrong = []
        self.without_data = []
        self.searches = 0

    def _atoms(self, type_name, name):
        parameter = self.parameters[type_name, name]
        # fhirpathpy has no resolve(), and its `as` takes no list.
        expression = parameter["expression"].removesuffix(OF_PATIENT).replace(".due as date", ".dueDate")
        evaluate = fhirpathpy.compile(expression, models["r4"])
        by_id = {}
        for id, resource in self.by_type[type_name].items():
            atoms = [atom for value in evaluate(resource) for atom in atoms_of(parameter["type"], value)]
            is_of_patient = parameter["expression"].endswith(OF_PATIENT)
            by_id[id] = [atom for atom in atoms if not is_of_patient or "Patient/" in atom]
        return by_id

    def expected(self, type_name, pairs):
        ids = list(self.by_type[type_name])
        for name, texts in pairs:
            kind, atoms = self.parameters[type_name, name]["type"], self.atoms(type_name, name)
            ids = [id for id in ids if any(holds(kind, atom, text) for atom in atoms[id] for text in texts)]
        return {f"{type_name}/{id}" for id in ids}

    def compare(self, type_name, pairs, more="", also=frozenset()):
        """Returns the matches. `also` is what must be included with them."""
        escaped = [(name, ",".join(re.sub(r"([,$\\])", r"\\\1", text) for text in texts)) for name, texts in pairs]
        url = f"{type_name}?{urlencode(escaped, quote_via=quote)}&_count=1000{more}"
        entries = [entry for page in self.box.pages(url) for entry in page.get("entry", ())]
        found = {"match": set(), "include": set()}
        for entry in entries:
            found[entry["search"]["mode"]].add("{resourceType}/{id}".format(**entry["resource"]))
        expected = self.expected(type_name, pairs)
        if found != {"match": expected, "include": also - expected}:
            self.wrong.append((url, sorted(found["match"] ^ expected)[:3], sorted(found["include"] ^ also)[:3]))
        self.searches += 1
        return expected

    def check_combination(self, type_name, names, random):
        kinds = [self.parameters[type_name, name]["type"] for name in names]
        samples = [id for id in self.by_type[type_name] if all(self.atoms(type_name, name)[id] for name in names)]
        if not samples:
            self.without_data.append(f"{type_name}?{'&'.join(names)}")
            return
        ways, others = (
            [
                ways_to_ask(kind, random.choice(self.atoms(type_name, name)[id]))
                for name, kind in zip(names, kinds, strict=True)
            ]
            for id in random.choices(samples, k=2)
        )
        base = [(name, texts[:1]) for name, texts in zip(names, ways, strict=True)]
        assert self.compare(type_name, base, "&_elements=id"), base
        for at, name in enumerate(names):
            variants = [[(name, [text])] for text in ways[at][1:]]
            if len(names) == 1 and len(samples) > 500:  # the prefixes are tried within a chart, where they find less
                variants = variants[:1]
            variants += [[(name, [ways[at][0], others[at][-1]])], [(name, ways[at][:1]), (name, others[at][-1:])]]
            for variant in variants:
                self.compare(type_name, base[:at] + variant + base[at + 1 :], "&_elements=id")

    def check_links(self, type_name, include, linked):
        """`linked` gives what the include adds to one resource."""
        starts = [id for id in self.by_type[type_name] if linked(id)]
        if not starts:
            self.without_data.append(f"{type_name}?{include}")
            return
        name = next(name for name in ("patient", "_id", "practitioner") if (type_name, name) in self.parameters)
        atoms = [atom for id in starts for atom in self.atoms(type_name, name)[id]]
        for atom in atoms[:1] + atoms[-1:]:
            pairs = [(name, ways_to_ask(self.parameters[type_name, name]["type"], atom)[:1])]
            also = {each for found in self.expected(type_name, pairs) for each in linked(found.split("/")[1])}
            self.compare(type_name, pairs, f"&{include}", also)

    def targets(self, include):
        type_name, name, *only = include.split(":")
        path = {"participant": "participant.member", "medication": "medicationReference"}.get(name, name)
        evaluate = fhirpathpy.compile(f"{type_name}.{path}.reference", models["r4"])

        def of(id):
            named = [
                reference.split("/")[:2] for reference in evaluate(self.by_type[type_name][id]) if "/" in reference
            ]
            return {f"{kind}/{id}" for kind, id in named if id in self.by_type.get(kind, ()) and only in ([], [kind])}

        return of

    def check_all(self):
        random = Random(1)
        for type_name, name in self.parameters:
            self.check_combination(type_name, [name], random)
        provenance = defaultdict(set)
        for id, resource in self.by_type["Provenance"].items():
            for target in resource["target"]:
                provenance[tuple(target["reference"].split("/")[:2])].add(f"Provenance/{id}")
        for rest in self.statement["rest"][0]["resource"]:
            type_name = rest["type"]
            for extension in rest.get("extension", ()):
                names = [part["valueString"] for part in extension.get("extension", ()) if part["url"] == "required"]
                if names:
                    self.check_combination(type_name, names, random)
            for include in rest.get("searchInclude", ()):
                self.check_links(type_name, f"_include={include}", self.targets(include))
            if "Provenance:target" in rest.get("searchRevInclude", ()):
                self.check_links(
                    type_name, "_revinclude=Provenance:target", lambda id, kind=type_name: provenance[kind, id]
                )


def test_on_us_cores_examples(start, data):
    server = start(load=[data / "us-core" / "examples"], skip_invalid=True)
    record = Record(server.open(settings={"timezone": "UTC"}), data / "us-core" / "resources")
    record.check_all()
    assert record.wrong == []
    assert record.searches > 1000


def test_on_the_population_where_each_search_finds_something(start, data, tmp_path):
    (tmp_path / "small.json").write_text(json.dumps(SMALL_HOSPITAL))
    server = start(str(tmp_path / "small.json"))
    record = Record(server.open(settings={"timezone": "UTC"}), data / "us-core" / "resources")
    record.check_all()
    assert record.wrong == []
    assert record.without_data == []
