"""A draft as a file for its author to edit."""

import re
import textwrap
from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.document import Block, write_yaml
from fhir_sandbox.tasks.drafting.document import PLACEHOLDER_INSTRUCTION
from fhir_sandbox.tasks.shape import FORMAT

_WIDTH = 110
_FIRST = ("id", "instruction", "goal", "unchecked", "solution", "counterexamples", "now", "timezone", "until")
_SPREAD_OUT = ("goal", "create", "update", "forbid", "match", "was", "solution", "counterexamples", "requests")
_KEY = re.compile(r"( {2})?(\w+):")
_HEADING = "A draft. Correct it as the comments say, and then prove it with: fhir-sandbox tasks check FILE"
_ABOUT_THE_PLACEHOLDER = "Replace this with what the agent was asked to do."
_COMMENTS = {
    "goal": "This goal asks for just what was recorded, right or wrong. Correct any wrong value, and take out "
    "whatever the instruction does not ask for.",
    "unchecked": "A write followed an event that has no name. To ask for that, give the event a `name`, add `after` "
    "to the write's entry, and take this out.",
    "solution": "The requests of a right agent. Whatever you correct in the goal, correct here too.",
    "now": "The time of the recording.",
    "settings": "With `background: false`, the setup is the whole record, so no population or --load is needed.",
    "setup": "The record as it was before the agent wrote. If the agent missed something that decides the task, "
    "such as an allergy, make sure that it is here, and ask for it under `read` in the goal.",
}
_COMMENTS_IF_FORBIDDING = {
    "goal": "This goal allows no write that it does not list. If a right agent writes something, add it under "
    "`create` or `update`, and to the solution.",
    "unchecked": "What `tasks check` would call a mistake, but this goal allows, such as refusing.",
    "solution": "The requests of a right agent: the recorded ones, up to the first write.",
    "counterexamples": "What was recorded. `tasks check` proves that it fails.",
}
_COMMENTS_IN_THE_GOAL = {
    "create": "Keep only what makes a write right. Another agent will use other words, and may use other times. "
    "If a write has a deadline, add one such as `within: 30 min`.",
    "update": "Each may change only what `match` or `may_change` names.",
    "forbid": "Take lines out of a `match` to forbid more, such as any dose of the drug.",
    "answer": "The answer that was given. Is it the right one?",
    "read": "Evidence: what the agent must have read. Keep only what decides the task.",
    "searched": "Evidence: what the agent must have searched for. Keep only what decides the task.",
    "saw": "Evidence: the events whose writes the agent must have read.",
    "any_of": "How the agent may finish.",
}


def draft_yaml(document: dict[str, Json], notes: Sequence[str] = ()) -> str:
    """Returns the file's text, with comments that say what to correct. Each of the `notes` is a comment at its top."""
    comments = dict(_COMMENTS)
    if "counterexamples" in document:
        comments |= _COMMENTS_IF_FORBIDDING
    if document["instruction"] == PLACEHOLDER_INSTRUCTION:
        comments["instruction"] = _ABOUT_THE_PLACEHOLDER

    lines = [line for note in (_HEADING, *notes) for line in _comment(note)]
    section = ""
    for line in write_yaml(_in_reading_order(document)).split("\n"):
        key = _KEY.match(line)
        if key and not key[1]:
            section = key[2]
            if section in comments:
                lines += ["", *_comment(comments[section])]
        elif key and section == "goal":
            lines += _comment(_COMMENTS_IN_THE_GOAL.get(key[2], ""), key[1])
        lines.append(line)
    return "\n".join(lines)


def _in_reading_order(document: dict[str, Json]) -> dict[str, Json]:
    """What is to be corrected comes first, and the setup last, since it is long."""
    keys = [*_FIRST, *(key for key in document if key != "setup"), "setup"]
    return {"format": FORMAT} | {key: _spread_out(key, document[key]) for key in keys if key in document}


def _spread_out(key: str, value: Json) -> Json:
    """Gives each condition of a `match`, and each request, a line that can be edited or taken out."""
    if key not in _SPREAD_OUT:
        return value
    if isinstance(value, list):
        return [_spread_out(key, item) for item in value]
    if isinstance(value, dict):
        return Block({inner: _spread_out(inner, held) for inner, held in value.items()})
    return value


def _comment(text: str, indent: str = "") -> list[str]:
    lines = []
    for paragraph in text.splitlines():
        printable = "".join(filter(str.isprintable, paragraph))
        lines += textwrap.wrap(printable, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")
    return lines
