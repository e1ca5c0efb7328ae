"""A user's pack with a renderer, a guesser, and a grader that gives parts, measures and pictures."""

import json
import os
from base64 import b64decode

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.fhir.rest.subsets import SUBSETTED
from fhir_sandbox.tasks.selection import Selection
from fhir_sandbox.tasks.task import read_task
from tests.support.client import bundle, entry
from tests.support.judging import reasons
from tests.support.programs import cli, episodes, summary

FILES = {
    "task_specs/_renderers/repeat.py": """
from pathlib import Path
from fhir_sandbox import renderer

@renderer
def repeat(word, times):
    with Path(__file__).with_suffix(".log").open("a") as log:
        print(word, file=log)
    return word.encode() * (12 // times)
""",
    "task_specs/mine/copy.py": """
from fhir_sandbox import family

@family(category="copying", count=1)
def copy(hospital, number):
    binary = {"resourceType": "Binary", "contentType": "text/plain"}
    made = {"name": "repeat", "with": {"word": "ab", "times": 4}}
    return {
        "instruction": "Copy Binary/b.",
        "setup": [binary | {"id": "b"}],
        "rendered": {"Binary/b": made},
        "goal": {"create": [{"type": "Binary", "count": {"min": 0}}], "graders": [{"name": "copies", "with": {"weight": 3}}]},
        "solution": {"requests": [{"request": "POST Binary", "body": binary, "rendered": made}]},
    }

@copy.solver
def solve(job):
    assert job.export("$export?_type=Binary")[0]["id"] == "b" and job.fetch("Binary/b") == b"ababab"
    job.create(job.send("GET Binary/b"))

@copy.guesser
def guess(job):
    job.create({"resourceType": "Binary", "contentType": "text/plain", "data": "YWJh" + "YmFi" * (job.guess() == 1)})
""",
    "graders/copies.py": """
from base64 import b64decode
from fhir_sandbox import Finding, grader

@grader
def copies(attempt, weight):
    own = [b64decode(each["data"]) for each in attempt.created("Binary")]
    same = own == [attempt.render("repeat", word="ab", times=4)]
    parts = {"wrote": (1, bool(own), "one file"), "same": (weight, same, "its bytes")}
    return Finding(same, "compared", measures={"files": len(own)}, parts=parts, has_read=["Binary.data"])
""",
}


@pytest.fixture
def pack(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pack" / name).write_text(text)
    return tmp_path / "pack"


@pytest.fixture
def task(pack):
    return Selection(Packs.of([pack])).by_id("mine/copy/1").document


def test_content_is_made_once_when_it_is_read_and_a_search_says_that_it_lacks_it(start, pack, task):
    server, log = start(packs=[pack]), pack / "task_specs/_renderers/repeat.log"
    box = server.open(task=task)
    [found] = [each["resource"] for each in box.ok("GET Binary?_id=b")["entry"]]
    assert ("data" in found, found["meta"]["tag"], log.exists()) == (False, [SUBSETTED], False)
    assert (
        box.send("GET Binary/b").content == server.open(task=task).send("GET Binary/b/_history/1").content == b"ababab"
    )
    whole = box.ok("POST", bundle("batch", entry("GET Binary/b")))["entry"][0]["resource"]
    assert (b64decode(whole["data"]), "tag" in whole["meta"], log.read_text()) == (b"ababab", False, "ab\n")
    box.ok("PUT Binary/b", whole | {"data": "eA=="})
    assert box.send("GET Binary/b").content == b"x"


def test_a_renderer_that_fails_is_an_error_and_not_the_agents_failure(start, pack, task):
    task["rendered"]["Binary/b"]["with"]["times"] = 0
    box = start(packs=[pack]).open(task=task)
    told = box.refusal(500, "GET Binary/b")
    assert "ZeroDivisionError" in told
    assert box.grade()["passed"] is None
    assert "by zero" in str(box.log())
    assert "by zero" not in told  # an exception's text may hold the recipe, and so the finding


@pytest.mark.parametrize(
    ("rendered", "cause"),
    [
        ({"Binary/c": {"name": "repeat"}}, "of the setup that has no data"),
        ({"Binary/b": {"name": "repeet"}}, 'did you mean "repeat"'),
        ({"Binary/b": {"name": "repeat"}}, "takes word, times"),
    ],
)
def test_a_bad_rendering_is_refused_when_the_task_loads(pack, task, rendered, cause):
    with pytest.raises(TaskError, match=cause):
        read_task(task | {"rendered": rendered}, Packs.of([pack]))


def test_parts_make_the_score_and_bad_ones_are_an_error(start, pack, task):
    server = start(packs=[pack])
    box = server.open(task=task)
    box.ok("POST Binary", {"resourceType": "Binary", "contentType": "text/plain", "data": "eA=="})
    assert (box.grade()["passed"], box.grade()["score"]) == (False, 0.25)
    task["goal"]["graders"][0]["with"]["weight"] = 0
    assert "needs a weight above 0" in reasons(verdict := server.open(task=task).grade()) and verdict["passed"] is None


@pytest.mark.whole
def test_a_guesser_that_passes_is_reported_and_measures_reach_the_summary(pack, tmp_path):
    options = ("--pack", pack, "--population", "none")
    [checked] = json.loads(cli("tasks", "check", "mine", *options, "--json", code=1).stdout)
    assert checked["problems"] == ["too loose, it passes the agent flag-everything"]
    cli("run", "mine", *options, "--agent", "constant", "--out", tmp_path / "run")
    assert summary(tmp_path / "run")["measures"] == {"files": 1} and episodes(tmp_path / "run")[0]["writes"]
    assert "has no guesser" in cli("run", "ehr/latest-lab/1", "--agent", "random", code=2).stderr


def test_a_suite_that_lacks_its_extra_says_so_and_the_others_are_listed(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numpy'] = None")
    without = {"env": os.environ | {"PYTHONPATH": str(tmp_path)}}
    assert "needs the imaging extra" in cli("run", "imaging", "--agent", "noop", code=2, **without).stderr
    listed = cli("tasks", "list", "--limit", 2, **without)
    assert "imaging is left out" in listed.stderr and "clinic/" in listed.stdout
