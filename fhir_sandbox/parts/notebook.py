"""`--notebook`: a text that the agent carries from task to task. It is a setting, so that it outlasts a reset."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictStr

from fhir_sandbox.core.events import NotebookEvent
from fhir_sandbox.core.lossless_json import Json, dumps, show
from fhir_sandbox.core.shapes import Flag, Shape
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.parts.part import Part, Presentation, RoutedAction, ToolCall
from fhir_sandbox.parts.world import World

MOST_CHARACTERS = 1000
_NOTICE = (
    f"You have a notebook of {MOST_CHARACTERS:,} characters, which you will be shown in your later tasks. To "
    'replace its text before you finish, use the tool write_notebook, or POST {"text": "..."} to SANDBOX_URL/notebook. '
    "It now reads: "
)
_ABSENT = "this sandbox has no notebook; --notebook gives it one"
READ_NOTEBOOK = RoutedAction(
    "read_notebook", "Read your notebook.", route="notebook", methods=("GET",), feature="notebook", if_absent=_ABSENT
)
WRITE_NOTEBOOK = RoutedAction(
    "write_notebook",
    "Replace the text of your notebook, which later tasks show you.",
    {"text": "All of it."},
    route="notebook",
    methods=("POST", "PUT"),
    feature="notebook",
    if_absent=_ABSENT,
)


class NotebookOptions(Shape):
    notebook: Annotated[StrictBool, Flag()] = Field(
        False, description="The agent has a notebook, whose text outlasts a reset and passes from task to task."
    )
    notes: StrictStr = Field("", max_length=MOST_CHARACTERS, description="The text that the notebook holds.")


class NotebookPart(Part):
    key = "notebook"
    Spec = None
    Options = NotebookOptions
    options_affect_grading = False
    lasting_options = ("notes",)
    options: NotebookOptions

    @property
    def is_present(self) -> bool:
        return self.options.notebook

    def present(self) -> Presentation:
        return Presentation([_NOTICE + dumps(self.options.notes).decode()], [READ_NOTEBOOK, WRITE_NOTEBOOK])

    def answer(self, state: None, call: ToolCall, world: World) -> Json:
        if call.name == READ_NOTEBOOK.name:
            return {"text": self.options.notes}
        text = call.arguments.get("text")
        if not isinstance(text, str):
            raise FhirError(400, f'the body must be {{"text": "all that it is to hold"}}; text is {show(text)}')
        if len(text) > MOST_CHARACTERS:
            raise FhirError(413, f"the notebook holds {MOST_CHARACTERS:,} characters, and this has {len(text):,}")
        if text != self.options.notes:
            if call.has_finished:
                raise FhirError(409, "the episode has finished; write in the notebook before finish")
            world.remember(notes=text)
            world.log(NotebookEvent(text))
        return {"text": text}
