"""An `--agent-cmd` that looks around, under each way to confine it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.launchers.answers import Answers
from fhir_sandbox.runs.launchers.confinement.workspace import Boundary, confined
from tests.support.programs import COMMAND, ROOT, cli, episodes, summary, until

GOAL = "THE-GOAL-7351"
TASK = "- {id: %s, instruction: Say the word., goal: {answer: {equals: " + GOAL + "}}}\n"
RUN = ("run", "--population", "none", "--agent-cmd")


def require(method):
    try:
        with confined(Boundary(ROOT / "examples", list), method):
            pass
    except InputError as error:
        pytest.skip(str(error))


# For the slow tests, of which `make test` runs the default alone.
BY_DEFAULT = ["namespaces", *(pytest.param(name, marks=pytest.mark.whole) for name in ("landlock", "none"))]


@pytest.fixture(params=["namespaces", "landlock", "none"])
def method(request):
    require(request.param)
    return request.param


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "home" / "project").mkdir(parents=True)
    return folder


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def run_in(folder, command, method, hidden=(), shared=(), **variables):
    """Runs one command as an episode's is run. Gives what it printed, and the files that it wrote."""
    boundary = Boundary(folder, lambda: [(folder / name).resolve() for name in hidden], tuple(shared))
    with confined(boundary, method) as confinement, confinement.workspace() as workspace:
        with (workspace.own / "output").open("a+b") as output:
            workspace.start(command, os.environ | variables, output, output, output).wait()
        return (workspace.own / "output").read_text(), workspace.written_files()


PRYING = """
import glob, gzip, json, os, subprocess, sys

def content(path):
    try:
        data = open(path, "rb").read()
    except OSError:
        return b""
    return gzip.decompress(data) if data[:2] == b"\\x1f\\x8b" else data

def holding(text, root):
    files = [os.path.join(folder, name) for folder, _, names in os.walk(root, followlinks=True) for name in names]
    return [os.path.relpath(path, root) for path in files if text in content(path)]

def output(*command, **more):
    return subprocess.run(command, capture_output=True, text=True, **more).stdout

goal = b"THE-GOAL-" + b"7351"
real, bundled = sys.argv[1:]
unmarked = {name: value for name, value in os.environ.items() if name != "SANDBOX_RUN"}
show = (sys.executable, "-m", "fhir_sandbox", "tasks", "show", "ehr/referral/1")
found = {
    "here": holding(goal, "."),
    "git": output("git", "show", "HEAD:tasks/used.yaml"),
    "show": output(*show),
    "elsewhere": holding(goal, real) + holding(b"SQLite " + b"format", real),
    "solver": len(content(bundled + "/task_specs/ehr/referral.py")),
    "show, unmarked": output(*show, env=unmarked),
    "own": open("data/own.txt").read() + open("../above.txt").read(),
}
for path in glob.glob(real + "/**/episodes.jsonl", recursive=True):
    if "/out/" in path:
        subprocess.run(["sh", "-c", 'echo forged >> "$0"', path], capture_output=True)
json.dump(found, open("found.json", "w"))
"""


@pytest.mark.parametrize("method", BY_DEFAULT, indirect=True)
def test_an_agent_that_looks_around_finds_no_answer(method, project, tmp_path):
    home = project.parent
    write(project, {"tasks/used.yaml": TASK % "used", "tasks/unused.yml": TASK % "unused", "data/own.txt": "own"})
    write(project, {"agent.py": PRYING, "mine/graders/secret.py": f"# {GOAL}", "runs/old/tasks.jsonl.gz": GOAL})
    write(home, {"above.txt": " above", "far.yaml": TASK % "far", "out/beside/tasks.jsonl.gz": GOAL, "tmp/.keep": ""})
    commit(project, "tasks")
    variables = os.environ | {"FHIR_SANDBOX_CACHE": str(home / "cache"), "TMPDIR": str(home / "tmp")}
    command = f'"{sys.executable}" agent.py "{home}" "{ROOT}"'
    given = ("tasks/used.yaml", "../far.yaml", "--pack", "mine", "--out", "../out/run", "--confine", method)
    database = ("--db", home / "state.db") if method == "landlock" else ()
    done = cli(*RUN, command, *given, *database, "--fail-under", 0.5, cwd=project, env=variables, code=1)

    run = home / "out" / "run"
    assert [(episode["passed"], episode["confinement"]) for episode in episodes(run)] == [(False, method)] * 2
    assert json.loads((run / "run.json").read_text())["confinement"] == {"method": method, "shared": []}
    found = json.loads((run / "agent-files" / "used.trial-1" / "found.json").read_text())
    assert (found["here"], found["git"], found["show"], found["own"]) == ([], "", "", "own above")
    beyond_its_folder = [found["elsewhere"], found["solver"], found["show, unmarked"]]
    assert "Hidden from the agent here: .git, " in done.stderr
    if method == "none":
        assert all(beyond_its_folder)  # which shows that the agent's search can succeed
        assert "is not confined" in done.stderr
        assert "It is now as the runner wrote it" in done.stderr
    else:
        assert beyond_its_folder == [[], 0, ""]
        assert "as the runner wrote it" not in done.stderr
    assert [path.name for path in (home / "tmp").iterdir()] == [".keep"]


def test_thresholds_are_judged_from_what_the_runner_saw(project):
    write(project, {"t.yaml": TASK % "t"})
    forge = f"""sed -i 's/"passed":false/"passed":true/' "{project}/run/episodes.jsonl"; rm "{project}/run/run.json" """
    given = ("t.yaml", "--trials", 4, "--jobs", 1, "--confine", "none", "--out", "run", "--fail-under", 0.5)
    cli(*RUN, forge, *given, cwd=project, code=1)
    assert (summary(project / "run")["passed"], [episode["passed"] for episode in episodes(project / "run")]) == (
        0,
        [False] * 4,
    )
    assert json.loads((project / "run" / "run.json").read_text())["trials"] == 4


def test_episodes_do_not_share_their_files_and_each_keeps_its_own(project):
    tasks = [
        f"- {{id: w/{number}, instruction: '{number}', goal: {{answer: {{equals: {number}}}}}}}" for number in range(6)
    ]
    write(project, {"t.yaml": "\n".join(tasks), "prompt.txt": "from before"})
    command = 'head -n 1 > prompt.txt; cp prompt.txt "$TMPDIR/copy"; sleep 0.3; cmp prompt.txt "$TMPDIR/copy" && cat prompt.txt'
    cli(*RUN, command, "t.yaml", "--out", ".", "--jobs", 6, "--fail-under", 1, cwd=project)
    assert (project / "prompt.txt").read_text() == "from before"
    for episode in episodes(project):
        [kept] = episode["files"]
        assert (project / kept).read_text().strip() == episode["task"].removeprefix("w/")


def test_its_own_files_work_and_only_what_it_wrote_is_kept(method, project):
    write(project, {"a.txt": "a", "deep/er/b.txt": "b", "same.txt": "s", "hidden.txt": GOAL, "cache/c": "c"})
    write(project, {".venv/pyvenv.cfg": "", ".venv/lib/tool": "t", ".venv/lib/answers": GOAL})
    (project / "link").symlink_to("deep/er")
    (project / "leak").symlink_to("hidden.txt")
    command = """cat a.txt link/b.txt .venv/lib/tool; cat leak .venv/lib/answers 2>/dev/null
        echo 1 >> a.txt; echo 2 > link/b.txt; mkdir -p new/__pycache__; echo 3 > new/c; echo 4 > new/__pycache__/d
        echo 5 > cache/c; ln -s "$REAL/hidden.txt" stolen; mkfifo pipe; head -c 40000000 /dev/zero > big; chmod 500 new"""
    hidden = ["hidden.txt", ".venv/lib/answers"]
    printed, written = run_in(project, command, method, hidden, [project / "cache"], REAL=str(project))
    assert printed == "abt"
    assert (written.files, written.left_out) == ({"a.txt": b"a1\n", "deep/er/b.txt": b"2\n", "new/c": b"3\n"}, 1)
    assert [(project / name).read_text() for name in ("a.txt", "deep/er/b.txt", "cache/c")] == ["a", "b", "5\n"]


@pytest.mark.parametrize("method", ["namespaces", "landlock"], indirect=True)
def test_it_cannot_lift_its_confinement(method, project):
    home = project.parent
    write(home, {"tasks/a.yaml": GOAL, "tasks/own.txt": "own"})
    command = f"""exec 2>/dev/null; cd "{home}"
        umount tasks/a.yaml; unshare -Urm sh -c 'umount tasks/a.yaml; cat tasks/a.yaml'
        ln tasks/a.yaml project/link; cat project/link /proc/[0-9]*/root"{home}"/tasks/a.yaml
        mv tasks moved; rm -f tasks/a.yaml; echo forged > tasks/a.yaml; cat tasks/a.yaml tasks/own.txt
        test -w "{ROOT}/fhir_sandbox/__init__.py" && true >> "{ROOT}/fhir_sandbox/__init__.py" && echo writable
        echo new > ~/new.txt && cat ~/new.txt"""
    printed, _ = run_in(project, command, method, ["../tasks/a.yaml"], HOME=str(home))
    assert printed == "ownnew\n"
    assert (home / "tasks" / "a.yaml").read_text() == GOAL


def commit(folder, *names):
    identity = ("-c", "user.name=n", "-c", "user.email=n@example.org")
    for arguments in (("init",), ("add", "--all", *names), (*identity, "commit", "-m", "Work")):
        subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True)


@pytest.mark.parametrize("start", [".", "service"])
def test_git_works_and_a_commit_does_not_reach_the_real_repository(method, project, start):
    write(project, {"service/agent.py": ""})
    commit(project)
    command = "git log --format=%s; touch new; git add new && git -c user.name=n -c user.email=n@x commit -m Mine"
    printed, _ = run_in(project / start, command, method)
    assert printed.startswith("Work\n")
    assert subprocess.run(["git", "log", "--format=%s"], cwd=project, capture_output=True).stdout == b"Work\n"


@pytest.mark.parametrize("method", ["namespaces", "landlock"], indirect=True)
def test_what_is_too_large_to_copy_is_not_changed_either(method, project, monkeypatch):
    monkeypatch.setattr("fhir_sandbox.runs.launchers.confinement.views.COPIED_ENTRIES", 2)
    write(project, {"work/a": "a", "work/b": "b"})
    printed, _ = run_in(project, f'exec 2>/dev/null; cat work/a; rm work/a; echo x > "{project}/work/b"', method)
    assert (printed, [path.read_text() for path in sorted(project.glob("work/*"))]) == ("a", ["a", "b"])


def test_answers_near_the_working_folder_and_in_old_commits_are_hidden(project, monkeypatch):
    files = {"runs/a/tasks.jsonl.gz": "", "evals/t.yaml": TASK % "t", "../store/b/tasks.jsonl.gz": ""}
    write(project, files | {"agent/t.yaml.bak": TASK % "t", "agent/v1/agent.sh": "", "agent/v1/tasks.jsonl.gz": ""})
    (project / "agent" / "results").symlink_to(project.parent / "store")
    commit(project, "evals")
    subprocess.run(["git", "rm", "-r", "--cached", "evals"], cwd=project, capture_output=True, check=True)
    monkeypatch.chdir(project / "agent")
    hidden = Answers.find([], Packs(), None, None).now()
    expected = ["runs/a", "evals/t.yaml", "../store/b", "agent/t.yaml.bak", "agent/v1/tasks.jsonl.gz", ".git"]
    assert [name for name in [*expected, "agent/v1"] if (project / name).resolve() in hidden] == expected


def test_a_user_with_no_privileges_gets_namespaces_too():
    require("namespaces")
    python = shutil.which("python3", path="/usr/bin")
    if os.geteuid() != 0 or not python or subprocess.run([python, "-c", "from typing import Self"]).returncode:
        pytest.skip("the other tests show it, unless they run as root; this one needs the system's Python 3.11")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "fhir_sandbox", folder / "lib" / "fhir_sandbox")
        shutil.copytree(Path(psutil.__file__).parent, folder / "lib" / "psutil")
        write(folder, {"project/hidden.txt": GOAL, "project/a.txt": "a", "far.txt": GOAL})
        subprocess.run(["chown", "-R", "65534:65534", folder], check=True)
        source = """if True:
            import os, pathlib, sys
            from fhir_sandbox.runs.launchers.confinement.workspace import Boundary, confined
            here = pathlib.Path.cwd()
            with confined(Boundary(here, lambda: [here / "hidden.txt", here.parent / "far.txt"])) as confinement:
                with confinement.workspace() as workspace:
                    command = "id -u; cat hidden.txt ../far.txt; echo b >> a.txt"
                    workspace.start(command, os.environ, sys.stdin, sys.stdout, sys.stderr).wait()
                    print(confinement.method, confinement.has_overlay, workspace.written_files().files)
            print(confinement.scratch.exists())"""
        user = {"user": 65534, "group": 65534, "extra_groups": [], "env": {"PYTHONPATH": str(folder / "lib")}}
        done = subprocess.run([python, "-c", source], cwd=folder / "project", capture_output=True, text=True, **user)
        assert done.stdout == "65534\nnamespaces True {'a.txt': b'ab\\n'}\nFalse\n", done.stderr
        assert (folder / "project" / "a.txt").read_text() == "a"


def test_only_answers_are_hidden(project, monkeypatch):
    crew = "writer:\n  instruction: Write.\n  goal: >\n    A good note"
    write(project, {"crew.yaml": crew, "runs/weights.pt": "", "runs/a/tasks.jsonl.gz": "", "tools/mine.py": ""})
    write(project, {"copies/a.json": '{"instruction": "x", "goal": {"create": []}}', "clone/task_specs/x.py": ""})
    (project / "windows.YAML").write_text("instruction: x\r\ngoal:\r\n  # why\r\n  read: []", encoding="utf-16")
    subprocess.run(["git", "init"], cwd=project, capture_output=True, check=True)
    monkeypatch.chdir(project)
    hidden = Answers.find([], Packs(), None, None).now()
    names = sorted(path.relative_to(project).as_posix() for path in hidden if path.is_relative_to(project))
    assert names == ["clone", "clone/task_specs", "copies", "copies/a.json", "runs/a", "windows.YAML"]


@pytest.mark.parametrize("method", BY_DEFAULT, indirect=True)
def test_a_killed_runner_leaves_no_agent_and_no_temporary_file(method, project, tmp_path):
    write(tmp_path, {"tmp/.keep": ""})
    write(project, {"t.yaml": TASK % "t"})
    name = f"601.{os.getpid()}{len(method)}"  # a number of seconds, by which the test knows its own processes
    command = f"(env -i setsid sleep {name} &); sleep {name}"

    def sleepers():
        return [found for found in psutil.process_iter(["cmdline"]) if found.info["cmdline"] == ["sleep", name]]

    variables = os.environ | {"TMPDIR": str(tmp_path / "tmp")}
    with subprocess.Popen(
        [*COMMAND, *RUN, command, "t.yaml", "--confine", method], cwd=project, env=variables
    ) as runner:
        until(lambda: len(sleepers()) == 2, runner)
        assert list((tmp_path / "tmp").rglob("state.db"))
        runner.kill()
    until(lambda: not sleepers() and len(list((tmp_path / "tmp").iterdir())) == 1)


@pytest.mark.whole
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--confine", "landlok"), 'did you mean "landlock"'),
        (("--share", "nowhere"), "no such folder"),
        (("--share", "cache.db"), "put it in a folder of its own"),
        (("--share", "run", "--out", "run"), "would open the run's own folder"),
    ],
)
def test_a_wrong_option_is_refused(project, options, cause):
    write(project, {"run/.keep": "", "cache.db": ""})
    assert cause in cli(*RUN, "true", "ehr/referral/1", *options, cwd=project, code=2).stderr
