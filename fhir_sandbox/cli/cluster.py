"""`run --ray`: what it refuses, and its workers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from fhir_sandbox.cli.agents import AgentOptions
from fhir_sandbox.cli.options import ServerOptions
from fhir_sandbox.core.errors import InputError, require_extra
from fhir_sandbox.runs.report.terminal import say

if TYPE_CHECKING:
    from fhir_sandbox.integrations.ray.pool import Pool
    from fhir_sandbox.runs.launchers.command import CommandSetup
    from fhir_sandbox.tasks.task import Task


def require_spreadable(
    address: str,
    chosen: AgentOptions,
    options: ServerOptions,
    tasks: Sequence["Task"],
    server: str | None,
    sandbox: str | None,
) -> None:
    """Raises InputError."""
    if not address.strip():
        raise InputError("--ray needs an address: local, auto, HOST:PORT or ray://HOST:PORT")
    refused = {
        "--server": (server is not None, "each worker has a server of its own"),
        "--sandbox": (sandbox is not None, "one sandbox holds one episode at a time"),
        "--db": (options.db, "each worker has a temporary store of its own"),
        "--workers": (options.workers > 1, "--jobs is the number of Ray's workers"),
        "--port": (options.port, "the workers of a node cannot share a port"),
        "--public-url": (options.public_url, "each worker has a URL of its own"),
        "--agent-url": (chosen.agent_url, "a deployed agent cannot reach the workers' servers"),
        "--memory": (chosen.memory, "each episode would have to wait for the rules of the one before"),
        "--notebook": (
            options.notebook or any(each.shape.settings.notebook for each in tasks),
            "each episode would have to wait for the notes of the one before",
        ),
    }
    for option, (is_given, cause) in refused.items():
        if is_given:
            raise InputError(f"{option} cannot be used with --ray, since {cause}; leave out one of them")
    for task in tasks:
        own = task.shape.settings
        if (options.gate or own.gate) and not (options.gate_policy or own.gate_policy):
            gate = "--gate" if options.gate else f"the gate of {task.id}"
            raise InputError(f"{gate} needs --gate-policy with --ray, since no person sees a worker's held writes")
    require_extra("ray", "ray", "--ray")


@contextmanager
def workers(
    address: str, count: int, chosen: AgentOptions, options: ServerOptions, command: "CommandSetup | None"
) -> Iterator["Pool"]:
    """Raises InputError."""
    from fhir_sandbox.integrations.ray.connection import connected
    from fhir_sandbox.integrations.ray.shipping import pieces_of
    from fhir_sandbox.integrations.ray.surroundings import Surroundings
    from fhir_sandbox.integrations.ray.worker import Orders
    from fhir_sandbox.tasks.population.recipe import Recipe

    recipe = Recipe(options.population, tuple(options.load or ()), options.skip_invalid, options.packs, options.limits)
    surroundings = Surroundings.here(command) if command else None
    orders = Orders(chosen.choose, options.settings, chosen.timeout, options.limits, options.host, surroundings)
    say("Starting workers...", stderr=True)
    with connected(address, count):
        from fhir_sandbox.integrations.ray.pool import Pool

        pool = Pool(orders, pieces_of(recipe), partial(say, style="yellow", stderr=True))
        try:
            pool.start(count)
            yield pool
        finally:
            pool.stop()
