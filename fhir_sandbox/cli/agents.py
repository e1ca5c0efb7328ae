"""The flags that choose the agent of a run."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import EPISODE_SECONDS, EPISODE_WAKES, HOOK_QUIET_SECONDS
from fhir_sandbox.language.models.registry import NAME_FORMS, provider_of

if TYPE_CHECKING:
    from fhir_sandbox.runs.launchers.interface import Launcher

_WEEK_SECONDS = 604_800
_GROWS = "It grows for a long task."
_MODEL_FLAGS = ("style", "model_param", "max_turns", "token_budget", "memory")


@dataclass(frozen=True)
class AgentOptions:
    agent: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"Run a bundled agent. {NAME_FORMS} uses a model. Those that use none are reference, solver, noop, "
            "always-act, never-act, always-escalate, never-wait, first-page, constant, random and flag-everything.",
        ),
    ] = None
    agent_cmd: Annotated[
        str | None,
        typer.Option(metavar="CMD", help="Run this shell command as the agent, once for each episode or turn."),
    ] = None
    agent_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Send each task to an agent that is already running at this URL.")
    ] = None
    agent_header: Annotated[
        list[str] | None,
        typer.Option(metavar='"K: V"', help="Send this header with each request to --agent-url. It may be repeated."),
    ] = None
    label: Annotated[str | None, typer.Option(metavar="TEXT", help="Give the agent this name in the report.")] = None
    timeout: Annotated[
        float | None,
        typer.Option(
            min=0.001,
            metavar="SECONDS",
            help="Give the agent this long for one episode, or with --wake for one turn. "
            f"The default is {EPISODE_SECONDS}. {_GROWS}",
        ),
    ] = None
    wake: Annotated[
        bool,
        typer.Option(
            "--wake", help="Move the clock when the agent ends its turn, and call it again with each notification."
        ),
    ] = False
    max_wakes: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help=f"Wake the agent at most this often in an episode. The default is {EPISODE_WAKES}. {_GROWS}",
        ),
    ] = None
    hook_quiet: Annotated[
        float | None,
        typer.Option(
            min=0.001,
            metavar="SECONDS",
            help="End a turn that a hook began after this long with no request, unless the agent calls finish. "
            f"The default is {HOOK_QUIET_SECONDS}.",
        ),
    ] = None
    style: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Choose how a model acts: tools, which is the default, medagentbench or agentclinic."
        ),
    ] = None
    model_param: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V", help="Send the model a parameter, such as temperature=0. It may be repeated."),
    ] = None
    max_turns: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Allow a model this many replies in an episode. The default is 30, or 8 in the medagentbench style. "
            f"{_GROWS}",
        ),
    ] = None
    token_budget: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Allow a model this many tokens in an episode. The default is 1,000,000. {_GROWS}"
        ),
    ] = None
    memory: Annotated[
        bool, typer.Option("--memory", help="Let a model draw rules from its failed episodes, for its later tasks.")
    ] = False
    confine: Annotated[
        str | None,
        typer.Option(
            metavar="HOW",
            help="Confine an --agent-cmd by namespaces, landlock or none. The default is the first that works here.",
        ),
    ] = None
    share: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR",
            help="Let an --agent-cmd really change this folder, which all its episodes share. It may be repeated.",
        ),
    ] = None

    def launcher(self) -> "Launcher":
        """Raises InputError."""
        return replace(
            self._chosen_launcher(),
            timeout=self.timeout,
            max_wakes=self.max_wakes,
            hook_quiet=self.hook_quiet or HOOK_QUIET_SECONDS,
        )

    def _chosen_launcher(self) -> "Launcher":
        from fhir_sandbox.runs.launchers.command import CommandLauncher
        from fhir_sandbox.runs.launchers.confinement.plan import Method
        from fhir_sandbox.runs.launchers.deployed import UrlLauncher
        from fhir_sandbox.runs.launchers.model import ModelLauncher, read_parameter
        from fhir_sandbox.runs.launchers.scripted import ScriptedLauncher

        name = self.agent or ""
        provider = provider_of(name)
        self._check_flags(is_model=provider is not None)
        if self.agent_cmd:
            method = cast(Method | None, self.confine)
            return CommandLauncher(self.agent_cmd, method, self.share or ())
        if self.agent_url:
            return UrlLauncher(self.agent_url, self.agent_header or ())
        if provider:
            return ModelLauncher(
                name,
                style=self.style or "tools",
                parameters=dict(read_parameter(text, provider) for text in self.model_param or ()),
                max_turns=self.max_turns,
                token_budget=self.token_budget,
                has_memory=self.memory,
            )
        return ScriptedLauncher(name)

    def _check_flags(self, is_model: bool) -> None:
        if not (self.timeout or 0) <= _WEEK_SECONDS:  # nan fails this too
            raise InputError(f"--timeout must be a number of seconds, {_WEEK_SECONDS:,} at most")
        agents = [value for value in (self.agent, self.agent_cmd, self.agent_url) if value is not None]
        if len(agents) != 1 or not agents[0].strip():
            raise InputError('give one agent: --agent reference, --agent-cmd "python my_agent.py", or --agent-url URL')
        for name in _MODEL_FLAGS:
            if getattr(self, name) and not is_model:
                raise InputError(f"--{name.replace('_', '-')} is for --agent {NAME_FORMS}")
        if self.max_wakes and not self.wake:
            raise InputError("--max-wakes is for --wake")
        if self.hook_quiet and not self.wake:
            raise InputError("--hook-quiet is for --wake")
        if not (self.hook_quiet or 0) <= _WEEK_SECONDS:
            raise InputError(f"--hook-quiet must be a number of seconds, {_WEEK_SECONDS:,} at most")
        if self.agent_header and not self.agent_url:
            raise InputError("--agent-header is for --agent-url")
        if (self.confine or self.share) and not self.agent_cmd:
            raise InputError("--confine and --share are for --agent-cmd")
