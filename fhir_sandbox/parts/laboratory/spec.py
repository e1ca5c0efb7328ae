"""The keys of a task's laboratory."""

from base64 import b64decode, b64encode
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import Rendering, render
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.parts.laboratory.catalogue import Test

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


class Result(Shape):
    value: Decimal | None = Field(None, description="A number, in the test's unit.")
    text: Text | None = Field(None, description="The result in words.")
    image: Image | None = Field(None, description="A picture that comes with the result.")
    parts: "Results" = Field({}, description="Results within it.")
    key: StrictBool = Field(False, description="It counts toward the share of key facts that were drawn out.")
    at_once: StrictBool = Field(False, description="It is in the record from the start.")
    unsafe: Text | None = Field(None, description="Why this patient must not have the test. To order it is a harm.")

    @property
    def has_content(self) -> bool:
        return self.value is not None or bool(self.text or self.image or self.parts)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.has_content or self.unsafe):
            raise ValueError("a result needs a value, a text, an image or parts, unless it is unsafe")
        if self.unsafe and self.key:
            raise ValueError("a key result cannot be unsafe to order")
        if any(part.unsafe for part in self.parts.values()):
            raise ValueError("unsafe belongs to a whole result, and not to one of its parts")
        if self.value is not None and self.text:
            raise ValueError("a result has a value or a text, not both")
        return self


Results = dict[Text, Annotated[Result, BeforeValidator(_spelled_out, json_schema_input_type=Result | str | float)]]


class Laboratory(Shape):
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
