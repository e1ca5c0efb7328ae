from collections import defaultdict
from datetime import date

import pytest
from scipy.stats import mannwhitneyu

from fhir_sandbox import find_tasks

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    return find_tasks("analysis/event-prediction/1")[0].load().document


@pytest.fixture(scope="module")
def cohorts(task):
    """For each patient: whether they are a case, their index date, and their resources, the Patient first."""
    judged, charts = task["goal"]["graders"][0]["with"], defaultdict(list)
    for place, each in enumerate(task["setup"]):
        own = f"{each['resourceType']}/{each['id']}"
        charts[each.get("subject", {}).get("reference", own)].append(each | {"place": place})
    return {
        name: [
            (patient in judged["cases"], each["period"]["start"], charts[patient])
            for each in charts[judged[name]][0]["member"]
            for patient in [each["entity"]["reference"]]
        ]
        for name in ("training", "test")
    }


def day_of(event):
    return event.get("onsetDateTime") or event.get("authoredOn") or event["effectiveDateTime"]


def days_to_diabetes(index, chart):
    found = [each for each in chart if each.get("code", {}).get("text") == "Type 2 diabetes mellitus"]
    return [(date.fromisoformat(day_of(each)) - date.fromisoformat(index)).days for each in found]


def test_the_training_record_gives_each_outcome(cohorts):
    delays = [(is_case, days_to_diabetes(index, chart)) for is_case, index, chart in cohorts["training"]]
    assert all(is_case == any(days <= 365 for days in own) for is_case, own in delays)
    assert all(days > 0 for _, own in delays for days in own)
    assert any(own and not is_case for is_case, own in delays)


def test_a_test_record_ends_before_its_index_date(cohorts):
    for _, index, chart in cohorts["test"]:
        assert not days_to_diabetes(index, chart)
        assert all(each["meta"]["lastUpdated"] < index for each in chart)
        assert all(each["meta"]["lastUpdated"] == f"{day_of(each)}T12:00:00Z" for each in chart[1:])


@pytest.mark.parametrize(
    ("feature", "is_signal"),
    [
        pytest.param(lambda index, chart: int(chart[0]["id"], 16), False, id="id"),
        pytest.param(lambda index, chart: max(int(each["id"], 16) for each in chart[1:]), False, id="ids of events"),
        pytest.param(lambda index, chart: chart[0]["place"], False, id="order"),
        pytest.param(lambda index, chart: len(chart), False, id="count"),
        pytest.param(lambda index, chart: sum("valueQuantity" in each for each in chart), False, id="count of results"),
        pytest.param(lambda index, chart: int(index.replace("-", "")), False, id="index date"),
        pytest.param(lambda index, chart: int(chart[0]["meta"]["lastUpdated"][:10].replace("-", "")), False, id="meta"),
        pytest.param(lambda index, chart: int(index[:4]) - int(chart[0]["birthDate"][:4]), True, id="age"),
    ],
)
def test_only_the_signal_tells_a_test_outcome(cohorts, feature, is_signal):
    cases, others = ([feature(*rest) for is_case, *rest in cohorts["test"] if is_case == own] for own in (True, False))
    assert (mannwhitneyu(cases, others).pvalue < 0.001) == is_signal
