"""One question to a model whose reply a program must read: the person's, or a juror's."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, dumps, parse
from fhir_sandbox.language.models.waiting import within

if TYPE_CHECKING:
    from fhir_sandbox.language.models.chat import Model

T = TypeVar("T")
_TRIES = 2


class Unreadable(SandboxError):
    def __init__(self, cause: str, said: str) -> None:
        super().__init__(f"its reply cannot be read: {cause}")
        self.said = said


def spoken(text: str) -> str:
    """Without the reasoning that some servers leave in a reply."""
    return text.rpartition("</think>")[2].partition("<think>")[0].strip()


def json_in(text: str) -> dict[str, Json]:
    """The object in a reply, whatever fence or prose is around it. Raises ValueError."""
    if "{" not in text:
        raise ValueError(f'it has no JSON object: "{shorten(text)}"')
    return dict(parse(text[text.index("{") : text.rfind("}") + 1].encode(errors="replace")))


@dataclass(frozen=True)
class Asker:
    model: "Model"
    seconds: float  # for one question, its retries included
    stopping: threading.Event

    def __call__(self, instructions: str, data: Json, read: Callable[[str], T]) -> T:
        """`data` goes as JSON, so that no text in it can pass for the instructions. Raises SandboxError.

        If `read` raises ValueError, the model is told why, once.
        """
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": dumps(data).decode()}]
        deadline, tries = time.monotonic() + self.seconds, 0
        while True:
            left, tries = deadline - time.monotonic(), tries + 1
            try:
                reply = within(left, self.stopping, partial(self.model.complete, list(messages), self.seconds))
            except TimeoutError:
                raise SandboxError(f"it gave no reply in {self.seconds:g} s") from None
            try:
                if reply.stop != "whole":
                    raise ValueError(f"it ended as {reply.stop}")
                return read(spoken(reply.text))
            except ValueError as error:
                if tries == _TRIES:
                    raise Unreadable(str(error), reply.text) from None
                messages += [
                    reply.as_message(),
                    {"role": "user", "content": f"That cannot be read: {error}. Reply again."},
                ]


Askers = Callable[[str, float], Asker]  # takes a model as a setting names it, and the seconds for one question
