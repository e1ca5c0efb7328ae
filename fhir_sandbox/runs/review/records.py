"""Saved episodes with people's decisions laid over them. The saved lines themselves never change."""

from collections.abc import Iterable

import msgspec

from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.results import Record, result_of
from fhir_sandbox.runs.review.decision import Decision, fingerprint
from fhir_sandbox.runs.review.honouring import decided


class Decisions:
    """The decisions of one run."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self._by_attempt: dict[tuple[str, str], list[Decision]] = {}
        for decision in decisions:
            self._by_attempt.setdefault((decision.task, str(decision.trial)), []).append(decision)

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
        verdict: Record = loads(dumps(decided(machine, decisions)))
        review: Record = loads(dumps({"machine": machine, "decisions": decisions}))
        return record | verdict | review


def verdict_in(record: Record) -> Verdict:
    """Raises msgspec.ValidationError."""
    fields = {key: record[key] for key in Verdict.__struct_fields__ if key in record}
    verdict = msgspec.json.decode(dumps(fields), type=Verdict)
    return msgspec.structs.replace(verdict, harms=list(result_of(record).harms))  # which knows older severities
