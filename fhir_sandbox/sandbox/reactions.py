"""Handing the writes that have been kept to the parts, and then the parts' own writes to one another."""

from collections.abc import Callable
from copy import deepcopy

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.events import OutageEvent
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Slice, Version
from fhir_sandbox.parts.part import Part, ResourceWrite
from fhir_sandbox.parts.registry import PartFailed, running
from fhir_sandbox.parts.stage import load_state, save_state
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.world import PartsWorld, Reactions

MOST_ROUNDS = 10


def react(sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int], since: Slice) -> Reactions:
    """Lets the parts act on each version after `since`, in the order written.

    If one fails, all that they did is undone, and the episode becomes an error. The writes themselves stand, so that
    any harm in them still counts.
    """
    parts = [part for part in sandbox.stage.parts if type(part).react is not Part.react]
    if not parts:
        return Reactions()
    event_loop.may_be_slow()
    state = sandbox.state
    progress_before = deepcopy(state.progress)
    settings_before = state.settings
    try:
        with records.savepoint():
            return _cascade(parts, sandbox, records, stamp, since)
    except PartFailed as error:
        state.progress = progress_before
        state.settings = settings_before
        return Reactions([OutageEvent(500, str(error), part_failed=True)])


def _cascade(
    parts: list[Part], sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int], since: Slice
) -> Reactions:
    reactions = Reactions()
    saved_states = sandbox.state.progress.parts
    for _ in range(MOST_ROUNDS):
        versions = list(records.at(records.view[-1:]).versions(since.head))
        since = records.view[-1]
        for part in parts:
            with running(type(part)):
                state = load_state(part, saved_states)
                for version in versions:
                    if version.author != part.author:
                        world = PartsWorld(part, sandbox, records, stamp)
                        part.react(state, _write_of(version, records), world)
                        reactions.logged += world.account()
                save_state(part, state, saved_states)
        if records.view[-1] == since:
            return reactions
    names = " and ".join(part.key for part in parts)
    raise PartFailed(f"the parts {names} were still answering one another's writes after {MOST_ROUNDS} rounds")


def _write_of(version: Version, records: Records) -> ResourceWrite:
    previous = records.peek(version.type, version.id, version.number - 1) if version.number > 1 else None
    before = previous.resource if previous else None
    return ResourceWrite(version.reference, version.number, version.author, version.resource, before)
