"""A server, in this process or elsewhere."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from os import fspath
from typing import Self

import httpx

from fhir_sandbox.client.control import Control
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.setting import with_like_read
from fhir_sandbox.server.api.sandbox import Link, Sandbox
from fhir_sandbox.server.api.tasks import AnyPath, AnyTask, paths
from fhir_sandbox.tasks.population.loading.account import LoadAccount

_NO_SOCKET = "http://in-process.invalid"


class Server:
    """A sandbox server. Use it in a `with`, or `start` and `close` it. It is safe to share between threads.

    The arguments are the options of `serve`; `settings` are for every sandbox. With `listen=False` it opens no
    socket, and is reached through each sandbox's `client`.
    """

    def __init__(
        self,
        population: AnyPath = "default",
        *,
        load: Iterable[AnyPath] = (),
        skip_invalid: bool = False,
        packs: Iterable[AnyPath] = (),
        settings: Mapping[str, Json] | None = None,
        listen: bool = True,
        host: str = "127.0.0.1",
        port: int = 0,
        public_url: str | None = None,
        token: str | None = None,
        db: AnyPath | None = None,
        allow_origins: Iterable[str] = (),
        hook_urls: Iterable[str] = (),
    ) -> None:
        if isinstance(allow_origins, str):
            allow_origins = [allow_origins]
        origins = tuple(allow_origins)
        hook_prefixes = [hook_urls] if isinstance(hook_urls, str) else list(hook_urls)
        self._packs = Packs.of(paths(packs))
        files = paths(load)
        self._has_files = bool(files)
        self._stack = ExitStack()
        self._starting = threading.Lock()
        self._link: Link | None = None
        self._is_closed = False
        self._watchers: list[Callable[[Sandbox, bool], None]] = []

        def start() -> tuple[str, str, httpx.BaseTransport | None]:
            """Returns the server's URL, its control token, and a transport that reaches it with no socket."""
            from fhir_sandbox.fhir.subscriptions.addresses import HookUrls
            from fhir_sandbox.sandbox.hooks.service import HookService
            from fhir_sandbox.sandbox.opening import open_sandboxes
            from fhir_sandbox.server import hosting
            from fhir_sandbox.server.app import create_app
            from fhir_sandbox.server.inline import InlineTransport
            from fhir_sandbox.tasks.population.recipe import Recipe

            recipe = Recipe(fspath(population), files, skip_invalid, packs=self._packs)
            database = fspath(db) if db else None
            defaults = with_like_read(settings or {}, self._packs)
            allowed_hooks = HookUrls.read(hook_prefixes)
            if listen:
                address = hosting.Address(host, port, public_url, origins, hook_urls=allowed_hooks)
                hosted = self._stack.enter_context(hosting.host(recipe, address, token, database, settings=defaults))
                url = (public_url or hosted.url).rstrip("/")
                return url, hosted.token, InlineTransport(hosted.app, url)
            control_token = secrets.token_hex(16)
            hooks = HookService(allowed_hooks, _NO_SOCKET)
            sandboxes = self._stack.enter_context(open_sandboxes(recipe, database, settings=defaults, hooks=hooks))
            app = create_app(sandboxes, control_token, allow_origins=origins)
            return _NO_SOCKET, control_token, InlineTransport(app, _NO_SOCKET)

        self._start = start

    def start(self) -> Self:
        """Starts the server, unless it has started already. Raises InputError."""
        with self._starting:
            if self._is_closed:
                raise SandboxError("the server is closed; make another")
            if self._link is None:
                url, token, transport = self._start()
                control = Control(url, token, transport)
                self._stack.callback(control.close)
                self._link = Link(control, token, transport, self._packs, self._watchers)
                if self._has_files:
                    _log_account(control.load_account())
        return self

    def close(self) -> None:
        """Stops the server. One that came from `connect` keeps running."""
        self._is_closed = True
        if self._link:
            self._link.is_closed = True
        self._stack.close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.close()

    def __deepcopy__(self, _: object) -> Self:
        """A server is a handle, and is not copied: Gymnasium copies an environment's arguments."""
        return self

    @property
    def url(self) -> str:
        return self._started().control.url

    @property
    def token(self) -> str:
        """The control token. It is never for the agent."""
        return self._started().token

    def load_account(self) -> LoadAccount:
        """Returns what was loaded, changed, left out and skipped, by cause."""
        return self._started().control.load_account()

    def sandbox(
        self, task: AnyTask | None = None, *, level: Level = NORMAL, seed: int = 0, **settings: Json
    ) -> Sandbox:
        """Opens a sandbox. `task` is an id, a task file, a whole task, or one of `find_tasks`. Raises InputError.

        `level` and `seed` are for an id.
        """
        link = self._started()
        return Sandbox(link, link.open(task, settings, seed=seed, level=level))

    def attach(self, id: str = "default") -> Sandbox:
        """Returns a sandbox that exists already. Closing it leaves it on the server."""
        link = self._started()
        return Sandbox(link, link.control.find(id), is_own=False)

    def _started(self) -> Link:
        link = self.start()._link
        assert link
        return link


def _log_account(account: LoadAccount) -> None:
    """It is a warning unless every resource was loaded as it was."""
    level = logging.WARNING if any(account.remarks()) else logging.INFO
    logging.getLogger("fhir_sandbox").log(level, "%s", account)


def connect(url: str, token: str, *, packs: Iterable[AnyPath] = ()) -> Server:
    """Connects to a running server, or raises SandboxError. `packs` are for reading task files here."""
    if not (token and token.isascii() and token.isprintable()):
        raise InputError("connect needs the control token that serve printed")
    server = Server(packs=packs)
    server._start = lambda: (url, token, None)
    try:
        server._started().control.about()
    except SandboxError:
        server.close()
        raise
    return server
