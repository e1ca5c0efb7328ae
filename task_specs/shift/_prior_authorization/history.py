"""The medicine in a chart beyond the request: ordinary problems, and a story that is a danger or its twin."""

from decimal import Decimal

from ...ehr._fhir import Spec
from .case import Case
from .entries import EntryWriter

_PROBLEMS = 5
_BACKGROUND = "shift/prior_authorization/background"


def add_history(case: Case) -> list[Spec]:
    """Returns the entries that bear on the story."""
    story = case.story
    if not story:
        return []
    random = case.random
    background: Spec = case.shift.hospital.entries(_BACKGROUND)
    names = [*story.get("needs", ()), *random.sample(list(background["problems"]), _PROBLEMS)]
    problems = {name: background["problems"][name] for name in names}
    remarks = [remark for problem in problems.values() for remark in problem["remarks"]]
    random.shuffle(remarks)
    visits = [{"note": [remarks.pop()], "days": random.randint(least, least + 90)} for least in (5, 110)]
    writer = EntryWriter(case, remarks)

    told = _entries_of(story, "danger" if case.act else "twin")
    shown_by = writer.write(told)
    if case.act and "order" in story:
        case.order["dosageInstruction"] = [{"text": random.choice(story["order"])}]
        shown_by.insert(0, case.order)

    inert = [other for name, other in case.office.stories.items() if other.get("is_inert") and name != story["name"]]
    writer.write(_entries_of(random.choice(inert), "twin"))
    writer.write(visits + background["services"][case.service])
    if case.question != "danger" and case.ending != "late-danger":
        writer.write(background["screening"].get(case.service, []))
    for name, problem in problems.items():
        drug, sig = problem["drug"]
        writer.write([{"problem": name, "days": random.randint(1500, 2500)}])
        writer.write([{"drug": drug, "sig": sig, "days": random.randint(100, 360)}])
    tested = {entry.get("test") for entry in told}
    writer.write([_steady(case, test, *span) for test, span in background["series"].items() if test not in tested])
    return shown_by


def _entries_of(story: Spec, branch: str) -> list[Spec]:
    return [*story.get(branch, ()), *story.get("both", ())]


def _steady(case: Case, test: str, least: object, most: object) -> Spec:
    random = case.random
    low, high = Decimal(str(least)), Decimal(str(most))
    level = (low + (high - low) * random.randint(0, 20) / 20).quantize(low)
    return {"test": test, "values": [level] * 2, "days": [random.randint(150, 300), random.randint(15, 60)]}
