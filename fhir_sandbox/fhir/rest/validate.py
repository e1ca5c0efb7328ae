"""$validate: what a write would be refused for, with nothing written (R4 resource-operation-validate.html)."""

from dataclasses import replace

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4 import validation
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.conformance import Conformance, claims_profile
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.operations import pairs_of
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.search_parameters import definition_faults
from fhir_sandbox.fhir.rest.subscriptions import faults_of_subscription
from fhir_sandbox.fhir.rest.writes import dangling
from fhir_sandbox.fhir.search.custom import is_draft

_MODES = ("create", "update", "delete", "profile")
_MALFORMED = ("structure", "value")


def validate(context: Context, call: Call) -> Response:
    """Answers 200 whether or not the resource is valid. Any other status means that it was not judged."""
    resource, pairs = _unwrapped(call)
    arguments = options(replace(call, pairs=call.pairs + pairs), "mode", "profile")
    mode = arguments.get("mode")
    profile = arguments.get("profile")
    if mode not in (None, *_MODES):
        raise FhirError(400, f'mode cannot be "{shorten(mode or "")}"{suggest(mode or "", _MODES)}', "value")
    if mode == "profile" and not profile:
        raise FhirError(400, "the mode profile needs the parameter profile", "required")
    if profile:
        Conformance(context).require_known(profile)
    if call.id and (resource is None or mode == "delete"):
        resource = find(context, call.type, call.id).resource
    elif resource is None or mode == "delete":
        raise FhirError(400, f"$validate needs a {call.type} as its body, or an id in its URL", "required")
    errors, warnings = ([], []) if mode == "delete" else _faults(context, call, resource, mode, profile)
    outcome = operation_outcome(errors)
    outcome["issue"] += operation_outcome(warnings, "warning")["issue"]
    if not outcome["issue"]:
        outcome = operation_outcome([Issue("informational", "no faults were found")], "information")
    return Response(200, dumps(outcome))


def _unwrapped(call: Call) -> tuple[Json, list[tuple[str, str]]]:
    """The resource may be the body, or lie in a Parameters. Only the wrapping must be valid."""
    body = call.content
    if not isinstance(body, dict) or body.get("resourceType") != "Parameters":
        return body, []
    listed = body["parameter"] if isinstance(body.get("parameter"), list) else []
    holders = [part for part in listed if isinstance(part, dict) and part.get("name") == "resource"]
    if not holders and call.type == "Parameters":
        return body, []
    others = [part for part in listed if part not in holders[:1]]
    pairs = pairs_of({"resourceType": "Parameters", "parameter": others}) if others else []
    resource = holders[0].get("resource") if holders else None
    return resource, pairs


def _faults(
    context: Context, call: Call, resource: Json, mode: str | None, profile: str | None
) -> tuple[list[Issue], list[Issue]]:
    if not isinstance(resource, dict):
        return validation.validate(resource).issues, []
    if mode == "create":
        resource.pop("id", None)
    findings = validation.validate(resource, context.zone)
    errors = findings.issues
    against_profiles, warnings = _profile_faults(context, resource, errors, mode, profile)
    if resource.get("resourceType", call.type) != call.type:
        errors.insert(0, Issue("invalid", f"the URL is for a {call.type}, and this is not one"))
    if mode == "update" and ("id" not in resource or call.id not in (None, resource["id"])):
        errors.append(Issue("invalid", "an update needs the id that its URL has", f"{call.type}.id"))
    for link in findings.links:
        link.point_at(context.localize(link.text))
    loose = dangling(context.records, findings.links, set())[:100] if context.check_references else []
    against_writing = [Issue("not-found", cause, link.path) for link, cause in loose]
    if call.type == "Subscription" and not errors:
        against_writing += faults_of_subscription(context, resource)
    if call.type == "SearchParameter" and not errors:
        issues = warnings if is_draft(resource) else against_writing
        issues += definition_faults(context, resource)
    errors += against_profiles
    # With no mode of writing, the question is only whether the content is R4 and meets its profiles.
    if mode in ("create", "update"):
        return errors + against_writing, warnings
    return errors, against_writing + warnings


def _profile_faults(
    context: Context, resource: Resource, r4_errors: list[Issue], mode: str | None, profile: str | None
) -> tuple[list[Issue], list[Issue]]:
    """A profile's rules can only be read against elements that have R4's shapes."""
    is_malformed = len(r4_errors) >= validation.MAX_ISSUES or any(issue.code in _MALFORMED for issue in r4_errors)
    if is_malformed and (profile or b'"profile":' in dumps(resource)):
        return [], [Issue("not-supported", "no profile was checked, since R4's own rules must be met first")]
    if is_malformed or not (profile or claims_profile(resource)):
        return [], []
    previous = None
    if mode == "update" and "id" in resource:
        version = context.records.peek(resource["resourceType"], resource["id"])
        if version and context.records.permits(version, "r"):
            previous = version.resource
    return Conformance(context).report(resource, [profile] if profile else [], previous)
