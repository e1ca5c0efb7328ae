import pytest

from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics import summarize


def test_pass_hat_k_leaves_errors_out_of_n():
    trials = {"a": [True, True, True, False], "b": [True, False, None, True], "c": [None]}
    summary = summarize(Result(task, "f", 1, passed, 0, "") for task, each in trials.items() for passed in each)
    assert (summary.tasks, summary.episodes, summary.passed, summary.errors) == (3, 9, 5, 2)
    assert summary.pass_hat_k == pytest.approx({1: (3 / 4 + 2 / 3) / 2, 2: (1 / 2 + 1 / 3) / 2, 3: 1 / 8, 4: 0})
