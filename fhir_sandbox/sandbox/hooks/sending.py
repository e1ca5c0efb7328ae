"""One call of a hook. This is the only place where a Subscription reaches the network."""

import asyncio
import ssl
from typing import NamedTuple

import httpx

from fhir_sandbox.fhir.subscriptions.addresses import HookUrls
from fhir_sandbox.sandbox.hooks.state import Failure

CALL_SECONDS = 10  # for the whole call, up to the headers of the reply
_CONNECT_SECONDS = 5
_BUSY = (408, 429)


class HookRequest(NamedTuple):
    method: str
    url: str
    headers: list[tuple[str, str]]
    body: bytes


class Sender:
    """It uses httpx's bare transport, which has no redirects, no cookies and no proxy from the environment."""

    def __init__(self, urls: HookUrls) -> None:
        self._urls = urls
        # A connection that was kept may have been closed by the hook, and its call would then seem to have failed.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(verify=ssl.create_default_context(), limits=limits)

    async def send(self, call: HookRequest) -> Failure | None:
        try:
            self._urls.require_callable(call.url)  # again, since the server may have been started with other prefixes
            timeouts = {"timeout": {"connect": _CONNECT_SECONDS}}
            request = httpx.Request(call.method, call.url, headers=call.headers, content=call.body, extensions=timeouts)
        except (ValueError, httpx.InvalidURL) as fault:
            reason = fault if isinstance(fault, ValueError) else "is not valid"
            return Failure("unsent", f"the hook was not called, since its URL {reason}")
        request.headers.setdefault("User-Agent", "fhir-sandbox")
        try:
            async with asyncio.timeout(CALL_SECONDS):
                response = await self._transport.handle_async_request(request)
                await response.aclose()  # with its body unread
        except (httpx.ConnectError, httpx.ConnectTimeout, ssl.SSLError) as error:
            return Failure("unreachable", f"the hook cannot be reached: {_why_unreachable(error)}")
        except TimeoutError:
            return Failure("unanswered", f"the hook did not answer within {CALL_SECONDS} s")
        except (httpx.HTTPError, OSError):
            return Failure("broken", "the hook's reply broke off, or was not HTTP")
        if response.is_success:
            return None
        cause = f"the hook answered HTTP {response.status_code}"
        if response.is_redirect:
            cause += ", and redirects are not followed"
        return Failure("refused", cause, response.status_code)


def is_worth_repeating(failure: Failure) -> bool:
    """A hook that was only slow may still be at work, and would then do that work twice."""
    if failure.status is not None:
        return failure.status >= 500 or failure.status in _BUSY
    return failure.kind in ("unreachable", "broken")


def _why_unreachable(error: Exception) -> str:
    if isinstance(error, httpx.ConnectTimeout):
        return f"there was no connection within {_CONNECT_SECONDS} s"
    if "SSL" in str(error):
        return "TLS failed, as it does if a certificate is not trusted (SSL_CERT_FILE)"
    return "the connection was refused, or the host was not found"
