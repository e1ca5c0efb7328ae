"""What an agent may know of its task: the reply of the route `task`, and the tools that it is offered."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.parts.part import RoutedAction
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.waits import waited_seconds


def briefing(sandbox: LoadedSandbox) -> dict[str, Json]:
    """Returns the prompt, which is None with no task; the time; and a key for each other thing that the task has."""
    task = sandbox.task
    if task is None:
        return {"prompt": None, "now": instant(sandbox.state.progress.clock.now())}
    stage = sandbox.stage
    features = [feature for shown in stage.presentations.values() for feature in shown.features]
    features += [action.feature for _, action in stage.actions.values() if isinstance(action, RoutedAction)]
    if task.shape.rendered:
        features.append("images")
    optional = {
        "tools": [tool.declaration for tool in stage.tools().values()] or None,
        "opening": stage.opening,
        "first_piece": stage.shown_instruction,
        "turns_left": sandbox.turns_left,
        "waited_seconds": round(waited_seconds(sandbox.state), 3) if sandbox.state.waits else None,
    }
    return {
        "prompt": stage.prompt,
        "now": instant(task.now),
        **dict.fromkeys(features, True),
        **{key: value for key, value in optional.items() if value is not None},
    }
