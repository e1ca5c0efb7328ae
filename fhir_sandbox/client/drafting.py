"""`tasks draft`: a task, from what was done by hand in a running server's sandbox."""

from contextlib import closing

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.drafting import draft_task


def draft_from_sandbox(url: str, token: str, sandbox: str, id: str, instruction: str | None) -> dict[str, Json]:
    """Returns the task's document. Raises InputError."""
    try:
        with closing(Control(url, token)) as control:
            description = control.get(sandbox)
            changes = control.get(sandbox, "diff")["changes"]
            log = control.get(sandbox, "log")["log"]
    except ControlError as error:
        raise InputError(f"{error}; check --server, --token and --sandbox") from None
    draft = draft_task(description, changes, log)
    if not draft["goal"]:
        raise InputError(f"nothing was written, answered or read in the sandbox {sandbox}; do the task there first")
    earlier_task = description["task"] or {}
    instruction = instruction or earlier_task.get("instruction") or "Say here what the agent must do."
    return {"id": id, "instruction": instruction} | draft
