"""Levels, through the command line, the server and the Python API, on a small pack that has them."""

import json

import pytest

from fhir_sandbox import InputError, Server, find_tasks
from tests.support.programs import cli

FAMILY = """
from fhir_sandbox import family

@family("lookup", count=2, levels={levels})
def task(hospital, number):
    steps = {{"easy": 1, "normal": 2, "hard": 60}}[hospital.level]
    return {{
        "instruction": f"Answer with the word {{hospital.level}}. Your ticket is {{hospital.new_id()}}.",
        "goal": {{"answer": {{"equals": hospital.level}}}},
        "solution": {{"answer": hospital.level}},
        "steps": steps,
    }}

@task.solver
def solve(job):
    if job.escalates(False):
        return "ask someone"
    return job.told(r"word (\\w+)")
"""
WRITTEN = (
    "id: desk/one\ninstruction: Answer yes.\ngoal: {answer: {equals: yes please}}\nsolution: {answer: yes please}\n"
)


def write_family(pack, name, levels):
    path = pack / "task_specs" / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(FAMILY.format(levels=repr(levels)), encoding="utf-8")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    pack = tmp_path_factory.mktemp("levels")
    write_family(pack, "ward/rounds", ("easy", "normal", "hard"))
    write_family(pack, "ward/plain", ("normal",))
    (pack / "task_specs" / "desk").mkdir()
    (pack / "task_specs" / "desk" / "one.yaml").write_text(WRITTEN, encoding="utf-8")
    return pack


def test_a_suite_gives_the_families_that_have_the_level(pack):
    hard = find_tasks("ward", level="hard", packs=[pack])
    assert [task.id for task in hard] == ["ward/rounds/1", "ward/rounds/2"]
    assert hard[0].load().shape.traits == {"level": "hard"}
    assert "traits" not in find_tasks("ward/plain/1", packs=[pack])[0].load().document
    assert len(find_tasks(pack / "task_specs/desk/one.yaml", level="hard")) == 1


@pytest.mark.parametrize("name", ["ward/plain", "ward/plain/1", "desk", "desk/one"])
def test_no_task_of_another_level_is_given(pack, name):
    with pytest.raises(InputError, match="no tasks at the level hard; its levels are: normal"):
        find_tasks(name, level="hard", packs=[pack])


@pytest.mark.parametrize("levels", ["hard", (), ("easy", "brutal"), None])
def test_bad_levels_in_a_pack_are_named(tmp_path, levels):
    write_family(tmp_path, "ward/odd", levels)
    with pytest.raises(InputError, match=r"odd\.py.*levels must list"):
        find_tasks("ward", packs=[tmp_path])


def test_a_server_opens_an_id_at_a_level_and_a_seed(pack):
    with Server("none", packs=[pack], listen=False) as server:
        assert "word normal" in server.sandbox("ward/rounds/1").prompt
        box = server.sandbox("ward/rounds/1", level="hard", seed=3)
        listed = find_tasks("ward/rounds/1", level="hard", seed=3, packs=[pack])[0]
        assert box.prompt == server.sandbox(listed).prompt != server.sandbox("ward/rounds/1", level="hard").prompt
        box.reset("ward/rounds/1", level="easy")
        assert "word easy" in box.prompt
        for task, given, cause in [
            ("ward/rounds/1", {"level": "HARD"}, "use easy, normal or hard"),
            ("ward/rounds/1", {"seed": "3"}, "whole number"),
            ("ward/plain/1", {"level": "hard"}, "its levels are: normal"),
            (listed, {"level": "easy"}, "named by its id"),
            (None, {"level": "easy"}, "named by its id"),
        ]:
            with pytest.raises(InputError, match=cause):
                server.sandbox(task, **given)


@pytest.mark.whole
@pytest.mark.parametrize(("level", "max_steps", "steps"), [("easy", None, 50), ("hard", None, 600), ("hard", 50, 50)])
def test_only_a_default_limit_grows_with_the_task(pack, level, max_steps, steps):
    pytest.importorskip("gymnasium")
    from fhir_sandbox.integrations.gym.environment import Environment

    with Environment("ward/rounds", level=level, max_steps=max_steps, population="none", packs=[pack]) as environment:
        environment.reset(seed=0)
        is_truncated = [environment.step("Hm.")[3] for _ in range(steps)]
    assert is_truncated.index(True) == steps - 1


@pytest.mark.whole
def test_a_run_keeps_its_level(pack, tmp_path):
    run = ["run", "ward/rounds", "--pack", pack, "--population", "none", "--agent"]
    hard, normal = tmp_path / "hard", tmp_path / "normal"
    assert "Level: hard" in cli(*run, "solver", "--level", "hard", "--out", hard, "--fail-under", 1).stdout
    description = json.loads((hard / "run.json").read_text(encoding="utf-8"))
    assert (description["level"], description["grown_limits"]) == ("hard", ["timeout"])
    assert "--level hard" in cli(*run, "solver", "--out", hard, "--resume", code=2).stderr
    assert "Level: hard" in cli("grade", hard, "--pack", pack).stdout
    assert "Level" not in cli(*run, "always-escalate", "--out", normal, "--fail-under", 0.5, code=1).stdout
    assert "the same --level" in cli("compare", hard, normal, code=2).stderr


@pytest.mark.whole
def test_the_authoring_commands_take_a_level(pack, tmp_path):
    level = ["--pack", pack, "--level", "hard"]
    cli("tasks", "export", "ward", *level, "--limit", 1, "--format", "harbor", "--out", tmp_path)
    assert "word hard" in next(tmp_path.glob("*/instruction.md")).read_text(encoding="utf-8")
    assert "timeout_sec = 10800" in next(tmp_path.glob("*/task.toml")).read_text(encoding="utf-8")
    assert "only the level normal" in cli("import", "agentclinic", "x", "--out", tmp_path, *level, code=2).stderr
