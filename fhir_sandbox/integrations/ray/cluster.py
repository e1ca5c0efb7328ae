"""`run --ray`: which runs Ray can take, and starting its workers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from fhir_sandbox.core.errors import InputError, require_extra
from fhir_sandbox.integrations.ray.command import PortableCommand
from fhir_sandbox.integrations.ray.shipping import pieces_of
from fhir_sandbox.integrations.ray.worker import WorkerConfig
from fhir_sandbox.runs.carryover import carried_options
from fhir_sandbox.runs.config import RunConfig
from fhir_sandbox.runs.launchers.command import CommandLauncher
from fhir_sandbox.runs.launchers.interface import Launcher
from fhir_sandbox.runs.reporter import Reporter
from fhir_sandbox.runs.runner import Player
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.tasks.task import Task


@dataclass(frozen=True)
class RayCluster:
    """The `Cluster` of a run's config. It imports Ray only once the run is known to fit."""

    address: str

    def require_fit(self, config: RunConfig, tasks: Sequence[Task]) -> None:
        if not self.address.strip():
            raise InputError("--ray needs an address: local, auto, HOST:PORT or ray://HOST:PORT")
        conflict = _first_conflict(config, tasks)
        if conflict:
            flag, reason = conflict
            raise InputError(f"{flag} cannot be used with --ray, since {reason}; leave out one of them")
        settings = config.server.settings
        for task in tasks:
            has_gate = settings.get("gate") or task.shape.settings.gate
            has_policy = settings.get("gate_policy") or task.shape.settings.gate_policy
            if has_gate and not has_policy:
                gate = "--gate" if settings.get("gate") else f"the gate of {task.id}"
                raise InputError(f"{gate} needs --gate-policy with --ray, since no person sees a worker's held writes")
        require_extra("ray", "ray", "--ray")

    @contextmanager
    def workers(self, count: int, launcher: Launcher, server: ServerConfig, reporter: Reporter) -> Iterator[Player]:
        from fhir_sandbox.integrations.ray.connection import connected

        command = PortableCommand.here(launcher) if isinstance(launcher, CommandLauncher) else None
        config = WorkerConfig(launcher, server.settings, server.recipe.limits, server.host, command)
        reporter.note("Starting workers...")
        with connected(self.address, count):
            from fhir_sandbox.integrations.ray.pool import Pool

            pool = Pool(config, pieces_of(server.recipe), reporter.warn)
            try:
                pool.start(count)
                yield pool
            finally:
                pool.stop()


def _first_conflict(config: RunConfig, tasks: Sequence[Task]) -> tuple[str, str] | None:
    """Returns a flag that cannot go with Ray, and the reason."""
    server = config.server
    conflicts = [
        (config.server_url is not None, "--server", "each worker has a server of its own"),
        (config.fixed_sandbox, "--sandbox", "one sandbox holds one episode at a time"),
        (server.db, "--db", "each worker has a temporary store of its own"),
        (server.workers > 1, "--workers", "--jobs is the number of Ray's workers"),
        (server.port, "--port", "the workers of a node cannot share a port"),
        (server.public_url, "--public-url", "each worker has a URL of its own"),
        (server.hook_urls.prefixes, "--hook-url", "a hook cannot reach the workers' servers"),
    ]
    for is_given, flag, reason in conflicts:
        if is_given:
            return flag, reason
    if carried_options(server.settings, tasks):
        return "--notebook", "each episode would have to wait for the notes of the one before"
    return config.launcher.cluster_conflict()
