"""The agent's notebook. Its text is a setting, which is how it outlasts a reset, and reaches a fork."""

from fhir_sandbox.core.events import NotebookEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import load_state
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.shape import NOTEBOOK_CHARACTERS


def read_notebook(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    with sandboxes.database.reading() as transaction:
        return _shown(load_state(transaction, id))


def write_notebook(sandboxes: Sandboxes, id: str, text: Json) -> dict[str, Json]:
    """Raises FhirError, and then the text is as it was."""
    if not isinstance(text, str):
        raise FhirError(400, f'the body must be {{"text": "all that it is to hold"}}; text is {show(text)}')
    if len(text) > NOTEBOOK_CHARACTERS:
        raise FhirError(413, f"the notebook holds {NOTEBOOK_CHARACTERS:,} characters, and this has {len(text):,}")
    with sandboxes.database.writing(id) as transaction:
        if _shown(state := load_state(transaction, id))["text"] != text:
            if state.progress.ending:
                raise FhirError(409, "the episode has finished; write in the notebook before finish")
            state.settings["notes"] = text
            transaction.append_log(state.top.layer, [Logged.of(NotebookEvent(text))])
            transaction.save_sandbox(id, state.encode())
        return _shown(state)


def _shown(state: State) -> dict[str, Json]:
    if not state.settings["notebook"]:
        raise FhirError(409, "this sandbox has no notebook; --notebook gives it one")
    return {"text": state.settings["notes"]}
