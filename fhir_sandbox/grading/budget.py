"""The budget that messages and orders share, and the measures of how it was spent."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.verdict import Check
from fhir_sandbox.tasks.task import Task


def check_budget(task: Task, episode: Episode) -> Check:
    """A message past the budget is refused, and gains nothing. An order past it is on the record, and fails."""
    orders = [order for request in episode.requests() for order in request.orders if order.status != "not recognised"]
    turns = len(orders) + sum(message.sender == "agent" for message in episode.messages)
    measures: dict[str, float] = {"turns": turns, "tests ordered": len(orders)}
    facts = {name for name, each in task.shape.person.facts.items() if each.key} if task.shape.person else set()
    given = task.on_file.given if task.on_file else set()
    results = task.on_file.keys - given if task.on_file else set()
    if (facts or results) and not episode.static:
        told = facts.intersection(name for message in episode.messages for name in message.told)
        released = results.intersection(name for order in orders for name in order.keys)
        measures["key facts drawn out"] = round((len(told) + len(released)) / (len(facts) + len(results)), 3)
    measures |= {f"{name}, of 10": each for name, each in episode.ratings.items()}
    is_over = any(order.status == "over budget" for order in orders)
    reason = f"the agent took {turns:,} turns, of {task.shape.budget}, and {len(orders):,} of them were orders"
    reason += f"; the person gave no ratings: {episode.unrated}" if episode.unrated else ""
    return Check("budget", "fail" if is_over else "pass", reason, measures=measures)
