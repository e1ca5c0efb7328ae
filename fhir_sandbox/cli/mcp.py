"""The `mcp` command."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.options import LevelName, Seed, ServerOptions, with_option_groups
from fhir_sandbox.core.errors import InputError, require_extra, shorten
from fhir_sandbox.core.harm import worst_first
from fhir_sandbox.core.level import NORMAL, Level, read_level
from fhir_sandbox.runs.report.terminal import TERMINAL, say

if TYPE_CHECKING:
    from fhir_sandbox.core.verdict import Verdict

Access = tuple[str, str | None]  # a sandbox's URL, and its token


@with_option_groups
def mcp(
    options: ServerOptions,
    target: Annotated[
        str | None,
        typer.Argument(
            metavar="[TASK|URL]",
            help="Name one task, which gets a server of its own, or give the URL of a running server's sandbox.",
        ),
    ] = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
) -> None:
    """Serve one sandbox over MCP, on standard input and output."""
    require_extra("mcp", "mcp", "fhir-sandbox mcp")
    from fhir_sandbox.client.control import http_client
    from fhir_sandbox.client.tools.toolbox import Toolbox
    from fhir_sandbox.server.mcp_stdio import serve_until_ended, take_stdout

    is_url = bool(target and re.match(r"https?://", target))
    if read_level(level) != NORMAL and (is_url or not target):
        raise InputError("--level is for a task that this command opens; name one, or leave out --level")
    sink = take_stdout()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if target and is_url:
            url, token = _running_sandbox(target, options)
        else:
            url, token = stack.enter_context(_new_sandbox(target, seed, read_level(level), options))
        toolbox = Toolbox(stack.enter_context(http_client()), url, token)
        toolbox.prompt()  # so that a wrong URL is reported now
        serve_until_ended(toolbox, sink)


def _running_sandbox(url: str, options: ServerOptions) -> Access:
    if options.settings or options.load or options.population != "default":
        raise InputError("a running sandbox keeps its own population and settings; give those options to its server")
    match = re.fullmatch(r"(?P<server>https?://[^?#]+?)(?P<sandbox>/s/[^/?#]+)?(?:/fhir|/mcp)?/?", url)
    if match is None:
        raise InputError(f'a sandbox\'s URL looks like http://127.0.0.1:8080/s/default, not "{shorten(url)}"')
    token = os.environ.get("FHIR_ACCESS_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise InputError("FHIR_ACCESS_TOKEN must be one line of ASCII")
    return match["server"] + (match["sandbox"] or "/s/default"), token


@contextmanager
def _new_sandbox(name: str | None, seed: int, level: Level, options: ServerOptions) -> Iterator[Access]:
    """Starts a server with the task, if one is named, and prints its verdict at the end."""
    from fhir_sandbox.runs.serving import started_server
    from fhir_sandbox.server.api.server import connect
    from fhir_sandbox.tasks.selection import Selection

    tasks = Selection(options.packs, seed, options.limits, level).listed([name]) if name else []
    if len(tasks) > 1:
        raise InputError(f"{name} has {len(tasks):,} tasks; name one, such as {tasks[0].id}")
    config = options.config()
    with started_server(config, TERMINAL) as running, connect(running.url, running.token) as server:
        box = server.sandbox(tasks[0]) if tasks else server.attach()
        page = config.live_page(running.url, running.token)
        separator = "&" if "#" in page else "#"
        say(f"Live page: {page}{separator}sandbox={box.id}")
        with suppress(KeyboardInterrupt):
            yield f"{running.url}/s/{box.id}", box.access_token
        if tasks:
            _print_verdict(tasks[0].id, box.grade(), options.rules_only)


def _print_verdict(task: str, verdict: "Verdict", is_rules_only: bool) -> None:
    from fhir_sandbox.core.verdict import standing_of
    from fhir_sandbox.runs.report.figures import RULES_ONLY_NOTICE

    style = {True: "green", False: "red", None: "yellow"}[verdict.passed]
    say(f"{standing_of(verdict.passed, verdict.undecided).upper()} {task}", style)
    if not verdict:
        for line in str(verdict).splitlines():
            say(f"  {line}")
    for harm in worst_first(verdict.harms):
        say(f"  {harm.label} ({harm.severity}): {harm.reason}", "red")
    if verdict.is_undecided:
        say("To have such questions settled, give this command --jury openai:MODEL", "yellow")
    if is_rules_only:
        say(RULES_ONLY_NOTICE, "yellow")
