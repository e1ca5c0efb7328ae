"""Choosing the agent of a run."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json, JsonError, dumps, parse
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.language.models.provider import Provider
from fhir_sandbox.language.models.registry import NAME_FORMS, check_model_name, open_model, provider_of
from fhir_sandbox.tasks.job import Guess, Habit

if TYPE_CHECKING:
    from fhir_sandbox.core.masking import Keys
    from fhir_sandbox.runs.agents.interface import Agent
    from fhir_sandbox.runs.agents.model.memory import Memory
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.tasks.task import Task

_A_WEEK = 604_800
_TURNS = {"tools": 30, "medagentbench": 8, "agentclinic": 30}
_TOKENS = 1_000_000


@dataclass(frozen=True)
class AgentOptions:
    agent: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"{NAME_FORMS}, reference, solver, noop, always-act, never-act, first-page, constant, random or "
            "flag-everything.",
        ),
    ] = None
    agent_cmd: Annotated[str | None, typer.Option(metavar="CMD", help="A shell command, run once per episode.")] = None
    agent_url: Annotated[str | None, typer.Option(metavar="URL", help="A running agent, sent each task.")] = None
    agent_header: Annotated[
        list[str] | None, typer.Option(metavar='"K: V"', help="A header for --agent-url. May repeat.")
    ] = None
    label: Annotated[str | None, typer.Option(metavar="TEXT", help="What the report calls the agent.")] = None
    timeout: Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="The time for one episode.")] = (
        EPISODE_SECONDS
    )
    style: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="How a model acts: tools (the default), medagentbench or agentclinic."),
    ] = None
    model_param: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="Sent to the model, such as temperature=0. May repeat.")
    ] = None
    max_turns: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A model's replies in an episode: 30, or 8 in medagentbench.")
    ] = None
    token_budget: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A model's tokens in an episode: 1,000,000.")
    ] = None
    memory: Annotated[bool, typer.Option("--memory", help="A model learns rules from its failed episodes.")] = False

    @property
    def is_model(self) -> bool:
        return provider_of(self.agent or "") is not None

    @property
    def is_scripted(self) -> bool:
        """Whether it is one of the bundled agents that use no model, such as the reference."""
        return self.agent is not None and not self.is_model

    def describe(self) -> dict[str, Json]:
        """For the run's folder. A command or a URL may hold a key, so only a digest of it is kept."""
        from fhir_sandbox.runs.keys import is_key_name

        label = {"label": self.label.encode(errors="replace").decode()} if self.label else {}
        if provider := provider_of(self.agent or ""):
            digest = _digest(os.environ.get(provider.url_variable, ""))
            return {"agent": self.agent, "agent_digest": digest} | label | self._of_model(provider)
        if self.agent_cmd:
            return {"agent": "command", "agent_digest": _digest(self.agent_cmd)} | label
        if self.agent_url:
            # A header may choose among agents. A key may be replaced while the agent stays the same.
            headers = [header for header in self.agent_header or () if not is_key_name(header.partition(":")[0])]
            digests = {"agent_digest": _digest(self.agent_url), "headers_digest": _digest(str(headers))}
            return {"agent": "url"} | digests | label
        return {"agent": str(self.agent)} | label

    def _of_model(self, provider: type[Provider]) -> dict[str, Json]:
        if (style := self.style or "tools") not in _TURNS:
            raise InputError(f'no style is named "{style}"{suggest(style, _TURNS)}')
        budgets = {"max_turns": self.max_turns or _TURNS[style], "token_budget": self.token_budget or _TOKENS}
        parameters = dict(_parameter(text, provider) for text in self.model_param or ())
        return {"style": style, "model_params": parameters} | budgets | {"memory": self.memory}

    def _model_agent(self, name: str, provider: type[Provider]) -> "Agent":
        from fhir_sandbox.runs.agents.model.agent import ModelAgent

        try:
            check_model_name(name)
        except ValueError:
            raise InputError("name the model, as in --agent openai:gpt-4.1-mini") from None
        own = self._of_model(provider)
        model = open_model(name, json.loads(dumps(own["model_params"])))
        return ModelAgent(model, own["style"], own["max_turns"], own["token_budget"], self.timeout)

    def remember(self, agent: "Agent", documents: Sequence[Json], folder: "RunFolder") -> "Memory | None":
        """With the rules of the episodes that the folder holds."""
        from fhir_sandbox.runs.agents.model.agent import ModelAgent
        from fhir_sandbox.runs.agents.model.memory import Memory

        if not (self.memory and isinstance(agent, ModelAgent)):
            return None
        return Memory(agent, [str(each["id"]) for each in documents], (each for _, each in folder.read_episodes()))

    def check(self) -> None:
        """Raises InputError."""
        if not self.timeout <= _A_WEEK:
            raise InputError(f"--timeout must be a number of seconds, {_A_WEEK:,} at most")
        given = [each for each in (self.agent, self.agent_cmd, self.agent_url) if each is not None]
        if len(given) != 1 or not given[0].strip():
            raise InputError('give one agent: --agent reference, --agent-cmd "python my_agent.py", or --agent-url URL')
        for name in ("style", "model_param", "max_turns", "token_budget", "memory"):
            if getattr(self, name) and not self.is_model:
                raise InputError(f"--{name.replace('_', '-')} is for --agent {NAME_FORMS}")
        if self.agent_header and not self.agent_url:
            raise InputError("--agent-header is for --agent-url")

    def keys(self) -> "Keys":
        """Those that the agent may know, and so may repeat."""
        from fhir_sandbox.core.masking import Keys
        from fhir_sandbox.runs.keys import keys_in_environment, keys_of_command
        from fhir_sandbox.runs.launchers.deployed import keys_of_request

        found = keys_in_environment(os.environ)
        if self.agent_cmd:
            found += keys_of_command(self.agent_cmd, Path.cwd())
        if self.agent_url:
            found += keys_of_request(self.agent_url, self.agent_header or ())
        return Keys(found)

    def choose(self, packs: Packs) -> "Agent":
        """Any agent but a command, which must first be confined. Raises InputError."""
        from fhir_sandbox.runs.agents.reference import Noop, Reference
        from fhir_sandbox.runs.agents.solver import Solver
        from fhir_sandbox.runs.launchers.deployed import Deployed

        if self.agent_url:
            return Deployed(self.agent_url, self.agent_header or (), self.timeout)
        name = str(self.agent)
        if provider := provider_of(name):
            return self._model_agent(name, provider)
        built_in: dict[str, Callable[[], Agent]] = {"reference": partial(Reference, self.timeout), "noop": Noop}
        built_in |= {
            habit: partial(Solver, packs, habit, self.timeout) for habit in (*get_args(Habit), *get_args(Guess))
        }
        if name not in built_in:
            raise InputError(f'no agent is named "{name}"{suggest(name, [*built_in, NAME_FORMS])}')
        return built_in[name]()

    def require_fit(self, tasks: Sequence["Task"]) -> None:
        from fhir_sandbox.runs.agents.solver import has_guesser

        for task in tasks:
            if self.agent in get_args(Guess) and not has_guesser(task):
                raise InputError(f"{task.id} has no guesser, which --agent {self.agent} needs; give its family one")
            if self.agent == "reference" and task.shape.solution is None:
                raise InputError(f"{task.id} has no solution for the reference agent to send; add one")
            if self.agent in get_args(Habit) and task.shape.solver is None:
                raise InputError(f"{task.id} has no solver, which --agent {self.agent} needs; give its family one")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def _parameter(given: str, provider: type[Provider]) -> tuple[str, Json]:
    """Its value is JSON where it is JSON."""
    name, equals, text = given.encode(errors="replace").decode().partition("=")
    if not equals or not re.fullmatch(r"\w+", name):
        raise InputError("--model-param must look like temperature=0")
    if name in provider.reserved_parameters:
        raise InputError(f"--model-param cannot set {name}, which is the agent's own")
    key = os.environ.get(provider.key_variable, "").strip()
    if re.search("api_?key|authorization", given, re.IGNORECASE) or (len(key) >= 16 and key in given):
        raise InputError(f"--model-param is saved with the run, so give the key in {provider.key_variable} alone")
    try:
        return name, parse(text.encode())
    except JsonError:
        return name, text
