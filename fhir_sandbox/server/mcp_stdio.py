"""Serving MCP on this process's standard input and output."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from typing import TextIO

import anyio

from fhir_sandbox.client.tools.toolbox import Toolbox


def take_stdout() -> TextIO:
    """Returns standard output, for the protocol alone. All else that is printed then goes to standard error."""
    sink = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return sink


def serve_until_ended(toolbox: Toolbox, sink: TextIO) -> None:
    """Serves until the input ends or a signal comes."""
    from fhir_sandbox.server.mcp_protocol import serve_stdio  # slow to import, and a wrong URL need not wait for it

    # A signal cancels the serving. KeyboardInterrupt would break whichever of its tasks was running.
    endings = [number for number in signal.valid_signals() if signal.getsignal(number) is signal.default_int_handler]

    def set_handler(handler: Callable[..., object]) -> None:
        for number in endings:
            signal.signal(number, handler)

    async def serve() -> None:
        loop = asyncio.get_running_loop()
        scope = anyio.CancelScope()

        def cancel(*_: object) -> None:
            set_handler(signal.default_int_handler)  # a second signal does not wait
            loop.call_soon_threadsafe(scope.cancel)

        try:
            with scope:
                set_handler(cancel)
                # Not sys.stdin: Python cannot exit while a thread still waits on that.
                await serve_stdio(toolbox, os.fdopen(os.dup(0), "rb"), sink)
        finally:
            set_handler(signal.default_int_handler)

    anyio.run(serve)
