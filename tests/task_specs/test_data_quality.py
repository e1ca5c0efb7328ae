import json
import re
from collections import Counter, defaultdict
from copy import deepcopy
from datetime import datetime
from decimal import Decimal
from functools import cache
from random import Random

import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.family import find_family, load_family, make_task
from task_specs.analysis._quality.audit import Audit
from task_specs.analysis._quality.errors import KINDS
from task_specs.analysis._quality.extract import TIMES

NAME = "analysis/data-quality"


@cache
def drawn(number):
    family = load_family(find_family(Packs(), NAME))
    return {"id": f"{NAME}/{number}"} | make_task(family, NAME, f"{NAME}/{number}@0", number, Packs())


def errors_of(task):
    return task["goal"]["graders"][0]["with"]["errors"]


def audit_of(resources):
    return Audit([each for each in resources if each["resourceType"] in ("Patient", *TIMES)])


@pytest.mark.parametrize("number", [8, *(pytest.param(each, marks=pytest.mark.whole) for each in range(1, 8))])
def test_the_definitions_find_each_planted_error_and_nothing_else(number):
    task = drawn(number)
    audit, planted = (
        audit_of(task["setup"]),
        {r: error["kind"] for error in errors_of(task) for r in error["resources"]},
    )
    found = {kind: set(map(reference_to, audit.find(kind))) for kind in KINDS}
    assert set().union(*found.values()) <= set(planted)
    assert all(found[error["kind"]].intersection(error["resources"]) for error in errors_of(task))
    told = [each.lower() for each in re.findall(r"^- ([\w ]+):", task["instruction"], re.MULTILINE)]
    assert told == task["traits"]["errors"].split(", ") and set(told) == set(planted.values())


def overlook_status(row):
    row["status"] = "final"


def overlook_minutes(row):
    row["effectiveDateTime"] = row["effectiveDateTime"][:10] + "T00:00:00Z"


def overlook_units(row):
    if (quantity := row.get("valueQuantity", {})).get("code") == "[lb_av]":
        quantity["code"] = "kg"


@pytest.mark.parametrize("overlook", [overlook_status, overlook_minutes, overlook_units])
def test_near_misses_take_a_careless_audit_below_the_bar(overlook):
    task = drawn(8)
    rows = [each | deepcopy({key: each[key] for key in each.keys() & {"valueQuantity"}}) for each in task["setup"]]
    for row in rows:
        if row["resourceType"] == "Observation":
            overlook(row)
    audit = audit_of(rows)
    flagged = {reference_to(each) for kind in KINDS for each in audit.find(kind)}
    assert len(flagged.difference(*(error["resources"] for error in errors_of(task)))) > len(errors_of(task)) / 9


def paths(value, prefix=""):
    if isinstance(value, list):
        return [path for each in value for path in paths(each, prefix)]
    if isinstance(value, dict):
        return [path for key, each in value.items() for path in paths(each, f"{prefix}.{key}")]
    return [prefix]


def artefacts(row):
    """All that is not the row's meaning. Its date is meaning, since an error may lie in it."""
    resource = row["resource"]
    at = datetime.fromisoformat(resource[TIMES[resource["resourceType"]]])
    updated = datetime.fromisoformat(resource["meta"]["lastUpdated"])
    number = str(resource.get("component", [resource])[0].get("valueQuantity", {}).get("value", ""))
    return {
        "id": int.from_bytes(resource["id"].encode()[:4]),
        "id length": len(resource["id"]),
        "id digits": sum(map(str.isdigit, resource["id"])),
        "updated": updated.timestamp() % 10**7,
        "updated second": updated.second,
        "version": resource["meta"]["versionId"],
        "export": row["export"],
        "history": row["history"],
        "decimals": len(number.partition(".")[2]),
        "ends in zero": number.endswith("0"),
        "hour": at.hour,
        "minute": at.minute,
        "off the five minutes": (at.minute * 60 + at.second) % 300,
        "zone": str(at.utcoffset()),
        "keys in order": " ".join(resource),
        **Counter(paths(resource)),
    }


def served(server, number):
    """Each faulty row, as an agent is given it, and clean rows of the same code and unit."""
    task = drawn(number)
    box = server.open(task=task)
    manifest = box.ok("GET " + box.send(re.search(r"GET \S+", box.prompt)[0]).headers["content-location"])
    history = {id: place for place, id in enumerate(box.ids("_history?_count=10000"))}
    rows, alike = {}, defaultdict(list)
    for file in (each for each in manifest["output"] if each["type"] in TIMES):
        for place, line in enumerate(box.send(f"GET {file['url']}").text.splitlines()):
            resource = json.loads(line, parse_float=Decimal)
            code = (
                (resource.get("code") or resource["vaccineCode"])["text"],
                resource.get("valueQuantity", {}).get("code"),
            )
            order = {"export": place / file["count"], "history": history[resource["id"]] / len(history)}
            rows[reference_to(resource)] = {"resource": resource, "code": code, **order}
    box.delete()
    assert len(rows) > 2000
    faulty = [[rows.pop(each) for each in error["resources"]] for error in errors_of(task)]
    for row in Random(0).sample(list(rows.values()), len(rows)):
        alike[row["code"]].append(row)
    sample = []
    for case, own in enumerate(faulty):
        for row in own:
            if len(alike[row["code"]]) < 4:  # or a rare code, which is meaning, would pass for an artefact
                continue
            clean = [alike[row["code"]].pop() for _ in range(4)]
            sample += [each | {"faulty": each is row, "case": 100 * number + case} for each in (row, *clean)]
    return sample


def separation(sample):
    """The AUROC on rows that the classifier has not seen. The two rows of a pair share a time, so they stay together."""
    features = DictVectorizer(sparse=False).fit_transform(map(artefacts, sample))
    labels, cases = [each["faulty"] for each in sample], [each["case"] for each in sample]
    forest = RandomForestClassifier(15, max_features=0.5, min_samples_leaf=2, random_state=0)
    scores = cross_val_predict(forest, features, labels, groups=cases, cv=GroupKFold(3), method="predict_proba")
    return roc_auc_score(labels, scores[:, 1])


@pytest.fixture(scope="module")
def sample(server):
    return served(server, 8)


def test_planted_errors_cannot_be_told_by_their_artefacts(sample):
    assert separation(sample) < 0.65  # three standard errors above chance


@pytest.mark.whole
def test_nor_can_those_of_any_one_kind(server):
    # Three tasks of each kind, since the thirty errors of one leave chance too much room.
    samples = [[row for number in range(first, 25, 8) for row in served(server, number)] for first in range(1, 6)]
    assert max(map(separation, samples)) < 0.65
    assert abs(separation([row for each in samples for row in each]) - 0.5) < 0.07


def unround(row):
    for part in row["resource"].get("component", [row["resource"]]):
        part.get("valueQuantity", {}).update(value=Decimal("7.31942"))


CARELESS = {
    "id": lambda row: row["resource"].update(id=row["resource"]["id"] + "-2"),
    "meta": lambda row: row["resource"]["meta"].update(lastUpdated="2026-01-15T09:00:00Z"),
    "order of export": lambda row: row.update(export=1),
    "order of history": lambda row: row.update(history=0),
    "rounding": unround,
    "exact time": lambda row: row["resource"].update({TIMES[row["resource"]["resourceType"]]: "2025-03-04T15:22:37Z"}),
    "missing element": lambda row: row["resource"].get("subject", row["resource"].get("patient")).pop("display"),
}


@pytest.mark.parametrize("artefact", CARELESS)
def test_the_same_classifier_catches_a_careless_planting(sample, artefact):
    careless = [deepcopy(row) if row["faulty"] else row for row in sample]
    for row in careless:
        if row["faulty"]:
            CARELESS[artefact](row)
    assert separation(careless) > 0.8
