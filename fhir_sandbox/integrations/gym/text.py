"""Actions and observations, which are text."""

import string
from typing import Any

from gymnasium import Space

from fhir_sandbox.core.lossless_json import Json, JsonError, as_text, parse

_FORM = 'an action is one tool call, such as {"name": "finish", "arguments": {"answer": 3.1}}'
_ARGUMENTS = ("arguments", "input", "parameters")  # as OpenAI's, Anthropic's and Llama's models name them


class AnyText(Space[str]):
    """Gymnasium's Text must list its characters, and bound its length."""

    def __init__(self) -> None:
        super().__init__(dtype=str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(self.np_random.choice(list(string.printable), self.np_random.integers(1, 80)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


def read_call(action: object) -> tuple[str, str]:
    """Returns the tool's name, and its arguments as JSON. Raises ValueError, with a message for the agent."""
    if not isinstance(action, str):
        raise ValueError(f"the action is a {type(action).__name__}, not text; {_FORM}")
    try:
        call = _parse_action(action)
    except JsonError as error:
        raise ValueError(f"{error}; {_FORM}") from None
    if isinstance(call, list) and len(call) == 1:
        [call] = call
    if isinstance(call, dict) and isinstance(call.get("function"), dict):
        call = call["function"]
    if not isinstance(call, dict) or not isinstance(call.get("name"), str):
        raise ValueError(_FORM)
    # Or {"name": "finish", "answer": 3.1} would end the episode with no answer.
    if call.keys() - {"name", "id", "call_id", "type", "index", *_ARGUMENTS} and not any(map(call.get, _ARGUMENTS)):
        raise ValueError(f'put the arguments under "arguments"; {_FORM}')
    return call["name"], as_text(next((call[key] for key in _ARGUMENTS if call.get(key) is not None), {}))


def _parse_action(text: str) -> Json:
    """Bare JSON is tried first, since a string within it may hold any of the marks."""
    try:
        return parse(text.encode(errors="replace"))
    except JsonError:
        inner = text.split("</think>", 1)[-1]
        for start, end in (("<tool_call>", "</tool_call>"), ("```", "```")):
            if start in inner:
                inner = inner.partition(start)[2].rsplit(end, 1)[0].removeprefix("json")
                break
        return parse(inner.encode(errors="replace"))
