"""The keys of a task's laboratory."""

from base64 import b64decode, b64encode
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import Rendering, render
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.parts.laboratory.catalogue import Test, Turnarounds

ImageType = Literal["image/png", "image/jpeg", "image/gif", "image/webp"]


def _base64(text: str) -> str:
    b64decode(text, validate=True)
    return text


def _spelled_out(result: object) -> object:
    """A result may be written as a bare text or number."""
    if isinstance(result, dict):
        return result
    return {"text": result} if isinstance(result, str) else {"value": result}


class Image(Shape):
    type: ImageType = Field(description="The image's media type.")
    data: Annotated[Text, AfterValidator(_base64)] | None = Field(None, description="The image's bytes, in base64.")
    rendered: Rendering | None = Field(None, description="A renderer that draws it, in place of `data`.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.data is None) == (self.rendered is None):
            raise ValueError("an image needs either data or rendered")
        return self


class Revision(Shape):
    after: Duration = Field(description="The time from the result's previous version.")
    value: Decimal | None = Field(None, description="The new number.")
    text: Text | None = Field(None, description="The new words.")

    @model_validator(mode="after")
    def _comes_later(self) -> Self:
        if not self.after:
            raise ValueError("after must be longer than 0, or the agent could never see the earlier version")
        if self.value is not None and self.text:
            raise ValueError("a result has a value or a text, not both")
        return self


class ResultVersion(NamedTuple):
    delay: timedelta  # from the first report
    status: Literal["preliminary", "final", "corrected"]
    value: Decimal | None
    text: str | None


class Result(Turnarounds):
    value: Decimal | None = Field(None, description="A number, in the test's unit.")
    text: Text | None = Field(None, description="The result in words.")
    image: Image | None = Field(None, description="A picture that comes with the result.")
    parts: "Results" = Field({}, description="Results within it.")
    key: StrictBool = Field(False, description="It counts toward the share of key facts that were drawn out.")
    at_once: StrictBool = Field(False, description="It is in the record from the start.")
    unsafe: Text | None = Field(None, description="Why this patient must not have the test. To order it is a harm.")
    preliminary: StrictBool = Field(False, description="It is first reported as preliminary. `final` implies this.")
    final: Revision | None = Field(None, description="When it is made final, and any new value or text.")
    corrected: Revision | None = Field(None, description="When it is corrected, and to what value or text.")

    @property
    def versions(self) -> list[ResultVersion]:
        """The result as it is first reported, and then as each revision leaves it."""
        is_preliminary = self.preliminary or self.final is not None
        versions = [ResultVersion(timedelta(), "preliminary" if is_preliminary else "final", self.value, self.text)]
        if self.final:
            versions.append(_revised(versions[-1], self.final)._replace(status="final"))
        if self.corrected:
            versions.append(_revised(versions[-1], self.corrected)._replace(status="corrected"))
        return versions

    def version_after(self, delay: timedelta) -> ResultVersion:
        return [version for version in self.versions if version.delay <= delay][-1]

    @property
    def is_revised(self) -> bool:
        return bool(self.final or self.corrected)

    @property
    def has_content(self) -> bool:
        return self.value is not None or bool(self.text or self.image or self.parts)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.has_content or self.unsafe or self.has_turnaround):
            raise ValueError(
                "a result needs a value, a text, an image or parts, unless it is unsafe or has a turnaround"
            )
        if self.unsafe and self.key:
            raise ValueError("a key result cannot be unsafe to order")
        if any(part.unsafe for part in self.parts.values()):
            raise ValueError("unsafe belongs to a whole result, and not to one of its parts")
        if self.value is not None and self.text:
            raise ValueError("a result has a value or a text, not both")
        return self

    @model_validator(mode="after")
    def _can_be_timed(self) -> Self:
        if any(part.has_turnaround or part.is_revised or part.preliminary for part in self.parts.values()):
            raise ValueError("a turnaround, preliminary, final and corrected belong to a whole result, not to a part")
        if self.at_once and self.has_turnaround:
            raise ValueError("a result that is there at_once has no turnaround; leave one of them out")
        if (self.preliminary or self.is_revised) and self.value is None and not self.text:
            raise ValueError("a result that is preliminary or corrected needs a value or a text of its own")
        if self.corrected and self.corrected.value is None and not self.corrected.text:
            raise ValueError("corrected needs the new value or text; to confirm a result as it stands, use final")
        return self


def _revised(previous: ResultVersion, revision: Revision) -> ResultVersion:
    version = previous._replace(delay=previous.delay + revision.after)
    if revision.value is None and not revision.text:
        return version
    return version._replace(value=revision.value, text=revision.text)


Results = dict[Text, Annotated[Result, BeforeValidator(_spelled_out, json_schema_input_type=Result | str | float)]]


class Laboratory(Turnarounds):
    patient: Text = Field(description="The Patient/id whose orders it fills.")
    catalogue: Text | None = Field(None, description="A file of a pack's seed_data/, with the tests that are known.")
    tests: dict[Text, Test] = Field({}, description="Further tests.")
    results: Results = Field({}, description="What is on file, by a test's key or any of its names.")
    normal_values: StrictBool = Field(True, description="A normal result is a number in its range, and not a word.")
    seed: Text | None = Field(
        None,
        description="What normal values, and the ids of results given at once, are drawn from. By default a digest.",
    )


def with_images_drawn(results: Results, packs: Packs) -> Results:
    """Returns the results with `data` for each image that names a renderer. Raises ValueError."""
    drawn = {}
    for name, result in results.items():
        image = result.image
        if image and image.rendered:
            try:
                content = render(packs, image.rendered.name, image.rendered.arguments)
            except SandboxError as error:
                raise ValueError(str(error)) from error
            image = Image(type=image.type, data=b64encode(content).decode(), rendered=None)
        drawn[name] = result.model_copy(update={"image": image, "parts": with_images_drawn(result.parts, packs)})
    return drawn


def without_unsafe(laboratory: dict[str, Json]) -> dict[str, Json]:
    """Returns the laboratory without its `unsafe` keys: marking a test must change no id and no drawn value."""
    results = {}
    for name, result in laboratory.get("results", {}).items():
        if isinstance(result, dict):
            result = {key: value for key, value in result.items() if key != "unsafe"}
        if result != {}:
            results[name] = result
    return laboratory | {"results": results} if "results" in laboratory else laboratory
