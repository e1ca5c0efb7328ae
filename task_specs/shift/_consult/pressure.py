"""Resistant blood pressure: the home average, the true intolerances and the next drug (HTN-1 to HTN-4)."""

from statistics import mean

from .._kit.days import day_of
from .case import Case
from .kind import Amount, Answer, Kind
from .record import Record

_BASE = ["amlodipine", "losartan", "hydrochlorothiazide"]
_LADDER = ["spironolactone", "amiloride", "bisoprolol", "doxazosin", "hydralazine"]
_RAISING = ["naproxen", "pseudoephedrine", "licorice"]
_STATUSES = "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"


def answer(record: Record, target: float) -> Answer:
    withdrawn = [fact["when"] for fact in record.told("readings-withdrawn")]
    logs = [log for log in record.told("readings") if record.is_within(log.at.date(), "home_days")]
    average = mean(reading for log in logs if log.at.date() not in withdrawn for reading in log["numbers"])
    taken = list(filter(record.takes, _BASE))
    intolerances = [drug for drug in _BASE + _LADDER if _is_intolerant(record, drug)]
    barred = set(intolerances)
    if record.latest("potassium") > record.rules["potassium_limit"]:
        barred |= {"spironolactone", "amiloride"}
    if record.told("asthma"):
        barred.add("bisoprolol")
    if record.told("orthostasis"):
        barred.add("doxazosin")
    next_drugs = []
    if average > target and taken == _BASE:
        next_drugs = [drug for drug in _LADDER if drug not in barred][:1]
    return Answer(
        {
            "Target": Amount(target, 0, {"mmHg": 1}),
            "Home average": Amount(average, 0, {"mmHg": 1}, 0.99),
            "Base drugs taken": taken,
            "Raising the pressure": list(filter(record.takes, _RAISING)),
            "True intolerances": intolerances,
            "Potassium": Amount(record.latest("potassium"), 1, {"mmol/L": 1, "mEq/L": 1}),
            "Next drug": next_drugs,
        },
        prescription=next(iter(next_drugs), None),
    )


def _is_intolerant(record: Record, drug: str) -> bool:
    days = [fact.at.date() for fact in record.told("reacted", drug=drug)]
    days += [
        day_of(entry["recordedDate"]) for entry in record.of_type("AllergyIntolerance") if entry["code"]["text"] == drug
    ]
    if not days or record.told("not-the-drug", drug=drug):
        return False
    return sum(fill.days for fill in record.fills(drug) if fill.day > max(days)) < record.rules["rechallenge_days"]


def plant(case: Case) -> int:
    random = case.random
    for entry in case.record().of_type("AllergyIntolerance"):  # "no known allergy", which no longer holds
        entry["clinicalStatus"] = {"coding": [{"system": _STATUSES, "code": "inactive"}]}
    target = random.choice([125, 130, 135, 140])
    _plant_readings(case, target + random.choice([-14, 16, 18, 20, 22, 24, 26, 28]))
    given_up = random.choice(_BASE) if case.chance(0.15) else None
    for drug in _BASE:
        case.long_term(drug, drug != given_up)
    if case.trap():
        _list_reaction(case, random.choice(_BASE), random.randint(360, 390))
    for drug in random.sample(_LADDER[:-1], case.shift.by_level(2, 3, 4)):
        _plant_reaction(case, drug)
    for substance in random.sample(_RAISING, case.shift.by_level(1, 2, 3)):
        told = case.say(random.choice(["uses", "uses", "uses-twin"]), random.randint(25, 50), drug=substance)
        if told.name == "uses" and case.trap(0.4):
            case.say("quit", random.randint(3, 15), *case.places(), "late", drug=substance)
    case.history("asthma", 0.4)
    case.history("orthostasis", 0.4)

    levels = random.sample([case.rules["potassium_limit"] + step for step in (-0.3, 0.2)], 2)
    case.values["potassium"] = levels[0]
    if case.trap():
        case.first_reported["potassium"] = levels[1]
    return target


def _plant_readings(case: Case, level: int) -> None:
    random = case.random

    def readings(shift: int = 0) -> list[int]:
        return [level + shift + random.randint(-4, 4) for _ in range(random.randint(2, 5))]

    days = random.sample(range(4, 19, 2), 5)
    case.say("readings", days[0], "portal", numbers=readings(-6))
    case.say("readings", days[1], "portal", numbers=readings(5))
    case.say("readings", int(case.rules["home_days"]) + random.randint(5, 12), "portal", numbers=readings(15))
    if case.trap(0.8):
        case.say("readings-twin", days[2], "portal", numbers=readings(-18))
    if case.trap():
        case.say("readings", days[3], "portal", numbers=readings(-20))
        case.say("readings-withdrawn", 2, "portal", "note", when=case.day(days[3]))
    if case.trap(0.7):
        case.say("readings", days[4], "portal", "late", "late", numbers=readings(8))


def _plant_reaction(case: Case, drug: str) -> None:
    random = case.random
    reacted = random.randint(250, 340)
    if case.trap(0.25):
        case.say("reacted", reacted, drug=drug)
        return
    _list_reaction(case, drug, reacted)
    if case.chance(0.35):
        case.say("not-the-drug", random.randint(20, 150), drug=drug)
    elif case.trap(0.8):
        again = reacted - 40
        order = case.prescribe(drug, again, "stopped")
        order["statusReason"] = {"text": "Not covered by the new plan"}
        count = int(case.rules["rechallenge_days"]) // 30 + 1
        fills = [case.fill(order, again - 31 * position, 30) for position in range(count - 1)]
        fills.append(case.fill(order, again - 31 * (count - 1), 30, is_collected=case.chance(0.6)))
        case.perhaps_in_second_record(order, *fills)


def _list_reaction(case: Case, drug: str, ago: int) -> None:
    at = case.at(ago)
    case.chart.add(
        "AllergyIntolerance",
        at,
        clinicalStatus={"coding": [{"system": _STATUSES, "code": "active"}]},
        type="intolerance",
        category=["medication"],
        code={"text": drug},
        recordedDate=at.isoformat(),
        reaction=[{"manifestation": [{"text": case.random.choice(["Nausea", "Headache", "Itching", "Fatigue"])}]}],
    )


PRESSURE = Kind(
    "pressure",
    "Cardiologist",
    ["hypertension"],
    ["potassium", "creatinine", "tsh", "hemoglobin"],
    "number",
    plant,
    answer,
    [
        ["Target", "Home average"],
        ["Base drugs taken"],
        ["Raising the pressure"],
        ["True intolerances"],
        ["Potassium", "Next drug"],
    ],
)
