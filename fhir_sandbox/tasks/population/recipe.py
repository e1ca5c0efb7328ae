"""What a population is made from, and the database that is built from that and cached."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import tzinfo
from importlib.metadata import version
from pathlib import Path

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, dumps_sorted, show
from fhir_sandbox.core.packs.document import read_data
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.fhir.store.sqlite import Sqlite, build
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.tasks.population import cache
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.population.generator import LIVED_IN, generate
from fhir_sandbox.tasks.population.loading.account import ACCOUNT, LoadAccount, stored_account
from fhir_sandbox.tasks.population.loading.files import find_files, read_bytes, read_items, unread_files
from fhir_sandbox.tasks.population.loading.loader import Loader

Progress = Callable[[str, int, int | None], None]  # what is being done, how much of it, and of how much
# Each key of a definition, with its default, its least and its most.
_KEYS = {
    "patients": (100, 0, 10_000_000),
    "panel": (12, 1, 10_000),
    "years": (3, 0, 20),
    "stays": (0, 0, 100),
    "vitals_minutes": (360, 1, 1440),
    "seed": (1, -(2**63), 2**63),
}
_WORDS = ("style", "timezone")  # these have no default, so that a plain population's description stays as it is stored
_BUILT_BY = ("core", "fhir/r4", "fhir/search", "fhir/store", "fhir/rest", "tasks/population")


class _Admissions:
    """Counts the charts of a lived-in population as they are made. How many resources they hold is known only then."""

    def __init__(self, definition: dict[str, Json] | None) -> None:
        self.done = 0
        self.total: int = definition["patients"] if definition and definition.get("style") == LIVED_IN else 0

    def count(self, _truth: object) -> None:
        self.done += 1


@dataclass(frozen=True)
class Recipe:
    population: str = "default"  # a name in seed_data/populations/, `none`, or a definition's file
    load: tuple[Path, ...] = ()
    skip_invalid: bool = False
    packs: Packs = field(default_factory=Packs)
    limits: Limits = DEFAULT_LIMITS
    timezone: str = "UTC"  # of a loaded time that has no zone

    def definition(self) -> dict[str, Json] | None:
        """Returns the keys of the generated population, or None if there is none. Raises InputError."""
        if self.population == "none":
            return None
        named = self.packs.entries("seed_data/populations")
        path = named.get(self.population, Path(self.population))
        if not path.is_file():
            hint = suggest(self.population, [*named, "none"]) if not path.is_dir() else "; give FHIR files with --load"
            raise InputError(f'no population or definition file is named "{self.population}"{hint}')
        written = read_data(path)
        if not isinstance(written, dict) or "resourceType" in written:
            raise InputError(f"{path} is not a population's definition; give FHIR files with --load")
        for key, value in written.items():
            if key in _WORDS:
                continue
            if key not in _KEYS:
                raise InputError(f'{path}: a population has no key "{key}"{suggest(key, [*_KEYS, *_WORDS])}')
            _, least, most = _KEYS[key]
            if type(value) is not int or not least <= value <= most:
                raise InputError(f"{path}: {key} cannot be {show(value)}; give a whole number from {least} to {most:,}")
        _check_style(path, written)
        return {key: default for key, (default, _, _) in _KEYS.items()} | written

    def describe(self) -> dict[str, Json]:
        """Returns a description that is equal for the same population, wherever its files lie."""
        digests = sorted(hashlib.sha256(read_bytes(path)).hexdigest()[:16] for path in find_files(self.load))
        return {"definition": self.definition(), "files": digests}

    def generate(self, keep_truth: Callable[[Json], object] = lambda _: None) -> Iterator[Resource]:
        definition = self.definition()
        return generate(definition, self.packs, keep_truth) if definition else iter(())

    def copy_to(self, path: Path, progress: Progress = lambda *_: None) -> None:
        """Makes `path` a new database with this population in it. Raises InputError."""
        description = self.describe()
        key = self._digest(description)
        try:
            cache.fetch(key, path)
        except OSError:
            path.unlink(missing_ok=True)
            facts = {"population": dumps(description).decode()}
            build(path, self._drafts(facts, progress), facts)
            with suppress(OSError):  # a cache that cannot be written only costs time
                cache.keep(key, path)

    def account(self, progress: Progress = lambda *_: None) -> LoadAccount:
        """Returns the account of loading the files, with no server. Raises InputError."""
        with temporary_folder() as folder:
            path = Path(folder, "population.db")
            self.copy_to(path, progress)
            with closing(Sqlite(path)) as database:
                return stored_account(database.facts)

    def _drafts(self, facts: dict[str, str], progress: Progress) -> Iterator[Draft]:
        loader = Loader(self.skip_invalid, zone=self._zone())
        files = find_files(self.load)
        found = 0
        for done, path in enumerate(files):
            for item in read_items(str(path), read_bytes(path), self.limits):
                loader.add(item)
                found += not (item.is_empty_file or item.left_out)
                if found % 100 == 1:
                    progress("Reading files", done, len(files))
        if files and not found:
            raise InputError(f"{', '.join(map(str, self.load))}: no resources here")
        admissions = _Admissions(self.definition())
        for count, resource in enumerate(loader.resources(self.generate(admissions.count))):
            if count % 100 == 0 and admissions.done < admissions.total:
                progress(f"Generating {admissions.total:,} patients", admissions.done, admissions.total)
            elif count % 100 == 0:
                progress("Building the population", count, None)
            yield draft_of(resource)
        facts[ACCOUNT] = dumps(loader.account(len(files), self._unread())).decode()
        facts["dangling"] = str(loader.dangling)

    def _zone(self) -> tzinfo:
        try:
            return read_zone(self.timezone)
        except ValueError as error:
            raise InputError(f"timezone: {error}") from None

    def _unread(self) -> list[str]:
        return [str(path) for path in unread_files(self.load)]

    def _digest(self, description: Json) -> str:
        """Returns a digest of everything that the bytes of the database depend on."""
        names = [str(path) for path in find_files(self.load)]  # they appear in the account
        names += [*self._unread(), self.timezone] if self.load else []
        digest = hashlib.sha256(
            dumps_sorted([description, names, self.skip_invalid, self.limits.nesting, version("faker")])
        )
        package = Path(__file__).parents[2]
        sources = [path for name in _BUILT_BY for path in sorted((package / name).rglob("*.*"))]
        sources = [path for path in sources if "__pycache__" not in path.parts]
        data = [path for root in self.packs.roots for path in sorted((root / "seed_data").rglob("*.yaml"))]
        for path in sources + data:
            digest.update(path.read_bytes())
        return digest.hexdigest()[:24]


def _check_style(path: Path, written: dict[str, Json]) -> None:
    style = written.get("style", "plain")
    if style not in ("plain", LIVED_IN):
        raise InputError(f"{path}: style cannot be {show(style)}; give plain or {LIVED_IN}")
    if style == LIVED_IN and written.get("years") == 0:
        raise InputError(f"{path}: years cannot be 0 where the style is {LIVED_IN}; give 1 or more")
    if "timezone" not in written:
        return
    if style != LIVED_IN:
        raise InputError(f"{path}: a plain population's times are in UTC; leave out timezone, or add style: {LIVED_IN}")
    try:
        read_zone(str(written["timezone"]))
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
