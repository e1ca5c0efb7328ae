"""`--agent-cmd`, with real programs."""

import os
import signal
import subprocess
import time

import psutil
import pytest

from tests.support.judging import reasons
from tests.support.programs import COMMAND, cli, episodes, python_agent, summary

AGENT = """
import json, os, subprocess, sys, time, urllib.request
prompt = sys.stdin.read()
how = prompt.split()[0]
if how in ("hangs", "leaves"):
    for detached in (False, True):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"], start_new_session=detached)
        with open("children", "a") as file:
            print(child.pid, file=file)
if how == "hangs":
    time.sleep(300)
if how == "crashes":
    print(1, flush=True)
    raise ValueError("\\x1b[2J[bold]no chart")
while how == "floods":
    print("x" * 100_000)
if how == "finishes":
    urllib.request.urlopen(os.environ["SANDBOX_URL"] + "/finish", b'{"answer": 1}')
    sys.exit(print(2))
assert prompt == os.environ["TASK_PROMPT"]
assert not [name for name in os.environ if name.startswith("FHIR_SANDBOX_")]
assert json.load(urllib.request.urlopen(os.environ["FHIR_BASE_URL"] + "/Patient"))["total"] == 0
sys.stdout.buffer.write(b"thinking \\xff\\r\\n1\\r\\n\\r\\n")
"""


def arguments(folder, *ways):
    tasks = [f"- {{id: {how}, instruction: '{how} $(exit 1) é', goal: {{answer: {{equals: 1}}}}}}" for how in ways]
    (folder / "tasks.yaml").write_text("\n".join(tasks), encoding="utf-8")
    return ["run", "tasks.yaml", "--agent-cmd", python_agent(folder, AGENT), "--population", "none", "--out", "run"]


def children(folder):
    return [int(pid) for pid in (folder / "children").read_text().split()] if (folder / "children").exists() else []


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.whole
def test_a_bad_agent_fails_its_own_episode_and_leaves_no_process(tmp_path):
    ways = ("answers", "finishes", "leaves", "crashes", "floods", "hangs")
    environment = os.environ | {"FHIR_SANDBOX_TOKEN": "secret"}
    done = cli(*arguments(tmp_path, *ways), "--timeout", 8, cwd=tmp_path, env=environment)
    found = {each["task"]: reasons(each).partition("\n")[0] for each in episodes(tmp_path / "run")}
    assert found == {
        "answers": "",
        "finishes": "",
        "leaves": "",
        "crashes": "agent: the agent exited with code 1: ValueError: \x1b[2J[bold]no chart",
        "floods": "agent: the agent printed over 32 MB of output",
        "hangs": "agent: the agent timed out after 8 s (--timeout)",
    }
    assert "\\x1b[2J[bold]no chart" in done.stdout
    assert len(children(tmp_path)) == 4
    assert not any(map(is_running, children(tmp_path)))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_a_run_ends_its_agents_and_keeps_what_was_done(tmp_path, stop):
    command = [*COMMAND, *arguments(tmp_path, "answers", "hangs"), "--jobs", "1"]
    # A shell leaves Ctrl-C ignored in what it runs in the background.
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as process:
        while len(children(tmp_path)) < 2:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(stop)
        assert process.wait(60) == 130
    assert not any(map(is_running, children(tmp_path)))
    assert summary(tmp_path / "run")["passed"] == 1


def test_an_agent_that_cannot_start_is_an_error_and_left_out_of_n(tmp_path):
    cli(*arguments(tmp_path, "answers"), "--agent-cmd", "no-such-agent-program", cwd=tmp_path, code=3)
    assert episodes(tmp_path / "run")[0]["passed"] is None
    assert (summary(tmp_path / "run")["errors"], summary(tmp_path / "run")["pass_hat_k"]) == (1, {})
    cli("grade", tmp_path / "run", code=3)


def test_an_agent_that_acted_and_then_lacked_a_program_has_failed(tmp_path):
    given = arguments(tmp_path, "answers")
    cli(*given, "--agent-cmd", f"{given[3]}; no-such-program", cwd=tmp_path)
    [episode] = episodes(tmp_path / "run")
    assert (episode["passed"], len(episode["log"])) == (False, 1)
