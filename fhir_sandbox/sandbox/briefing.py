"""What an agent may know of its task."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.tools import PackTool, find_tools
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.waits import waited_seconds


def briefing(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    """The prompt, which is None with no task; the time; and what else the task has."""
    with sandboxes.enter(id) as sandbox:
        state, task = sandbox.state, sandbox.task
    if task is None:
        return {"prompt": None, "now": instant(state.progress.clock.now())}
    staged, budget = task.staged(state.settings), task.shape.budget
    tools = [each.declaration for each in find_tools(sandboxes.packs, staged.tools).values()]
    has = {
        "person": staged.person or staged.pieces,
        "laboratory": task.on_file,
        "images": task.on_file or task.shape.rendered,
        "notebook": state.settings["notebook"],
    }
    more: dict[str, Json] = {key: True for key, value in has.items() if value} | ({"tools": tools} if tools else {})
    left = {"turns_left": budget - state.progress.spent} if budget else {}
    if state.waits:
        more["waited_seconds"] = round(waited_seconds(state), 3)
    return {"prompt": staged.prompt, "now": instant(task.now)} | more | left


def pack_tools(sandboxes: Sandboxes, id: str) -> dict[str, PackTool]:
    with sandboxes.enter(id) as sandbox:
        task = sandbox.task
    return find_tools(sandboxes.packs, task.staged(sandbox.state.settings).tools if task else ())
