"""A Subscription's channel: a rest-hook, with its headers and its payload (R4 subscription.html)."""

import re
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.masking import HIDDEN
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.subscriptions.addresses import HookUrls

_MOST_HEADERS = 20
_LONGEST_HEADER = 8000
_JSON_PAYLOAD = re.compile(r"application/(fhir\+json|json|json\+fhir)( *; *[\w.-]+=[\w.-]+)*", re.ASCII | re.IGNORECASE)
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):([ -~]*)", re.ASCII)
_QUOTED_HEADER = re.compile(r'(channel[./]header.*?(?:, not | is ))["{\[].*', re.DOTALL)
# These frame or route a request, or are the server's own. Some frameworks read "_" as "-".
_RESERVED_HEADER = re.compile(
    r"host|content-(length|encoding)|transfer-encoding|te|trailer|connection|keep-alive|upgrade|expect|forwarded"
    r"|(proxy|sandbox|x-forwarded|x-original|x-rewrite|x-http-method|x-method)(-.*)?|x-host"
)


class Channel(NamedTuple):
    endpoint: str
    payload: str | None  # a media type
    headers: list[tuple[str, str]]

    def request_about(self, reference: str) -> tuple[str, str]:
        """Returns the method and the URL that tell of a resource. With a payload, the endpoint is a FHIR base."""
        if self.payload is None:
            return "POST", self.endpoint
        base, mark, query = self.endpoint.partition("?")
        return "PUT", f"{base.removesuffix('/')}/{reference}{mark}{query}"


def read_channel(subscription: Resource) -> Channel:
    """Reads the channel of a valid Subscription. Raises FhirError, which never quotes a header's value."""
    channel = subscription["channel"]
    if channel.get("type") != "rest-hook":
        raise _refusal("not-supported", "type", "must be rest-hook, the only channel that this server has")
    if "endpoint" not in channel:
        raise _refusal("required", "endpoint", "is missing; give the URL to call")
    payload = channel.get("payload")
    if payload is not None and not _JSON_PAYLOAD.fullmatch(payload):
        raise _refusal("not-supported", "payload", "must be application/fhir+json, or be left out for an empty POST")
    lines = channel.get("header", [])
    if len(lines) > _MOST_HEADERS:
        raise _refusal("too-long", "header", f"can have {_MOST_HEADERS} items at most")
    headers = [_read_header(line or "", f"header[{position}]") for position, line in enumerate(lines)]
    return Channel(channel["endpoint"], payload, headers)


def require_allowed(subscription: Resource, urls: HookUrls) -> None:
    """Raises FhirError unless this server would call the Subscription's channel."""
    if not urls.takes_subscriptions:
        cause = "this server takes no Subscription, since it may call no address; start it with --hook-url PREFIX"
        raise FhirError(422, [Issue("not-supported", cause)])
    channel = read_channel(subscription)
    try:
        urls.require_writable(channel.endpoint)
    except ValueError as fault:
        raise _refusal("business-rule", "endpoint", str(fault)) from None


def without_secrets(resource: Resource) -> Resource:
    """Returns a Subscription with the values of its headers hidden, and any other resource as it is."""
    if resource["resourceType"] != "Subscription" or "header" not in resource.get("channel", {}):
        return resource
    headers = [_hidden(line) for line in resource["channel"]["header"]]
    return resource | {"channel": resource["channel"] | {"header": headers}}


def without_quoted_headers(refusal: str) -> str:
    """Returns a refusal for the log. That of a malformed header, or of a patch's test, may quote the header."""
    return _QUOTED_HEADER.sub(rf"\1{HIDDEN}", refusal)


def _hidden(line: Json) -> str:
    header = _HEADER.fullmatch(line or "")
    return f"{header[1]}: {HIDDEN}" if header else HIDDEN


def _read_header(line: str, element: str) -> tuple[str, str]:
    if len(line) > _LONGEST_HEADER:
        raise _refusal("too-long", element, f"can have {_LONGEST_HEADER:,} characters at most")
    header = _HEADER.fullmatch(line)
    if header is None:
        raise _refusal("value", element, 'must look like "Name: value", in ASCII and on one line')
    name, value = header.groups()
    if _RESERVED_HEADER.fullmatch(name.lower().replace("_", "-")):
        raise _refusal("business-rule", element, f"cannot set {shorten(name)}; leave it out")
    return name, value.strip()


def _refusal(code: str, element: str, cause: str) -> FhirError:
    return FhirError(422, [Issue(code, cause, f"Subscription.channel.{element}")])
