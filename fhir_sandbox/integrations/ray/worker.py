"""A worker: a server with a store of its own, and the agent, in a process that serves one run."""

import os
import threading
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from fhir_sandbox.client.control import Control
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.integrations.ray.command import PortableCommand
from fhir_sandbox.integrations.ray.shipping import DATABASE, Piece, unpack
from fhir_sandbox.language.models.registry import provider_variables
from fhir_sandbox.runs.episodes import Episodes
from fhir_sandbox.runs.launchers.interface import Launcher
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.task import read_task


@dataclass(frozen=True, repr=False)
class WorkerConfig:
    """It holds keys, so it goes as the argument of a call: Ray keeps and shows a runtime environment."""

    launcher: Launcher
    settings: dict[str, Json]
    limits: Limits
    host: str
    command: PortableCommand | None  # of an --agent-cmd
    variables: dict[str, str] = field(default_factory=provider_variables)


class Worker:
    def __init__(self, config: WorkerConfig, pieces: Iterable[Piece]) -> None:
        """Raises InputError."""
        self._playing = threading.Lock()
        with ExitStack() as stack:
            for name in provider_variables():  # the node's own key must not go to the driver's URL
                del os.environ[name]
            os.environ.update(config.variables)
            launcher = config.command.on_this_node() if config.command else config.launcher
            agent, self.confinement = stack.enter_context(launcher.launch())
            folder = stack.enter_context(temporary_folder())
            self._packs = unpack(pieces, folder)
            recipe = Recipe(packs=self._packs, limits=config.limits)
            address = Address(config.host, serves_default=False)
            hosting = host(recipe, address, db=str(folder / DATABASE), settings=config.settings)
            self._hosted = stack.enter_context(hosting)
            control = stack.enter_context(closing(Control(self._hosted.url, self._hosted.token)))
            self._episodes = Episodes(control, agent, config.settings, launcher.timeout, max_wakes=launcher.max_wakes)
            self._stack = stack.pop_all()

    def play(self, document: bytes, trial: int) -> bytes:
        """Returns a Played, or null, as JSON, which keeps each number as it was written."""
        with self._playing:
            try:
                task = read_task(loads(document), self._packs)
            except TaskError as error:
                raise InputError(f"the worker cannot read the task: {error}") from None
            self._hosted.sandboxes.tasks.known = {task.digest: task}
            return dumps(self._episodes.play(task, trial))

    def close(self) -> None:
        self._episodes.stop()
        with self._playing:
            self._stack.close()
