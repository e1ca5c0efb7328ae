"""A pack's tools: named actions over FHIR, any number to a file in tools/."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, get_args, get_origin

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs, definitions

# The engine's own, and the built-in agent's.
_TAKEN = ("say", "finish", "fhir_request", "calculate", "view_image", "write_notebook")


@dataclass(frozen=True)
class PackTool:
    function: Callable[..., Json]
    declaration: dict[str, Json]  # as the route `task` gives it

    @property
    def path(self) -> Path:
        return Path(inspect.getfile(self.function))


def is_taken(name: str) -> bool:
    return name in _TAKEN or name.endswith(("_fhir_resource", "_fhir_resources"))


def tool(function: Callable[..., Json]) -> PackTool:
    """Marks a function of a file in tools/, whose docstring describes it to a model.

    It takes a Job, and then text, each as Annotated[str, "what it is"]. It returns JSON, or raises ValueError to tell
    the agent why not.
    """
    name = function.__name__
    description = " ".join((function.__doc__ or "").split())
    if not description or is_taken(name):
        raise TypeError(f"the tool {name} needs a docstring, and a name that no built-in tool has")
    required: dict[str, Json] = {}
    optional: dict[str, Json] = {}
    for parameter in list(inspect.signature(function, eval_str=True).parameters.values())[1:]:  # after the Job
        properties = required if parameter.default is parameter.empty else optional
        properties[parameter.name] = _schema_of(parameter, name)
    schema = {"type": "object", "properties": required | optional, "required": list(required)}
    return PackTool(function, {"name": name, "description": description, "parameters": schema})


def _schema_of(parameter: inspect.Parameter, tool_name: str) -> dict[str, str]:
    kind = parameter.annotation
    schema = {"type": "string"}
    if get_origin(kind) is Annotated:
        kind, description, *_ = get_args(kind)
        schema["description"] = str(description)
    if kind is not str:
        raise TypeError(f'the argument {parameter.name} of {tool_name} must be a str, or Annotated[str, "what it is"]')
    return schema


def find_tools(packs: Packs, files: Sequence[str]) -> dict[str, PackTool]:
    """Returns the tools of these files, by name. Raises ValueError, or InputError if a file is broken."""
    by_name: dict[str, PackTool] = {}
    for file in files:
        tools = definitions(packs.source("tools", file, "file of tools"), PackTool)
        if not tools:
            raise ValueError(f'the file of tools "{file}" has no function marked @tool')
        for pack_tool in tools:
            name = pack_tool.declaration["name"]
            if by_name.setdefault(name, pack_tool) is not pack_tool:
                raise ValueError(f"two of the files have a tool {name}")
    return by_name
