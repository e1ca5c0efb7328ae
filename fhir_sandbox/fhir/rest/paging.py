"""Pages of a search or a history (R4 http.html#paging).

A link stands for the view that the first page saw, so later writes neither hide nor repeat a result.
"""

import hashlib
from collections.abc import Sequence
from urllib.parse import quote, urlencode

import msgspec

from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.records import Cursor, Records
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.view import Slice

DEFAULT_COUNT = 20


class Page(msgspec.Struct):
    path: str
    pairs: list[tuple[str, str]]
    view: list[Slice]
    as_of: int
    total: int | None = None
    after: list[Json] | None = None  # the cursor that this page starts from
    token: str | None = None
    previous: str | None = None


def first_page(context: Context, call: Call, used: Sequence[tuple[str, str]]) -> Page:
    """Returns the page that the call resumes, or else its first."""
    path = call.path.removesuffix("_search").rstrip("/")
    if "compartment" in call.names and "type" not in call.names:
        path = path.removesuffix("/*") + "/*"
    return call.page or Page(path, list(used), list(context.records.view), context.clock.last)


def records_of(context: Context, page: Page) -> Records:
    return context.records.at(tuple(page.view))


def setting_of(context: Context, call: Call) -> Setting:
    return context.setting_of(records_of(context, call.page)) if call.page else context.setting


def page_size(context: Context, call: Call, count: int | None) -> int:
    if context.personality:
        count = context.personality.page_size(call.names.get("type", ""), count, DEFAULT_COUNT)
    return min(DEFAULT_COUNT if count is None else count, context.limits.count)


def keep_total_as_offered(context: Context, page: Page, matches: int) -> None:
    """A personality may give no total, or one that counts only the page's matches, as Epic's does."""
    totals = context.personality.totals if context.personality else True
    if totals is not True:
        page.total = matches if totals == "page" else None


def load_page(context: Context, token: str) -> Page:
    state = context.pages.load(token)
    if state is None:
        cause = "this page link is from another sandbox, or from before a reset or an upgrade; search again"
        raise FhirError(410, cause, "expired")
    return msgspec.msgpack.decode(state, type=Page)


def bundle(context: Context, kind: str, page: Page, entries: list[Json], cursor: Cursor | None) -> bytes:
    query = urlencode(page.pairs, safe=":/,$*", quote_via=quote)
    url = "/".join(filter(None, (context.base, page.path))) + (f"?{query}" if query else "")
    links = {"self": _link(context, page.token) if page.token else url}
    if page.previous:
        links["previous"] = _link(context, page.previous)
    if cursor is not None:
        this = page.token or _save(context, page)
        following = msgspec.structs.replace(page, after=list(cursor), previous=this)
        links["next"] = _link(context, _save(context, following))
    result: dict[str, Json] = {"resourceType": "Bundle", "type": kind}
    if page.total is not None:
        result["total"] = page.total
    result["link"] = [{"relation": relation, "url": url} for relation, url in links.items()]
    body = dumps(result | {"entry": entries} if entries else result)
    Room(context.limits.reply_mb).take(len(body))  # the resources fitted, but each entry adds a little
    return body


def _link(context: Context, token: str) -> str:
    return f"{context.base}?_page={token}"


def _save(context: Context, page: Page) -> str:
    """The token leaves out layers and rows, so that the same requests give the same link in any sandbox."""
    named = msgspec.msgpack.encode([page.path, page.pairs, page.as_of, page.after, page.previous])
    token = hashlib.blake2b(named, digest_size=12).hexdigest()
    context.pages.save(token, msgspec.msgpack.encode(msgspec.structs.replace(page, token=token)))
    return token
