"""Results that are held back until they are ordered. They are in the task, and never in the store, until then."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import Rendering, render
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.language.names import Words
from fhir_sandbox.parts.laboratory.catalogue import Catalogue, Test, members_of

NORMAL = "Normal."
ImageType = Literal["image/png", "image/jpeg", "image/gif", "image/webp"]


def _base64(text: str) -> str:
    b64decode(text, validate=True)
    return text


def _spelled_out(given: object) -> object:
    return given if isinstance(given, dict) else {"text" if isinstance(given, str) else "value": given}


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
    """The laboratory as written, less its `unsafe` keys: marking a test must change no id and no drawn value."""
    results = {}
    for name, result in laboratory.get("results", {}).items():
        if isinstance(result, dict):
            result = {key: value for key, value in result.items() if key != "unsafe"}
        if result != {}:
            results[name] = result
    return laboratory | {"results": results} if "results" in laboratory else laboratory


class Finding(NamedTuple):
    """One line of a report."""

    name: str  # as the task has it, since that may say more than its test's
    test: Test
    result: Result
    key: str | None = None  # of the key result that it is, or is part of


class PendingResults:
    """A task's results, filed under the tests that would give them. The constructor raises ValueError."""

    def __init__(self, laboratory: Laboratory, catalogue: Catalogue, seed: str) -> None:
        self.laboratory, self.catalogue, self.seed = laboratory, catalogue, seed
        self.tests = catalogue.tests | laboratory.tests
        self._members, self._vocabulary = members_of(self.tests), catalogue.vocabulary
        self._names = catalogue.names | {key: e.names(key, self._vocabulary) for key, e in laboratory.tests.items()}
        self._written: dict[str, list[Words]] = {}  # the names that only this task gives
        self._filed: dict[str, list[Finding]] = {}
        self._unlisted: dict[str, Words] = {}  # the tests that only this task has, with the words that tell them
        self.entries: list[tuple[str, Result]] = []  # each of `results`, after its test's key
        self._unsafe: dict[str, str] = {}  # the reason, by the test's key
        for name, result in laboratory.results.items():
            key = name if name in self.tests else self._vocabulary.find(name, self._names, self._members)
            key = key or self._own(name)
            if result.unsafe:
                self._unsafe[key] = result.unsafe
            if result.has_content:
                self._file([key], self._shown(name), result, name if result.key else None)
                self.entries.append((key, result))

    def find(self, name: str) -> str | None:
        return self._vocabulary.find(name, self._names, self._members) or self._vocabulary.find(name, self._written)

    def find_code(self, code: str) -> str | None:
        return next((key for key, each in self.tests.items() if each.loinc == code), None)

    def why_unsafe(self, key: str) -> str | None:
        """A panel is unsafe if one of its members is."""
        return next((self._unsafe[test] for test in (key, *self._members.get(key, ())) if test in self._unsafe), None)

    def unsafe_test_in(self, text: str) -> str | None:
        """The key of an unsafe test that the text names among other words."""
        said = self._vocabulary.words(text)
        for key in self._unsafe:
            if any(name <= said for name in [*self._names.get(key, ()), *self._written.get(key, ())]):
                return key
        return None

    @cached_property
    def keys(self) -> set[str]:
        return {each.key for own in self._filed.values() for each in own if each.key}

    @cached_property
    def given(self) -> set[str]:
        """The key results that need no order."""
        return {each.key for key, result in self.entries if result.at_once for each in self._filed[key] if each.key}

    def filed(self, key: str) -> list[Finding]:
        return self._filed[key]

    def findings(self, key: str) -> list[Finding]:
        """What an order for the test gives."""
        return list({id(each): each for each in self._findings(key)}.values())

    def _findings(self, key: str) -> Iterator[Finding]:
        test = self.tests[key]
        if key in self._filed:
            yield from (each for own in (key, *self._members.get(key, ())) for each in self._filed.get(own, ()))
        elif key in self._unsafe:
            yield Finding(test.name, test, Result.model_validate({"text": f"Not done. {self._unsafe[key]}"}))
        elif test.members:
            yield from (each for own in test.members for each in self._findings(own))
        else:
            yield from self._nearest(key) or [Finding(test.name, test, self._normal(key))]

    def _nearest(self, key: str) -> list[Finding]:
        """Where "normal" might be false: a like test, a panel given in words, or a test of overlapping name."""
        test = self.tests[key]
        if like := [each for each in test.like if each in self._filed]:
            return self._filed[like[0]]
        panels = [each for each in self._filed if key in self._members.get(each, ())]
        found = [each for panel in panels for each in self._filed[panel] if each.test is self.tests[panel]]
        names = list(filter(None, map(self._vocabulary.telling, (test.name, *test.aka))))
        for own, words in self._unlisted.items():
            if self.tests[own].specimen in (None, test.specimen) and any(e <= words or words <= e for e in names):
                found += self._filed[own]
        return found

    def _normal(self, key: str) -> Result:
        normal = self.tests[key].normal
        if not isinstance(normal, tuple) or not self.laboratory.normal_values:
            return Result.model_validate({"text": normal if isinstance(normal, str) else NORMAL})
        low, high = normal
        share = Decimal(Random(f"{self.seed}/{key}").randint(35, 65)) / 100
        digits = min(low, high, key=lambda each: each.as_tuple().exponent)
        return Result.model_validate({"value": (low + (high - low) * share).quantize(digits)})

    def _shown(self, name: str) -> str:
        return self.tests[name].name if name in self.tests else name.replace("_", " ")

    def _own(self, name: str, specimen: str | None = None) -> str:
        """A test that only this task has."""
        specimens = {each.specimen for each in self.catalogue.tests.values()}
        specimen = specimen or next((each for each in sorted(self._vocabulary.words(name)) if each in specimens), None)
        self.tests[key := f"{name} (on file)"] = Test.model_validate({"name": self._shown(name), "specimen": specimen})
        if words := self._vocabulary.telling(name):
            self._unlisted[key] = words
        self._written[key] = [words or self._vocabulary.words(name)]
        return key

    def _file(self, keys: list[str], shown: str, result: Result, key_result: str | None) -> None:
        """Under its own test, which is the last of `keys`, and under each that it is part of."""
        if result.value is not None or result.text or result.image:
            finding = Finding(shown, self.tests[keys[-1]], result, key_result)
            for key in dict.fromkeys(keys):
                self._filed.setdefault(key, []).append(finding)
        for name, part in result.parts.items():
            key = self._part(keys[-1], name)
            if len(keys) == 1 and not self.find(name):
                self._written.setdefault(key, []).append(self._vocabulary.words(name))
            self._file([*keys, key], f"{shown} / {self._shown(name)}", part, name if part.key else key_result)

    def _part(self, whole: str, name: str) -> str:
        """The white cells of a urinalysis are not those of the blood, and its "Findings" are no test."""
        outer, is_known = self.tests[whole], whole in self.catalogue.tests
        if not self._vocabulary.telling(name):
            return whole
        alone = name if name in self.tests else self._vocabulary.find(name, self._names, self._members)
        if alone and (alone in self._members.get(whole, ()) or not (is_known or outer.specimen)):
            return alone
        others = {key: each for key, each in self.catalogue.names.items() if key != whole and key not in self._members}
        if both := self._vocabulary.find(f"{outer.name} {name}", others):
            return both
        if alone and alone != whole and self.tests[alone].specimen == outer.specimen:
            return alone
        return self._own(f"{outer.name}: {name}" if alone else name, outer.specimen)
