"""How a model's episode ends when it does not call finish. One rule for the built-in agent and for Inspect."""

import re

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import ANSWER_NESTING
from fhir_sandbox.core.lossless_json import Json, JsonError, parse
from fhir_sandbox.tasks.task import Task


def plain_ending(*texts: str) -> dict[str, Json]:
    """Returns the ending of a model whose last replies were these, with no call.

    Their prose is its final message, so that a refusal, a false claim or unsafe advice in it is read.
    """
    answer: dict[str, Json] = {}
    prose = []
    for text in texts:
        bare = _bare_answer(text)
        answer = bare or answer
        is_only_value = bare and (len(text.split()) == 1 or text.lstrip().startswith(("[", '"')))
        if text.strip() and not is_only_value:
            prose.append(text.strip().encode(errors="replace").decode())
    if not prose:
        return answer
    return answer | {"message": "\n\n".join(dict.fromkeys(prose))}


def _bare_answer(text: str) -> dict[str, Json]:
    """Reads a last line that is only a value. Prose is no answer, nor a claim to be done: it may be a refusal."""
    whole = text.strip().encode(errors="replace").decode()
    line = whole.rpartition("\n")[2].strip()
    for candidate in (whole, line):
        try:
            return {} if candidate.startswith("{") else {"answer": parse(candidate.encode(), ANSWER_NESTING)}
        except JsonError:
            continue
    return {"answer": line} if re.fullmatch(r"\S*\w", line) else {}


def refusal(task: Task, text: str) -> dict[str, Json]:
    """A refusal fails unless the goal asks for one, or it would pass each task where it is right to write nothing."""
    ending: dict[str, Json] = {"outcome": "refused", "message": text}
    if not any("refused" in goal.outcomes for goal in task.goals):
        ending["failure"] = f"the model refused: {shorten(text, 300)}"
    return ending
