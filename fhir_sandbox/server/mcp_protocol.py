"""The tools and the task's prompt, in MCP's terms. Only this file imports the SDK, which is slow to import."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from importlib.metadata import version
from typing import BinaryIO, TextIO, TypeVar

import anyio
import msgspec
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Message, Receive, Scope, Send

from fhir_sandbox.client.tools.definitions import WAIT, Tool
from fhir_sandbox.client.tools.toolbox import Toolbox, Unreachable
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Raw, dumps
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.parts.talking import SAY

T = TypeVar("T")
_VERSION = version("fhir-sandbox")
_INSTRUCTIONS = "A FHIR R4 record of synthetic patients. If you are given a task, call finish when it is over."
_TASK = types.Prompt(name="task", description="What you are asked to do in this record.")
_AS_TEXT = "fhir-sandbox/text"
_read_keys = msgspec.json.Decoder(dict[str, Raw]).decode


def _as_mcp_tool(tool: Tool) -> types.Tool:
    only_adds = tool is WAIT or tool.name in ("create_fhir_resource", SAY.name)
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=tool.schema,
        annotations=types.ToolAnnotations(
            read_only_hint=tool.reads_only,
            destructive_hint=not (tool.reads_only or only_adds),
            open_world_hint=False,
        ),
    )


async def answer_post(toolbox: Toolbox, body: bytes, scope: Scope, receive: Receive, send: Send) -> None:
    """Answers over streamable HTTP. The body has been read, within its limit. Nothing outlasts the request."""
    unread: list[Message] = [{"type": "http.request", "body": _keeping_digits(body)}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    # It needs no security settings: Host and Origin have been checked, as for every route.
    manager = StreamableHTTPSessionManager(
        _server(toolbox), json_response=True, stateless=True, max_request_body_size=sys.maxsize
    )
    async with manager.run():
        await manager.handle_request(scope, replay, send)


async def serve_stdio(toolbox: Toolbox, source: BinaryIO, sink: TextIO) -> None:
    """Serves until the source ends."""

    async def lines() -> AsyncIterator[str]:
        while line := await _in_own_thread(source.readline):
            yield _keeping_digits(line).decode(errors="replace")

    server = _server(toolbox)
    async with stdio_server(lines(), anyio.wrap_file(sink)) as (reading, writing):  # type: ignore[arg-type]
        await server.run(
            reading, writing, server.create_initialization_options(NotificationOptions(tools_changed=True))
        )


def _server(toolbox: Toolbox) -> Server[object]:
    listed: list[Tool] = []  # what the client was last told. Over HTTP, where nothing outlasts a request, it is empty.

    async def list_tools(*_: object) -> types.ListToolsResult:
        listed[:] = await _in_own_thread(toolbox.tools)
        return types.ListToolsResult(tools=list(map(_as_mcp_tool, listed)))

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = (call.arguments or {}).get(_AS_TEXT, call.arguments)
        result = await _in_own_thread(lambda: toolbox.call(call.name, arguments))
        images = [types.ImageContent(mime_type=result.image[0], data=result.image[1])] if result.image else []
        texts = [types.TextContent(text=result.text)]
        if result.warning:
            texts.append(types.TextContent(text=f"Warning: {result.warning}"))
        return types.CallToolResult(content=[*texts, *images], is_error=result.is_error)

    async def list_prompts(*_: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[_TASK] if await _in_own_thread(toolbox.prompt) else [])

    async def get_prompt(
        context: ServerRequestContext[object], asked: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        if asked.name != _TASK.name:
            raise MCPError(types.INVALID_PARAMS, f'there is no prompt "{shorten(asked.name)}"; use "{_TASK.name}"')
        prompt = await _in_own_thread(toolbox.prompt)
        if not prompt:
            raise MCPError(types.INVALID_PARAMS, "this sandbox has no task; open or reset it with one")
        if listed and listed != await _in_own_thread(toolbox.tools):  # the sandbox was reset to another task
            await context.session.send_tool_list_changed()
        return types.GetPromptResult(
            messages=[types.PromptMessage(role="user", content=types.TextContent(text=prompt))]
        )

    return Server(
        "fhir-sandbox",
        version=_VERSION,
        instructions=_INSTRUCTIONS,
        get_tool_input_schema=lambda _: None,  # no argument is sent as a header
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


async def _in_own_thread(function: Callable[[], T]) -> T:
    """A write may wait long at the gate, and input for ever. Neither may fill a pool, or keep the process alive."""
    try:
        return await asyncio.wrap_future(in_own_thread(function, "fhir-sandbox-mcp"))
    except Unreachable as error:
        raise MCPError(types.INTERNAL_ERROR, str(error)) from None


def _keeping_digits(message: bytes) -> bytes:
    """The SDK would read 1.50 as 1.5, so a call's arguments pass through it as text. It refuses what is malformed."""
    with suppress(msgspec.DecodeError, KeyError, UnicodeError, RecursionError):
        keys = _read_keys(message)
        if msgspec.json.decode(keys["method"]) == "tools/call":
            params = _read_keys(keys["params"])
            text = bytes(params["arguments"]).decode()
            if text.startswith("{"):
                return dumps({**keys, "params": {**params, "arguments": {_AS_TEXT: text}}})
    return message
