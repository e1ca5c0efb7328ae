"""The flags that are settings of a sandbox. They are made from the settings' own model, and from each part's."""

from dataclasses import field, make_dataclass
from typing import Annotated, Any, get_origin

import typer
from pydantic.fields import FieldInfo

from fhir_sandbox.core.shapes import Flag
from fhir_sandbox.parts.registry import BUNDLED
from fhir_sandbox.tasks.settings import settings_type


def option(name: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    """Returns a flag that can also be given as the environment variable FHIR_SANDBOX_<NAME>."""
    variable = "FHIR_SANDBOX_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, show_envvar=False, metavar=metavar, **more)


def _dataclass_field(name: str, setting: FieldInfo, flag: Flag) -> tuple[str, Any, Any]:
    """A flag that is not given is None or False, so that it leaves a task's own setting alone."""
    text = setting.description or ""
    value_type: Any = str | None
    if setting.annotation is bool:
        value_type = bool
    elif get_origin(setting.annotation) is list:
        value_type = list[str] | None
        text += " It may be repeated."
    elif setting.annotation in (int, float):
        value_type = setting.annotation | None
    if setting.default:
        text += f" By default it is {setting.default}."
    annotation = Annotated[value_type, option(name.replace("_", "-"), text, flag.metavar)]
    return name, annotation, field(default=False if value_type is bool else None)


SettingsFlags: Any = make_dataclass(
    "SettingsFlags",
    [
        _dataclass_field(name, setting, flag)
        for name, setting in settings_type(BUNDLED).model_fields.items()
        for flag in setting.metadata
        if isinstance(flag, Flag)
    ],
    frozen=True,
)
