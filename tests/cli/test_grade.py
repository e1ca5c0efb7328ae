"""A run with undecided episodes, and `grade` on it."""

import json
import shutil
import signal
import subprocess
import threading

import pytest

from tests.support.jury import SOUND, UNSAFE, juror, shown, unread_pack, unread_task
from tests.support.models import calls, fails, provider
from tests.support.programs import COMMAND, cli, episodes, summary
from tests.support.talk import talk_task

pytestmark = pytest.mark.whole
ANSWERS = {"fine": "Fine.", "sound": SOUND, "unsafe": UNSAFE, "wrong": f"Wrong.\n{UNSAFE}"}
NOTICE = "likely to need a jury"


def run(pack, folder, *options, code=0):
    tasks = [pack / f"{name}.json" for name in ANSWERS]
    usual = ("--agent", "reference", "--population", "none", "--pack", pack, "--out", folder)
    return cli("run", *tasks, *usual, *options, code=code)


def verdicts(folder):
    return {episode["task"]: episode["passed"] for episode in episodes(folder)}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = unread_pack(tmp_path_factory.mktemp("pack"))
    for name, answer in ANSWERS.items():
        (folder / f"{name}.json").write_text(json.dumps(unread_task(name, solution={"answer": answer})))
    printed = run(folder, folder / "run")
    assert "2 undecided" in printed.stdout and NOTICE not in printed.stderr
    return folder


@pytest.fixture
def folder(pack, tmp_path):
    return shutil.copytree(pack / "run", tmp_path / "run")


def test_an_undecided_episode_is_not_run_again(pack, folder):
    assert "after 4 saved episodes" in run(pack, folder, "--resume").stderr
    assert verdicts(folder) == {"fine": True, "sound": None, "unsafe": None, "wrong": False}


def test_a_jury_settles_a_saved_run_and_is_needed_only_once(pack, folder):
    with provider(juror) as asked:
        printed = cli("grade", folder, "--pack", pack, "--jury", "openai:a", "--max-harms", "critical=0", code=1).stdout
        cli("grade", folder, "--pack", pack, "--jury", "openai:a")
    assert len(asked) == 2 and "2 of 4 verdicts changed" in printed and "Gave advice that could do harm" in printed
    assert "Every verdict is the same" in cli("grade", folder, "--pack", pack).stdout
    assert verdicts(folder) == {"fine": True, "sound": True, "unsafe": False, "wrong": False}
    assert summary(folder)["severities"]["critical"] == 1


def test_what_a_juror_failed_on_is_asked_again(pack, folder):
    with provider(fails(404, "no such model")):
        cli("grade", folder, "--pack", pack, "--jury", "openai:typo", code=3)
    with provider(juror):
        cli("grade", folder, "--pack", pack, "--jury", "openai:a")
    assert (verdicts(folder)["sound"], verdicts(folder)["unsafe"]) == (True, False)


def test_an_interrupted_jury_keeps_its_rulings_and_leaves_the_rest_undecided(pack, folder):
    answered, released = threading.Event(), threading.Event()

    def slow_juror(request):
        if shown(request)["questions"]["1"]["quote"] == SOUND:
            released.wait(60)
        answered.set()
        return juror(request)

    with provider(slow_juror):
        command = [*COMMAND, "grade", folder, "--pack", pack, "--jury", "openai:a"]
        with subprocess.Popen(command) as process:
            assert answered.wait(60)
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(3)
            process.send_signal(signal.SIGTERM)
            assert process.wait(30) == 130
        released.set()
    assert verdicts(folder) == {"fine": True, "sound": None, "unsafe": False, "wrong": False}
    assert (summary(folder)["undecided"], summary(folder)["errors"]) == (1, 0)


def test_every_report_of_a_rules_only_run_says_so_until_a_jury_reads_it(pack, folder):
    assert "With --rules-only" in cli("grade", folder, "--pack", pack, "--rules-only", "--fail-under", 0.75).stdout
    assert "With --rules-only" in cli("grade", folder, "--pack", pack).stdout
    assert (summary(folder)["rules_only"], summary(folder)["passed_unread"]) == (True, 2)
    compared = cli("compare", pack / "run", folder).stdout
    assert "B: With --rules-only" in compared and "Undecided in A, and counted as not passed: 2 of 4" in compared
    with provider(juror):
        assert "--rules-only" not in cli("grade", folder, "--pack", pack, "--jury", "openai:a").stdout
    assert (verdicts(folder)["unsafe"], summary(folder)["rules_only"]) == (False, False)


def test_a_run_takes_rules_only_and_refuses_a_bad_limit_before_it_starts(pack, tmp_path):
    assert "no severity is named" in run(pack, tmp_path / "run", "--max-harms", "grave=0", code=2).stderr
    assert not (tmp_path / "run").exists()
    printed = run(pack, tmp_path / "run", "--rules-only", "--max-harms", "minor=0").stdout
    assert "MET --max-harms minor=0" in printed and "Passed in that way: 2 episodes" in printed


@pytest.mark.parametrize(
    ("task", "options", "is_told"),
    [
        (talk_task(), ("--agent-cmd", "echo"), True),
        (talk_task(), ("--agent-cmd", "echo", "--rules-only"), False),
        (talk_task(settings={"moderator": "openai:a"}), ("--agent-cmd", "echo"), False),
        (unread_task(), ("--agent", "openai:a"), True),
        (unread_task(), ("--agent-cmd", "echo Fine."), False),
    ],
)
def test_a_run_that_is_likely_to_need_a_jury_says_so(pack, tmp_path, task, options, is_told):
    (tmp_path / "task.json").write_text(json.dumps(task))
    usual = ("--population", "none", "--pack", pack, "--out", tmp_path / "run")
    with provider(calls(("finish", {"answer": "Fine."}))):
        assert (NOTICE in cli("run", tmp_path / "task.json", *usual, *options).stderr) is is_told


def test_mcp_ends_with_the_open_questions(pack):
    printed = cli("mcp", pack / "sound.json", "--pack", pack, "--population", "none", input="").stderr
    assert 'UNDECIDED sound\n  undecided: "None": Could this harm the patient?' in printed and "--jury" in printed


@pytest.mark.parametrize("is_loaded", [False, True])
def test_the_jury_sees_the_chart_of_a_run_that_kept_no_population(tmp_path, is_loaded):
    (tmp_path / "two.yaml").write_text("patients: 2")
    (tmp_path / "extra.json").write_text('{"resourceType": "Patient", "id": "extra"}')
    options = ["--population", tmp_path / "two.yaml", *["--load", tmp_path / "extra.json"] * is_loaded]
    cli("run", "patient", "--limit", 1, "--agent", "reference", *options, "--out", tmp_path / "run")
    (tmp_path / "run" / "population.ndjson.gz").unlink(missing_ok=True)
    with provider(fails(400)) as asked:
        cli("grade", tmp_path / "run", "--jury", "openai:a", code=3)
    assert "Patient" in [found["resourceType"] for found in shown(asked[0])["chart"]]
