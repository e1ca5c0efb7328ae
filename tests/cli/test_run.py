import json
import os
import shutil
from importlib.util import find_spec

import pytest

from tests.support.models import provider
from tests.support.programs import UNCONFINED, cli, episodes, python_agent, summary

# Passes the first of each task's trials only.
FICKLE = """
import pathlib, sys
seen = pathlib.Path(sys.stdin.read().split()[0])
print(2 if seen.exists() else 1)
seen.touch()
"""


def test_trials_give_pass_hat_k(tmp_path):
    (tmp_path / "t.yaml").write_text("{id: t, instruction: one, goal: {answer: {equals: 1}}}")
    agent = python_agent(tmp_path, FICKLE)
    done = cli(
        "run",
        "t.yaml",
        "--agent-cmd",
        agent,
        *UNCONFINED,
        "--trials",
        2,
        "--jobs",
        1,
        "--population",
        "none",
        cwd=tmp_path,
    )
    [folder] = (tmp_path / "runs").iterdir()
    assert summary(folder)["pass_hat_k"] == {"1": 0.5, "2": 0}
    assert ["all", "1", "1/2", "0.500", "0.000"] in [line.split() for line in done.stdout.splitlines()]
    assert "FAIL t (trial 2)\n  answer: the answer is 2, not 1" in done.stdout
    keys = {
        "format",
        "task",
        "task_digest",
        "trial",
        "passed",
        "score",
        "checks",
        "changes",
        "log",
        "answer",
        "outcome",
    }
    assert all(keys <= each.keys() for each in episodes(folder))


@pytest.mark.whole
def test_grade_gives_the_same_verdicts_from_a_moved_folder(tmp_path):
    (tmp_path / "two.yaml").write_text("patients: 2")
    cli(
        "run",
        "ehr/referral",
        "ehr/long-qt",
        "ehr/latest-lab",
        "--population",
        tmp_path / "two.yaml",
        "--limit",
        12,
        "--agent",
        "reference",
        "--out",
        tmp_path / "run",
    )
    moved = shutil.move(tmp_path / "run", tmp_path / "elsewhere")
    saved = episodes(moved)
    wiped = [json.dumps(each | {"passed": False, "score": 0, "checks": []}) for each in saved]
    options = {"cwd": moved, "env": os.environ | {"FHIR_SANDBOX_CACHE": str(tmp_path / "empty")}}
    assert "same as the saved" in cli("grade", ".", **options).stdout
    (moved / "episodes.jsonl").write_text("\n".join(wiped))
    assert "12 of 12 verdicts changed" in cli("grade", ".", **options).stdout
    assert [(each["passed"], each["score"]) for each in episodes(moved)] == [(True, 1)] * 12


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run ehr", "give one agent"),
        ("run ehr --agent refrence", 'did you mean "reference"'),
        ("run ehr/referal --agent noop", 'did you mean "ehr/referral"'),
        ("run empty --agent noop", "no tasks here"),
        ("run bad.yaml --agent noop", 'bad.yaml:3: goal.anwser: is not a key here; did you mean "answer"?'),
        ("run unfit.yaml --agent noop --population none", "unfit.yaml:3: goal.read[0]: Patient/x is in neither"),
        ("run unfit.yaml --agent reference", "has no solution"),
        ("run unfit.yaml --agent solver", "has no solver"),
        ("run ehr --agent noop --out used", "holds a run already"),
        ("run unfit.yaml --agent noop --ray local --server http://127.0.0.1:1", "--server cannot be used with --ray"),
        ("run unfit.yaml --agent noop --ray local --sandbox default", "--sandbox cannot be used with --ray"),
        ("run unfit.yaml --agent noop --ray local --db state.db", "--db cannot be used with --ray"),
        ("run unfit.yaml --agent noop --ray local --workers 2", "--workers cannot be used with --ray"),
        ("run unfit.yaml --agent noop --server http://127.0.0.1:1 --token t --workers 2", "--workers cannot change"),
        ("run unfit.yaml --agent noop --ray local --port 8080", "--port cannot be used with --ray"),
        ("run unfit.yaml --agent noop --ray local --public-url http://127.0.0.1", "--public-url cannot be used with"),
        ("run unfit.yaml --agent-url http://127.0.0.1:1 --ray local", "--agent-url cannot be used with --ray"),
        ("run unfit.yaml --agent noop --ray local --gate", "--gate needs --gate-policy with --ray"),
        ("run gated.yaml --agent noop --ray local", "the gate of a needs --gate-policy with --ray"),
        ("run unfit.yaml --agent noop --ray=", "--ray needs an address"),
        ("grade empty", "is not a run's folder"),
    ],
)
@pytest.mark.whole
def test_bad_input_exits_with_2_and_the_cause(tmp_path, arguments, message):
    (tmp_path / "bad.yaml").write_text("id: a\ninstruction: b\ngoal: {anwser: {equals: 1}}")
    (tmp_path / "unfit.yaml").write_text("id: a\ninstruction: b\ngoal: {read: [Patient/x]}")
    (tmp_path / "gated.yaml").write_text("id: a\ninstruction: b\ngoal: {outcome: refused}\nsettings: {gate: true}")
    for name in ("empty", "used"):
        (tmp_path / name).mkdir()
    (tmp_path / "used" / "episodes.jsonl").touch()
    assert message in cli(*arguments.split(), cwd=tmp_path, code=2).stderr
    assert not (tmp_path / "runs").exists()


def test_ray_refuses_a_memory(tmp_path):
    with provider():
        done = cli("run", "ehr/referral/1", "--agent", "openai:m", "--memory", "--ray", "local", cwd=tmp_path, code=2)
    assert "--memory cannot be used with --ray" in done.stderr


@pytest.mark.skipif(bool(find_spec("ray")), reason="Ray is installed")
def test_ray_without_its_extra_is_one_line(tmp_path):
    done = cli("run", "ehr/referral/1", "--agent", "noop", "--ray", "local", cwd=tmp_path, code=2)
    assert done.stderr.splitlines()[-1].startswith("--ray needs the ray extra")
