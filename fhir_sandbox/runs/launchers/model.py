"""`--agent openai:MODEL`: the bundled agent around a language model."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json, dumps, parse_or_text
from fhir_sandbox.core.masking import LONG_KEY
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.provider import Provider
from fhir_sandbox.language.models.registry import check_model_name, open_model, provider_of
from fhir_sandbox.runs.agents.interface import Agent
from fhir_sandbox.runs.agents.model.agent import DEFAULT_TOKENS, DEFAULT_TURNS, ModelAgent
from fhir_sandbox.runs.agents.model.memory import Memory
from fhir_sandbox.runs.launchers.interface import Launched, Launcher, short_digest
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.runs.results import Record
from fhir_sandbox.tasks.task import Task


@dataclass(frozen=True)
class ModelLauncher(Launcher):
    name: str  # with its provider's prefix
    style: str = "tools"
    parameters: Mapping[str, Json] = field(default_factory=dict)  # sent with each request
    max_turns: int | None = None  # None for the style's default
    token_budget: int | None = None
    has_memory: bool = False

    is_in_process = True

    def __post_init__(self) -> None:
        try:
            check_model_name(self.name)
        except ValueError:
            raise InputError("name the model, as in --agent openai:gpt-4.1-mini") from None
        if self.style not in DEFAULT_TURNS:
            raise InputError(f'no style is named "{self.style}"{suggest(self.style, DEFAULT_TURNS)}')
        self._model()  # so that a missing key or library is reported before any task is read

    def describe(self) -> dict[str, Json]:
        provider = provider_of(self.name)
        assert provider
        return {
            "agent": self.name,
            "agent_digest": short_digest(os.environ.get(provider.url_variable, "")),
            "style": self.style,
            "model_params": dict(self.parameters),
            "max_turns": self.max_turns or DEFAULT_TURNS[self.style],
            "token_budget": self.token_budget or DEFAULT_TOKENS,
            "memory": self.has_memory,
        }

    @contextmanager
    def launch(self, reporter: Reporter = SILENT) -> Iterator[Launched]:
        yield Launched(ModelAgent(self._model(), self.style, self.max_turns, self.token_budget, self.timeout))

    def default_limits(self) -> list[str]:
        return super().default_limits() + [name for name in ("max_turns", "token_budget") if not getattr(self, name)]

    def is_likely_to_write_prose(self, task: Task) -> bool:
        return True

    def memory(self, agent: Agent, task_order: Sequence[str], saved: Iterable[Record]) -> Memory | None:
        if not self.has_memory:
            return None
        assert isinstance(agent, ModelAgent)
        return Memory(agent, task_order, saved)

    def cluster_conflict(self) -> tuple[str, str] | None:
        if self.has_memory:
            return "--memory", "each episode would have to wait for the rules of the one before"
        return None

    def _model(self) -> Model:
        return open_model(self.name, json.loads(dumps(self.parameters)))


def read_parameter(text: str, provider: type[Provider]) -> tuple[str, Json]:
    """Returns the name and the value of a `--model-param`. The value is JSON where it is JSON. Raises InputError."""
    name, equals, value = text.encode(errors="replace").decode().partition("=")
    if not equals or not re.fullmatch(r"\w+", name):
        raise InputError("--model-param must look like temperature=0")
    if name in provider.reserved_parameters:
        raise InputError(f"--model-param cannot set {name}, which is the agent's own")
    key = os.environ.get(provider.key_variable, "").strip()
    if re.search("api_?key|authorization", text, re.IGNORECASE) or (len(key) >= LONG_KEY and key in text):
        raise InputError(f"--model-param is saved with the run, so give the key in {provider.key_variable} alone")
    return name, parse_or_text(value)
