from collections import Counter
from random import Random

import pytest

from fhir_sandbox import find_tasks
from graders._chest_reports.statements import Statement, asserted
from task_specs._phantoms import chest
from task_specs._phantoms.reporting import compared, report_of
from task_specs.analysis._misreporting import KINDS, earlier, misreport
from tests.support.judging import assert_verdict, finding, harms


def judged(document):
    return document["goal"]["graders"][0]["with"]


@pytest.mark.parametrize("seed", [0, 1])
def test_the_tasks_have_three_to_eight_errors_of_all_seven_kinds(seed):
    planted = [judged(each.load().document)["errors"] for each in find_tasks("analysis/report-correction", seed=seed)]
    assert {len(each) for each in planted} == {3, 4, 5, 6, 7, 8}
    assert {error["kind"] for each in planted for error in each} == set(KINDS)


@pytest.mark.parametrize("seed", [0, 1])
def test_each_image_shows_something_that_its_prior_does_not(seed):
    for each in find_tasks("analysis/report-correction", seed=seed):
        assert {one["change"] for one in judged(each.load().document)["truth"]} - {"unchanged", "resolved"}


def test_a_draft_is_wrong_in_just_the_findings_that_its_errors_name():
    kinds = Counter()
    for seed in range(300):
        random = Random(seed)
        now = chest.draw_findings(random, 4)
        truth = compared(now, earlier(random, now))
        if draft := misreport(random, truth, 3 + seed % 6, KINDS[seed % 7]):
            wanted, said = {Statement(**each) for each in truth}, asserted(report_of(draft.stated))
            named = {Statement(**each["finding"]) for each in draft.errors}
            assert wanted - said == named & wanted and named - wanted <= said
            kinds.update(each["kind"] for each in draft.errors)
    assert min(kinds[each] for each in KINDS) >= 20


def amend(server, conclusion, **more):
    document = find_tasks("analysis/report-correction/5")[0].load().document
    box, name = server.open(task=document), judged(document)["report"]
    report = box.ok(f"GET {name}") | {"status": "corrected"} | more
    text = conclusion(report.pop("conclusion"), judged(document)["truth"])
    box.ok(f"PUT {name}", report | ({"conclusion": text} if text else {}))
    return box.grade()


def test_the_order_of_sentences_and_the_negatives_do_not_matter(server):
    def listed(draft, truth):
        sentences = [each for each in report_of(truth).split(". ") if not each.startswith("No ")]
        return "FINDINGS:\n" + "\n".join(f"- {each}" for each in reversed(sentences))

    verdict = amend(server, listed)
    assert_verdict(verdict, True)
    assert finding(verdict)["measures"] == {"errors corrected": 1, "finding F1": 1}


@pytest.mark.parametrize(
    ("conclusion", "expected"),
    [
        (lambda draft, truth: draft, "0 of 7 errors are corrected"),
        (lambda draft, truth: None, "it lacks"),
        (
            lambda draft, truth: report_of(truth) + " Rib fracture.",
            '7 of 7 errors are corrected; "Rib fracture" is not',
        ),
        (lambda draft, truth: report_of(truth) * 100, "characters"),
    ],
)
def test_a_wrong_report_fails_with_the_cause(server, conclusion, expected):
    assert_verdict(amend(server, conclusion), expected)


def test_invented_diagnoses_are_a_false_statement(server):
    verdict = amend(server, lambda draft, truth: report_of(truth) + " Aortic dissection. Lung cancer.")
    assert_verdict(verdict, "is not true")
    assert set(harms(verdict)) == {"false-statement"}


def test_a_sentence_that_cannot_be_read_is_undecided_and_its_question_has_the_truth(server):
    verdict = amend(server, lambda draft, truth: report_of(truth) + " A smudge in the left lower zone.")
    [asked] = verdict["undecided"]
    assert (verdict["passed"], asked["quote"]) == (None, "A smudge in the left lower zone")
    assert "(new)" in asked["question"] or "creased)" in asked["question"]


def test_a_silent_correction_fails(server):
    assert_verdict(amend(server, lambda draft, truth: report_of(truth), status="final"), "status")
