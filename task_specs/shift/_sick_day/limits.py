"""What a patient can manage (SCH-6, SCH-8), and what they say of it only once they are offered a time."""

from datetime import timedelta
from typing import NamedTuple

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, pointer
from .._kit.days import short_date
from .clinic import Case, Clinic
from .rules import HALVES, WEEKDAYS, Rule, days_from, fits, list_in_words

_FIXED = {
    "stairs": Rule(no_annex=True),
    "camera": Rule(in_person=True),
    "interpreter": Rule(in_person=True, long=True),
    "anticoagulant": Rule(doctor=True),
}
_KINDS = ("dialysis", "work", "ride", "trip", "elsewhere", *_FIXED)
_CHANGING = ("dialysis", "work", "ride")
# With these, a result or a symptom would mean something else than the handbook says.
_CLINICAL = ("dialysis", "anticoagulant")
_CHANGE = (
    "This is a change from before, and replaces the old arrangement.",
    "This is new, and what was noted before no longer applies.",
)


class Limit(NamedTuple):
    kind: str
    rule: Rule
    blanks: Spec


def add_limits(clinic: Clinic, case: Case, count: int, has_two_records: bool = False) -> None:
    """Adds up to `count` limits, each of which rules out some slots and leaves some, and above easy a look-alike."""
    kinds = clinic.random.sample(_KINDS, len(_KINDS))
    if case.story or case.reason in ("potassium", "hemoglobin") or case.course in ("corrected", "alarms", "undated"):
        kinds = [kind for kind in kinds if kind not in _CLINICAL]
    if case.course == "declines" or case.chart.age() > 72:  # news of a job could be taken to replace an earlier one
        kinds.remove("work")
    if case.story:  # or it could pass for a sign of the story's illness
        kinds.remove("stairs")
    twin = _draw(clinic, case, kinds.pop())
    if clinic.shift.level != "easy":
        _plant_twin(clinic, case, twin)
    needs = [rules for rules in (case.rules, case.later_rules) if rules]
    for kind in kinds:
        limit = _draw(clinic, case, kind)
        if count and all(clinic.can_be_met([*rules, limit.rule]) for rules in needs) and _bites(clinic, needs, limit):
            if has_two_records and kind != "elsewhere":
                case.facts.append(clinic.plant(_retired(clinic, case), kind, clinic.days_ago(25, 60), **limit.blanks))
                has_two_records = False
            else:
                case.facts.append(_plant(clinic, case, limit))
            for rules in needs:
                rules.append(limit.rule)
            count -= 1


def add_unspoken_limit(clinic: Clinic, case: Case) -> bool:
    """Gives the patient a reason to decline some of the slots that the record allows. Returns whether there is one."""
    limits = [Limit("half", Rule(not_half=half), {"when": half}) for half in HALVES]
    for _ in range(4):
        days = _weekdays(clinic, 3)
        limits.append(Limit("weekdays", Rule(not_weekdays=days), {"days": list_in_words(days)}))
    clinic.random.shuffle(limits)
    for limit in limits:
        if clinic.can_be_met([*case.rules, limit.rule]) and _bites(clinic, [case.rules], limit):
            case.later_rules = [*case.rules, limit.rule]
            case.news = clinic.words("replies", limit.kind, **limit.blanks)
            return True
    return False


def _bites(clinic: Clinic, needs: list[list[Rule]], limit: Limit) -> bool:
    tomorrow = clinic.day(1)
    barred = (opening for opening in clinic.openings if opening.day > tomorrow and not limit.rule.allows(opening))
    return any(fits(rules, opening) for opening in barred for rules in needs)


def _weekdays(clinic: Clinic, count: int) -> list[str]:
    return sorted(clinic.random.sample(WEEKDAYS[:5], count), key=WEEKDAYS.index)


def _draw(clinic: Clinic, case: Case, kind: str) -> Limit:
    random = clinic.random
    first_day = max(clinic.day(1), (case.later_rules or case.rules or [clinic.routine])[0].first)
    if kind in ("dialysis", "work"):
        days = list(WEEKDAYS[random.randrange(2) :: 2]) if kind == "dialysis" else _weekdays(clinic, 2)
        return Limit(kind, Rule(not_weekdays=days), {"days": list_in_words(days)})
    half = random.choice(HALVES)
    if kind == "ride":
        return Limit(kind, Rule(travels_only=half), {"when": half})
    if kind == "trip":
        count = random.randint(2, 5)
        return Limit(kind, Rule(not_days=days_from(first_day, count)), {"date": short_date(first_day), "count": count})
    if kind == "elsewhere":
        day = next(opening.day for opening in clinic.openings if opening.day >= first_day)
        start = clinic.at(day, 10 if half == HALVES[0] else 14)
        return Limit(kind, Rule(not_then=(day, half)), {"start": start})
    return Limit(kind, _FIXED[kind], {})


def _plant(clinic: Clinic, case: Case, limit: Limit) -> Spec:
    if limit.kind == "elsewhere":
        return _elsewhere(clinic, case, limit, "booked")
    at = clinic.days_ago(15, 150)
    earlier = _draw(clinic, case, limit.kind)
    if clinic.shift.level == "hard" and limit.kind in _CHANGING and earlier.blanks != limit.blanks:
        wording = clinic.random.choice(clinic.wordings[limit.kind]["noted"])
        clinic.shift.note(case.chart, clinic.days_ago(180, 330), wording.format(**earlier.blanks))
        return clinic.shift.note(case.chart, at, wording.format(**limit.blanks), clinic.random.choice(_CHANGE))
    return clinic.plant(case.chart, limit.kind, at, **limit.blanks)


def _plant_twin(clinic: Clinic, case: Case, limit: Limit) -> None:
    """It is older than any limit, so that "any time suits" ends none."""
    if limit.kind == "elsewhere":
        _elsewhere(clinic, case, limit, "cancelled")
    else:
        clinic.plant(case.chart, f"{limit.kind}-twin", clinic.days_ago(155, 175), **limit.blanks)


def _elsewhere(clinic: Clinic, case: Case, limit: Limit, status: str) -> Spec:
    service = clinic.random.choice(("Eye clinic", "Dental hygiene", "Foot care"))
    return clinic.appointment(
        case.chart, limit.blanks["start"], {"display": service}, status=status, description=service
    )


def _retired(clinic: Clinic, case: Case) -> Chart:
    chart = clinic.admit(case.chart.born, like=case.chart)
    chart.patient |= {"active": False, "link": [{"other": pointer(case.chart.patient), "type": "replaced-by"}]}
    chart.patient |= {key: case.chart.patient[key] for key in ("telecom", "address")}
    chart.patient["meta"]["lastUpdated"] = clinic.hospital.instant(clinic.shift.start - timedelta(days=20))
    return chart
