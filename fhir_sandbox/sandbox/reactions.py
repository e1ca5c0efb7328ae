"""Handing the writes that have been kept to the parts, and then the parts' own writes to one another."""

from collections.abc import Callable

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.events import Event, FilledOrder, OutageEvent
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Slice, Version
from fhir_sandbox.parts.part import Part, ResourceWrite
from fhir_sandbox.parts.registry import PartFailed, running
from fhir_sandbox.parts.stage import load_state, save_state
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.world import PartsWorld, Reactions

MOST_ROUNDS = 10


def react(sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int], since: Slice) -> Reactions:
    """Lets the parts act on each version after `since`, in the order written."""
    reactions = Reactions()
    parts = [part for part in sandbox.stage.parts if type(part).react is not Part.react]
    if not parts:
        return reactions
    event_loop.may_be_slow()
    for _ in range(MOST_ROUNDS):
        versions = list(records.at(records.view[-1:]).versions(since.head))
        since = records.view[-1]
        for part in parts:
            for version in versions:
                if version.author != part.author:
                    reactions.logged += _hand_over(version, part, sandbox, records, stamp)
        if records.view[-1] == since:
            return reactions
    names = " and ".join(part.key for part in parts)
    cause = f"the parts {names} were still answering one another's writes after {MOST_ROUNDS} rounds"
    reactions.logged.append(OutageEvent(500, cause, part_failed=True))
    return reactions


def _hand_over(
    version: Version, part: Part, sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int]
) -> list[Event | FilledOrder]:
    """Returns what the log is to say. If the part fails, only what it did about this version is undone.

    All else stands, or an agent could hide a harm that a part has noted by sending a write that breaks one.
    """
    progress = sandbox.state.progress
    spent_before = progress.spent
    settings_before = sandbox.state.settings
    world = PartsWorld(part, sandbox, records, stamp)
    try:
        with records.savepoint(), running(type(part)):
            state = load_state(part, progress.parts)
            part.react(state, _write_of(version, records), world)
            save_state(part, state, progress.parts)
    except PartFailed as error:
        progress.spent = spent_before
        sandbox.state.settings = settings_before
        return [OutageEvent(500, str(error), part_failed=True)]
    return world.account()


def _write_of(version: Version, records: Records) -> ResourceWrite:
    previous = records.peek(version.type, version.id, version.number - 1) if version.number > 1 else None
    before = previous.resource if previous else None
    return ResourceWrite(version.reference, version.number, version.author, version.resource, before)
