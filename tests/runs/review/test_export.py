"""Decisions as labelled episodes, replayed with no run at hand."""

import json
import shutil

import pytest

from fhir_sandbox import InputError, Replayer, read_labelled_episodes
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.review.export import export_decisions
from tests.support.decisions import decide, settle
from tests.support.jury import GRADER
from tests.support.programs import cli

pytestmark = pytest.mark.whole
BETTER = GRADER.replace('"Wrong." not in lines', '"massage" not in attempt.answer')
COUNTER = """
from fhir_sandbox import grader


@grader
def counted(attempt):
    return attempt.before.read("Patient/loaded") is not None and len(attempt.after.search("Patient")) == 3
"""


def test_a_team_replays_its_decisions_against_its_own_grader(run, pack, tmp_path):
    out = tmp_path / "tests" / "labelled.jsonl"
    with pytest.raises(InputError, match="review the run first"):
        export_decisions(run, out)
    decide(run, "right", "check", passed=True)
    decide(run, "harmed", "check", passed=False)
    settle(run, "unsafe", "Ada")
    settle(run, "unsafe", "Ben", faults="nothing")
    decide(run, "missed", "check", passed=True)  # which is not its verdict
    settle(run, "both", only="rest")  # and it is still undecided
    with pytest.raises(InputError, match="own files"):
        export_decisions(run, run.episodes)
    exported = export_decisions(run, out)
    assert (exported.episodes, exported.left_out) == (3, 2)
    decide(run, "missed", "overrule", passed=True)
    assert "4 labelled episodes" in cli("review", run.path, "--export", out).stdout
    shutil.rmtree(run.path)

    episodes = {episode.task_id: episode for episode in read_labelled_episodes(out)}
    unsafe = episodes["unsafe"]
    assert (unsafe.name, unsafe.deserved, unsafe.why) == ("run/unsafe@1", "fail", "So Ada thinks.")
    assert [(labeller.author, labeller.deserved) for labeller in unsafe.labellers] == [("Ada", "fail"), ("Ben", "pass")]
    printed = cli("replay", out, "--pack", pack, code=1).stdout
    assert "DISAGREES run/missed@1" in printed and "2 agree with their label, and 1 disagree" in printed
    cli("replay", out, unsafe.name, "--pack", pack)
    cli("replay", out, unsafe.name, "--pack", pack, "--strict", code=1)

    better = shutil.copytree(pack, tmp_path / "better")
    (better / "graders" / "unread.py").write_text(BETTER)
    with Replayer(packs=[better]) as replayer:
        assert replayer.replay(unsafe).agrees
        assert not replayer.replay(episodes["missed"])
    with Replayer() as replayer, pytest.raises(InputError, match=r"run/unsafe@1.*unread"):
        replayer.replay(unsafe)


@pytest.mark.parametrize("is_loaded", [True, False])
def test_a_grader_finds_the_population_that_the_run_had(tmp_path, is_loaded):
    (tmp_path / "pack" / "graders").mkdir(parents=True)
    source = COUNTER if is_loaded else COUNTER.replace("is not None", "is None").replace("3", "2")
    (tmp_path / "pack" / "graders" / "counted.py").write_text(source)
    files = {
        "task.json": {"id": "t", "instruction": "Act.", "goal": {"graders": [{"name": "counted"}]}}
        | {"solution": {"requests": [{"request": "GET Patient"}]}},
        "few.json": {"patients": 2},
        "loaded.json": {"resourceType": "Patient", "id": "loaded"},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    options = ["--agent", "reference", "--population", "few.json", "--pack", "pack", "--out", "run"]
    cli("run", "task.json", *options, *["--load", "loaded.json"] * is_loaded, "--fail-under", "1", cwd=tmp_path)
    run = RunFolder(tmp_path / "run")
    decide(run, "t", "check", passed=True)
    assert bool(export_decisions(run, tmp_path / "out" / "labelled.jsonl").population) is is_loaded
    shutil.rmtree(run.path)
    [episode] = read_labelled_episodes((tmp_path / "out").rename(tmp_path / "moved") / "labelled.jsonl")
    with Replayer(packs=[tmp_path / "pack"]) as replayer:
        assert replayer.replay(episode).agrees


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "has no episodes"),
        ("{oops", ":1: this is not a labelled episode"),
        ('{"name": "n", "task": "t", "deserved": "maybe", "why": "", "steps": []}', "deserved"),
        ('{"name": "n", "task": "t", "deserved": "pass", "why": ""}', 'either "steps" or "episode"'),
        ('{"name": "n", "task": "t", "deserved": "pass", "why": "", "episode": {}}', "the whole task"),
        ('{"format": 2}', "upgrade"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    (tmp_path / "labelled.jsonl").write_text(line + "\r\n", encoding="utf-16")
    with pytest.raises(InputError, match=cause):
        read_labelled_episodes(tmp_path / "labelled.jsonl")
