"""Joining a Ray cluster, or starting one that stays on this machine."""

import logging
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil

from fhir_sandbox.core.errors import InputError, shorten

# Ray reads these as it is imported. Without the second, it finds its address by the route to a public DNS server, and
# listens on every interface. A driver that joins a cluster takes the address of its node either way.
PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
# By default, Ray tries for many minutes to join what is not a cluster.
_SHORT_TIMEOUTS = {
    "RAY_gcs_server_port_wait_time_s": "1",
    "RAY_py_gcs_connect_timeout_s": "10",
    "RAY_gcs_server_request_timeout_seconds": "20",
}
_CONNECT_SECONDS = 10
_JOINING_TRIES = 4


@contextmanager
def connected(address: str, cpus: int) -> Iterator[None]:
    """Enter this before anything imports Ray. `cpus` is for a local cluster. Raises InputError."""
    is_local = address == "local"
    # With a token of its own, Ray leaves none in the user's home.
    variables = {"RAY_AUTH_TOKEN": secrets.token_hex(32)} if is_local else _SHORT_TIMEOUTS
    with patch.dict(os.environ, variables | dict(os.environ) | PRIVATE), ExitStack() as stack:
        stack.callback(_leave, set(psutil.Process().children(recursive=True)))
        on_sigterm = signal.getsignal(signal.SIGTERM)
        try:
            if is_local:
                _start(cpus)
            else:
                _require_open_port(os.environ.get("RAY_ADDRESS", address) if address == "auto" else address)
                _join(address)
        except SystemExit:  # from Ray's own handler of SIGTERM
            raise KeyboardInterrupt from None
        except Exception as error:
            cause = shorten(" ".join(str(error).split()), 800).rstrip(".") or type(error).__name__
            if is_local:
                raise InputError(f"--ray local: Ray did not start: {cause}") from None
            fix = "check it with ray status, or use --ray local"
            raise InputError(f"--ray: no cluster could be joined: {cause}; {fix}") from None
        finally:
            signal.signal(signal.SIGTERM, on_sigterm)
        yield


@contextmanager
def without_dashboard() -> Iterator[None]:
    """Even with the dashboard and usage reports off, its process asks three clouds' metadata services where it is."""
    with patch("ray._private.node.Node.start_api_server"):
        yield


def _join(address: str) -> None:
    """Ray Client's proxy forks a server for each client, which at times dies at once (ray-project/ray#63202)."""
    import ray

    for attempt in range(1, _JOINING_TRIES + 1):
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
            return
        except ConnectionAbortedError:
            if attempt == _JOINING_TRIES:
                raise
            ray.shutdown()


def _start(cpus: int) -> None:
    import ray

    with without_dashboard():
        ray.init(
            "local",
            num_cpus=cpus,
            resources={"TPU": 0},  # Ray would ask the metadata service about any that it found
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
            _node_ip_address="127.0.0.1",
        )


def _leave(earlier: set[psutil.Process]) -> None:
    """Ray forgets some of its processes if it is stopped as they start."""
    import ray

    started = set(psutil.Process().children(recursive=True)) - earlier
    ray.shutdown()
    for process in started:
        with suppress(psutil.Error):
            process.kill()


def _require_open_port(address: str) -> None:
    """Reports a closed port at once, and without Ray's pages of retries."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    if parts.scheme in ("", "ray") and parts.hostname and parts.port:
        try:
            socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
        except OSError as error:
            raise ConnectionError(f"{parts.hostname}:{parts.port}: {error.strerror or error}") from None
