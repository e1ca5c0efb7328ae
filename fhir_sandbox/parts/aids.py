"""`--aid`: advice and tools that are added to the agent's prompt."""

from typing import Annotated

from pydantic import Field

from fhir_sandbox.core.shapes import Flag, Shape, Text
from fhir_sandbox.parts.pack_entries import find_entry
from fhir_sandbox.parts.part import Part, Presentation


class Aid(Shape):
    prompt: Text
    tools: list[Text] = Field([], description="Files of a pack's tools/.")


class AidOptions(Shape):
    aid: Annotated[list[Text], Flag("NAME")] = Field(
        [],
        description="Help for the agent, from a pack's seed_data/aids.yaml: references, reflection or step-by-step.",
    )


class AidsPart(Part):
    key = "aid"
    Spec = None
    Options = AidOptions
    options_affect_grading = False
    options: AidOptions

    @property
    def is_present(self) -> bool:
        return bool(self.options.aid)

    def require_fit(self) -> None:
        self.present()

    def present(self) -> Presentation:
        aids = [find_entry(Aid, self.scene.packs, "aids", name) for name in dict.fromkeys(self.options.aid)]
        return Presentation([aid.prompt for aid in aids], tools=[file for aid in aids for file in aid.tools])
