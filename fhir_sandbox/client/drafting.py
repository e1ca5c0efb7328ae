"""`tasks draft`: a task, from what was done by hand in a running server's sandbox."""

from contextlib import closing

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.drafting.document import draft_task


def draft_from_sandbox(
    url: str, token: str, sandbox: str, id: str, instruction: str | None = None, forbid: bool = False
) -> dict[str, Json]:
    """Returns the document of a task that stands alone, for `draft_yaml` to write. Raises InputError.

    Its setup is the whole setup of the sandbox's task, if it has one, and whatever else the agent read or changed, with
    all that those refer to. `now` and the zone are the sandbox's. With no instruction it has the task's, or else a
    placeholder. With `forbid`, the goal forbids the writes, and they are a counterexample. No identity is replaced.
    """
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
