"""What a write of a Subscription must meet (R4 subscription.html). The sandbox makes the calls."""

from dataclasses import replace

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest.call import Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.query import Among, Branch
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.fhir.subscriptions.channel import require_allowed
from fhir_sandbox.fhir.subscriptions.criteria import Criteria, read_criteria

MOST_SUBSCRIPTIONS = 200  # that have been written in one sandbox


def settle_status(context: Context, subscription: Resource) -> None:
    """A client says only whether a Subscription is to be on. Its status and its `error` are then the server's."""
    has_ended = "end" in subscription and micros(subscription["end"]) <= context.clock.now()
    subscription["status"] = "off" if has_ended or subscription.get("status") == "off" else "active"
    subscription.pop("error", None)
    subscription.pop("_error", None)


def check_subscription(context: Context, write: Write) -> None:
    """Checks a write that is in place. Raises FhirError."""
    if write.resource is None or _only_turns_off(write.resource, write.previous):
        return
    require_workable(context, write.resource)
    stored = context.records.seen_with(None).search([Branch("Subscription")]).versions
    if sum(not is_given(version) for version in stored) > MOST_SUBSCRIPTIONS:
        cause = f"a sandbox can have {MOST_SUBSCRIPTIONS} Subscriptions; delete some"
        raise FhirError(422, cause, "too-costly")


def require_workable(context: Context, subscription: Resource) -> Criteria:
    """Returns the criteria, if the server would call the channel and the token may search by them. Raises FhirError."""
    require_allowed(subscription, context.hook_urls)
    try:
        criteria = read_criteria(subscription.get("criteria", ""), context.localize)
        branch = criteria.branch(context.setting)
        rules = context.search_rules
        if rules:  # a notification shows what the criteria match
            rules.require_searched([criteria.type])
            rules.narrow([criteria.type], criteria.pairs, ignores=False)
        context.records.search([replace(branch, criteria=(Among((0,)), *branch.criteria))])  # for its refusals alone
    except FhirError as error:
        if isinstance(error, Unavailable) or error.status == 403:
            raise
        raise FhirError(422, [Issue("invalid", str(error), "Subscription.criteria")]) from None
    return criteria


def faults_of_subscription(context: Context, subscription: Resource) -> list[Issue]:
    """Returns what a write of this valid Subscription would be refused for."""
    try:
        require_workable(context, subscription)
    except Unavailable:
        raise
    except FhirError as error:
        return list(error.issues)
    return []


def is_given(version: Version) -> bool:
    """Whether this is a Subscription as it was loaded or set up, which nobody has written since."""
    return version.type == "Subscription" and version.number == 1 and version.author == SANDBOX


def _only_turns_off(subscription: Resource, previous: Version | None) -> bool:
    """One that this server would refuse, as a loaded one may be, can still be turned off."""
    before = previous.resource if previous else None
    if before is None or subscription["status"] != "off":
        return False
    return all(subscription.get(key) == before.get(key) for key in ("criteria", "channel"))
