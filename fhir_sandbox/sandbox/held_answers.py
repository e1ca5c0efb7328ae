"""What the requests that waited at the gate were answered. The log has each as it arrived, and its answer later."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from fhir_sandbox.core.events import DecisionEvent, DeferralEvent, Event, ReplyEvent, RequestEvent

NO_REPLY = 0  # the status of a request whose agent hung up


def with_answers(log: Sequence[Event]) -> Iterator[Event]:
    """Yields the log, with the status that each request was sent. Only one that is still waiting keeps `waited`."""
    # Repeats of a write wait for the same decision. All may wait as long, so the earliest are the ones deferred.
    deferrals: dict[int | None, deque[DeferralEvent]] = defaultdict(deque)
    lost_replies: dict[int | None, deque[RequestEvent]] = defaultdict(deque)
    decisions: dict[int | None, RequestEvent] = {}
    for event in log:
        if isinstance(event, DeferralEvent):
            deferrals[event.held].append(event)
        elif isinstance(event, ReplyEvent) and event.fault == "lost-reply":
            lost_replies[event.held].append(event)
        elif isinstance(event, DecisionEvent):
            decisions[event.held] = event

    for event in log:
        if not isinstance(event, RequestEvent) or not event.waited:
            yield event
        elif deferrals[event.held]:
            yield _deferred(event, deferrals[event.held].popleft())
        elif lost_replies[event.held]:
            yield _answered(event, lost_replies[event.held].popleft())
        elif event.held in decisions:
            yield _answered(event, decisions[event.held])
        else:
            yield event


def _deferred(request: RequestEvent, deferral: DeferralEvent) -> RequestEvent:
    if deferral.hung_up:
        return _answered(request, replace(request, status=NO_REPLY, entries=()))
    return _answered(request, request)


def _answered(request: RequestEvent, answer: RequestEvent) -> RequestEvent:
    """A bundle that was refused as a whole has no answers for its entries, so they share its own."""
    entry_answers = answer.entries or [answer] * len(request.entries)
    entries = [_answered(*pair) for pair in zip(request.entries, entry_answers, strict=True)]
    return replace(request, status=answer.status, entries=entries, waited=False)
