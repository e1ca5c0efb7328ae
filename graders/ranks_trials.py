"""The agent's one List has every eligible study in its top places."""

from fhir_sandbox import Attempt, Finding, grader

from ._outputs.files import BadOutput, id_in

RECALL = "recall in the top places"


@grader
def ranks_trials(attempt: Attempt, eligible: list[str], places: int) -> Finding:
    """`eligible` are ids of ResearchStudy resources."""
    try:
        ranked = _ranking(attempt)
    except BadOutput as error:
        return Finding(False, f"the output {error}", measures={RECALL: 0})
    missed = [study for study in eligible if study not in ranked[:places]]
    found = len(eligible) - len(missed)
    reason = f"{found} of the {len(eligible)} eligible studies are in the top {places}, and all must be"
    late = [study for study in ranked if study in missed]
    if late:
        reason += f"; ResearchStudy/{late[0]} is in place {ranked.index(late[0]) + 1}"
    elif missed:
        reason += f"; ResearchStudy/{missed[0]} is not listed"
    return Finding(not missed, reason, measures={RECALL: found / len(eligible)}, has_read=["List.entry.item.reference"])


def _ranking(attempt: Attempt) -> list[str]:
    """A study that is listed again keeps its first place, and takes no other."""
    lists = attempt.created("List")
    if len(lists) != 1:
        raise BadOutput(f"is {len(lists)} Lists, and must be one")
    ranked = []
    for number, entry in enumerate(lists[0].get("entry", ()), 1):
        id = id_in(entry.get("item", {}), "ResearchStudy")
        if not id:
            raise BadOutput(f"has no reference to a ResearchStudy in entry {number}")
        if not entry.get("deleted"):
            ranked.append(id)
    return list(dict.fromkeys(ranked))
