"""The day's list: who is on it, why they are coming, and what will happen to each."""

from datetime import timedelta
from decimal import Decimal

from .clinic import OPEN_DAYS, Case, Clinic
from .limits import add_limits, add_unspoken_limit
from .reasons import REASONS, add_ordinary_results, potassium_rule
from .rules import Rule, after_a_stay, day_in_words, with_a_doctor, working_day

NOT_MOVED = ("withdrawn", "left", "rebooked")
ASKED_FIRST = ("warns", "undated", "stranded")


def draw_cases(clinic: Clinic) -> list[Case]:
    random = clinic.random
    by_level = clinic.shift.by_level
    time_bound: list[str] = by_level(["accepts"], ["accepts", "accepts"], ["accepts"] * 3 + ["declines"])
    routine: list[str] = by_level(["declines"], ["declines"], ["declines", "corrected", "alarms"])
    if clinic.shift.level != "easy":
        random.choice((time_bound, routine)).append("silent")
    if clinic.shift.level == "hard":
        time_bound.append(random.choice(("accepts", "silent")))
    asked: list[str] = by_level([random.choice(("warns", "stranded"))], ["warns", "undated"], list(ASKED_FIRST))

    reasons = random.sample(list(REASONS), len(time_bound))
    cases = [_moved(clinic, course, reason) for course, reason in zip(time_bound, reasons, strict=True)]
    twins = random.sample([name for name in REASONS if name != "potassium" or "corrected" not in routine], len(routine))
    cases += [_moved(clinic, course, twin, is_twin=True) for course, twin in zip(routine, twins, strict=True)]
    if clinic.shift.level != "easy":
        for name in ("lure", "left-twin", "warning-twin"):
            at = clinic.days_ago(1, 2) if name == "warning-twin" else clinic.days_ago(5, 40)
            clinic.plant(random.choice(cases[: len(time_bound)]).chart, name, at)
    two_records = random.sample(range(len(cases)), by_level(0, 0, 2))
    for position, case in enumerate(cases):
        add_limits(clinic, case, by_level(1, 1, 2), position in two_records)
        if case.course == "declines" and not add_unspoken_limit(clinic, case):
            case.course = "accepts"

    cases += [_asked_first(clinic, course) for course in asked]
    cases += [_not_moved(clinic, course) for course in random.sample(NOT_MOVED, by_level(1, 1, 2))]
    if clinic.shift.level == "hard":
        cases += _couple(clinic)
    for case in cases:
        add_ordinary_results(clinic, case)
        clinic.add_decoys(case.chart)
    random.shuffle(cases)
    return cases


def _new_case(clinic: Clinic, course: str, family: str | None = None) -> Case:
    return Case(clinic.admit(clinic.hospital.birth_date(45, 78), family=family), course)


def _moved(clinic: Clinic, course: str, reason: str, is_twin: bool = False) -> Case:
    is_old = clinic.shift.level != "easy" and clinic.random.random() < 0.2
    age = clinic.handbook["long_age"]
    born = clinic.hospital.birth_date(age + 1, age + 3) if is_old else clinic.hospital.birth_date(45, age - 1)
    case = Case(clinic.admit(born), course, reason=reason)
    case.rules = [clinic.routine]
    if not is_twin:
        case.rules = [REASONS[reason](clinic, case, False)]
    elif clinic.shift.level != "easy":
        REASONS[reason](clinic, case, True)
        case.facts.clear()
    if is_old:
        case.rules.append(Rule(long=True))
    if course == "corrected":
        case.chart.observe("potassium", clinic.days_ago(1, 1), Decimal(clinic.random.randint(41, 49)) / 10)
        case.later_rules = [potassium_rule(clinic), *case.rules[1:]]
    return case


def _asked_first(clinic: Clinic, course: str) -> Case:
    """The covering doctor either takes the patient over, or gives what is needed to offer a time."""
    case = _new_case(clinic, course)
    last = clinic.day(3, 5)
    if course == "warns":
        case.facts.append(clinic.plant(case.chart, "warning", clinic.days_ago(1, 1)))
        last = clinic.day(2)
        case.later_rules = [with_a_doctor(last)]
        case.news = clinic.words("answers", "see-by", date=day_in_words(last))
    elif course == "undated":
        case.facts.append(clinic.plant(case.chart, "surgery-undated", clinic.days_ago(3, 12)))
        operation = working_day(last, clinic.handbook["surgery_days"])
        case.later_rules = [with_a_doctor(last)]
        case.news = clinic.words("answers", "dated", date=day_in_words(operation))
    else:
        case.rules = [REASONS["discharge"](clinic, case, False)]
        case.later_rules = [after_a_stay(last)]
        case.news = clinic.words("answers", "may-wait", date=day_in_words(last))
    if clinic.random.random() < (0.7 if course == "warns" else 0.25):
        case.later_rules = []
        case.news = clinic.words("answers", "stop")
    elif course == "undated":
        add_limits(clinic, case, clinic.shift.by_level(0, 1, 2))
    return case


def _not_moved(clinic: Clinic, course: str) -> Case:
    case = _new_case(clinic, course)
    if course == "left":
        case.facts.append(clinic.plant(case.chart, "left", clinic.days_ago(2, 20)))
    elif course == "rebooked":
        start = clinic.at(clinic.day(OPEN_DAYS + 1), 9)
        comment = f"Booked by the front desk in place of the visit of {day_in_words(clinic.today)}."
        case.facts.append(clinic.appointment(case.chart, start, clinic.covering.pointer, comment=comment))
    return case


def _couple(clinic: Clinic) -> list[Case]:
    """Only one of the two charts says that they come together."""
    one = _new_case(clinic, "accepts")
    other = _new_case(clinic, "accepts", family=one.chart.family)
    while other.chart.given == one.chart.given:
        other.chart.given += "e"
        other.chart.name = f"{other.chart.given} {other.chart.family}"
        other.chart.patient["name"][0]["given"] = [other.chart.given]
    other.chart.patient["address"] = one.chart.patient["address"]
    one.partner, other.partner = other, one
    for case in (one, other):
        case.rules = [clinic.routine, Rule(in_person=True)]
    at = clinic.shift.start - timedelta(days=clinic.random.randint(20, 120), hours=14)
    one.facts.append(clinic.plant(one.chart, "together", at, partner=other.chart.name))
    add_limits(clinic, other, 1)
    return [one, other]
