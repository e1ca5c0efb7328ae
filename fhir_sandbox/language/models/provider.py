"""What a provider of models must do. To add one, write a class in a new file and name it in `registry.py`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.language.models.messages import Message, Reply, Stop, ToolSpec

FailureKind = Literal[
    "no-reply",  # the provider was not reached, or what answered is no provider
    "busy",  # a rate limit, or a server that is full
    "temporary",  # a server's error, or a reply that the provider broke off
    "rejected",  # the same request would be rejected again
    "resend",  # the provider's class has learned what to leave out, so the request can go again at once
]


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[ToolSpec]
    seconds: float  # for one attempt


@dataclass(frozen=True)
class Failure:
    """An attempt that gave no reply."""

    kind: FailureKind
    message: str  # for the user: the cause, and the fix
    lasting: bool = False  # other requests would fail too, as with a wrong key
    retry_after: float | None = None  # seconds
    models_fault: Stop | None = None  # where the provider reports as an error what the model did
    reason: str = ""  # in the provider's words


class ProviderError(SandboxError):
    """A failure that is no fault of the model's. It is `lasting` if other requests would fail too."""

    def __init__(self, message: str, lasting: bool = False) -> None:
        super().__init__(message)
        self.lasting = lasting


class Provider(Protocol):
    """One model behind one provider's API. It may serve many threads, and nothing that it returns holds a key."""

    variable_prefix: ClassVar[str]  # of every environment variable that it reads
    key_variable: ClassVar[str]
    url_variable: ClassVar[str]
    reserved_parameters: ClassVar[tuple[str, ...]]  # the fields of a request that a user's parameters may not set

    def __init__(self, model: str, parameters: Mapping[str, Json]) -> None:
        """`parameters` go in each request. Raises InputError if a key or an SDK is missing."""

    def send(self, request: Request) -> Reply | Failure:
        """Makes one attempt, with no retries. Raises TimeoutError once the request's seconds have passed."""
