"""Keeping a recording's credentials and host names out of the task, also where a resource repeats one."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import parse_qsl, quote, unquote

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.masking import is_distinctive
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.runs.har.archive import Exchange, Message
from fhir_sandbox.tasks.identities.files import change_file
from fhir_sandbox.tasks.identities.kinds import is_public_host

SECRET_NAME = re.compile(
    r"(?i).*(token(?!_type|_endpoint)|secret|passw|api.?key|subscription.?key|credential|assertion|verifier|signature"
    r"|session|csrf|xsrf|jwt).*|(.*[-_])?(authorization|auth|key|sig|sid|pwd)"
)
_JWT = re.compile(r"\beyJ[\w-]{6,}\.[\w-]{6,}\.[\w-]*")
_BEARER = re.compile(r"\b(Bearer|Authorization: Basic) +(?=[A-Za-z]*[\d_~+/=])[\w.~+/=-]{12,}")
_USER_IN_URL = re.compile(r"(?<=://)[^/\s@\"<>]+@")
_PARAMETER = re.compile(r"(?<=[?&;])([\w.-]{1,60})=[^&\s\"'<>#]+")
_SHORTEST_SECRET = 8


class Scrubber:
    """Learns the secrets and the hosts of a whole recording, and then takes them out of any value."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        secrets = {secret for exchange in exchanges for secret in _secrets_of(exchange) if _could_leak(secret)}
        # Each has a stand-in of its own, so a cookie that holds a resource's id breaks no reference.
        self._stand_ins: dict[str, str] = {}
        for number, secret in enumerate(sorted(secrets, key=len, reverse=True), 1):
            for form in (secret, quote(secret, safe=""), unquote(secret)):
                self._stand_ins[form] = f"removed-{number}"
        hosts = dict.fromkeys(exchange.url.hostname or "" for exchange in exchanges)
        private_hosts = [host for host in hosts if host and not is_public_host(host)]
        self._hosts = {host: f"server-{number}.invalid" for number, host in enumerate(private_hosts, 1)}
        # A host with no dot, such as "ehr", is also a word, so it counts only in a URL.
        forms = [re.escape(host) if "." in host else f"(?<=://){re.escape(host)}" for host in self._hosts]
        any_host = "|".join(sorted(forms, key=len, reverse=True)) or "(?!)"
        self._host = re.compile(rf"({any_host})(?![\w-])(:\d+)?", re.IGNORECASE)

    def scrub(self, value: Json) -> Json:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list):
            return [self.scrub(item) for item in value]
        if not isinstance(value, dict):
            return value
        scrubbed = {}
        for key, item in value.items():
            if key == "data" and isinstance(item, str):
                scrubbed[key] = change_file(item, self.text)
            elif key != "header":  # of a Subscription or an Endpoint
                scrubbed[self.text(key)] = self.scrub(item)
        return scrubbed

    def text(self, text: str) -> str:
        if len(text) >= _SHORTEST_SECRET:
            for secret, stand_in in self._stand_ins.items():
                text = text.replace(secret, stand_in)
            text = _BEARER.sub(r"\1 removed", _JWT.sub("removed", text))
            text = _PARAMETER.sub(_without_secret, _USER_IN_URL.sub("", text))
        return self._host.sub(lambda host: self._hosts.get(host[1].lower(), "server.invalid"), text)


def _without_secret(parameter: re.Match[str]) -> str:
    return f"{parameter[1]}=removed" if SECRET_NAME.fullmatch(parameter[1]) else parameter[0]


def _could_leak(secret: str) -> bool:
    """A resource may have a word, a date or a URL for reasons of its own."""
    is_a_word = secret.isalpha() and not is_distinctive(secret)
    is_ordinary = is_a_word or span(secret) or secret in RESOURCE_TYPES or "://" in secret
    return len(secret) >= _SHORTEST_SECRET and not is_ordinary


def _secrets_of(exchange: Exchange) -> Iterator[str]:
    yield exchange.url.password or ""
    fields: list[tuple[str, Json]] = [*parse_qsl(exchange.url.query), *parse_qsl(exchange.url.fragment)]
    for message in (exchange.request, exchange.response):
        yield from filter(is_distinctive, _cookies_of(message))  # others hold preferences
        fields += message.headers
        if message.media_type == "application/x-www-form-urlencoded":
            fields += parse_qsl(message.body.decode(errors="replace"))
        elif isinstance(message.json, dict) and "resourceType" not in message.json:
            fields += message.json.items()
    for name, value in fields:
        if isinstance(value, str) and SECRET_NAME.fullmatch(name):
            yield value.rpartition(" ")[2]  # after a scheme, such as Bearer


def _cookies_of(message: Message) -> Iterator[str]:
    yield from message.cookies
    for name, value in message.headers:
        if name == "cookie":
            yield from (pair.partition("=")[2].strip() for pair in value.split(";"))
        elif name == "set-cookie":  # Firefox puts each on a line of one header
            yield from (line.partition(";")[0].partition("=")[2] for line in value.splitlines())
