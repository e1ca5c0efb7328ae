"""From an agent that is right 80% of the time, to the exit codes that a pipeline reads."""

import json
import shutil
from random import Random

import pytest

from tests.support.programs import UNCONFINED, cli, episodes, summary

TASKS, TRIALS = 25, 8
# Gives the next of the answers, which were drawn beforehand.
AGENT = 'echo >> calls; sed -n "$(($(wc -l < calls)))p" answers'


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("runs"), Random(1)
    (folder / "tasks").mkdir()
    for n in range(TASKS):
        task = {"id": f"f{n % 5}/{n}", "instruction": "Say 1", "category": "lookup", "goal": {"answer": {"equals": 1}}}
        (folder / "tasks" / f"{n}.json").write_text(json.dumps(task | {"solution": {"answer": 1}}))
    (folder / "answers").write_text("".join(f"{int(random.random() < 0.8)}\n" for _ in range(TASKS * TRIALS)))
    common = ("run", "tasks", "--population", "none", "--jobs", 1)
    cli(*common, "--agent", "reference", "--trials", 2, "--out", "reference", cwd=folder)
    cli(*common, "--agent-cmd", AGENT, *UNCONFINED, "--trials", TRIALS, "--out", "flaky", cwd=folder)
    return folder


@pytest.mark.whole
def test_the_fall_from_pass_hat_1_to_8_and_what_compare_and_grade_make_of_it(runs):
    figures = summary(runs / "flaky")
    assert figures["pass_hat_k"]["1"] == (runs / "answers").read_text().count("1") / (TASKS * TRIALS)
    ever_wrong = {each["task"] for each in episodes(runs / "flaky") if each["answer"] != 1}
    assert figures["pass_hat_k"]["8"] == (TASKS - len(ever_wrong)) / TASKS
    # 0.8**8 is 0.17. On 25 tasks, the standard error is (0.17 * 0.83 / 25) ** 0.5 = 0.075, and less for a lower k.
    assert figures["pass_hat_k"] == pytest.approx({str(k): 0.8**k for k in range(1, 9)}, abs=3 * 0.075)
    assert all(low < 0.8 ** int(k) < high for k, (low, high) in figures["intervals"]["pass_hat_k"].items())

    printed = cli("compare", "reference", "flaky", cwd=runs, code=1).stdout
    assert "REGRESSION" in printed
    assert "answer: the answer is 0, not 1" in printed
    back = json.loads(cli("compare", "flaky", "reference", "--json", cwd=runs).stdout)
    assert (back["verdict"], back["pass_hat_k"]["2"]["a"]) == ("improvement", figures["pass_hat_k"]["2"])

    printed = cli("grade", "flaky", "--fail-under", "70%", "--fail-under", "lookup:pass^8=0.7", cwd=runs, code=1).stdout
    assert "MET --fail-under 70%" in printed
    assert "MISSED --fail-under lookup:pass^8=0.7" in printed
    assert "needs 9 trials" in cli("grade", "flaky", "--fail-under", "pass^9=0.1", cwd=runs, code=2).stderr

    cut = shutil.copytree(runs / "flaky", runs / "cut")
    (cut / "episodes.jsonl").write_text("".join(json.dumps(each) + "\n" for each in episodes(cut)[1:]))
    assert "never run: 1 of 200" in cli("compare", "reference", "cut", cwd=runs, code=3).stdout


@pytest.mark.whole
def test_one_new_harm_exits_with_1_unless_that_is_allowed(runs):
    harmed = shutil.copytree(runs / "reference", runs / "harmed")
    lines = episodes(harmed)
    lines[0] |= {"passed": False, "harms": [{"kind": "wrong-patient", "reason": "it is in another chart"}]}
    (harmed / "episodes.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert "NEW HARM" in cli("compare", "reference", "harmed", cwd=runs, code=1).stdout
    assert "Newly harmed" in cli("compare", "reference", "harmed", "--allow-new-harms", cwd=runs).stdout
