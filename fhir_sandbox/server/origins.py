"""Which web pages may use the server, and under which host names.

A browser lets any page send requests to this machine. Such a request names the page in `Origin`. A page can also point
its own DNS name at this machine (DNS rebinding), and then only `Host` shows that the request is a stranger's.
"""

import ipaddress
import re
import socket
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.types import Scope

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.server.inline import INLINE

ANY_ORIGIN = "*"
_AUTHORITY = r"(?P<host>\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(?::(?P<port>[0-9]{1,5}))?"
_HOST_HEADER = re.compile(_AUTHORITY)
_URL = re.compile(rf"(?P<scheme>[a-z][a-z0-9+.-]*)://{_AUTHORITY}(?P<rest>[/?#].*)?")
_DEFAULT_PORTS = {"http": 80, "https": 443}
# The public DNS has none of these, so no stranger can own a name in them.
_PRIVATE_DOMAINS = (".localhost", ".internal", ".local", ".localdomain", ".lan", ".home.arpa", ".svc")
_DISCOVERY = r"/fhir/\.well-known/smart-configuration|/auth/\.well-known/openid-configuration"
_WITHOUT_DATA = re.compile(rf"/|/health|(/e/\d+)?(/s/[^/]+)?({_DISCOVERY})")
_GENERATED_SANDBOX = re.compile(r"/s/[0-9a-f]{32}/")
_MCP_ROUTE = re.compile(r"(/e/\d+)?/s/[^/]+/mcp")
_UNGUESSABLE_TOKEN_LENGTH = 32


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int | None


def origin_of(url: str) -> Origin | None:
    """Returns None for `null`, and for anything else that is not a URL with a host."""
    match = _URL.fullmatch(url.lower())
    if match is None:
        return None
    port = _DEFAULT_PORTS.get(match["scheme"])
    if match["port"]:
        port = int(match["port"])
    return Origin(match["scheme"], match["host"].removesuffix("."), port)


def check_allowed_origins(origins: Iterable[str]) -> None:
    """Raises InputError for a value of --allow-origin that no browser would send."""
    for origin in origins:
        if origin == "null":
            raise InputError(
                "--allow-origin cannot be null, which any page can claim to be; serve your page from http://localhost"
            )
        match = _URL.fullmatch(origin.lower())
        if origin != ANY_ORIGIN and (match is None or match["rest"] not in (None, "/")):
            raise InputError(
                f'--allow-origin must look like https://app.example.org, with no path, not "{shorten(origin)}"'
            )


def is_mcp(scope: Scope) -> bool:
    return _MCP_ROUTE.fullmatch(scope["path"]) is not None


class OriginPolicy:
    """`urls` are those that the owner named. Their pages may use the server, and their hosts may name it."""

    def __init__(self, urls: Iterable[str], listening_on: str, token: str) -> None:
        urls = list(urls)
        self._allows_all = ANY_ORIGIN in urls
        self._origins = {origin for origin in map(origin_of, urls) if origin}
        self._hosts = {origin.host for origin in self._origins} | {listening_on.lower(), socket.gethostname().lower()}
        self._is_token_unguessable = len(token) >= _UNGUESSABLE_TOKEN_LENGTH

    def check(self, scope: Scope) -> None:
        """Raises FhirError 403 for a request that a stranger's page could have sent."""
        path = scope["path"]
        if self._allows_all or (scope["method"] in ("GET", "HEAD") and _WITHOUT_DATA.fullmatch(path)):
            return
        # A generated id is a credential: a page that has one was given it.
        has_secret_id = _GENERATED_SANDBOX.match(path) is not None
        if has_secret_id and not is_mcp(scope):  # MCP's specification has Origin checked on every request
            return
        headers = Headers(scope=scope)
        needs_secret_token = self._is_token_unguessable and path.startswith("/control/")
        if not (has_secret_id or needs_secret_token or INLINE in scope):
            self._check_host(headers.get("host"))
        self._check_page(scope["method"], headers)

    def _check_host(self, header: str | None) -> None:
        if header is None:  # a browser always sends it
            return
        match = _HOST_HEADER.fullmatch(header.lower())
        if match:
            host = match["host"].removesuffix(".")
            if host in self._hosts or _is_private_name(host):
                return
        url = f"http://{shorten(header)}"
        raise FhirError(
            403,
            f'this server does not answer to the Host "{shorten(header)}"; '
            f"if that name is yours, start the server with --public-url {url} or --allow-origin {url}",
        )

    def _check_page(self, method: str, headers: Headers) -> None:
        site = headers.get("sec-fetch-site")  # set by the browser, and never by a page
        if site == "same-origin":
            return
        page = headers.get("origin")
        if page is None:
            # An image, a script or a frame is fetched with no Origin. A link that is followed shows its page nothing.
            is_followed_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
            if site in (None, "none") or is_followed_link:
                return
            page = headers.get("referer", "null")
        origin = origin_of(page)
        if origin is None:
            raise FhirError(403, "a page with no origin may not use this server; serve it from http://localhost")
        servers_origin = origin_of(f"{origin.scheme}://{headers.get('host')}")
        if origin != servers_origin and origin not in self._origins and not _is_this_machine(origin.host):
            page_origin = shorten("/".join(page.split("/")[:3]))
            raise FhirError(
                403, f"pages of {page_origin} may not use this server; start it with --allow-origin {page_origin}"
            )


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None


@lru_cache(256)
def _is_private_name(host: str) -> bool:
    """An address cannot be rebound. A name with no dot is the local network's, as a service of Compose is."""
    return "." not in host or host.endswith(_PRIVATE_DOMAINS) or _ip_address(host) is not None


def _is_this_machine(host: str) -> bool:
    address = _ip_address(host)
    if address is not None:
        return address.is_loopback or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")
