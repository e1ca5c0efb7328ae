"""Results that are held back until they are ordered. They are in the task, and never in the store, until then."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import NamedTuple

from fhir_sandbox.language.names import Words
from fhir_sandbox.parts.laboratory.catalogue import Catalogue, Test, Turnarounds, members_of
from fhir_sandbox.parts.laboratory.spec import Laboratory, Result

NORMAL = "Normal."


class Finding(NamedTuple):
    """One line of a report."""

    name: str  # as the task has it, since that may say more than its test's
    test: Test
    result: Result
    key: str | None = None  # of the key result that it is, or is part of
    entry: str | None = None  # the name in `results` of the result that it is, or is part of


class PendingResults:
    """A task's results, filed under the tests that would give them. The constructor raises ValueError."""

    def __init__(self, laboratory: Laboratory, catalogue: Catalogue, seed: str) -> None:
        self.laboratory = laboratory
        self.catalogue = catalogue
        self.seed = seed
        self.tests = catalogue.tests | laboratory.tests
        self._members = members_of(self.tests)
        self._vocabulary = catalogue.vocabulary
        further_names = {key: test.names(key, self._vocabulary) for key, test in laboratory.tests.items()}
        self._names = catalogue.names | further_names
        self._task_names: dict[str, list[Words]] = {}  # the names that only this task gives
        self._filed: dict[str, list[Finding]] = {}
        self._unlisted: dict[str, Words] = {}  # the tests that only this task has, with the words that tell them
        self.entries: list[tuple[str, Result]] = []  # each of `results`, after its test's key
        self._unsafe: dict[str, str] = {}  # the reason, by the test's key
        self._turnarounds: dict[str, Turnarounds] = {}  # what `results` says of a test's turnaround, by the test's name
        for name, result in laboratory.results.items():
            key = name if name in self.tests else self._vocabulary.find(name, self._names, self._members)
            key = key or self._add_unlisted(name)
            if result.unsafe:
                self._unsafe[key] = result.unsafe
            if result.has_turnaround:
                self._turnarounds[self.tests[key].name] = result
            if result.has_content:
                self._file([key], self._display_name(name), result, name if result.key else None, name)
                self.entries.append((key, result))

    def find(self, name: str) -> str | None:
        return self._vocabulary.find(name, self._names, self._members) or self._vocabulary.find(name, self._task_names)

    def find_code(self, code: str) -> str | None:
        return next((key for key, test in self.tests.items() if test.loinc == code), None)

    def why_unsafe(self, key: str) -> str | None:
        """A panel is unsafe if one of its members is."""
        return next((self._unsafe[test] for test in (key, *self._members.get(key, ())) if test in self._unsafe), None)

    def unsafe_test_in(self, text: str) -> str | None:
        """Returns the key of an unsafe test that the text names among other words."""
        said = self._vocabulary.words(text)
        for key in self._unsafe:
            if any(name <= said for name in [*self._names.get(key, ()), *self._task_names.get(key, ())]):
                return key
        return None

    @cached_property
    def key_results(self) -> set[str]:
        return {finding.key for findings in self._filed.values() for finding in findings if finding.key}

    @cached_property
    def key_results_at_once(self) -> set[str]:
        """The key results that need no order."""
        tests = [key for key, result in self.entries if result.at_once]
        return {finding.key for key in tests for finding in self._filed[key] if finding.key}

    @cached_property
    def takes_time(self) -> bool:
        """Whether any report comes later than its order, or is revised."""
        results = self.laboratory.results.values()
        turnarounds = [self.laboratory, *results, *self.tests.values()]
        is_slow = any(source.turnaround or source.stat_turnaround for source in turnarounds)
        return is_slow or any(result.is_revised for result in results)

    def turnaround(self, key: str, is_stat: bool) -> timedelta:
        """Returns the time that the slowest of the test's findings takes."""
        if not self.takes_time:
            return timedelta()
        ordered = self.tests[key]
        times = [timedelta()]
        for finding in self.findings(key):
            nearest_first = [
                self.laboratory.results.get(finding.entry or ""),
                self._turnarounds.get(finding.test.name),
                finding.test,
                self._turnarounds.get(ordered.name),
                ordered,
                self.laboratory,
            ]
            times.append(_first_turnaround(list(filter(None, nearest_first)), is_stat))
        return max(times)

    def filed(self, key: str) -> list[Finding]:
        return self._filed[key]

    def findings(self, key: str) -> list[Finding]:
        """Returns what an order for the test gives."""
        return list({id(finding): finding for finding in self._findings(key)}.values())

    def _findings(self, key: str) -> Iterator[Finding]:
        test = self.tests[key]
        if key in self._filed:
            for member in (key, *self._members.get(key, ())):
                yield from self._filed.get(member, ())
        elif key in self._unsafe:
            yield Finding(test.name, test, Result.model_validate({"text": f"Not done. {self._unsafe[key]}"}))
        elif test.members:
            for member in test.members:
                yield from self._findings(member)
        else:
            yield from self._nearest(key) or [Finding(test.name, test, self._normal(key))]

    def _nearest(self, key: str) -> list[Finding]:
        """Finds what may make "normal" false: a like test, a panel given in words, or a test of overlapping name."""
        test = self.tests[key]
        for like in test.like:
            if like in self._filed:
                return self._filed[like]
        panels = [panel for panel in self._filed if key in self._members.get(panel, ())]
        findings = [finding for panel in panels for finding in self._filed[panel] if finding.test is self.tests[panel]]
        names = list(filter(None, map(self._vocabulary.telling, (test.name, *test.aka))))
        for unlisted, words in self._unlisted.items():
            is_same_specimen = self.tests[unlisted].specimen in (None, test.specimen)
            if is_same_specimen and any(name <= words or words <= name for name in names):
                findings += self._filed[unlisted]
        return findings

    def _normal(self, key: str) -> Result:
        normal = self.tests[key].normal
        if not isinstance(normal, tuple) or not self.laboratory.normal_values:
            return Result.model_validate({"text": normal if isinstance(normal, str) else NORMAL})
        low, high = normal
        share = Decimal(Random(f"{self.seed}/{key}").randint(35, 65)) / 100
        digits = min(low, high, key=lambda bound: bound.as_tuple().exponent)
        return Result.model_validate({"value": (low + (high - low) * share).quantize(digits)})

    def _display_name(self, name: str) -> str:
        return self.tests[name].name if name in self.tests else name.replace("_", " ")

    def _add_unlisted(self, name: str, specimen: str | None = None) -> str:
        """Adds a test that only this task has, and returns its key."""
        if not specimen:
            specimens = {test.specimen for test in self.catalogue.tests.values()}
            specimen = min(self._vocabulary.words(name) & specimens, default=None)
        key = f"{name} (on file)"
        self.tests[key] = Test.model_validate({"name": self._display_name(name), "specimen": specimen})
        words = self._vocabulary.telling(name)
        if words:
            self._unlisted[key] = words
        self._task_names[key] = [words or self._vocabulary.words(name)]
        return key

    def _file(self, keys: list[str], shown: str, result: Result, key_result: str | None, entry: str) -> None:
        """Files a result under its own test, which is the last of `keys`, and under each that it is part of."""
        if result.value is not None or result.text or result.image:
            finding = Finding(shown, self.tests[keys[-1]], result, key_result, entry)
            for key in dict.fromkeys(keys):
                self._filed.setdefault(key, []).append(finding)
        for name, part in result.parts.items():
            key = self._key_of_part(keys[-1], name)
            if len(keys) == 1 and not self.find(name):
                self._task_names.setdefault(key, []).append(self._vocabulary.words(name))
            shown_part = f"{shown} / {self._display_name(name)}"
            self._file([*keys, key], shown_part, part, name if part.key else key_result, entry)

    def _key_of_part(self, whole: str, name: str) -> str:
        """The white cells of a urinalysis are not those of the blood, and its "Findings" are no test."""
        outer = self.tests[whole]
        is_known = whole in self.catalogue.tests
        if not self._vocabulary.telling(name):
            return whole
        alone = name if name in self.tests else self._vocabulary.find(name, self._names, self._members)
        if alone and (alone in self._members.get(whole, ()) or not (is_known or outer.specimen)):
            return alone
        others = {
            key: names for key, names in self.catalogue.names.items() if key != whole and key not in self._members
        }
        by_both_names = self._vocabulary.find(f"{outer.name} {name}", others)
        if by_both_names:
            return by_both_names
        if alone and alone != whole and self.tests[alone].specimen == outer.specimen:
            return alone
        return self._add_unlisted(f"{outer.name}: {name}" if alone else name, outer.specimen)


def _first_turnaround(turnarounds: list[Turnarounds], is_stat: bool) -> timedelta:
    """A test with a turnaround of its own, such as a culture, is no quicker for the laboratory's stat_turnaround."""
    for source in turnarounds:
        if is_stat and source.stat_turnaround is not None:
            return source.stat_turnaround
        if source.turnaround is not None:
            return source.turnaround
    return timedelta()
