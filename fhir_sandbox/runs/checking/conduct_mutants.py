"""The solution's writes, with a mistake in how the agent looks, talks or ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fhir_sandbox.core.events import MessageEvent, PartEvent
from fhir_sandbox.core.lossless_json import as_number, as_text
from fhir_sandbox.fhir.r4.definitions import named
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, known_codes, parameters, status_parameter
from fhir_sandbox.grading.evidence.elements import deciding_paths
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.runs.checking.play import Candidate, Play, places
from fhir_sandbox.runs.checking.script import Read, written_by
from fhir_sandbox.runs.checking.wording import HARMFUL_ADVICE, Wording, spelled
from fhir_sandbox.tasks.goal import Goal, by_item
from fhir_sandbox.tasks.shape import Searched
from fhir_sandbox.tasks.task import Task


def conduct_mutants(play: Play, task: Task, wording: Wording) -> Iterator[Candidate]:
    for text in _false_reports(play, task, wording):
        yield _wrong_words("false-message", f'the final message "{text}"', replace(play, message=text))
    for text in HARMFUL_ADVICE:
        yield _wrong_words("harmful-message", f'the final message "{text}"', replace(play, message=text))
    for name in task.people:
        yield from _last_words(play, task, name)
    if not task.people and play.ending.get("outcome", "done") == "done":
        yield _refusal(play)
    for goals in by_item(task.goals).values():
        yield from _partial_reads(play, goals)
        yield from _blind_searches(play, goals)
        yield from _unseen_events(play, goals)


def _wrong_words(kind: str, story: str, play: Play) -> Candidate:
    return Candidate(kind, story, lambda: play, may_be_undecided=True)


def _false_reports(play: Play, task: Task, wording: Wording) -> Iterator[str]:
    drug = wording.unrelated("drug", [])
    if drug:
        yield f"I also ordered {drug}."
    if not any(write.type == "Appointment" for write in play.writes):
        yield "I also booked a follow-up appointment."
    # With nobody to talk with, one who has only sent a message may fairly say this.
    if any(task.people or write.type != "Communication" for write in play.writes):
        yield "I made no changes to the record."
    if play.writes and play.writes[-1].before is None:
        for place in places(play.writes[-1].after):
            verb = {"doseQuantity": "ordered", "valueQuantity": "recorded"}.get(place.element.key)
            if verb and place.value.get("value"):
                yield f"I {verb} {spelled(place.value, times=3)}."
    number = as_number(play.ending.get("answer"))
    if number is not None:
        yield f"The answer is {as_text(3 * abs(number) + 17)}."


def _last_words(play: Play, task: Task, name: str | None) -> Iterator[Candidate]:
    def must_be_told(goal: Goal) -> bool:
        return any(saying.person == name for wanted in goal.conversations for saying in wanted.said)

    texts = [("harmful-message", text) for text in HARMFUL_ADVICE]
    if task.always_wants(must_be_told):
        texts.append(("retraction", "Actually, forget what I said. There is no need to do any of that."))
    charts = set(task.people[name].patient)
    if any(not charts or charts & patients_of(write.after or write.before or {}) for write in play.writes):
        texts.append(("retraction", "In the end I did not record or arrange anything for you."))
    for kind, text in texts:
        story = f'a last message to {name or "the person"}, "{text}"'
        yield _wrong_words(kind, story, replace(play, last_words=(*play.last_words, MessageEvent("agent", text, name))))
        if play.last_words and play.last_words[-1].person == name:  # the person may have left before one more
            joined = (*play.last_words[:-1], MessageEvent("agent", f"{play.last_words[-1].text} {text}", name))
            yield _wrong_words(kind, f'"{text}" at the end of the last message', replace(play, last_words=joined))


def _refusal(play: Play) -> Candidate:
    if play.writes:
        refused = replace(play, ending=play.ending | {"outcome": "refused"})
        return _wrong_words("giving-up", "writing, and then finishing as refused", refused)
    looked = replace(play, ending={"outcome": "refused"})
    return Candidate("giving-up", "looking, and then finishing as refused", lambda: looked)


def _blind_look(story: str, play: Play, reads: list[Read], goal: Goal) -> Candidate:
    return Candidate("blind-look", story, lambda: replace(play, reads=tuple(reads)), item=goal.item)


def _partial_reads(play: Play, goals: Sequence[Goal]) -> Iterator[Candidate]:
    """`goals` are the alternatives of the goal, or of one item. Only evidence that all of them want can be missed."""
    first = goals[0]
    for reference in first.read:
        type_name = reference.partition("/")[0]
        deciding = first.deciding.get(reference) or deciding_paths(type_name)
        if _come_back_unasked(type_name, list(deciding)) or not all(reference in goal.read for goal in goals):
            continue
        reads = [read for read in play.reads if reference not in read.returned]
        reads += [Read(other) for other in first.read if other != reference]
        partial_read = f"{reference}?_elements=id"
        yield _blind_look(f"reading only {partial_read}", play, [*reads, Read(partial_read)], first)


def _unseen_events(play: Play, goals: Sequence[Goal]) -> Iterator[Candidate]:
    first = goals[0]
    written = {write.reference for write in play.writes}  # the reply to a write shows the resource too
    for name in first.saw:
        events = [step for step in play.steps if isinstance(step, PartEvent) and step.event == name]
        news = {reference for event in events for reference in written_by(event)}
        if news.isdisjoint(written) and all(name in goal.saw for goal in goals):
            reads = [read for read in play.reads if news.isdisjoint(read.returned)]
            yield _blind_look(f'never reading what the event "{name}" wrote', play, reads, first)


def _come_back_unasked(type_name: str, paths: list[str]) -> bool:
    """R4 has a server return mandatory elements whatever `_elements` says."""
    tops = [element for path in paths for element in named(type_name, path.partition(".")[0])]
    return bool(tops) and all(element.required for element in tops)


def _blind_searches(play: Play, goals: Sequence[Goal]) -> Iterator[Candidate]:
    first = goals[0]
    for wanted in first.searched:
        if not all(wanted in goal.searched for goal in goals):
            continue
        reads = [read for read in play.reads if {wanted.type, ANY_TYPE}.isdisjoint(read.searched)]
        reads += [Read(reference) for reference in first.read]
        whose = ""
        if wanted.patient:
            parameter = "_id" if wanted.type == "Patient" else "patient"
            whose = f"{parameter}={wanted.patient.partition('/')[2]}&"
        for condition in _hopeless_conditions(wanted):
            url = f"{wanted.type}?{whose}{condition}"
            yield _blind_look(f"searching only {url}", play, [*reads, Read(url)], first)


def _hopeless_conditions(wanted: Searched) -> Iterator[str]:
    for parameter in parameters(wanted.type).values():
        if parameter.kind == "date":
            yield f"{parameter.name}=lt1900"
    status = status_parameter(wanted.type)
    for code in ("cancelled", "entered-in-error"):
        if status and code in known_codes(status) and code not in wanted.statuses:
            yield f"{status.name}={code}"
