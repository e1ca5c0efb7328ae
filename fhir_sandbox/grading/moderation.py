"""A grader's question to the moderator. It is answered from the episode, so a verdict needs no model."""

from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check
from fhir_sandbox.packs.graders import Finding
from fhir_sandbox.r4.lossless import Json, dumps, loads

UNASKED = "unasked"  # in a check's value: the question, for whoever has a model


class Unanswered(BaseException):
    """Not an Exception, so that no grader takes it for a no."""

    def __init__(self, reason: str, value: Json = None) -> None:
        self.reason, self.value = reason, value

    def check(self, name: str) -> Check:
        return Check(name, "error", self.reason, self.value)


def ruling(episode: Episode, question: str, quoted: Json) -> Finding | None:
    """Raises Unanswered."""
    if episode.moderator is None:
        return None
    quoted = loads(dumps(quoted))
    for each in episode.rulings:
        if (each.question, each.quoted) == (question, quoted):
            if each.answer is None:
                raise Unanswered(f"the moderator {episode.moderator} failed: {each.why}")
            return Finding(each.answer, f"the moderator says: {each.why}")
    raise Unanswered("the moderator was never asked this; run the episode again", {UNASKED: [question, quoted]})
