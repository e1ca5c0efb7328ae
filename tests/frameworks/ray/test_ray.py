"""`run --ray`, on a real cluster."""

import gzip
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.models import KEY, calls, fails, provider
from tests.support.programs import COMMAND, ROOT, UNCONFINED, cli, episodes, summary, until
from tests.support.recheck import CALLS, recheck_task

# It does as its prompt's first word says, and leaves a note of each try.
AGENT = """
import json, os, pathlib, subprocess, sys, time, urllib.request
import psutil

way = sys.stdin.read().split()[0]
first = not list(pathlib.Path("tries").glob(f"{way}-*"))
worker = next(each for each in psutil.Process().parents() if "ray::" in " ".join(each.cmdline()))
daemon = subprocess.Popen(["sleep", "600"], start_new_session=True)
patient = json.load(urllib.request.urlopen(os.environ["FHIR_BASE_URL"] + "/Patient/loaded"))
note = {"agent": [os.getpid(), daemon.pid], "worker": worker.pid, "raylet": worker.ppid(), "variables": dict(os.environ)}
pathlib.Path(f"{os.getpid()}.note").write_text(json.dumps(note))
os.rename(f"{os.getpid()}.note", f"tries/{way}-{os.getpid()}")
if way == "kills" and not os.path.exists("mended"):
    worker.kill()
    time.sleep(600)
if way.startswith("waits") and first:
    time.sleep(600)
print(patient["birthDate"])
"""
GRADER = """
from fhir_sandbox import Finding, grader

@grader
def census(attempt):
    return Finding(True, "counted", len(attempt.after.search("Patient?birthdate=1950-01-02")))
"""
POLICY = """
from fhir_sandbox import policy

@policy
def no_referrals(proposal):
    return all(change.type != "ServiceRequest" for change in proposal.changes)
"""
FILES = ("--pack", "pack", "--load", "loaded.json", "--population", "two.yaml")


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    """A user's folder, with their environment active."""
    files = {"agent.py": AGENT, "two.yaml": "patients: 2", "pack/graders/census.py": GRADER}
    files |= {"loaded.json": '{"resourceType": "Patient", "id": "loaded", "birthDate": "1950-01-02"}'}
    for name, text in (files | {"pack/policies/no_referrals.py": POLICY, "tries/.keep": ""}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def tasks(*ways):
    for way in ways:
        goal = {"answer": {"equals": "1950-01-02"}, "graders": [{"name": "census"}]}
        Path(f"{way}.json").write_text(json.dumps({"id": way, "instruction": way, "goal": goal}))
    return [f"{way}.json" for way in ways]


def arguments(address, *ways):
    return [
        "run",
        *tasks(*ways),
        *FILES,
        "--agent-cmd",
        "python agent.py",
        *UNCONFINED,
        "--out",
        "run",
        "--ray",
        address,
    ]


def tries(way="*"):
    return [json.loads(path.read_text()) for path in Path("tries").glob(f"{way}-*")]


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE


def left_behind(folder):
    return [pid for each in tries() for pid in each["agent"] if is_running(pid)] + [*folder.rglob("fhir-sandbox-*")]


def verdicts(name="run"):
    return sorted((each["task"], each["trial"], each["passed"]) for each in episodes(Path(name)))


def comparable(name):
    """But for the time, and the URL of the sandbox."""
    keys = (
        "task",
        "trial",
        "task_digest",
        "passed",
        "score",
        "checks",
        "harms",
        "changes",
        "held",
        "answer",
        "failure",
    )
    return sorted(
        re.sub(r"http://127\S+", "", json.dumps([*map(each.get, keys), [entry.get("status") for entry in each["log"]]]))
        for each in episodes(Path(name))
    )


@contextmanager
def running(*given, **options):
    # A shell leaves Ctrl-C ignored in what it runs in the background.
    options |= {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "start_new_session": True}
    with subprocess.Popen([*COMMAND, *given], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_verdicts_and_changes_are_those_of_a_local_run(cluster):
    shutil.copy(ROOT / "examples" / "rule_agent.py", ".")
    names = [f"ehr/{family}/1" for family in ("record-vital", "referral", "replace-potassium", "stop-medication")]
    given = ["run", *names, "ehr/latest-lab/1", *tasks("unknown"), *FILES, "--agent-cmd", "python rule_agent.py"]
    given += ["--trials", 2, "--faults", "503=0.1", "--gate-policy", "no-referrals", "--fail-under", 0.99]
    cli(*given, "--out", "here", code=1)
    done = cli(*given, "--out", "run", "--ray", cluster.address, "--jobs", 3, code=1)
    assert "of 3 workers; the others start if it gets more" in done.stderr
    assert comparable("run") == comparable("here")
    saved = episodes(Path("run"))
    assert {each["passed"] for each in saved if each["changes"]} >= {True}
    assert {each["passed"] for each in saved} == {True, False}
    assert {write["status"] for each in saved for write in each["held"]} == {"approved", "rejected", "turned-away"}
    assert 503 in {entry.get("status") for each in saved for entry in each["log"]}
    assert summary(Path("run"))["pass_hat_k"] == summary(Path("here"))["pass_hat_k"]
    assert sorted(os.listdir("run")) == sorted(os.listdir("here"))  # noqa: PTH208
    assert "same as the saved" in cli("grade", "run", "--pack", "pack").stdout


def test_a_workers_agent_is_confined_and_its_files_come_back(cluster):
    command = (
        f'cat a.json "$PWD"/run/tasks.jsonl.gz "{cluster.folder}"/*/fhir-sandbox-*/state.db > seen; echo own >> seen'
    )
    cli("run", *tasks("a"), *FILES, "--agent-cmd", command, "--out", "run", "--ray", cluster.address, "--jobs", 1)
    assert json.loads(Path("run/run.json").read_text())["confinement"]["method"] != "none"
    assert Path("run", *episodes(Path("run"))[0]["files"]).read_text() == "own\n"


def test_a_killed_workers_episode_runs_again_from_the_files_that_were_sent(cluster, monkeypatch):
    monkeypatch.setenv("MODE", "careful")
    with running(*arguments(cluster.address, "waits", "waits2", "a", "b"), "--jobs", "2") as process:
        until(lambda: len(tries()) == 2, process)
        shutil.rmtree("pack")
        for name in ("loaded.json", "two.yaml", "a.json", "waits.json"):
            Path(name).unlink()
        one, other = tries()
        assert one["raylet"] != other["raylet"]
        os.kill(one["worker"], signal.SIGKILL)
        until(lambda: len(episodes(Path("run"))) == 3, process)
        # As when a node shuts down: the agent goes first.
        for pid in (other["agent"][0], other["worker"]):
            os.kill(pid, signal.SIGTERM)
        assert process.wait(200) == 0
    assert verdicts() == [(way, 1, True) for way in ("a", "b", "waits", "waits2")]
    assert len(tries()) == 6
    assert {check.get("value") for each in episodes(Path("run")) for check in each["checks"]} >= {1}
    assert one["variables"]["MODE"] == "careful"
    assert "OPENAI_ORG_ID" not in one["variables"]
    until(lambda: not left_behind(cluster.folder))


def test_an_episode_that_keeps_killing_workers_is_an_error_and_can_be_resumed(cluster):
    given = [*arguments(cluster.address, "kills", "a", "b"), "--jobs", 2]
    assert "its worker died 3 times" in cli(*given, code=3).stdout
    assert verdicts() == [("a", 1, True), ("b", 1, True), ("kills", 1, None)]
    assert (len(tries("kills")), len(tries())) == (3, 5)
    until(lambda: not left_behind(cluster.folder))
    Path("mended").touch()
    cli(*given, "--resume")
    assert verdicts() == [("a", 1, True), ("b", 1, True), ("kills", 1, True)]
    assert len(tries()) == 6


def test_ctrl_c_ends_the_agents_and_keeps_what_was_done(cluster):
    with running(*arguments(cluster.address, "a", "waits"), "--jobs", "1") as process:
        until(lambda: tries("waits"), process)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(200) == 130
    assert left_behind(cluster.folder) == []
    assert verdicts() == [("a", 1, True)]
    until(lambda: not is_running(tries()[0]["worker"]))


def test_a_cluster_of_its_own_stays_on_loopback_and_ends_with_the_run(cluster):
    (temporary := cluster.folder / "own").mkdir()
    plain = {name: value for name, value in os.environ.items() if not name.startswith("RAY_")}
    plain |= {"TMPDIR": str(temporary)}
    with running(*arguments("local", "a", "waits"), "--jobs", "1", env=plain) as process:
        until(lambda: tries("waits"), process)
        started = [each for each in psutil.Process(process.pid).children(recursive=True) if is_running(each.pid)]
        ends = [end for each in started for link in each.net_connections() for end in (link.laddr, link.raddr) if end]
        assert {end.ip.removeprefix("::ffff:") for end in ends} <= {"127.0.0.1", "::1"}
        assert not [each for each in started if any(word.endswith("/dashboard.py") for word in each.cmdline())]
        process.terminate()
        assert process.wait(200) == 130
    assert left_behind(temporary) == []
    assert verdicts() == [("a", 1, True)]
    assert not [name for name in tries()[0]["variables"] if name.startswith("RAY_")]
    until(lambda: not any(is_running(each.pid) for each in started))


def test_a_model_gets_its_key_and_a_token_through_ray_client(cluster):
    Path("clients.yaml").write_text("[{client_id: app, redirect_uris: ['http://127.0.0.1/back']}]")
    given = ["run", *tasks("a", "b", "c"), *FILES, "--agent", "openai:m", "--smart-clients", "clients.yaml"]
    given += ["--jobs", 1, "--out", "run", "--ray", f"ray://127.0.0.1:{cluster.client_port}"]
    read = calls(("fhir_request", {"method": "GET", "path": "Patient/loaded"}))
    (cluster.site / "doomed").touch()
    with provider(read, calls(("finish", {"answer": "1950-01-02"})), fails(401, f"{KEY} is revoked")) as asked:
        done = cli(*given, code=3)
    assert not (cluster.site / "doomed").exists()  # so the run joined at a later try
    assert verdicts() == [("a", 1, True), ("b", 1, None)]
    assert "every episode would meet the provider's error" in done.stderr
    assert episodes(Path("run"))[0]["log"][0]["status"] == 200
    assert (asked[0]["headers"]["Authorization"], asked[0]["headers"]["OpenAI-Organization"]) == (f"Bearer {KEY}", None)
    files = [path for path in (*Path("run").iterdir(), *cluster.folder.rglob("*")) if path.is_file()]
    kept = [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in files]
    assert not any(KEY.encode() in each for each in [*kept, (done.stdout + done.stderr).encode()])


def test_a_model_on_a_worker_waits_for_a_result(cluster):
    Path("task.json").write_text(json.dumps(recheck_task()))
    with provider(*map(calls, CALLS)):
        cli("run", "task.json", *FILES, "--agent", "openai:m", "--out", "run", "--ray", cluster.address)
    assert verdicts() == [("recheck", 1, True)]


def test_another_release_is_refused(cluster, tmp_path):
    (metadata := tmp_path / "other" / "fhir_sandbox-9.9.dist-info").mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: fhir-sandbox\nVersion: 9.9\n")
    done = cli(*arguments(cluster.address, "a"), env=os.environ | {"PYTHONPATH": str(metadata.parent)}, code=2)
    assert "and this is fhir-sandbox 9.9" in done.stderr
    assert not Path("run").exists()


def test_a_node_without_fhir_sandbox_is_refused(cluster, tmp_path):
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare" / "fhir_sandbox.py").write_text("raise ModuleNotFoundError('No module named fhir_sandbox')")
    node = cluster.add("bare", {"PYTHONPATH": str(tmp_path / "bare")})
    try:
        assert "has no fhir-sandbox" in cli(*arguments(cluster.address, "a", "b", "c"), code=2).stderr
    finally:
        cluster.remove_node(node)


def test_an_address_with_no_cluster_is_refused():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = cli(*arguments(f"127.0.0.1:{closed.getsockname()[1]}", "a"), code=2)
    assert "no cluster could be joined" in done.stderr
    assert not Path("run").exists()


def test_workers_wake_the_agent():
    example = ROOT / "examples"
    agent = ("--agent-cmd", f'python "{example / "inbox_agent.py"}"', "--wake")
    cli("run", example / "tasks" / "call_back.yaml", *agent, "--population", "none", "--ray", "local", "--out", "run")
    [episode] = episodes(Path("run"))
    assert (episode["passed"], len(episode["turns"])) == (True, 2)
