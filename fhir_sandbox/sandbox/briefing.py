"""What an agent may know of its task: the reply of the route `task`, and the tools that it is offered."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.parts.part import RoutedAction
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.waits import waited_seconds
from fhir_sandbox.tasks.including.documents import has_image_documents


def briefing(sandbox: LoadedSandbox) -> dict[str, Json]:
    """Returns the prompt, which is None with no task; the time; and a key for each other thing that the task has."""
    task = sandbox.task
    now = instant(sandbox.told_time, sandbox.zone)
    personality = sandbox.state.settings.personality
    limits = {"like": {"name": personality.name, "lacks": personality.lacks}} if personality else {}
    if task is None:
        return {"prompt": None, "now": now} | limits
    stage = sandbox.stage
    features = [feature for shown in stage.presentations.values() for feature in shown.features]
    features += [action.feature for _, action in stage.actions.values() if isinstance(action, RoutedAction)]
    if task.shape.rendered or has_image_documents(task.setup):
        features.append("images")
    if stage.takes_time:
        features.append("wait")
    if stage.wakes_agent:
        features.append("wake")
    optional = {
        "until": task.scene.until and instant(task.scene.until, task.zone),
        "tools": [tool.declaration for tool in stage.tools().values()] or None,
        "opening": stage.opening,
        "people": [name for shown in stage.presentations.values() for name in shown.people] or None,
        "first_piece": stage.shown_instruction,
        "shown_images": _shown_images(sandbox) or None,
        "turns_left": sandbox.turns_left,
        "waited_seconds": round(waited_seconds(sandbox.state), 3) if sandbox.state.waits else None,
    }
    return {
        "prompt": stage.prompt_at(now),
        "now": now,
        **limits,
        **dict.fromkeys(features, True),
        **{key: value for key, value in optional.items() if value is not None},
    }


def _shown_images(sandbox: LoadedSandbox) -> list[str]:
    """Returns each Binary that goes with the prompt, and then each that a part with images has created since."""
    presentations = sandbox.stage.presentations
    images = [image for shown in presentations.values() for image in shown.images]
    authors = {part.author for part, shown in presentations.items() if "images" in shown.features}
    if authors:
        authors.add(SANDBOX)  # the laboratory's name in a database of release 0.1.0
        for version in sandbox.transaction.records(sandbox.state.own).versions():
            if version.type == "Binary" and version.number == 1 and version.author in authors:
                images.append(version.reference)
    return images
