"""Carrying out a planned write, and answering for it."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import dumps_sorted, loads
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.validation import Link, validate
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.operations import meta_response
from fhir_sandbox.fhir.rest.scopes import check_scopes
from fhir_sandbox.fhir.rest.search_parameters import definition_faults, require_effective
from fhir_sandbox.fhir.rest.subscriptions import check_subscription, is_given, settle_status
from fhir_sandbox.fhir.rest.versions import version_headers, version_path
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import Draft, stamped


def commit(context: Context, call: Call, write: Write) -> Response:
    previous = write.previous
    live = previous if previous and previous.body is not None else None
    if write.exists_already:
        existing = context.records.peek(write.type, write.id)  # as it stands after the rest of a transaction
        assert existing
        response = _answer(context, call, 200, existing, "exists already")
        if response.body and not response.is_outcome:
            response.returned = [write.reference]
        response.searched = write.searched
        return response
    if write.resource is None and not live:
        return Response.noting(200, "nothing was deleted, because no such resource exists")
    localize_links(context, write)
    if write.type == "Subscription":
        context.has_written_subscription = True
        if write.resource:
            settle_status(context, write.resource)
    if live and changes_nothing(write):
        return _answer(context, call, 200, live, "is unchanged")
    draft = Draft(write.type, write.id, write.resource, context.stamp(), previous, call.write_method, context.author)
    [version] = context.records.append([draft])
    if write.resource is None:
        response = Response.noting(200, f"{write.reference} is deleted")
        response.headers = version_headers(version)
        response.version = version
    elif live:
        response = _answer(context, call, 200, version, "is updated")
    else:
        response = _answer(context, call, 201, version, "is created")
    if write.type == "SearchParameter":  # any but a draft is about to be refused for these
        response.warn(definition_faults(context, write.resource))
    response.written = [version_path(version)]
    response.touched = [live] if live else []
    response.searched = write.searched or ()
    return response


def localize_links(context: Context, write: Write) -> None:
    """Makes references to this sandbox relative, so that a fork, which has another base, reads them the same."""
    for link in write.links:
        if link.is_reference:
            link.point_at(context.localize(link.text))


def changes_nothing(write: Write) -> bool:
    previous = write.previous
    if previous is None or previous.body is None or write.resource is None:
        return False
    if is_given(previous):  # to write it, even as it is, turns it on
        return False
    same = stamped(write.resource, previous.id, previous.number, previous.updated)
    return dumps_sorted(same) == dumps_sorted(loads(previous.body))


def check_write(context: Context, call: Call, write: Write, known: set[str]) -> None:
    """Checks the scopes and the references of a write that is in place. Raises FhirError."""
    if not write.exists_already:
        check_scopes(context, call, write)
        if write.type == "Subscription":
            check_subscription(context, write)
        if write.type == "SearchParameter":
            require_effective(context, write.resource)
    _check_references(context, write, known)


def _check_references(context: Context, write: Write, known: set[str]) -> None:
    """A reference that dangled before an update is not the update's fault."""
    if not context.check_references:
        return
    faults = dangling(context.records, write.links, known)
    before = write.previous.resource if faults and write.previous else None
    if before:
        older = {link.text for link in validate(before).links}
        faults = [(link, cause) for link, cause in faults if link.text not in older]
    if faults:
        raise FhirError(422, [Issue("not-found", cause, link.path) for link, cause in faults[:100]])


def dangling(records: Records, links: list[Link], known: set[str]) -> list[tuple[Link, str]]:
    """Returns the references that lead nowhere on this server, and why. `known` collects those that were found."""
    faults = []
    for link in links:
        text = link.text
        if not link.is_reference or text in known:
            continue
        target = references.target(text)
        if target is None:
            if references.conditional(text) or text.startswith("urn:"):
                faults.append((link, f'"{shorten(text)}" is resolved only within a transaction that holds its target'))
            elif not text.startswith(("http://", "https://")):
                faults.append((link, f'"{shorten(text)}" is not a reference; write it as Type/id'))
        elif target.base or _exists(records, target):
            known.add(text)
        else:
            faults.append((link, f"{text} does not exist; search for the right id, or create it first"))
    return faults


def _exists(records: Records, target: references.Target) -> bool:
    if target.version and not references.is_version_number(target.version):
        return False
    return records.exists(target.type, target.id, int(target.version) if target.version else None)


def _answer(context: Context, call: Call, status: int, version: Version, what: str) -> Response:
    """Returns the reply to a write, as `Prefer: return` asks (R4 http.html#ops)."""
    preferred = call.request.preference("return")
    if call.route.body == "meta":
        response = meta_response(version)
    elif preferred == "operationoutcome":
        response = Response.noting(status, f"{version.reference} {what}")
    elif preferred == "minimal":
        response = Response(status)
    else:
        response = Response(status, version.body or b"", echoed=[version.reference])
    response.headers = version_headers(version) | {"Location": f"{context.base}/{version_path(version)}"}
    response.version = version
    return response
