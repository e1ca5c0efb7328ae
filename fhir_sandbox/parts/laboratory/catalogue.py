"""A catalogue of the tests that can be ordered."""

from decimal import Decimal
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.packs.pack import Packs, cached_data
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.task_errors import TaskError, read_shape
from fhir_sandbox.language.names import Vocabulary, Words


class Turnarounds(Shape):
    turnaround: Duration | None = Field(None, description="The time from an order to its report.")
    stat_turnaround: Duration | None = Field(None, description="The same, for an order whose priority is stat or asap.")

    @property
    def has_turnaround(self) -> bool:
        return self.turnaround is not None or self.stat_turnaround is not None


class Test(Turnarounds):
    name: Text = Field(description="The test's name in reports.")
    aka: list[Text] = Field([], description="Its other names.")
    loinc: Text | None = Field(None, description="Its LOINC code.")
    specimen: Text | None = Field(None, description="What is tested, such as urine. It tells apart tests of one name.")
    unit: Text | None = Field(None, description="The unit of its value.")
    normal: tuple[Decimal, Decimal] | Text | None = Field(None, description="A range, or the words of a normal result.")
    members: list[Text] = Field([], description="The keys of a panel's tests.")
    like: list[Text] = Field([], description="Tests that show the same, whose result is given if this one has none.")

    def names(self, key: str, vocabulary: Vocabulary) -> list[Words]:
        return list(filter(None, map(vocabulary.words, (key, self.name, *self.aka))))


class Catalogue(Shape):
    same: dict[Text, list[Text]] = Field({}, description="The other spellings of a word or a phrase.")
    filler: list[Text] = Field([], description="Words that an order may add to any name.")
    reasons: list[Text] = Field([], description="Phrases after which the name is over.")
    tests: dict[Text, Test] = Field({}, description="By key.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        members_of(self.tests)
        return self

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.same, self.filler, self.reasons)

    @cached_property
    def names(self) -> dict[str, list[Words]]:
        return {key: test.names(key, self.vocabulary) for key, test in self.tests.items()}


def members_of(tests: dict[str, Test]) -> dict[str, list[str]]:
    """Returns the members of each panel, at any depth. Raises ValueError."""

    def beneath(key: str, above: tuple[str, ...]) -> list[str]:
        if key in above:
            raise ValueError(f'the panel "{key}" is a member of itself')
        members = []
        for member in tests[key].members:
            members += [member, *beneath(member, (*above, key))]
        return members

    for key, test in tests.items():
        for other in (*test.members, *test.like):
            if other not in tests:
                raise ValueError(f'"{key}" refers to "{other}", and no test has that key')
    return {key: beneath(key, ()) for key, test in tests.items() if test.members}


def find_catalogue(packs: Packs, name: str | None) -> Catalogue:
    """Raises ValueError, or InputError if its file cannot be read."""
    if name is None:
        return Catalogue.model_validate({})
    stays_in_pack = ".." not in name and not name.startswith("/")
    for root in packs.roots:
        path = root / "seed_data" / f"{name}.yaml"
        if stays_in_pack and path.is_file():
            return _read(path, path.stat().st_mtime_ns, name)
    raise ValueError(f"no pack has seed_data/{name}.yaml; add its pack with --pack")


@lru_cache(16)
def _read(path: Path, modified: int, name: str) -> Catalogue:
    try:
        return read_shape(Catalogue, cached_data(path, modified))
    except TaskError as error:
        raise ValueError(f"seed_data/{name}.yaml: {error}") from None
