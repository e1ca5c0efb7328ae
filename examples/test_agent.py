"""A test for each task. One that fails shows its verdict and its diff.

pytest examples/test_agent.py
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fhir_sandbox import Server, find_tasks

AGENT = [sys.executable, str(Path(__file__).with_name("rule_agent.py"))]
TASKS = [task.id for task in find_tasks("ehr/replace-potassium", "ehr/stop-medication", limit=4)]


def my_agent(prompt: str, fhir_url: str) -> object:
    """Call yours here. It returns its answer."""
    # The control token and the task's name are not for the agent.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("FHIR_SANDBOX_", "PYTEST_"))
    }
    output = subprocess.check_output(
        AGENT, input=prompt, encoding="utf-8", env=environment | {"FHIR_BASE_URL": fhir_url}
    )
    return json.loads(output)


@pytest.mark.parametrize("task", TASKS)
def test_agent(fhir_server: Server, task: str) -> None:
    with fhir_server.sandbox(task) as box:
        box.finish(answer=my_agent(box.prompt, box.fhir_url))
        assert box.grade()
