"""The providers, and the names that choose a model of theirs, such as "openai:gpt-4.1-mini"."""

import os
import threading
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.shapes import Text
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.openai_chat import OpenAIChat
from fhir_sandbox.language.models.provider import Provider

PROVIDERS: dict[str, type[Provider]] = {
    "openai": OpenAIChat,
}
NAME_FORMS = " or ".join(f"{prefix}:MODEL" for prefix in PROVIDERS)  # for help and for errors


def provider_of(name: str) -> type[Provider] | None:
    """Returns the provider whose prefix the name starts with, if there is one."""
    prefix, colon, _ = name.partition(":")
    return PROVIDERS.get(prefix) if colon else None


def check_model_name(name: str) -> str:
    """Returns the name. Raises ValueError unless it gives a provider and a model."""
    model = name.partition(":")[2]
    if provider_of(name) is None or not model.strip() or not name.isprintable():
        raise ValueError(f'"{name}" must name a model as {NAME_FORMS}')
    return name


ModelName = Annotated[Text, AfterValidator(check_model_name)]


def open_model(
    name: str, parameters: Mapping[str, Json] | None = None, stopping: threading.Event | None = None
) -> Model:
    """Returns the model of that name. Raises ValueError for a bad name, and InputError for a missing key or SDK."""
    prefix, _, model = check_model_name(name).partition(":")
    return Model(name, PROVIDERS[prefix](model, parameters or {}), stopping or threading.Event())


def provider_variables() -> dict[str, str]:
    """Returns the environment variables that any provider reads."""
    prefixes = tuple(provider.variable_prefix for provider in PROVIDERS.values())
    return {name: value for name, value in os.environ.items() if name.startswith(prefixes)}
