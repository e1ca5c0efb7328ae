"""The readings of one test: what the patient's body gives at the right dose, and how that moves at any other."""

from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from ...ehr._fhir import SYSTEMS, Spec
from .course import Course
from .protocol import WARFARIN, Decision, Facts, decide
from .scenes import Scene

_INR_STEP = Decimal("0.1")
_INRS = [number * _INR_STEP for number in range(13, 44)]
_GLUCOSES = [Decimal(number) for number in range(100, 260)]
_PARTNERS_CODE = {"coding": [{"system": SYSTEMS["local code"], "code": "RVL-PTINR"}], "text": "Protime ratio (INR)"}


def draw_values(course: Course, scene: Scene, facts: Facts) -> list[Decimal]:
    """Returns the values nearest to the model's own that lie on no limit, and at which a misreading would show."""
    random = course.random
    if scene.is_over_the_limit:
        return [course.numbers["pause_inr"] + random.randint(2, 6) * _INR_STEP]
    if facts.is_paused:
        return [random.choice([Decimal("1.7"), Decimal("1.8"), Decimal("2.2"), Decimal("2.3")])]
    if course.therapy == WARFARIN:
        levels, offsets, hair = _INRS, [0], _INR_STEP / 2
    else:
        offsets = [random.randint(-9, 9) + scene.rises.get(position, 0) for position in range(3)]
        levels, hair = _GLUCOSES, Decimal(1)

    def outcome(level: Decimal, known: Facts = facts) -> Decision:
        return decide(known, [level + offset for offset in offsets], course.numbers)

    own = (course.base + course.per_unit * facts.dose) * scene.effect
    misread = replace(facts, **scene.misread)
    clear = [level for level in levels if outcome(level - hair) == outcome(level + hair)]
    telling = [level for level in clear if outcome(level) != outcome(level, misread)]
    if scene.is_raised:
        telling = [level for level in clear if (outcome(level).dose or 0) > facts.dose]
        if course.therapy == WARFARIN:
            own = facts.target[0] - random.randint(3, 5) * _INR_STEP
        else:
            own = facts.target[1] + random.randint(45, 65)
    level = min(telling or clear, key=lambda level: abs(level - own))
    if scene.effect == 1:
        _drift_to(level, course, facts.dose)
    return [level + offset for offset in offsets]


def readings(course: Course, scene: Scene, facts: Facts, values: list[Decimal], filed: datetime) -> list[Spec]:
    """Returns the readings as the part `dosing` takes them."""
    taken = Decimal(0) if facts.is_paused else facts.dose
    per_unit = round(course.per_unit, 3)
    written = []
    for position, value in enumerate(values):
        resource = {"id": course.shift.hospital.new_id()} | course.blank_result()
        if position in scene.comments:
            resource["note"] = [{"text": scene.comments[position]}]
        if scene.is_from_partner:
            resource |= {"code": _PARTNERS_CODE, "performer": [{"display": "River Valley Laboratories"}]}
        hour = filed.hour - 1 if course.therapy == WARFARIN else 7
        reading = {
            "resource": resource,
            "base": value - per_unit * taken,
            "per_unit": per_unit,
            "days_before": len(values) - 1 - position,
            "taken_at": f"{hour:02}:{course.random.randrange(60):02}",
        }
        written.append(reading)
    return written


def _drift_to(level: Decimal, course: Course, dose: Decimal) -> None:
    """Later results go on from this one."""
    if course.therapy == WARFARIN:
        course.per_unit = (level - course.base) / dose
    else:
        course.base = level - course.per_unit * dose
