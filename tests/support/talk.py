"""A small task with a person."""

from tests.support.judging import task_with
from tests.support.resources import y

PERSON = y("""
opening: I need my pills.
facts:
  fever: {says: It was 102 last night., cues: [fever*, temperature], about: fever}
  drugs: {says: Warfarin., cues: [what .. (take|taking), medicines]}
  mood: {says: Low., cues: mood}
proposals:
  order: {cues: [refill*, order]}
  visit: {cues: [book*, visit], accepts: false, says: No visit.}
at_once: 2
patience: 6
""")
ASKS = "{asked: [{fact: fever}]}"


def talk_task(goal=ASKS, person=(), settings=(), **more):
    return task_with(goal, **dict(settings)) | {"person": PERSON | dict(person)} | more
