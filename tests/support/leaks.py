"""Looking for what a token must not reach, which a test marks with the word SECRET or with the id p9."""

import re
from base64 import b64encode

from tests.support.client import link


def everything_from(box, request, body=None):
    """The reply, with its pages, and an export's files."""
    response = box.send(request, body, {"Accept": "application/fhir+json"})
    reply = (
        response.json()
        if "fhir+json" in response.headers.get("content-type", "") or '"output"' in response.text
        else {}
    )
    further = [
        response.headers.get("Content-Location"),
        link(reply, "next") if reply.get("resourceType") == "Bundle" else None,
    ]
    further += [each["url"] for each in reply.get("output", ())]
    return response.text + "".join(everything_from(box, f"GET {url}") for url in further if url)


def leaks(text):
    return (
        "SECRET" in text or b64encode(b"SECRET").decode() in text or bool(re.search(r'"(id|fullUrl)":"[^"]*\bp9', text))
    )
