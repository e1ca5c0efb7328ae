import json
import signal
import subprocess
import time

import pytest

from tests.support.programs import COMMAND, UNCONFINED, cli, episodes, summary

# Answers at once, but for the task that the file `hang` names, where it waits for the file to go.
AGENT = 'read name; echo "$name" >> calls; while grep -qsx "$name" hang; do sleep 0.05; done; echo 1'
RUN = ("run", "tasks.yaml", "--agent-cmd", AGENT, "--population", "none", "--jobs", "1", "--out", "run", *UNCONFINED)


def write_tasks(folder, **instructions):
    lines = [
        f"- {{id: {id}, instruction: {text}, goal: {{answer: {{equals: 1}}}}}}" for id, text in instructions.items()
    ]
    (folder / "tasks.yaml").write_text("\n".join(lines))


def calls(folder):
    return (folder / "calls").read_text().split() if (folder / "calls").exists() else []


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.whole
def test_a_run_goes_on_where_it_was_stopped(tmp_path, how):
    write_tasks(tmp_path, a="a", b="b", c="c", d="d")
    (tmp_path / "hang").write_text("c")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # A shell leaves Ctrl-C ignored in what it runs in the background.
    with subprocess.Popen(
        [*COMMAND, *RUN], cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **quiet
    ) as process:
        while "c" not in calls(tmp_path) and process.poll() is None:
            time.sleep(0.02)
        if how == signal.SIGINT:
            for rival in ((*RUN, "--resume"), ("grade", "run")):
                assert "another run is writing" in cli(*rival, cwd=tmp_path, code=2).stderr
        process.send_signal(how)
    (tmp_path / "hang").unlink()
    assert process.returncode == (130 if how == signal.SIGINT else -how)
    saved = (tmp_path / "run" / "episodes.jsonl").read_bytes()
    (tmp_path / "run" / "episodes.jsonl").write_bytes(saved + saved[:90])  # as if cut short
    cli(*RUN, "--resume", "--fail-under", 1, cwd=tmp_path)
    assert calls(tmp_path) == ["a", "b", "c", "c", "d"]
    assert (tmp_path / "run" / "episodes.jsonl").read_bytes().startswith(saved)
    assert (summary(tmp_path / "run")["passed"], summary(tmp_path / "run")["missing"]) == (4, 0)


@pytest.mark.whole
def test_errors_and_changed_tasks_run_again_and_nothing_is_lost(tmp_path):
    write_tasks(tmp_path, a="a", b="b")
    cli(*RUN[:3], "no-such-agent", *RUN[4:], "--resume", cwd=tmp_path, code=3)
    cli(*RUN, "--resume", cwd=tmp_path)
    write_tasks(tmp_path, b="changed", c="c")
    assert "digest differs, and which run again: 1, the first b" in cli(*RUN, "--resume", cwd=tmp_path).stderr
    assert calls(tmp_path) == ["a", "b", "changed", "c"]
    assert [(each["task"], each["passed"]) for each in episodes(tmp_path / "run")] == [
        ("a", True),
        ("b", True),
        ("c", True),
    ]
    assert {"episodes.1.jsonl", "episodes.2.jsonl", "tasks.1.jsonl.gz"} <= {
        each.name for each in (tmp_path / "run").iterdir()
    }
    assert "was run with the settings {}, not" in cli(*RUN, "--resume", "--smart", cwd=tmp_path, code=2).stderr


@pytest.mark.whole
def test_a_mixed_or_damaged_run_never_passes_for_a_whole_one(tmp_path):
    write_tasks(tmp_path, a="a")
    cli(*RUN, "--label", "old", cwd=tmp_path)
    changed = (*RUN[:3], "echo 1", *RUN[4:], "--resume", "--trials", 2)
    assert 'the label "old"' in cli(*changed, "--label", "new", cwd=tmp_path, code=2).stderr
    assert "command or URL changed since" in cli(*changed, "--fail-under", 1, cwd=tmp_path, code=2).stderr
    cli(*changed, "--same-agent", cwd=tmp_path)
    saved = json.loads((described := tmp_path / "run" / "run.json").read_text())
    assert (saved["label"], saved["changed_midway"]) == ("old", ["the agent's command or URL"])
    (lines := tmp_path / "run" / "episodes.jsonl").write_bytes(lines.read_bytes()[:-9])
    assert "NOT JUDGED" in cli("grade", "run", "--fail-under", 1, cwd=tmp_path, code=3).stdout
    described.unlink()
    assert "run.json cannot be read" in cli("grade", "run", "--fail-under", 1, cwd=tmp_path, code=2).stderr


def test_an_edited_script_is_not_signed_off_by_the_episodes_of_the_old_one(tmp_path):
    write_tasks(tmp_path, a="a")
    given = (*RUN[:3], "cd sub && sh agent.sh;", *RUN[4:], "--resume", "--fail-under", 1)
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "agent.sh").write_text("echo 1")
    cli(*given, cwd=tmp_path)
    (tmp_path / "sub" / "agent.sh").write_text("echo 2")
    assert "the agent's code changed since" in cli(*given, cwd=tmp_path, code=2).stderr
