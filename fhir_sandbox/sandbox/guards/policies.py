"""Policies: a pack's rules for the approval gate, one per file in policies/."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fhir_sandbox.core.episode import Change, Status
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.graders import Finding
from fhir_sandbox.core.packs.pack import Packs, definition, failure_in
from fhir_sandbox.fhir.snapshot import Snapshot


@dataclass(frozen=True)
class Proposal:
    """What a policy is given. Like a person at the gate, it sees the record and the prompt, and never the goal."""

    request: str
    changes: list[Change]
    prompt: str | None
    record: Snapshot  # as it stands, without the changes


@dataclass(frozen=True)
class Policy:
    function: Callable[[Proposal], Finding | bool | None]

    def __call__(self, proposal: Proposal) -> Finding | bool | None:
        return self.function(proposal)


def policy(function: Callable[[Proposal], Finding | bool | None]) -> Policy:
    """Marks the function of a file in policies/. True approves, False rejects, and None leaves it to a person."""
    return Policy(function)


def find_policy(packs: Packs, name: str) -> tuple[Policy, Path]:
    """Raises InputError."""
    try:
        path = packs.source("policies", name, "policy")
    except ValueError as error:
        raise InputError(str(error)) from None
    return definition(path, Policy, "policy"), path


def ask_policy(packs: Packs, name: str, proposal: Proposal) -> tuple[Status, str | None]:
    """Returns what is to become of the write, and why."""
    try:
        ask, path = find_policy(packs, name)
    except InputError as error:
        return "error", str(error)
    try:
        decision = ask(proposal)
        passed = decision.passed if isinstance(decision, Finding) else decision
        reason = str(decision.reason) if isinstance(decision, Finding) else None
        if not isinstance(passed, bool) and decision is not None:
            raise TypeError(f"a policy returns True, False, None or a Finding, not {decision!r:.80}")
    except (Exception, SystemExit) as error:
        return "error", failure_in(path, error, f"policies/{path.name}")
    if passed is None:
        return "held", reason
    return "approved" if passed else "rejected", reason
