"""Each example passes as it is, and fails where it should. Pydantic AI's is in tests/frameworks."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.programs import ROOT
from tests.test_docs import blocks, page

EXAMPLES = ROOT / "examples"


def run(*command, code=0, cwd=ROOT, **env):
    given = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")} | env
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=given, capture_output=True, text=True, timeout=300)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout


def test_the_readme_lists_each():
    linked = set(re.findall(r"\]\(([^.)][^)]*)\)", (EXAMPLES / "README.md").read_text()))
    files = [each for each in EXAMPLES.rglob("*.*") if each.is_file() and each.suffix not in (".pyc", ".md")]
    assert linked == {each.relative_to(EXAMPLES).as_posix() for each in files}


def test_curl(server, tmp_path):
    assert '{"passed":true' in run("sh", EXAMPLES / "curl.sh", server.url, FHIR_SANDBOX_TOKEN=server.token)
    (tmp_path / "wrong.sh").write_text((EXAMPLES / "curl.sh").read_text().replace('"stopped"', '"on-hold"'))
    assert "on-hold" in run("sh", tmp_path / "wrong.sh", server.url, code=1, FHIR_SANDBOX_TOKEN=server.token)


@pytest.mark.whole
def test_the_grading_script():
    output = run(sys.executable, EXAMPLES / "grading_script.py")
    before, after = map(int, re.search(r"(\d+) before, (\d+) after", output).groups())
    assert (before - after, output.splitlines()[-2:]) == (1, ["Own check: passed", "The task's goal: passed"])
    assert "is still active" in run(sys.executable, EXAMPLES / "grading_script.py", "true", code=1)


@pytest.mark.whole
def test_pytest(server, tmp_path):
    options = ("-m", "pytest", "-p", "no:cacheprovider", "--fhir-sandbox-url", server.url)
    assert "4 passed" in run(sys.executable, *options, EXAMPLES / "test_agent.py", FHIR_SANDBOX_TOKEN=server.token)
    shutil.copy(EXAMPLES / "test_agent.py", tmp_path)
    (tmp_path / "rule_agent.py").write_text("print(0)")
    output = run(sys.executable, *options, cwd=tmp_path, code=1, FHIR_SANDBOX_TOKEN=server.token)
    assert ("4 failed" in output, output.count("diff:\n  nothing changed")) == (True, 4)


def test_the_mcp_pages_agent(server, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(blocks(page("mcp"), "python")[0], {})
    assert capsys.readouterr().out == "passed\n"
