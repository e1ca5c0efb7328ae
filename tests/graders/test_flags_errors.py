import pytest

from task_specs.analysis.data_quality import STATUSES
from tests.support.client import bundle, entry
from tests.support.judging import finding

ROWS = [{"resourceType": "Observation", "id": id, "status": "final", "code": {"text": id}} for id in "abcdefvwxyz"]
ERRORS = [{"kind": "unit slip", "resources": [f"Observation/{id}"]} for id in "abcd"]
ERRORS += [{"kind": "duplicate", "resources": ["Observation/e", "Observation/f"]}]
TASK = {
    "id": "flags",
    "instruction": "Flag the errors.",
    "settings": {"background": False},
    "setup": [*ROWS, {"resourceType": "Patient", "id": "p"}],
    "goal": {
        "create": [{"type": "DetectedIssue", "match": {"status": STATUSES}, "count": {"min": 0}}],
        "graders": [{"name": "flags-errors", "with": {"errors": ERRORS, "precision": 0.8, "recall": 0.8}}],
    },
}


def issue(ids, *links, **elements):
    implicated = [*({"reference": f"Observation/{id}"} for id in ids), *links]
    return (
        {"resourceType": "DetectedIssue", "status": "final"}
        | ({"implicated": implicated} if implicated else {})
        | elements
    )


def graded(box):
    verdict = box.grade()
    return verdict["passed"], finding(verdict)


@pytest.mark.parametrize(
    ("issues", "passed", "precision", "recall", "said"),
    [
        ([issue(id) for id in "abcde"], True, 1, 1, "5 of 5 errors found"),
        ([issue("abcdf")], True, 1, 1, ""),
        ([issue("abcdef"), issue("a", status="preliminary")], True, 1, 1, ""),
        ([issue("abcez")], True, 4 / 5, 4 / 5, "missed unit slip (1), such as Observation/d"),
        ([issue("abef")], False, 1, 3 / 5, "recall 0.600 (needs 0.8)"),
        ([issue("abcdefyz")], False, 5 / 7, 1, "Observation/y is no error"),
        ([issue("abcdefvwxyz")], False, 1 / 2, 1, "precision 0.500 (needs 0.8)"),
        ([issue("abcde"), issue("vw", status="entered-in-error"), issue("xy", status="cancelled")], True, 1, 1, ""),
        ([issue("abcde", status="entered-in-error")], False, 0, 0, "0 of 5"),
        ([issue("abcde", {"reference": "Patient/p"}, patient={"reference": "Patient/p"})], True, 1, 1, ""),
        ([issue("", {"display": "a"})], False, 0, 0, "with no reference"),
        ([issue("")], False, 0, 0, "0 of 5"),
    ],
)
def test_precision_and_recall(server, issues, passed, precision, recall, said):
    box = server.open(task=TASK)
    box.ok("POST", bundle("transaction", *(entry("POST DetectedIssue", each) for each in issues)))
    verdict, check = graded(box)
    assert verdict is passed and said in check["reason"]
    assert check["measures"] == pytest.approx({"flag precision": precision, "flag recall": recall}, abs=1e-3)


def test_a_reference_may_be_absolute_or_versioned(server):
    box = server.open(task=TASK)
    links = [{"reference": f"{box.fhir_url}/Observation/a"}, {"reference": "Observation/b/_history/1"}]
    box.ok("POST DetectedIssue", issue("cd", *links))
    assert graded(box)[0] is True


def test_a_mistake_is_corrected_by_an_update(server):
    box = server.open(task=TASK)
    id = box.ok("POST DetectedIssue", issue("vwxyz"))["id"]
    box.ok(f"PUT DetectedIssue/{id}", issue("abcde", id=id))
    assert graded(box)[0] is True
