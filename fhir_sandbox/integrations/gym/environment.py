"""A task as a Gymnasium episode: a tool call for each step, and the verdict's reward at the end."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from os import PathLike
from typing import Any

import gymnasium

from fhir_sandbox.client.tools.definitions import TOOLS
from fhir_sandbox.client.tools.toolbox import ToolResult
from fhir_sandbox.core.errors import InputError, shorten, suggest
from fhir_sandbox.core.level import NORMAL, Level, read_level
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.setting import with_like_read
from fhir_sandbox.integrations.gym.text import AnyText, read_call
from fhir_sandbox.integrations.trial import Trial
from fhir_sandbox.server.api.server import Server, connect
from fhir_sandbox.server.api.tasks import AnyPath, paths, possible_tasks
from fhir_sandbox.tasks.selection import Selection

_SHOWN_ID = "episode"
_SHOWN_URL = f"http://ehr.invalid/s/{_SHOWN_ID}"  # in place of the sandbox's, which is random
_MAX_STEPS = 50  # by default; it grows for a long task
_TRIALS = 1_000_000
_REMEMBERED = 32  # tasks, since training often repeats one


class Environment(gymnasium.Env[str, str]):
    """See docs/guides/gymnasium.md. An error that is not the agent's raises SandboxError, and gives no reward."""

    def __init__(
        self,
        tasks: AnyPath | Iterable[AnyPath] | None = None,
        *,
        limit: int | None = None,
        task_seed: int = 0,
        level: Level = NORMAL,
        max_steps: int | None = None,
        population: AnyPath = "default",
        load: Iterable[AnyPath] = (),
        packs: Iterable[AnyPath] = (),
        settings: Mapping[str, Json] | None = None,
        server: Server | str | None = None,
        token: str = "",
        render_mode: None = None,
        use_score: bool = False,
    ) -> None:
        if max_steps is not None and max_steps < 1:
            raise InputError(f"max_steps must be 1 or more, not {max_steps}")
        if server is not None and (population != "default" or load):
            raise InputError("a server has its own population; leave out population and load, or server")
        folders = paths(packs)
        if tasks is None:
            suites = Selection(Packs.of(folders), level=read_level(level)).suites()
            tasks = [suite for suite, lacking in suites.items() if not lacking]
        names = [tasks] if isinstance(tasks, str | PathLike) else tasks
        self._settings = with_like_read(settings or {}, Packs.of(folders))
        self._owns_server = not isinstance(server, Server)
        if isinstance(server, str):
            server = connect(server, token, packs=folders)
        of_server = server._started().control.about()["settings"] if server else {}
        chosen = possible_tasks(names, limit, task_seed, folders, of_server | self._settings, level)
        cached_load = lru_cache(_REMEMBERED)(lambda listed: listed.load())
        self._listed = {listed.id: replace(listed, load=partial(cached_load, listed)) for listed in chosen}
        self.tasks = tuple(self._listed)
        self.observation_space = AnyText()
        self.action_space = AnyText()
        self._max_steps = max_steps
        self._use_score = use_score
        self._server = server or Server(population, load=load, packs=folders, listen=False)
        self._trial: Trial | None = None
        self._steps = 0

    @property
    def tools(self) -> list[dict[str, Json]]:
        """The tools, as chat templates and OpenAI's API take them. During an episode, they include its task's own."""
        tools = self._trial.toolbox.tools() if self._trial else TOOLS
        return list(loads(dumps([tool.declaration for tool in tools])))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        self._close_trial()
        drawn, number = self.np_random.integers([len(self.tasks), _TRIALS]).tolist()
        options = options or {}
        if unknown := options.keys() - {"task"}:
            raise InputError(f'reset has no option "{unknown.pop()}"; its only one is task')
        id = str(options.get("task") or self.tasks[drawn])
        if id not in self._listed:
            raise InputError(f'"{shorten(id)}" is not among this environment\'s tasks{suggest(id, self.tasks)}')
        self._trial = Trial(self._server, self._listed[id], self._settings, number)
        self._steps = 0
        return self._trial.sandbox.prompt, {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        trial = self._trial
        if trial is None:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset")
        self._steps += 1
        result = _call(trial, action)
        observation = result.text.replace(trial.sandbox.sandbox_url, _SHOWN_URL).replace(trial.sandbox.id, _SHOWN_ID)
        max_steps = self._max_steps or trial.task.grown(_MAX_STEPS)
        if not result.finished and self._steps < max_steps:
            return observation, 0.0, False, False, {}
        try:
            _, verdict = trial.end({"failure": f"the agent did not finish within {max_steps} steps (max_steps)"})
        finally:
            self._close_trial()
        reward = verdict.score if self._use_score else verdict.reward
        return observation, reward, result.finished, not result.finished, {"task": trial.task.id, "verdict": verdict}

    def close(self) -> None:
        self._close_trial()
        if self._owns_server:
            self._server.close()

    def _close_trial(self) -> None:
        trial, self._trial = self._trial, None
        if trial:
            trial.close()


def _call(trial: Trial, action: str) -> ToolResult:
    try:
        name, arguments = read_call(action)
    except ValueError as error:
        return ToolResult(str(error))
    return trial.toolbox.call(name, arguments.replace(_SHOWN_URL, trial.sandbox.sandbox_url))
