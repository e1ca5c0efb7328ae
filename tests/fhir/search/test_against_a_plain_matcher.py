"""Seeded histories of writes, forks and resets, searched both by the server and by plain Python over dicts."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from random import Random

import pytest

from fhir_sandbox.core.lossless_json import dumps
from tests.support.client import ids_in
from tests.support.resources import concept, observation, patient

DATES = {
    "2020": ("2020-01-01", "2021-01-01"),
    "2020-03": ("2020-03-01", "2020-04-01"),
    "2020-03-01": ("2020-03-01", "2020-03-02"),
    "2020-03-02": ("2020-03-02", "2020-03-03"),
    "2020-03-01T23:00:00-02:00": ("2020-03-02T01:00:00", "2020-03-02T01:00:01"),
    "2020-03-02T00:00:00Z": ("2020-03-02", "2020-03-02T00:00:01"),
    "2021-01-01": ("2021-01-01", "2021-01-02"),
}
NAMES, CODES = ["Ann", "anna", "Hanna", "Bo"], ["urn:a|1", "urn:a|2", "urn:b|1"]
NUMBERS = ["1", "1.4", "1.5", "2", "2.0", "10"]
PATIENTS, RESULTS = [f"p{n}" for n in range(5)], [f"o{n}" for n in range(12)]
EARLIEST = datetime.min.replace(tzinfo=UTC) + timedelta(days=1)
LATEST = datetime.max.replace(tzinfo=UTC)


def interval(text):
    return tuple(datetime.fromisoformat(each).replace(tzinfo=UTC) for each in DATES[text])


def draw_resource(random):
    def maybe(value):
        return value if random.random() < 0.75 else None

    if random.random() < 0.3:
        names = maybe([{"given": random.sample(NAMES, random.randint(1, 2))}])
        return patient(random.choice(PATIENTS), name=names, gender=maybe(random.choice(["male", "female"])))
    start, end = sorted(random.sample(list(DATES)[2:4] + list(DATES)[6:], 2))
    periods = [{"start": start}, {"end": end}, {"start": start, "end": end}]
    when = random.choice(
        [{"effectiveDateTime": random.choice(list(DATES))}] * 3 + [{"effectivePeriod": random.choice(periods)}, {}]
    )
    return observation(
        random.choice(RESULTS),
        of=maybe(random.choice(PATIENTS)),
        performer=random.choice([None, [{"reference": f"Patient/{random.choice(PATIENTS)}"}]]),
        code=concept(*random.sample(CODES, random.randint(1, 2))),
        valueQuantity=maybe({"value": Decimal(random.choice(NUMBERS))}),
        **when,
    )


def values(resource, name):
    match name:
        case "given":
            return [given for each in resource.get("name", ()) for given in each["given"]]
        case "gender":
            return [resource["gender"]] if "gender" in resource else []
        case "code":
            return [f"{each['system']}|{each['code']}" for each in resource["code"]["coding"]]
        case "patient":
            return [resource["subject"]["reference"].partition("/")[2]] if "subject" in resource else []
        case "value-quantity":
            return [resource["valueQuantity"]["value"]] if "valueQuantity" in resource else []
        case "date" if "effectivePeriod" in resource:
            start, end = map(resource["effectivePeriod"].get, ("start", "end"))
            return [(interval(start)[0] if start else EARLIEST, interval(end)[1] if end else LATEST)]
        case "date":
            return [interval(resource["effectiveDateTime"])] if "effectiveDateTime" in resource else []
    return [resource["id"]]


def fits(name, modifier, typed, value):
    prefix, rest = typed[:2], typed[2:]
    if name == "date":
        (low, high), (start, end) = value, interval(rest)
        inside = start <= low and high <= end
        return {"eq": inside, "ne": not inside, "gt": high > end, "lt": low < start, "ge": high > start, "le": low < end, "sa": low >= end, "eb": high <= start}[prefix]  # fmt: skip
    if name == "value-quantity":
        number, half = Decimal(rest), Decimal("0.05" if "." in rest else "0.5")
        near = number - half <= value < number + half
        return {"eq": near, "ne": not near, "gt": value > number, "lt": value < number, "ge": value >= number, "le": value <= number, "sa": value > number, "eb": value < number}[prefix]  # fmt: skip
    if name == "given":
        return {"": value.lower().startswith(typed.lower()), ":contains": typed.lower() in value.lower(), ":exact": typed == value}[modifier]  # fmt: skip
    return typed in (value, value.rpartition("|")[2], value.partition("|")[0] + "|")


def draw_criterion(random, type_name, depth=0, links=0.25):
    """Its text, and its test of a resource within a state."""
    if depth < 2 and random.random() < links:
        other = "Patient" if type_name == "Observation" else "Observation"
        text, test = draw_criterion(random, other, depth + 1)

        def linked(resource, state):
            pairs = [
                (each, resource) if other == "Observation" else (resource, each)
                for each in state.values()
                if each["resourceType"] == other and test(each, state)
            ]
            return any(values(result, "patient") == [subject["id"]] for result, subject in pairs)

        return ("patient." if other == "Patient" else "_has:Observation:patient:") + text, linked
    prefixes = ["eq", "ne", "gt", "lt", "ge", "le", "sa", "eb"]
    name, modifiers, pool = random.choice(
        [
            ("given", ["", ":contains", ":exact"], NAMES),
            ("gender", ["", ":not"], ["male", "female"]),
            ("_id", ["", ":not"], PATIENTS),
        ]
        if type_name == "Patient"
        else [
            ("code", ["", "", ":not"], [*CODES, "1", "urn:b|"]),
            ("patient", [""], PATIENTS),
            ("date", [""], [prefix + each for prefix in prefixes for each in DATES]),
            ("value-quantity", [""], [prefix + each for prefix in prefixes for each in NUMBERS]),
        ]
    )
    if random.random() < 0.1:
        missing = random.random() < 0.5
        return f"{name}:missing={str(missing).lower()}", lambda resource, _: (not values(resource, name)) == missing
    modifier, typed = random.choice(modifiers), random.sample(pool, random.randint(1, 2))

    def test(resource, _):
        return any(fits(name, modifier, each, value) for each in typed for value in values(resource, name)) != (
            modifier == ":not"
        )

    return f"{name}{modifier}={','.join(typed)}", test


def in_order(resources, keys):
    ordered = sorted(resources, key=lambda each: each["id"])
    for key in reversed(keys):
        descending, name = key.startswith("-"), key.lstrip("-")
        own = {
            each["id"]: [v[0] if name == "date" else v.lower() if name == "given" else v for v in values(each, name)]
            for each in ordered
        }
        present = sorted(
            (each for each in ordered if own[each["id"]]),
            key=lambda each: (max if descending else min)(own[each["id"]]),
            reverse=descending,
        )
        ordered = present + [each for each in ordered if not own[each["id"]]]
    return [each["id"] for each in ordered]


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.whole) for seed in range(2, 6))])
def test_the_server_agrees_with_a_plain_matcher(start, tmp_path, seed):
    random = Random(seed)
    beneath, setup = ({each["id"]: each for each in [draw_resource(random) for _ in range(8)]} for _ in range(2))
    setup = {id: each for id, each in setup.items() if id not in beneath}
    (tmp_path / "population.ndjson").write_bytes(b"\n".join(map(dumps, beneath.values())))
    task = {"id": "t", "instruction": "x", "setup": list(setup.values()), "goal": {"answer": {"equals": 1}}}
    first = start(load=[tmp_path]).open(task=task, settings={"check_references": False})
    boxes, found_some = [(first, beneath | setup, beneath | setup)], 0
    for _ in range(150):
        box, state, origin = random.choice(boxes)
        action = random.random()
        if action < 0.06:
            boxes.append((box.fork(), dict(state), dict(state)))
        elif action < 0.09:
            box.reset()
            state.clear()
            state.update(origin)
        elif action < 0.25 and state:
            gone = state.pop(random.choice(sorted(state)))
            box.ok(f"DELETE {gone['resourceType']}/{gone['id']}")
        else:
            box.put(written := draw_resource(random))
            state[written["id"]] = written

        box, state, _ = random.choice(boxes)
        type_name = random.choice(["Patient", "Observation", "Observation"])
        criteria = [draw_criterion(random, type_name) for _ in range(random.choice([0, 1, 1, 2, 2, 3]))]
        sortable = ["given", "gender"] if type_name == "Patient" else ["date", "value-quantity", "patient"]
        keys = [random.choice(["", "-"]) + each for each in random.sample(sortable, random.randint(0, 2))]
        url = f"{type_name}?" + "&".join(
            [*(text for text, _ in criteria), f"_sort={','.join(keys)}", f"_count={random.choice([2, 20])}"]
        )
        expected = in_order(
            [
                each
                for each in state.values()
                if each["resourceType"] == type_name and all(test(each, state) for _, test in criteria)
            ],
            keys,
        )
        assert box.ids(url) == expected, url
        assert box.ok(f"GET {url}")["total"] == len(expected), url
        # Within named charts, a link is followed from each candidate.
        (link, test), named = draw_criterion(random, type_name, links=1), random.sample(PATIENTS, 3)
        name = "_id" if type_name == "Patient" else "patient"
        own = [e for e in state.values() if e["resourceType"] == type_name and set(values(e, name)) & set(named)]
        url = f"{type_name}?{name}={','.join(named)}&{link}"
        assert box.ids(url) == sorted(each["id"] for each in own if test(each, state)), url
        found_some += bool(expected)
    assert found_some > 50


@pytest.mark.parametrize("seed", range(2))
def test_the_latest_results_of_a_code_agree_too(start, tmp_path, seed):
    """The index alone counts most of these, and cuts the page short. Long charts, with ties, in every layer."""
    random = Random(seed)

    def results(first, count):
        drawn = (each for _ in range(1000) if (each := draw_resource(random))["resourceType"] == "Observation")
        subjects = [{"subject": {"reference": each}} for each in ("Patient/p0",) * 4 + ("Patient/p1", "Group/p0")]
        own = [next(drawn) | random.choice(subjects) | {"id": f"o{first + n}"} for n in range(count)]
        return {each["id"]: each for each in own}

    beneath, setup = results(0, 60), results(60, 30)
    (tmp_path / "population.ndjson").write_bytes(b"\n".join(map(dumps, beneath.values())))
    task = {"id": "t", "instruction": "x", "setup": list(setup.values()), "goal": {"answer": {"equals": 1}}}
    box, state = start(load=[tmp_path]).open(task=task, settings={"check_references": False}), beneath | setup
    for _ in range(60):
        code, size = random.choice([*CODES, "1", "2"]), random.choice([1, 2, 5])
        keys = random.choice([["-date"], ["-date"], ["-date", "value-quantity"], ["date"], []])
        matches = [
            each
            for each in state.values()
            if each["subject"]["reference"] == "Patient/p0"
            and any(fits("code", "", code, value) for value in values(each, "code"))
        ]
        url = f"Observation?{random.choice(['patient=', 'subject=Patient/'])}p0&code={code}&_sort={','.join(keys)}&_count={size}"
        page, expected = box.ok(f"GET {url}"), in_order(matches, keys)
        assert (ids_in(page), page["total"]) == (expected[:size], len(expected)), url
        assert len(expected) > size
        box.ok(f"DELETE Observation/{state.pop(expected[0])['id']}")
        box.put(*(written := results(random.randrange(120), 3)).values())
        state |= written
        box = box.fork() if random.random() < 0.1 else box
