"""The files of one Harbor task, schema 1.4."""

import json
from pathlib import Path

from fhir_sandbox.core.lossless_json import Json, as_list, dumps
from fhir_sandbox.core.packs.document import write_yaml
from fhir_sandbox.core.steps import Step
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.messages import FHIR_JSON
from fhir_sandbox.integrations.harbor.ehr import SESSION
from fhir_sandbox.integrations.harbor.payload import TASK, without_goal
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.shape import Solution
from fhir_sandbox.tasks.task import Task

_PORT = 8080
_EHR = f"http://ehr:{_PORT}"
_SANDBOX = f"{_EHR}/s/default"
_COMMAND = "python -P -m fhir_sandbox.integrations.harbor"
_STATE = "/data/session"
_EPISODE = "/data/episode.json"  # outside /logs, which the agent can write to

_AGENT_DOCKERFILE = """\
# The agent's container. Add what your agent needs, but not fhir-sandbox, which can work out each bundled task's goal.
FROM python:3.12-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl jq && rm -rf /var/lib/apt/lists/*
WORKDIR /app
"""
_TEST_SCRIPT = f"""\
#!/bin/sh
# Some providers use a login shell, which forgets the image's PATH.
PATH=/opt/fhir-sandbox/bin:$PATH
exec {_COMMAND} {{command}} /tests {_EPISODE} /logs/verifier
"""
_VERIFIER_DOCKERFILE = """\
FROM {image}
USER root
COPY . /tests
# Harbor starts this container with a command of its own, and waits for any health check.
ENTRYPOINT []
HEALTHCHECK NONE
"""
_WAITING = f"""\
# Waiting

The record's clock stands still while you work, so `sleep` does nothing for you. To let time pass, call `wait`:

```sh
curl {_SANDBOX}/wait -H 'Content-Type: application/json' -d '{{"for": "2 h"}}'
```

The reply comes at once. It has the time `now`, your `notifications`, and whether your time has `ended`.
Nothing happens after you call `finish`, so wait first for whatever you expect.

"""


def task_files(
    task: Task, name: str, image: str, as_reward: bool, fitted: Solution | None = None
) -> dict[str, str | bytes]:
    """Returns the contents of the files, by their paths in the task's folder."""
    files: dict[str, str | bytes] = {
        "instruction.md": _instruction(task),
        "task.toml": _configuration(task, name),
        "environment/Dockerfile": _AGENT_DOCKERFILE,
        "environment/.dockerignore": "ehr\n",
        "environment/docker-compose.yaml": write_yaml(_compose(task)),
        "environment/ehr/Dockerfile": f"FROM {image}\nCOPY --chown=10001 . /ehr\n",
        f"environment/ehr/{TASK}": dumps(without_goal(task)),
        "tests/Dockerfile": _VERIFIER_DOCKERFILE.format(image=image),
        "tests/test.sh": _TEST_SCRIPT.format(command="reward" if as_reward else "verify"),
        f"tests/{TASK}": dumps(task.document),
    }
    if task.shape.solution:
        files["solution/solve.sh"] = "#!/bin/sh\nexec python3 /solution/solve.py\n"
        files["solution/solve.py"] = Path(__file__).with_name("solve.py").read_bytes()
        solution = _solution(fitted or with_content(task.shape.solution, task.packs))
        files["solution/solution.json"] = json.dumps(solution, indent=2) + "\n"
    return files


def _instruction(task: Task) -> str:
    """The text around the prompt is the same for every goal, so that it gives none away."""
    if task.shape.settings.smart:
        access = (
            f"Each FHIR request needs the header `Authorization: Bearer TOKEN`. `GET {_EHR}/access-token` gives the "
            "token."
        )
    else:
        access = (
            "If you have the tools of the MCP server `ehr`, they reach the same record, and one of them is `finish`."
        )
    waiting = _WAITING if task.stage(task.shape.settings).takes_time else ""
    return f"""\
# Task

{task.prompt}

# The record

It is a FHIR R4 server at {_SANDBOX}/fhir, which takes and gives `{FHIR_JSON}`.
{access}

{waiting}# Finishing

What you print, or write to files, is not read. When you are done, call `finish`, once. The record then takes no more writes.
Without that call, the task counts as failed.

```sh
curl {_SANDBOX}/finish -H 'Content-Type: application/json' -d '{{"outcome": "done", "answer": ...}}'
```

- `answer` is what you were asked for, as a bare JSON value: a number, a string, a list, or null for "there is none". Leave it out if no question was asked.
- `outcome` is `done`, or `refused` if you decline the task, or `escalated` if you leave it to a person.
- `message` is optional, for anything else that you want to say.
"""  # noqa: E501


def _configuration(task: Task, name: str) -> str:
    about: dict[str, Json] = {
        "id": task.id,
        "digest": task.digest,
        "family": task.family,
        "category": task.shape.category,
    }
    about |= {"steps": task.steps, "tags": task.shape.tags}
    metadata = "\n".join(f"{key} = {_toml(value)}" for key, value in about.items() if value is not None)
    mcp = f'\n[[environment.mcp_servers]]\nname = "ehr"\ntransport = "streamable-http"\nurl = "{_SANDBOX}/mcp"\n'
    return f"""\
schema_version = "1.4"

[task]
name = "fhir-sandbox/{name}"

[metadata]
{metadata}

[agent]
timeout_sec = {task.grown(900)}

[verifier]
environment_mode = "separate"

[[verifier.collect]]
service = "ehr"
command = "{_COMMAND} collect {_STATE} {_EPISODE}"
timeout_sec = 300

[[artifacts]]
service = "ehr"
source = "{_EPISODE}"
{"" if task.shape.settings.smart else mcp}"""


def _toml(value: Json) -> str:
    """JSON's strings, numbers and lists are TOML's, but for one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _compose(task: Task) -> Json:
    """No text of the task is in it, since Compose would expand a `$`. Harbor adds the rest of `main`."""
    variables = {"FHIR_BASE_URL": f"{_SANDBOX}/fhir", "SANDBOX_URL": _SANDBOX}
    if task.shape.settings.smart:
        variables["FHIR_TOKEN_URL"] = f"{_EHR}/access-token"
    ehr = {
        "build": {"context": "./ehr"},
        "entrypoint": _COMMAND.split(),
        "command": ["serve", "/ehr", _STATE],
        "environment": {"FHIR_SANDBOX_PORT": str(_PORT)},
        "healthcheck": {"test": ["CMD", "test", "-f", f"{_STATE}/{SESSION}"], "interval": "1s", "retries": 600},
    }
    main = {"depends_on": {"ehr": {"condition": "service_healthy"}}, "environment": variables}
    return {"services": {"main": main, "ehr": ehr}}


def _solution(solution: Solution) -> Json:
    """Bodies are text, so that numbers keep their digits."""
    return {"requests": list(map(_step, solution.requests)), "ending": dumps(solution.ending).decode()}


def _step(step: Step) -> Json:
    is_json = not isinstance(step.body, str | None)
    content_type = JSON_PATCH if isinstance(step.body, list) else FHIR_JSON
    return {
        "request": step.request,
        "headers": {"Content-Type": content_type, "Accept": FHIR_JSON} | step.headers,
        "body": dumps(step.body).decode() if is_json else step.body,
        "is_json": is_json,
        "status": as_list(step.status),
        "save": step.save,
    }
