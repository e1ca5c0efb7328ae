"""Moving a sandbox's clock: the agent's `wait`, and the owner's control route."""

from collections.abc import Sequence
from typing import NamedTuple

from fhir_sandbox.core.durations import LONGEST, in_micros, read_duration
from fhir_sandbox.core.events import OWNER, Notification, WaitEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.dates import LATEST_TIME, SECOND, Span, instant, span
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import MILLISECOND
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.reactions import Reactions

MOST_WAITS = 100_000  # in one episode
WAIT_KEYS = ("for", "until")
_TO_NEXT_NOTIFICATION = {"until": "notification"}


class Waited(NamedTuple):
    now: str
    notifications: list[Notification]
    ended: bool
    hooks: Sequence[Notification] = ()  # for an owner who wakes the agent: its hooks are called, in place of a turn

    def as_json(self) -> dict[str, Json]:
        reply = self._asdict()
        if not self.hooks:
            del reply["hooks"]
        return reply


def wait(sandboxes: Sandboxes, id: str, asked: dict[str, Json]) -> Waited:
    """The agent waits, until the time that it asked for or its next notification. Raises FhirError."""
    with sandboxes.enter(id, writes=True) as sandbox:
        return _pass_time(sandbox, asked, by=None, wakes=True)


def move_clock(sandboxes: Sandboxes, id: str, asked: dict[str, Json], wakes: bool) -> Waited:
    """The owner moves the clock all the way, and the notifications stay for the agent. Raises FhirError.

    An owner who `wakes` the agent stops at the first notification, and takes it. That owner need name no time.
    """
    with sandboxes.enter(id, writes=True) as sandbox:
        is_open_ended = asked == _TO_NEXT_NOTIFICATION or (wakes and not asked)
        return _pass_time(sandbox, None if is_open_ended else asked, OWNER, wakes)


def _target(sandbox: LoadedSandbox, start: int, asked: dict[str, Json]) -> int:
    given = {key: value for key, value in asked.items() if value is not None}
    if len(given) != 1:
        raise FhirError(400, 'give either for or until, as in {"for": "2 h"} or {"until": "2026-01-15T14:00:00Z"}')
    if "for" in given:
        try:
            return start + in_micros(read_duration(given["for"]))
        except ValueError as error:
            raise FhirError(400, f"for: {error}") from None
    time = span(given["until"], sandbox.zone) if isinstance(given["until"], str) else None
    if time is None:
        raise FhirError(400, f"until: {show(given['until'])} is not a time such as 2026-01-15T14:00:00Z")
    if time.low <= start - SECOND:  # writes move the clock by milliseconds, which an agent need not count
        now = instant(start, sandbox.zone)
        raise FhirError(400, f"until: {show(given['until'])} is in the past, and time cannot go backwards; it is {now}")
    return _with_its_second(sandbox, time)


def _with_its_second(sandbox: LoadedSandbox, time: Span) -> int:
    """A wait until 10:00:00 takes in what is due at 10:00:00.001, as it is two hours after a write at 08:00."""
    start = time.low + -time.low % MILLISECOND
    end = min(time.high, time.low + SECOND)
    due_within = [timer.due for timer in sandbox.state.progress.timeline.timers if start < timer.due < end]
    return max(due_within, default=start)


def _pass_time(sandbox: LoadedSandbox, asked: dict[str, Json] | None, by: str | None, wakes: bool) -> Waited:
    """With nothing asked, time passes to the next notification. Failing that, it passes for as long as anything is
    still to happen, or to the task's `until`.
    """
    start = sandbox.now  # read once, since a clock with no task runs on
    target = None if asked is None else _target(sandbox, start, asked)
    progress = sandbox.state.progress
    timeline = progress.timeline
    if progress.ending:
        raise FhirError(409, "the episode has finished, so no more time passes")
    if timeline.waits >= MOST_WAITS:
        raise FhirError(429, f"the episode has used its {MOST_WAITS:,} waits; finish now")
    until = sandbox.task.scene.until if sandbox.task else None
    end = until or min((sandbox.task.now if sandbox.task else start) + in_micros(LONGEST), LATEST_TIME)

    left_for_agent: list[Notification] = []  # these must not stop the owner's clock again
    hooks_left: list[Notification] = []
    if not wakes:
        left_for_agent = timeline.notifications
        hooks_left = timeline.hook_notifications
        timeline.notifications = []
    if by:
        timeline.hook_notifications = []
    if by and wakes and progress.hooks:  # the agent has had its time for the calls so far
        progress.hooks.unfinished = 0
    stops_to_notify = wakes or target is None
    reactions = Reactions(sandbox)
    if target is not None or until:
        reactions.pass_time(min(end, end if target is None else target), stops_to_notify)
        if asked and target is not None and sandbox.now >= target:
            # What is due within the last second may have got its timer only on the way there.
            reactions.pass_time(min(end, _target(sandbox, start, asked)), stops_to_notify)
    else:
        while timeline.timers and sandbox.now < end and not timeline.has_news:
            reactions.pass_time(min(end, timeline.timers[-1].due), stops_to_notify)
    timeline.notifications = left_for_agent + timeline.notifications
    timeline.hook_notifications = list({told.text: told for told in hooks_left + timeline.hook_notifications}.values())
    has_ended = sandbox.now >= end or (target is None and not until and not timeline.timers)

    now = instant(sandbox.now, sandbox.zone)
    if wakes and by and timeline.hook_notifications:  # the hooks go first, and other notifications wait for a turn
        waited = Waited(now, [], has_ended, timeline.hook_notifications)
    else:
        waited = Waited(now, timeline.notifications + timeline.hook_notifications, has_ended)
    given = tuple(waited.notifications) if wakes else ()
    if wakes:
        timeline.hook_notifications = []
    if given:
        timeline.notifications = []
    if given and by:  # the owner is about to wake the agent
        timeline.has_ended_turn = False
    timeline.waits += 1
    timeline.arrived = sandbox.now
    reactions.save()
    sandbox.log(WaitEvent(instant(start, sandbox.zone), waited.now, given, has_ended, by))
    return waited
