from datetime import datetime
from functools import cache
from math import comb
from statistics import mean

import pytest

from fhir_sandbox import Job, find_tasks
from fhir_sandbox.core.lossless_json import loads
from task_specs.analysis._trials.screening import Screening


@cache
def drawn(number):
    document = find_tasks(f"analysis/trial-matching/{number}")[0].load().document
    studies = [each for each in document["setup"] if each["resourceType"] == "ResearchStudy"]
    return document, studies, document["goal"]["graders"][0]["with"]


def test_most_studies_miss_by_one_criterion_and_luck_cannot_pick_among_them(server):
    document, studies, judged = drawn(1)
    box = server.open(task=document)
    job = Job(
        box.prompt,
        datetime.fromisoformat(document["now"]),
        lambda request, body: loads(box.send(request, body).content),
    )
    screening = Screening(job, job.search("Patient")[0])
    failed = {each["id"]: len(list(screening.failures(each["description"]))) for each in studies}
    eligible, near = ([id for id, count in failed.items() if count == wanted] for wanted in (0, 1))
    assert eligible == judged["eligible"]
    assert len(near) >= 180
    assert comb(judged["places"], len(eligible)) / comb(len(eligible + near), len(eligible)) < 1 / 10_000


@pytest.mark.whole
@pytest.mark.parametrize(
    "key",
    [
        pytest.param(lambda each: 0, id="order"),
        pytest.param(lambda each: each["id"], id="id"),
        pytest.param(lambda each: each["meta"]["lastUpdated"], id="meta"),
        pytest.param(lambda each: each["title"], id="title"),
        pytest.param(lambda each: len(each["title"]), id="length of the title"),
        pytest.param(lambda each: len(each["description"]), id="length"),
        pytest.param(lambda each: each["description"].count("\n"), id="number of criteria"),
        pytest.param(lambda each: each["description"].partition("\n\n")[2].count("\n"), id="number of exclusions"),
    ],
)
def test_the_look_of_a_study_does_not_tell_that_it_is_eligible(key):
    places = [
        place / len(studies)
        for _, studies, judged in map(drawn, range(1, 10))
        for place, each in enumerate(sorted(studies, key=key))
        if each["id"] in judged["eligible"]
    ]
    assert mean(places) == pytest.approx(0.5, abs=3.5 * (12 * len(places)) ** -0.5)
