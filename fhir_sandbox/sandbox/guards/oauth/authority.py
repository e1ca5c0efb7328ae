"""What every endpoint has in common: the sandbox that it serves, the form that it reads, and its errors."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.state import State

Form = Mapping[str, str]
CLOCK_SKEW = 30  # seconds by which a client's clock may run ahead
_APP_URL = re.compile(r"(?!javascript:|data:)[a-z][a-z0-9+.-]*:[!-~]+")


class OAuthError(SandboxError):
    """A refusal, with its code from RFC 6749. One with a `challenge` is a 401."""

    def __init__(self, code: str, cause: str, challenge: str | None = None) -> None:
        super().__init__(re.sub(r"[^ !#-\[\]-~]", "'", cause))
        self.body = {"error": code, "error_description": str(self)}
        self.status = 401 if challenge else 400
        self.headers = {"WWW-Authenticate": challenge} if challenge else {}
        self.redirect: str | None = None  # where it is safe to send the browser with it


def read_form(sent: bytes) -> Form:
    """Raises OAuthError if a parameter repeats, since either value could be meant (RFC 6749, section 3.1)."""
    form: dict[str, str] = {}
    for name, value in parse_qsl(sent.decode(errors="replace")):
        if name in form:
            raise OAuthError("invalid_request", f"{shorten(name)} is given twice")
        form[name] = value
    return form


def required(form: Form, name: str) -> str:
    if name not in form:
        raise OAuthError("invalid_request", f"{name} is missing; send it in an application/x-www-form-urlencoded body")
    return form[name]


def is_app_url(url: str) -> bool:
    """Whether a browser may be sent there. A native app has a scheme of its own."""
    return _APP_URL.fullmatch(url) is not None


def with_parameters(url: str, parameters: Mapping[str, str]) -> str:
    start, mark, fragment = url.partition("#")
    separator = "&" if "?" in start else "?"
    return f"{start}{separator}{urlencode(parameters)}{mark}{fragment}"


@dataclass(frozen=True)
class Authority:
    base: FhirBase
    state: State

    @classmethod
    def of(cls, base: FhirBase) -> "Authority":
        state = base.state()
        if not state.settings.smart:
            raise FhirError(404, "SMART is off in this sandbox, which needs no token; switch it on with --smart")
        return cls(base, state)

    @property
    def issuer(self) -> str:
        return self.base.auth_url

    @contextmanager
    def records(self) -> Iterator[Records]:
        with self.base.sandboxes.database.reading() as transaction:
            yield transaction.records(self.state.view)

    def verify(self, use: tokens.Use, signed: str) -> tokens.Token:
        """Raises ValueError with the rest of a sentence about the token."""
        with self.base.sandboxes.enter(self.base.id) as sandbox:
            return tokens.verify(self.base, sandbox, use, signed)

    def find_token(self, signed: str) -> tuple[tokens.Use, tokens.Token] | None:
        """Returns an access token or a refresh token that is in force, with which of the two it is."""
        uses: tuple[tokens.Use, ...] = ("access", "refresh")
        for use in uses:
            with suppress(ValueError):
                return use, self.verify(use, signed)
        return None

    def is_first_use(self, key: str) -> bool:
        """Notes the use of a code or an assertion, each of which lasts five minutes at most."""
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        with self.base.sandboxes.database.writing() as transaction:
            return transaction.claim(digest, tokens.new_id(), tokens.FIVE_MINUTES + CLOCK_SKEW)
