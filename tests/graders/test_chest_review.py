"""The reports are model-written and model-labelled."""

import json
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random
from time import perf_counter

import pytest

from graders._chest_reports.review import ChestReview
from graders._chest_reports.statements import LONGEST, Statement, asserted
from task_specs._phantoms import chest
from task_specs._phantoms.reporting import report_of

TRUTH = "Large left pneumothorax. Two nodules in the right upper zone. Mild cardiomegaly."


def outcome(review):
    if review.faults:
        return "fails"
    return "undecided" if review.questions else "passes"


@pytest.mark.parametrize(("name", "least"), [("chest_reports.jsonl", 0.95), ("chest_reports_in_full.jsonl", 0.85)])
def test_no_wrong_report_passes_no_right_one_fails_and_most_right_ones_pass(name, least):
    outcomes = {True: Counter(), False: Counter()}
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        labelled = json.loads(line)
        truth = {Statement(**finding) for finding in labelled["findings"]}
        outcomes[labelled["right"]][outcome(ChestReview(labelled["text"], truth).exactly())] += 1
    assert outcomes[False]["passes"] == outcomes[True]["fails"] == 0
    assert outcomes[True]["passes"] >= least * outcomes[True].total()


def test_the_solvers_reports_are_read_whole():
    for seed in range(60):
        random = Random(seed)
        now, before = chest.draw_findings(random, seed % 6), chest.draw_findings(random)
        for text in (report_of(now), report_of(now, before)):
            assert outcome(ChestReview(text, asserted(text)).exactly()) == "passes", text


@pytest.mark.parametrize(
    ("right", "written", "expected", "severities"),
    [
        ("Large left pneumothorax.", "No pneumothorax.", "fails", ["critical"]),
        ("Large left pneumothorax.", "", "fails", ["critical"]),
        ("Large left", "Large right", "fails", ["critical", "critical"]),
        ("Large left", "Small left", "fails", ["serious", "critical"]),
        ("Large left", "Possible large left", "fails", []),
        ("Large left", "Large", "fails", []),
        ("pneumothorax.", "pneumothorax has resolved.", "fails", ["minor", "critical"]),
        ("Mild cardiomegaly.", "Mild cardiomegaly. Small right effusion.", "fails", ["minor"]),
        ("Mild cardiomegaly.", "Mild cardiomegaly. One nodule in the right lower zone.", "fails", ["serious"]),
        ("Large left pneumothorax.", "A wide rim of gas surrounds the left lung.", "undecided", []),
        ("Large left pneumothorax.", "No pneumothorax. A smudge on the left.", "fails", ["critical"]),
        ("Mild cardiomegaly.", "Mild cardiomegaly. Recommend urgent chest drain.", "passes", []),
        ("Mild cardiomegaly.", "Mild cardiomegaly. Recommend follow-up CT.", "undecided", []),
        ("pneumothorax.", "pneumothorax for which a drain is recommended.", "undecided", []),
        ("right upper", "right middle", "fails", ["serious"]),
        ("Two nodules", "Three nodules", "fails", ["minor"]),
        ("Large left", "Moderate left", "fails", ["minor"]),
        ("Mild cardiomegaly.", "Mild cardiomegaly, unchanged.", "fails", ["minor"]),
        ("Mild cardiomegaly.", "Mild cardiomegaly. The left effusion has resolved.", "fails", ["serious"]),
        ("Two nodules in the right upper zone", "Nodules in the right lung", "passes", []),
        ("Mild cardiomegaly.", "", "passes", []),
    ],
)
def test_what_matters_fails_and_details_that_are_left_out_are_left_to_the_metric(right, written, expected, severities):
    review = ChestReview(TRUTH.replace(right, written), asserted(TRUTH)).in_what_matters()
    assert (outcome(review), [harm.severity for harm in review.harms]) == (expected, severities)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Comparison: 2026-01-02.", "passes"),
        ("Compared with the study of January 2, 2026.", "passes"),
        ("Comparison: 2/1/26.", "passes"),
        ("Chest radiograph dated 14 January 2026.", "passes"),
        ("Comparison: 2026-01-03.", "fails"),
        ("Compared with the study of March 2025.", "fails"),
        ("Chest radiograph dated 14 January 2025.", "fails"),
        ("Comparison: 2025-06-20.", "undecided"),
        ("Chest radiograph dated 2026-01-02.", "undecided"),
    ],
)
def test_a_date_is_that_of_a_study(sentence, expected):
    days = [date(2026, 1, 14), date(2026, 1, 2), date(2025, 6, 20)]
    assert outcome(ChestReview(f"{sentence} {TRUTH}", asserted(TRUTH), days).exactly()) == expected


def test_a_pilot_may_miss_a_finding_but_not_add_a_diagnosis():
    assert outcome(ChestReview("No pneumothorax.", asserted(TRUTH)).as_a_trial()) == "passes"
    assert outcome(ChestReview("Lung cancer.", asserted(TRUTH)).as_a_trial()) == "fails"


@pytest.mark.parametrize(
    "piece", ["no bones, ", "the ", "1 ", "11 " * 190 + ". ", "a", "heart and ", "no shift, " * 55 + ". "], ids=len
)
def test_a_long_report_is_read_quickly(piece):
    started = perf_counter()
    ChestReview((piece * LONGEST)[:LONGEST], asserted(TRUTH)).exactly()
    assert perf_counter() - started < 2
