"""A run from Python, with no command line."""

import json
from dataclasses import replace

import pytest

from fhir_sandbox.runs.config import RunConfig
from fhir_sandbox.runs.launchers.command import CommandLauncher
from fhir_sandbox.runs.launchers.scripted import ScriptedLauncher
from fhir_sandbox.runs.suite import run_suite
from fhir_sandbox.server.config import ServerConfig
from tests.support.judging import task_with
from tests.support.programs import episodes


def test_a_run_is_saved_and_resumed_and_prints_nothing(server, tmp_path, capsys):
    task = task_with("delete: [Patient/p2]") | {"solution": {"requests": [{"request": "DELETE Patient/p2"}]}}
    (tmp_path / "task.json").write_text(json.dumps(task))
    config = RunConfig(
        [str(tmp_path / "task.json")],
        ScriptedLauncher("reference"),
        server=ServerConfig(token=server.token),
        server_url=server.url,
        out=tmp_path / "run",
    )
    assert [result.passed for result in run_suite(config).results] == [True]
    resumed = run_suite(replace(config, resume=True, trials=2))
    assert ([result.trial for result in resumed.results], resumed.missing) == ([1, 2], 0)
    assert len(episodes(resumed.folder)) == 2
    assert capsys.readouterr() == ("", "")


def test_a_command_cannot_be_launched_before_its_answers_are_found():
    with pytest.raises(AssertionError, match="prepare"), CommandLauncher("exit 0").launch():
        pass
