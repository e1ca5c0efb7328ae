"""A sandbox's settings. The engine's own are here, and each part adds its `Options` to them."""

import hashlib
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    StrictInt,
    create_model,
    model_serializer,
    model_validator,
)

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, Raw, as_text, dumps, show
from fhir_sandbox.core.shapes import Flag, Shape, Text
from fhir_sandbox.core.task_errors import read_shape
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.fhir.r4.references import HELD_ID
from fhir_sandbox.fhir.search.scopes import parse_scope
from fhir_sandbox.language.models.registry import NAME_FORMS, ModelName
from fhir_sandbox.parts.registry import BUNDLED, PartTypes
from fhir_sandbox.tasks.fault_rates import read_rates

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import Personality

# These describe one task, so a server has no option for them.
_TASKS_OWN = ("background", "check_references", "repair_shapes", "max_requests")
_DIGEST = re.compile("sha256:[0-9a-f]{64}")
# SMART's scopes that are not about data.
LAUNCH_SCOPES = ("launch", "launch/patient", "launch/encounter")
SESSION_SCOPES = ("openid", "fhirUser", "profile", "offline_access", "online_access")


def _check_rates(text: str) -> str:
    read_rates(text)
    return text


def _check_scopes(text: str) -> str:
    for scope in text.split():
        if scope not in (*LAUNCH_SCOPES, *SESSION_SCOPES):
            parse_scope(scope)
    return text


def secret_digest(secret: str) -> str:
    return "sha256:" + hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


def without_secrets(clients: Json) -> Json:
    """Puts its digest in place of each client_secret, before anything can save or quote the secret itself."""
    if isinstance(clients, dict | str):  # the usual refusal of a wrong shape would quote it
        raise ValueError('must be a list of clients; start each with "- client_id: "')
    if not isinstance(clients, list | tuple):
        return clients
    return [_without_secret(client) for client in clients]


def _without_secret(client: Json) -> Json:
    if isinstance(client, list | str):
        raise ValueError('each client must be a mapping of keys to values, which starts with "- client_id: "')
    if not isinstance(client, dict) or "client_secret" not in client:
        return client
    secret = client["client_secret"]
    if isinstance(secret, bool) or not isinstance(secret, str | int | Decimal) or secret == "":
        raise ValueError("a client_secret must be text that is not empty; put quotes around it, or remove the key")
    text = secret if isinstance(secret, str) else as_text(secret)
    return client | {"client_secret": text if _DIGEST.fullmatch(text) else secret_digest(text)}


def _check_patient(text: str) -> str:
    if not HELD_ID.fullmatch(text.removeprefix("Patient/")):
        raise ValueError(f'"{text}" must be written as Patient/id')
    return text


def _check_zone(name: str) -> str:
    read_zone(name)
    return name


def _check_public_keys(jwks: dict[str, Any]) -> dict[str, Any]:
    keys = jwks.get("keys")
    if not keys or not isinstance(keys, list) or not all(isinstance(key, dict) and "kty" in key for key in keys):
        raise ValueError("must be a JSON Web Key Set: {keys: [{kty, kid, ...}]}")
    if any("d" in key or "k" in key for key in keys):
        raise ValueError("has a private key; give the public one alone")
    return jwks


def _check_like(like: object) -> object:
    if not (like and isinstance(like, str | dict)):
        raise ValueError(f"must be a name, a CapabilityStatement or an overlay, not {show(like)}")
    return like


Like = Annotated[str | dict[str, Any], BeforeValidator(_check_like)]
Scopes = Annotated[Text, AfterValidator(_check_scopes)]
Rates = Annotated[Text, AfterValidator(_check_rates)]
PatientReference = Annotated[Text, AfterValidator(_check_patient)]
ZoneName = Annotated[Text, AfterValidator(_check_zone)]
PublicKeys = Annotated[dict[str, Any], AfterValidator(_check_public_keys)]


class Client(Shape):
    client_id: Text = Field(description="The name by which the client asks for a token.")
    scope: Scopes | None = Field(None, description="The most that this client is granted.")
    redirect_uris: list[Text] = Field([], description="Where a launch may send the browser back to.")
    client_secret: Text | None = Field(
        None, description="The client's secret, or its digest as sha256:HEX. Only the digest is kept."
    )
    jwks: PublicKeys | None = Field(None, description="The client's public keys, as a JSON Web Key Set.")
    jwks_uri: Text | None = Field(None, description="The URL of the client's public keys.")

    @model_serializer(mode="wrap")
    def _without_empty_secret(self, serialize: SerializerFunctionWrapHandler) -> Json:
        """An empty client_secret is refused when it is read, since it would make the client public by mistake."""
        return {key: value for key, value in serialize(self).items() if key != "client_secret" or value}

    @property
    def is_confidential(self) -> bool:
        return bool(self.client_secret or self.jwks or self.jwks_uri)


class Settings(Shape):
    unknown_key_hint: ClassVar[str] = "; if it belongs to a part, add the part's pack with --pack"

    background: StrictBool = Field(True, description="The population lies beneath the task's setup.")
    check_references: StrictBool = Field(True, description="A write that refers to a missing resource is refused.")
    repair_shapes: StrictBool = Field(
        False, description="Two invalid shapes that MedAgentBench's agents send are stored as valid R4."
    )
    max_requests: StrictInt | None = Field(None, ge=1, description="The episode's budget of FHIR requests.")
    wake: StrictBool = Field(
        False, description="The agent is woken by notifications, and finish ends only its turn. run --wake sets this."
    )

    timezone: Annotated[ZoneName, Flag("ZONE")] = Field(
        "UTC", description="The time zone of a sandbox with no task, by its IANA name, such as America/Chicago."
    )
    like: Annotated[Like | None, Flag("NAME|FILE")] = Field(
        None,
        description="The agent is offered only what this server has: us-core, epic, oracle-health, "
        "a CapabilityStatement, or an overlay.",
    )
    gate: Annotated[StrictBool, Flag()] = Field(False, description="Each write is held until it is approved.")
    gate_policy: Annotated[Text | None, Flag("NAME")] = Field(
        None, description="A policy, from a pack's policies/, that decides on held writes. It switches the gate on."
    )
    gate_wait: Annotated[float, Flag("SECONDS")] = Field(
        30, ge=0, le=3600, description="The seconds that a held request waits for a decision before it gets a 202."
    )
    faults: Annotated[Rates | None, Flag("RATES")] = Field(
        None,
        description="How often the faults 429, 503, delay, conflict and lost-reply strike, as in 429=0.2,delay=0.1.",
    )
    fault_seed: Annotated[StrictInt, Flag("SEED")] = Field(0, description="The seed from which the faults are drawn.")
    smart: Annotated[StrictBool, Flag()] = Field(False, description="FHIR requests need a SMART token.")
    smart_scope: Annotated[Scopes | None, Flag("SCOPES")] = Field(
        None, description="The most that any token is granted. It switches SMART on."
    )
    smart_patient: Annotated[PatientReference | None, Flag("ID")] = Field(
        None, description="The patient of every SMART launch. It switches SMART on."
    )
    smart_clients: Annotated[list[Client], BeforeValidator(without_secrets)] = Field(
        [], description="If any client is listed, no other gets a token."
    )

    jury: Annotated[list[ModelName], Flag(NAME_FORMS)] = Field(
        [], max_length=20, description="The models that settle what the rules cannot read, and that score rubrics."
    )
    jury_merge: Annotated[Literal["mean", "majority"], Flag("HOW")] = Field(
        "mean", description="How the jurors' scores on a rubric are combined: mean or majority."
    )
    moderator: Annotated[ModelName | None, Flag(NAME_FORMS)] = Field(None, description="One more juror.")
    rules_only: Annotated[StrictBool, Flag()] = Field(
        False, description="An undecided episode counts as passed, although nothing has read some of its words."
    )

    @model_validator(mode="before")
    @classmethod
    def _switch_guards_on(cls, given: object) -> object:
        """Naming a policy or a limit switches its guard on, so that it is never set and not in force."""
        if not isinstance(given, dict):
            return given
        implied = {"gate": ["gate_policy"], "smart": ["smart_scope", "smart_patient", "smart_clients"]}
        return {switch: True for switch, keys in implied.items() if any(map(given.get, keys))} | given

    @cached_property
    def as_saved(self) -> Raw:
        """Their JSON. Many sandboxes share one Settings, so it is made only once."""
        return Raw(dumps(self.model_dump()))

    @cached_property
    def personality(self) -> "Personality | None":
        """It is for a sandbox's settings, in which `like` is packed. `read_personality` reads any other form."""
        if self.like is None:
            return None
        from fhir_sandbox.fhir.personalities.packing import PACKED, unpack

        assert isinstance(self.like, dict)
        return unpack(self.like["name"], self.like[PACKED])

    @property
    def waits_at_gate(self) -> bool:
        """Whether a held request is kept waiting for a decision. If not, it gets a 202 at once."""
        return bool(self.gate_wait or self.gate_policy)

    @property
    def jurors(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [*self.jury, self.moderator])))


S = TypeVar("S", bound=Settings)
_TYPES: dict[PartTypes, type[Settings]] = {}


def settings_type(parts: PartTypes) -> type[Settings]:
    """Returns the model of all settings. An instance is also one of each part's `Options`. Raises InputError."""
    if parts in _TYPES:
        return _TYPES[parts]
    taken = {*Settings.model_fields, *(name for part in BUNDLED for name in part.Options.model_fields)}
    for part in parts:
        for name in part.Options.model_fields if part not in BUNDLED else ():
            if name in taken or hasattr(Settings, name):
                raise InputError(f'the part "{part.key}" has an option {name}, which is taken; rename it')
            taken.add(name)
    options = list(dict.fromkeys(part.Options for part in parts))
    bases = [base for base in options if not any(other is not base and issubclass(other, base) for other in options)]
    model: Any = create_model("Settings", __base__=(*reversed(bases), Settings))
    return _TYPES.setdefault(parts, model)


def updated(settings: S, changes: Mapping[str, Json]) -> S:
    """Returns the settings with these changes. Raises TaskError."""
    return read_shape(type(settings), settings.model_dump(exclude_unset=True) | dict(changes), "settings")


def server_options(parts: PartTypes) -> list[str]:
    """Returns the names of the settings that a server takes for all its sandboxes."""
    others = {*_TASKS_OWN, *lasting_options(parts)}
    return [name for name in settings_type(parts).model_fields if name not in others]


def lasting_options(parts: PartTypes) -> set[str]:
    """Returns the names of the settings that pass from one task to the next."""
    return {name for part in parts for name in part.lasting_options}


def fixed_options(parts: PartTypes) -> list[str]:
    """Returns the names of the settings that a fork must share with its parent."""
    graded = [part for part in parts if part.options_affect_grading]
    return ["background", "timezone", *(name for part in graded for name in part.Options.model_fields)]
