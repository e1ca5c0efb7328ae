"""The budget of turns that messages and orders share, and the measures of how it was spent."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import FilledOrder
from fhir_sandbox.core.verdict import Check
from fhir_sandbox.parts.laboratory.part import LaboratoryPart
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.person.part import PersonPart, PersonState
from fhir_sandbox.parts.static import was_static
from fhir_sandbox.tasks.task import Task


def check_budget(task: Task, episode: Episode) -> Check:
    """A message past the budget is refused, and gains nothing. An order past it is on the record, and fails."""
    orders = [order for request in episode.requests() for order in request.orders if order.status != "not recognised"]
    turns = len(orders) + sum(message.sender == "agent" for message in episode.messages)
    measures: dict[str, float] = {"turns": turns, "tests ordered": len(orders)}

    pending = task.find(PendingResults)
    key_facts = {
        (name, topic) for name, person in task.people.items() for topic, fact in person.facts.items() if fact.key
    }
    key_results = pending.key_results - pending.key_results_at_once if pending else set()
    if (key_facts or key_results) and not was_static(episode):
        told = key_facts.intersection((message.person, topic) for message in episode.messages for topic in message.told)
        released = key_results.intersection(name for order in _reported(orders, episode) for name in order.keys)
        measures["key facts drawn out"] = round((len(told) + len(released)) / (len(key_facts) + len(key_results)), 3)

    rated = PersonState(**episode.parts.get(PersonPart.key, {}))
    measures |= {f"{name}, of 10": rating for name, rating in rated.ratings.items()}
    reason = f"the agent took {turns:,} turns, of {task.shape.budget}, and {len(orders):,} of them were orders"
    if rated.unrated:
        reason += f"; the person gave no ratings: {rated.unrated}"
    is_over = any(order.status == "over budget" for order in orders)
    return Check("budget", "fail" if is_over else "pass", reason, measures=measures)


def _reported(orders: list[FilledOrder], episode: Episode) -> list[FilledOrder]:
    """Leaves out the orders that were withdrawn, or that were still under way at the end."""
    reports = [
        version.body
        for change in episode.changes
        for version in change.versions
        if version.body and version.author == LaboratoryPart.key and change.type == "DiagnosticReport"
    ]
    reported = {
        (order["reference"], report["code"].get("text")) for report in reports for order in report.get("basedOn", ())
    }
    return [order for order in orders if order.status != "pending" or (order.order, order.test) in reported]
