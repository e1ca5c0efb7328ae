"""Saved episodes with people's decisions laid over them. The saved lines themselves never change."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain

import msgspec

from fhir_sandbox.core.harm import HARM_LABELS, HarmKind, Severity
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.results import Record, result_of
from fhir_sandbox.runs.review.decision import Decision, fingerprint
from fhir_sandbox.runs.review.honouring import Declared, decided


class Decisions:
    """The decisions of one run. `read_tasks` gives its tasks' documents, which may set the severity of a harm."""

    def __init__(self, decisions: Iterable[Decision], read_tasks: Callable[[], Iterable[Json]] = tuple) -> None:
        self._read_tasks = read_tasks
        self._by_attempt: dict[tuple[str, str], list[Decision]] = {}
        for decision in decisions:
            self._by_attempt.setdefault((decision.task, str(decision.trial)), []).append(decision)

    def __iter__(self) -> Iterator[Decision]:
        """Those on one episode come in the order in which they were made."""
        return chain.from_iterable(self._by_attempt.values())

    def on(self, record: Record) -> list[Decision]:
        """Returns those on this episode, in the order in which they were made."""
        candidates = self._by_attempt.get((str(record.get("task")), str(record.get("trial"))))
        if not candidates:
            return []
        episode = fingerprint(record)
        return [decision for decision in candidates if decision.episode == episode]

    def applied_to(self, record: Record) -> Record:
        """Returns the record with the verdict that counts. If it has `decisions`, `machine` has the saved verdict."""
        decisions = self.on(record)
        if not decisions:
            return record
        machine = verdict_in(record)
        declared = self._declared_by(record["task"]) if any(decision.fails for decision in decisions) else {}
        verdict: Record = loads(dumps(decided(machine, decisions, declared)))
        review: Record = loads(dumps({"machine": machine, "decisions": decisions}))
        return record | verdict | review

    def _declared_by(self, task: str) -> Declared:
        declared = msgspec.convert(self._severities.get(task) or {}, Severity | dict[HarmKind, Severity])
        if isinstance(declared, dict):
            return declared
        return dict.fromkeys(HARM_LABELS, declared)

    @cached_property
    def _severities(self) -> dict[str, Json]:
        return {str(document["id"]): document.get("severity") for document in self._read_tasks()}


def verdict_in(record: Record) -> Verdict:
    """Raises msgspec.ValidationError."""
    fields = {key: record[key] for key in Verdict.__struct_fields__ if key in record}
    verdict = msgspec.json.decode(dumps(fields), type=Verdict)
    if "reward" in record:
        return verdict
    harms = list(result_of(record).harms)  # with the severities that release 0.1.0 did not save
    return Verdict(verdict.passed, verdict.score, verdict.checks, harms, verdict.undecided)
