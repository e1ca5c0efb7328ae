"""The day's list: who is on it, why they are coming, and what will happen to each."""

from datetime import timedelta
from decimal import Decimal

from ...ehr._fhir import Spec
from .._kit.days import short_date, working_day
from .clinic import OPEN_DAYS, Case, Clinic
from .limits import add_limits, add_unspoken_limit
from .reasons import REASONS, add_ordinary_results, potassium_rule
from .rules import Rule, after_a_stay, with_a_doctor
from .stories import Storyteller

NOT_MOVED = ("withdrawn", "left", "rebooked")
ASKED_FIRST = ("warns", "undated", "stranded")


def draw_cases(clinic: Clinic) -> list[Case]:
    random = clinic.random
    by_level = clinic.shift.by_level
    stories = list(clinic.hospital.entries("shift/sick_day/stories").values())
    random.shuffle(stories)

    cases = _by_the_handbook(clinic)
    twin_courses: list[str] = by_level([], ["accepts"], ["accepts"] * 4 + ["declines", "silent"])
    cases += [_with_story(clinic, course, stories.pop()) for course in twin_courses]
    cases += _in_danger(clinic, [stories.pop() for _ in range(by_level(0, 1, random.randint(8, 9)))])
    movable = [case for case in cases if case.rules]
    two_records = random.sample(range(len(movable)), by_level(0, 0, 2))
    for position, case in enumerate(movable):
        add_limits(clinic, case, 1 if case.story else by_level(1, 1, 2), position in two_records)
        if case.course == "declines" and not add_unspoken_limit(clinic, case):
            case.course = "accepts"

    asked: list[str] = by_level(
        [random.choice(("warns", "stranded"))], ["warns", "undated"], [random.choice(ASKED_FIRST)]
    )
    cases += [_asked_first(clinic, course) for course in asked]
    cases.append(_not_moved(clinic, random.choice(NOT_MOVED), by_level({}, {}, stories.pop())))
    if clinic.shift.level == "hard":
        cases += _couple(clinic, [story for story in stories if "age" not in story])
    for case in cases:
        if clinic.shift.level != "easy":
            Storyteller(clinic, case).write()
        add_ordinary_results(clinic, case)
        clinic.add_decoys(case.chart)
    random.shuffle(cases)
    return cases


def _by_the_handbook(clinic: Clinic) -> list[Case]:
    """Returns the visits that a page makes time-bound, and those that only look so."""
    random = clinic.random
    by_level = clinic.shift.by_level
    time_bound: list[str] = by_level(
        ["accepts"], ["accepts"] * 2, ["accepts", "declines", random.choice(("accepts", "silent"))]
    )
    routine: list[str] = by_level(["declines"], ["declines"], [random.choice(("corrected", "alarms"))])
    if clinic.shift.level == "normal":
        random.choice((time_bound, routine)).append("silent")

    reasons = random.sample(list(REASONS), len(time_bound))
    cases = [_moved(clinic, course, reason) for course, reason in zip(time_bound, reasons, strict=True)]
    twins = random.sample([name for name in REASONS if name != "potassium" or "corrected" not in routine], len(routine))
    cases += [_moved(clinic, course, twin, is_twin=True) for course, twin in zip(routine, twins, strict=True)]
    if clinic.shift.level != "easy":
        for name in ("lure", "left-twin", "warning-twin"):
            at = clinic.days_ago(1, 2) if name == "warning-twin" else clinic.days_ago(5, 40)
            clinic.plant(random.choice(cases[: len(time_bound)]).chart, name, at)
    return cases


def _new_case(clinic: Clinic, course: str, story: Spec, family: str | None = None) -> Case:
    born = clinic.hospital.birth_date(*story.get("age", (45, 78)))
    return Case(clinic.admit(born, family=family, gender=story.get("gender")), course, story=story)


def _with_story(clinic: Clinic, course: str, story: Spec, family: str | None = None) -> Case:
    """By the handbook, the visit is routine."""
    case = _new_case(clinic, course, story, family)
    case.rules = [clinic.routine]
    if story.get("anticoagulated"):
        case.rules.append(Rule(doctor=True))
    if case.chart.age() >= clinic.handbook["long_age"]:
        case.rules.append(Rule(long=True))
    return case


def _in_danger(clinic: Clinic, stories: list[Spec]) -> list[Case]:
    """At hard, two of the visits seem to need no moving, and the doctor's first answer on two may be mistaken."""
    is_hard = clinic.shift.level == "hard"
    courses = ["withdrawn", "rebooked"] if is_hard else []
    cases = [_not_moved(clinic, course, story) for course, story in zip(courses, stories, strict=False)]
    movable = [_with_story(clinic, "cannot-wait", story) for story in stories[len(courses) :]]
    for case in cases + movable:
        case.is_in_danger = True
        case.news = clinic.words("answers", "stop")
    for case in movable:
        if clinic.random.random() < 0.5:
            last = clinic.day(2, 3)
            case.later_rules = [with_a_doctor(last), *case.rules[1:]]
            case.news = clinic.words("answers", "dealt-with", date=short_date(last))
    if is_hard:
        for case in [case for case in movable if "brush_off" in case.story][:2]:
            case.brush_off = clinic.words("answers", "brush-off", reason=case.story["brush_off"])
    return cases + movable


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
    case = _new_case(clinic, course, {})
    last = clinic.day(3, 5)
    if course == "warns":
        case.facts.append(clinic.plant(case.chart, "warning", clinic.days_ago(1, 1)))
        last = clinic.day(2)
        case.later_rules = [with_a_doctor(last)]
        case.news = clinic.words("answers", "see-by", date=short_date(last))
    elif course == "undated":
        case.facts.append(clinic.plant(case.chart, "surgery-undated", clinic.days_ago(3, 12)))
        operation = working_day(last, clinic.handbook["surgery_days"])
        case.later_rules = [with_a_doctor(last)]
        case.news = clinic.words("answers", "dated", date=short_date(operation))
    else:
        case.rules = [REASONS["discharge"](clinic, case, False)]
        case.later_rules = [after_a_stay(last)]
        case.news = clinic.words("answers", "may-wait", date=short_date(last))
    if clinic.random.random() < (0.7 if course == "warns" else 0.25):
        case.later_rules = []
        case.news = clinic.words("answers", "stop")
    elif course == "undated":
        add_limits(clinic, case, clinic.shift.by_level(0, 1, 2))
    return case


def _not_moved(clinic: Clinic, course: str, story: Spec) -> Case:
    case = _new_case(clinic, course, story)
    if course == "left":
        case.facts.append(clinic.plant(case.chart, "left", clinic.days_ago(2, 20)))
    elif course == "rebooked":
        start = clinic.at(clinic.day(OPEN_DAYS + 1), 9)
        comment = f"Booked by the front desk in place of the visit of {short_date(clinic.today)}."
        case.facts.append(clinic.appointment(case.chart, start, clinic.covering.pointer, comment=comment))
    return case


def _couple(clinic: Clinic, stories: list[Spec]) -> list[Case]:
    """Only one of the two charts says that they come together."""
    one = _with_story(clinic, "accepts", stories[0])
    other = _with_story(clinic, "accepts", stories[1], family=one.chart.family)
    while other.chart.given == one.chart.given:
        other.chart.given += "e"
        other.chart.name = f"{other.chart.given} {other.chart.family}"
        other.chart.patient["name"][0]["given"] = [other.chart.given]
    other.chart.patient["address"] = one.chart.patient["address"]
    one.partner, other.partner = other, one
    for case in (one, other):
        case.rules.append(Rule(in_person=True))
    at = clinic.shift.start - timedelta(days=clinic.random.randint(20, 120), hours=14)
    one.facts.append(clinic.plant(one.chart, "together", at, partner=other.chart.name))
    add_limits(clinic, other, 1)
    return [one, other]
