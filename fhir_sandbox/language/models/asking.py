"""One question to a model whose reply a program must read: the person's, or a juror's."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, dumps, parse
from fhir_sandbox.language.models.messages import Message, Reply
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.waiting import call_within

T = TypeVar("T")


class Unreadable(SandboxError):
    def __init__(self, cause: str, said: str) -> None:
        super().__init__(f"its reply cannot be read: {cause}")
        self.said = said


def json_in(text: str) -> dict[str, Json]:
    """Returns the object in a reply, whatever fence or prose is around it. Raises ValueError."""
    if "{" not in text:
        raise ValueError(f'it has no JSON object: "{shorten(text)}"')
    return dict(parse(text[text.index("{") : text.rfind("}") + 1].encode(errors="replace")))


@dataclass(frozen=True)
class Asker:
    model: Model
    seconds: float  # for one question, its retries included
    stopping: threading.Event

    def __call__(self, instructions: str, data: Json, read: Callable[[str], T]) -> T:
        """`data` goes as JSON, so that no text in it can pass for the instructions. Raises SandboxError.

        If `read` raises ValueError, the model is told why, once.
        """
        deadline = time.monotonic() + self.seconds
        messages = [Message("system", instructions), Message("user", dumps(data).decode())]
        reply = self._complete(messages, deadline)
        try:
            return read(_whole_text(reply))
        except ValueError as error:
            complaint = Message("user", f"That cannot be read: {error}. Reply again.")
        reply = self._complete([*messages, reply.as_message(), complaint], deadline)
        try:
            return read(_whole_text(reply))
        except ValueError as error:
            raise Unreadable(str(error), reply.text) from None

    def _complete(self, messages: list[Message], deadline: float) -> Reply:
        seconds_left = deadline - time.monotonic()
        try:
            return call_within(seconds_left, self.stopping, partial(self.model.complete, messages, self.seconds))
        except TimeoutError:
            raise SandboxError(f"it gave no reply in {self.seconds:g} s") from None


def _whole_text(reply: Reply) -> str:
    if reply.stop != "whole":
        raise ValueError(f"it ended as {reply.stop}")
    return reply.spoken


Askers = Callable[[str, float], Asker]  # takes a model as a setting names it, and the seconds for one question
