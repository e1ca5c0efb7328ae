"""Running the application on a socket, in a thread."""

import errno
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI

from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.subscriptions.addresses import NO_HOOK_URLS, HookUrls
from fhir_sandbox.sandbox.hooks.service import HookService
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.opening import open_sandboxes, temporary_file
from fhir_sandbox.server.app import create_app
from fhir_sandbox.server.origins import check_allowed_origins
from fhir_sandbox.server.workers import more_workers
from fhir_sandbox.tasks.population.recipe import Progress, Recipe

_BACKLOG = 2048


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 0  # any free one
    public_url: str | None = None
    allow_origins: tuple[str, ...] = ()
    serves_default: bool = True  # whether agents can reach the default sandbox
    hook_urls: HookUrls = NO_HOOK_URLS


@dataclass(frozen=True)
class Hosted:
    url: str  # as this machine reaches it
    token: str
    sandboxes: Sandboxes
    app: FastAPI
    stopped: threading.Event  # to wait on: Ctrl-C within a thread's join() makes every later join() return at once


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.ready = threading.Event()
        self.stopped = threading.Event()

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            super().run(sockets)
        finally:
            self.stopped.set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        finally:
            self.ready.set()


@contextmanager
def host(
    recipe: Recipe,
    address: Address,
    token: str | None = None,
    db: str | None = None,
    progress: Progress = lambda *_: None,
    settings: Json = None,
    workers: int = 1,
) -> Iterator[Hosted]:
    """Serves while entered. The port is taken first, so that one in use is reported at once. Raises InputError."""
    if token is not None and not (token and token.isascii() and token.isprintable() and token == token.strip()):
        raise InputError("--token must be printable ASCII, and not empty")
    public = urlsplit(address.public_url or "http://any")
    if public.scheme not in ("http", "https") or not public.netloc or public.query or not public.geturl().isascii():
        raise InputError(f'--public-url must look like https://ehr.example.org, not "{address.public_url}"')
    check_allowed_origins(address.allow_origins)
    token = token or secrets.token_hex(16)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(address))
        database: str | Path | None = db or None
        if database is None and workers > 1:
            database = stack.enter_context(temporary_file())
        serve = partial(_serve, listener, token, address, database, settings, workers)
        hosted = stack.enter_context(serve(recipe, progress))
        # The other workers find the population in the database.
        stack.enter_context(more_workers(workers - 1, partial(serve, Recipe(packs=recipe.packs, limits=recipe.limits))))
        yield hosted


@contextmanager
def _serve(
    listener: socket.socket,
    token: str,
    address: Address,
    db: str | Path | None,
    settings: Json,
    workers: int,
    recipe: Recipe,
    progress: Progress = lambda *_: None,
) -> Iterator[Hosted]:
    hooks = HookService(address.hook_urls, (address.public_url or local_url(listener)).rstrip("/"))
    with open_sandboxes(recipe, db, progress, settings, hooks) as sandboxes:
        app = create_app(
            sandboxes, token, address.public_url, address.allow_origins, address.host, address.serves_default
        )
        with running(app, listener, workers) as stopped:
            try:
                yield Hosted(local_url(listener), token, sandboxes, app, stopped)
            finally:
                sandboxes.closing.set()


@contextmanager
def running(app: FastAPI, listener: socket.socket, workers: int = 1) -> Iterator[threading.Event]:
    """Serves while entered. The event is set once the server has stopped."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        workers=workers,  # it starts none, but on Windows chooses an event loop that can share the socket
        backlog=_BACKLOG,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=5,
    )
    config.load()
    server = _Server(config)
    thread = threading.Thread(target=server.run, args=([listener.dup()],), name="fhir-sandbox-server", daemon=True)
    thread.start()
    try:
        server.ready.wait()
        if not server.started:
            raise SandboxError("the server did not start")
        yield server.stopped
    finally:
        server.should_exit = True
        thread.join()


def local_url(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    if ":" in address:
        address = f"[{address}]"
    return f"http://{address}:{port}"


def listen(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        listener = socket.create_server((address.host, address.port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {address.port} is in use on {address.host}; choose another with --port") from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise InputError(f"cannot listen on {address.host}:{address.port}: {cause}; check --host and --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
