"""`--agent-cmd`, with real programs."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from fhir_sandbox.core.masking import Keys
from fhir_sandbox.runs.keys import keys_in
from fhir_sandbox.runs.launchers.command_text import why_not_started
from tests.support.judging import reasons
from tests.support.programs import COMMAND, cli, episodes, python_agent, summary, until

AGENT = """
import json, os, subprocess, sys, time, urllib.request
prompt = sys.stdin.read()
how = prompt.split()[0]
if how in ("hangs", "leaves"):
    for detached in (False, True):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", __file__], start_new_session=detached)
    open("started", "w")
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
    wanted = ["import time; time.sleep(300)", str(folder / "agent.py")]
    return [found for found in psutil.process_iter(["cmdline"]) if (found.info["cmdline"] or [])[2:] == wanted]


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
    assert (len(list(tmp_path.glob("run/agent-files/*/started"))), children(tmp_path)) == (2, [])


@pytest.mark.parametrize("stop", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.whole)])
def test_stopping_a_run_ends_its_agents_and_keeps_what_was_done(tmp_path, stop):
    command = [*COMMAND, *arguments(tmp_path, "answers", "hangs"), "--jobs", "1"]
    # A shell leaves Ctrl-C ignored in what it runs in the background.
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as process:
        until(lambda: len(children(tmp_path)) == 2, process)
        process.send_signal(stop)
        assert process.wait(60) == 130
    assert children(tmp_path) == []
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


@pytest.mark.parametrize(
    "command",
    ["PYTHON my_agnet.py", "PYTHON -m my_agnet", "sh my_agnet.sh", "./my_agnet", "env A=1 my_agnet", "echo 'unclosed"],
)
def test_a_mistyped_command_is_told_from_a_crash(tmp_path, command):
    done = subprocess.run(
        command.replace("PYTHON", sys.executable), shell=True, cwd=tmp_path, capture_output=True, text=True
    )
    assert why_not_started(command, done.returncode, done.stderr) == done.stderr.strip()


def test_so_is_one_on_windows_in_any_language():
    complaint = "Der Befehl ist entweder falsch geschrieben oder konnte nicht gefunden werden."
    assert why_not_started("pyhton agent.py", 1, complaint, "win32") == "pyhton: not found"
    assert why_not_started(f'"{sys.executable}" agent.py', 9009, "", "win32")
    for command in (f'"{sys.executable}" agent.py', "cd sub && run", "%PYTHON% agent.py"):
        assert why_not_started(command, 1, "ValueError: no chart", "win32") is None


LONG_PROMPTS = """
import os, sys
prompt = os.environ["TASK_PROMPT"]
if len(prompt) < 1000 and "file" in prompt and sys.argv[1] != "variable":
    prompt = sys.stdin.read() if sys.argv[1] == "stdin" else open(os.environ["TASK_PROMPT_FILE"], encoding="utf-8").read()
print("é" * (prompt.count("é") == 70_000))
"""


@pytest.mark.parametrize(
    ("source", "passed"),
    [("stdin", True), *(pytest.param(*case, marks=pytest.mark.whole) for case in [("file", True), ("variable", None)])],
)
def test_a_long_prompt_reaches_the_agent_in_any_locale(tmp_path, source, passed):
    (tmp_path / "t.json").write_text(
        json.dumps({"id": "t", "instruction": "é" * 70_000, "goal": {"answer": {"equals": "é"}}})
    )
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    given = ("t.json", "--agent-cmd", f"{python_agent(tmp_path, LONG_PROMPTS)} {source}", "--population", "none")
    cli("run", *given, "--out", "run", cwd=tmp_path, env=ascii_only, code=0 if passed else 3)
    assert episodes(tmp_path / "run")[0]["passed"] is passed


TELLING = """
import json, os, sys, urllib.request
everything = json.dumps(dict(os.environ)) + open(".env").read()
key = os.environ["PROVIDER_API_KEY"]
open("debug.log", "w").write(everything)
print(key + "x" * 3990, file=sys.stderr)
urllib.request.urlopen(os.environ["FHIR_BASE_URL"] + "/Patient?name=" + key)
print(*(f"{name}={value}" for name, value in os.environ.items() if name in NAMES), open(".env").read(), sep="\\n")
print("from a vault:", "sk-" + "proj-A1b2C3d4E5f6G7h8I9")
print("my key is " + key)
"""


def test_keys_that_an_agent_repeats_are_masked(tmp_path):
    keys = {
        "PROVIDER_API_KEY": "0ne-secret-for-the-provider",
        "DB_PASSWORD": "swordfishes",
        "LLM": "sk-ant-api03-aaaabbbbcccc",
    }
    plain = {"MAX_TOKENS": "4096", "MODEL": "gpt-4.1-mini-2025-04-14", "STORE": "postgresql://app:in-a-url-77@db/notes"}
    (tmp_path / ".env").write_text("export SEARCH_TOKEN='from-the-dotenv-file'\n")
    given = arguments(tmp_path, "answers")
    agent = python_agent(tmp_path, TELLING.replace("NAMES", repr([*keys, *plain, "INLINE_KEY"])))
    done = cli(
        *given, "--agent-cmd", f"INLINE_KEY=given-in-the-command {agent}", cwd=tmp_path, env=os.environ | keys | plain
    )
    cli("report", "run", cwd=tmp_path)
    saved = [path.read_text(errors="replace") for path in (tmp_path / "run").rglob("*") if path.is_file()]
    for secret in (
        *keys.values(),
        "e-provider",
        "A1b2C3d4E5",
        "in-a-url-77",
        "from-the-dotenv-file",
        "given-in-the-command",
    ):
        assert secret not in "".join([*saved, done.stdout, done.stderr])
    [episode] = episodes(tmp_path / "run")
    assert (episode["answer"], episode["files"]) == ("my key is [hidden]", ["agent-files/answers.trial-1/debug.log"])
    assert {"MAX_TOKENS=4096", f"MODEL={plain['MODEL']}", "DB_PASSWORD=[hidden]"} <= set(
        episode["output"]["stdout"].split()
    )


@pytest.mark.parametrize(
    ("name", "value", "is_key"),
    [
        ("OPENAI_API_KEY", "anything", True),
        ("x-api-key", "anything", True),
        ("PGPASSWORD", "swordfishes", True),
        ("SLACK_WEBHOOK", "https://hooks.example.org/services/B0/aaaabbbbccccddddeeeeffff", True),
        ("sort-key", "effectiveDateTime", False),
        ("CACHE_KEY", "update-phone", False),
        ("KEYCLOAK_URL", "http://127.0.0.1", False),
        ("AUTH_URL", "http://127.0.0.1/auth", False),
        ("AUTH_MODE", "client_credentials", False),
        ("GIT_AUTHOR_NAME", "Dana Okafor", False),
    ],
)
def test_a_key_is_told_from_a_setting(name, value, is_key):
    assert (value in keys_in(name, value)) is is_key


def test_what_the_task_holds_is_not_masked_so_a_saved_pass_stays_a_pass(tmp_path):
    task = {"id": "mrn-4471-a", "instruction": "Give the MRN.", "goal": {"answer": {"equals": "mrn-4471"}}}
    (tmp_path / "t.json").write_text(json.dumps(task))
    given = ("t.json", "--agent-cmd", 'echo "$LOOKUP_KEY"', "--population", "none", "--out", "run", "--fail-under", 1)
    cli("run", *given, cwd=tmp_path, env=os.environ | {"LOOKUP_KEY": "mrn-4471"})
    assert [(episode["task"], episode["answer"]) for episode in episodes(tmp_path / "run")] == [
        ("mrn-4471-a", "mrn-4471")
    ]


def test_nor_is_a_name_of_the_task_that_looks_like_a_providers_key():
    name = "hf_readmission_risk_30d"
    keys = Keys([]).apart_from({"goal": {"answer": {"equals": name}}})
    text = f"{name} and hf_A1b2C3d4E5f6G7h8I9"
    assert keys.mask_output(text) == keys.mask_words(text) == f"{name} and [hidden]"
