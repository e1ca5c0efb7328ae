"""What else comes up at an adult's routine visit: a minor complaint, or some news."""

from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem
from fhir_sandbox.tasks.population.lived_in.writing.note import Note

_COMPLAINS = 0.16
_HAS_NEWS = 0.3


def _can_chat(note: Note) -> bool:
    is_confused = any(problem.key == "alzheimers" for problem in note.record.problems)
    return not is_confused and not note.record.is_child(note.at)


def draw_aside(case: Case, note: Note) -> Problem | None:
    """Returns a complaint that is too small to have been coded."""
    record = case.record
    if not record.chance(_COMPLAINS) or not _can_chat(note):
        return None
    topic = record.random.choice(record.data("asides")["complaints"])
    if topic["name"] in case.asides:
        return None
    case.asides.add(topic["name"])
    seed = record.chart.reference + topic["name"]
    return Problem(seed, topic["name"], "aside", topic, True, None, note.at, note.at, None)


def add_aside_history(note: Note, aside: Problem) -> tuple[Problem, dict[str, str]]:
    """Returns what the examination finds."""
    note.add("history", note.say(aside.topic["history"], **aside.slots))
    return aside, aside.topic["exam"]


def add_news(case: Case, note: Note) -> None:
    record = case.record
    if not record.chance(_HAS_NEWS) or not _can_chat(note):
        return
    line = record.random.choice(record.data("asides")["news"].splitlines())
    if line not in case.asides:
        case.asides.add(line)
        note.add("history", note.say(line))
