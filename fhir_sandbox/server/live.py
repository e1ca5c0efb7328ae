"""The live page. It holds no data and needs no token; all that it shows comes from the control routes."""

from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.server.pages.assembly import Page, assemble


@cache
def _page() -> Page:
    return assemble("live")


async def live_page(_: Request) -> Response:
    return page_response(_page())


def page_response(page: Page) -> Response:
    headers = {
        "Content-Security-Policy": f"{page.policy}; frame-ancestors 'none'",
        "Cache-Control": "no-cache",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(page.html, headers=headers, media_type="text/html")
