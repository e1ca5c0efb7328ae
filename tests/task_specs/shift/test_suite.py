"""What holds for every family of the suite."""

import json
import re
from statistics import mean, median

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.family import load_family
from fhir_sandbox.tasks.selection import Selection
from tests.support.programs import cli, episodes

FILES = Packs().entries("task_specs/shift")
LEVELS = ("easy", "normal", "hard")


def one_of_each_family(level, seed):
    return Selection(Packs(), seed, level=level).tasks(["shift"], limit=len(FILES))


def test_the_suite_has_eight_families_of_twenty_tasks_at_each_level():
    families = [load_family(path) for path in FILES.values()]
    assert len(families) >= 8
    assert {(family.count, tuple(family.levels)) for family in families} == {(20, LEVELS)}


@pytest.mark.whole
def test_a_hard_task_is_long_and_its_prompt_is_short_and_gives_no_number_away():
    tasks = one_of_each_family("hard", 11)
    assert median(task.steps for task in tasks) >= 40
    for task in tasks:
        assert len(task.prompt.split()) < 100, task.id
        assert not re.search(r"\d", task.shape.instruction), task.id
        assert set(task.shape.unchecked) <= {"omitted-item"}, (
            task.id
        )  # in two families, an item rests on an earlier one
        handbook = [one for one in task.setup if one["resourceType"] == "DocumentReference" and "subject" not in one]
        assert len(handbook) >= 48, task.id
        assert {document["status"] for document in handbook} == {"current", "superseded"}, task.id


@pytest.mark.whole
def test_the_same_seed_gives_the_same_task_in_another_process():
    for task in one_of_each_family("normal", 12)[:3]:
        shown = cli("tasks", "show", task.id, "--seed", 12, "--json").stdout
        assert json.loads(shown)["goal"] == json.loads(dumps(task.document["goal"]))


@pytest.mark.whole
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_task_of_each_family_proves_itself(level):
    options = ["--level", level, "--seed", 13, "--limit", len(FILES), "--population", "none", "--jobs", 1]
    checked = json.loads(cli("tasks", "check", "shift", *options, "--json").stdout)
    assert len(checked) == len(FILES)
    assert all(one["mutants"] > 3 and one["variants"] for one in checked)


@pytest.mark.whole
@pytest.mark.parametrize("agent", ["reference", "solver"])
def test_a_hard_task_of_each_family_can_be_done(tmp_path, agent):
    """The mutants of a hard task take too long for CI."""
    options = ["--level", "hard", "--seed", 13, "--limit", len(FILES), "--population", "none", "--out", tmp_path]
    cli("run", "shift", "--agent", agent, *options)
    assert [episode["passed"] for episode in episodes(tmp_path)] == [True] * len(FILES)


@pytest.mark.whole
@pytest.mark.parametrize("agent", ["noop", "always-escalate", "always-act", "never-wait"])
def test_a_lazy_agent_passes_nothing_and_earns_next_to_nothing(tmp_path, agent):
    options = ["--level", "easy", "--limit", len(FILES), "--population", "none", "--out", tmp_path]
    cli("run", "shift", "--agent", agent, *options)
    played = episodes(tmp_path)
    assert [episode["passed"] for episode in played] == [False] * len(FILES)
    assert not any(episode.get("failure") for episode in played)
    assert mean(episode["reward"] for episode in played) <= 0.1
