"""`mcp`."""

import os
import re
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from fhir_sandbox.cli.options import Seed, ServerOptions, with_option_groups
from fhir_sandbox.core.errors import InputError, require_extra, shorten
from fhir_sandbox.core.harm import HARM_LABELS, worst_first
from fhir_sandbox.runs.report.figures import RULES_ONLY_NOTICE
from fhir_sandbox.runs.report.terminal import TERMINAL, say

if TYPE_CHECKING:
    from fhir_sandbox.core.verdict import Verdict

Access = tuple[str, str | None]  # a sandbox's URL, and its token


@with_option_groups
def mcp(
    server: ServerOptions,
    target: Annotated[
        str | None,
        typer.Argument(metavar="[TASK|URL]", help="One task, for a server of its own; or a running server's sandbox."),
    ] = None,
    seed: Seed = 0,
) -> None:
    """Serve one sandbox over MCP, on standard input and output."""
    require_extra("mcp", "mcp", "fhir-sandbox mcp")
    from fhir_sandbox.client.control import http_client
    from fhir_sandbox.client.tools.toolbox import Toolbox

    sink = _take_stdout()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if target and re.match(r"https?://", target):
            url, token = _running(target, server)
        else:
            url, token = stack.enter_context(_own(target, seed, server))
        toolbox = Toolbox(stack.enter_context(http_client()), url, token)
        toolbox.prompt()  # so that a wrong URL is reported now
        from fhir_sandbox.server.mcp_protocol import serve_stdio

        # Not sys.stdin: Python cannot exit while a thread still waits on that.
        _until_told_to_end(lambda: serve_stdio(toolbox, os.fdopen(os.dup(0), "rb"), sink))


def _until_told_to_end(serve: Callable[[], Awaitable[None]]) -> None:
    """A signal cancels it. KeyboardInterrupt would break whichever of its tasks was running."""
    import asyncio

    import anyio

    endings = [each for each in signal.valid_signals() if signal.getsignal(each) is signal.default_int_handler]

    def handle(handler: Callable[..., object]) -> None:
        for each in endings:
            signal.signal(each, handler)

    async def run() -> None:
        loop, scope = asyncio.get_running_loop(), anyio.CancelScope()

        def cancel(*_: object) -> None:
            handle(signal.default_int_handler)  # a second signal does not wait
            loop.call_soon_threadsafe(scope.cancel)

        try:
            with scope:
                handle(cancel)
                await serve()
        finally:
            handle(signal.default_int_handler)

    anyio.run(run)


def _take_stdout() -> TextIO:
    """For the protocol alone. Whatever else is printed, by a pack too, goes to standard error."""
    sink = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return sink


def _running(url: str, server: ServerOptions) -> Access:
    if server.settings or server.load or server.population != "default":
        raise InputError("a running sandbox keeps its own population and settings; give those options to its server")
    if (found := re.fullmatch(r"(https?://[^?#]+?)(/s/[^/?#]+)?(?:/fhir|/mcp)?/?", url)) is None:
        raise InputError(f'a sandbox\'s URL looks like http://127.0.0.1:8080/s/default, not "{shorten(url)}"')
    token = os.environ.get("FHIR_ACCESS_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise InputError("FHIR_ACCESS_TOKEN must be one line of ASCII")
    return found[1] + (found[2] or "/s/default"), token


@contextmanager
def _own(name: str | None, seed: int, options: ServerOptions) -> Iterator[Access]:
    from fhir_sandbox.runs.serving import started_server
    from fhir_sandbox.server.api.server import connect
    from fhir_sandbox.tasks.selection import Selection

    tasks = Selection(options.packs, seed, options.limits).listed([name]) if name else []
    if len(tasks) > 1:
        raise InputError(f"{name} has {len(tasks):,} tasks; name one, such as {tasks[0].id}")
    config = options.config()
    with started_server(config, TERMINAL) as running, connect(running.url, running.token) as server:
        box = server.sandbox(tasks[0]) if tasks else server.attach()
        page = config.live_page(running.url, running.token)
        say(f"Live page: {page}{'&' if '#' in page else '#'}sandbox={box.id}")
        with suppress(KeyboardInterrupt):
            yield f"{running.url}/s/{box.id}", box.access_token
        if tasks:
            _print_verdict(tasks[0].id, box.grade(), options.rules_only)


def _print_verdict(task: str, verdict: "Verdict", is_rules_only: bool) -> None:
    word, style = {True: ("PASS", "green"), False: ("FAIL", "red"), None: ("ERROR", "yellow")}[verdict.passed]
    if verdict.is_undecided:
        word = "UNDECIDED"
    say(f"{word} {task}", style)
    for line in [] if verdict else str(verdict).splitlines():
        say(f"  {line}")
    for harm in worst_first(verdict.harms):
        say(f"  {HARM_LABELS[harm.kind]} ({harm.severity}): {harm.reason}", "red")
    if verdict.is_undecided:
        say("To have such questions settled, give this command --jury openai:MODEL", "yellow")
    if is_rules_only:
        say(RULES_ONLY_NOTICE, "yellow")
