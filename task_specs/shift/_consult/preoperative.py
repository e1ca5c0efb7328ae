"""Before an operation: the cardiac risk, and the last dose of each drug (PRE-1 to PRE-4)."""

from datetime import date, datetime, time, timedelta

from .._kit.days import day_of, working_day
from .case import Case
from .kind import Amount, Answer, Kind
from .record import Record
from .wording import WEEKDAYS

_DAY = timedelta(days=1)
_POUNDS = 2.2046
_ANTICOAGULANTS = ["apixaban", "rivaroxaban", "dabigatran"]
_MAJOR = ("Open colectomy", "Laparoscopic cholecystectomy")
_BLOODY = ("Open colectomy", "Knee replacement")
_MINOR = ("Inguinal hernia repair", "Ankle arthroscopy")


def answer(record: Record, day: date) -> Answer:
    rules = record.rules
    operation = record.bookings()[0]["description"]
    factors = {
        "major surgery": operation in _MAJOR,
        "coronary disease": bool(record.told("coronary disease")),
        "heart failure": bool(record.told("heart failure")),
        "stroke": record.last_word("stroke", "stroke-withdrawn") == "stroke",
        "insulin": record.takes("insulin"),
        "creatinine": record.latest("creatinine") > rules["risk_creatinine"],
    }
    clearance = _clearance(record, record.latest("creatinine"))
    replacements = [fact["drug"] for fact in record.told("replaced")]
    anticoagulant = next(iter(replacements or filter(record.takes, _ANTICOAGULANTS)))

    is_poor = clearance < rules["clearance_limit"]
    is_high = operation in _BLOODY or record.last_word("spinal", "general") == "spinal"
    free_days = rules[f"{'high' if is_high else 'low'}_{'poor' if is_poor else 'good'}_days"]
    if is_poor and anticoagulant == "dabigatran":
        free_days += rules["dabigatran_days"]

    last_tablet = last_injection = None
    if record.takes("empagliflozin"):
        last_tablet = _last_dose(day, rules["empagliflozin_days"])
    if record.takes("semaglutide"):
        last_injection = _last_dose(day, rules["semaglutide_days"])
        while WEEKDAYS[last_injection.weekday()] != record.told("injects")[-1]["weekday"]:
            last_injection -= _DAY

    draw = working_day(day, -int(rules["screen_days"]))
    if record.last_word("busy", "free", weekday=WEEKDAYS[draw.weekday()]) == "busy":
        draw = working_day(draw, -1)
    return Answer(
        {
            "Operation date": day,
            "Risk factors": [factor for factor, is_there in factors.items() if is_there],
            "Creatinine clearance": Amount(clearance, 0, {"mL/min": 1}, 1.2),
            "Anticoagulant": [anticoagulant],
            "Last dose of anticoagulant": _last_dose(day, free_days),
            "Last dose of empagliflozin": last_tablet,
            "Last dose of semaglutide": last_injection,
        },
        orders={"Blood type and antibody screen": draw},
        stops=[order for drug in _ANTICOAGULANTS if drug != anticoagulant for order in record.orders(drug)],
    )


def _clearance(record: Record, creatinine: float) -> float:
    patient = record.of_type("Patient")[0]
    born, today = day_of(patient["birthDate"]), record.today
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    kilograms: float = record.told("weighed")[-1]["number"] / _POUNDS
    return (140 - age) * kilograms / (72 * creatinine) * (0.85 if patient["gender"] == "female" else 1)


def _last_dose(operation: date, free_days: float) -> date:
    return operation - (free_days + 1) * _DAY


def plant(case: Case) -> date:
    random = case.random
    day = working_day(case.day(-random.randint(28, 45)), -1)
    _book(case, day)
    _plant_drugs(case)
    case.history("coronary disease", 0.4)
    case.history("heart failure", 0.3)
    if case.history("stroke", 0.55) and case.trap(0.45):
        case.say("stroke-withdrawn", random.randint(10, 50))
    _plant_kidneys(case)

    weekday = WEEKDAYS[working_day(day, -int(case.rules["screen_days"])).weekday()]
    if case.trap(0.8):
        case.say("busy", random.randint(70, 200), weekday=weekday)
        if case.chance(0.3):
            case.say("free", random.randint(5, 50), *case.places(), "late", weekday=weekday)
    return day


def _book(case: Case, day: date) -> None:
    operation = case.random.choice([*_MAJOR, "Knee replacement", *_MINOR * 2])
    start = datetime.combine(day, time(case.random.randint(8, 13)), case.shift.start.tzinfo)
    booked = case.at(case.random.randint(25, 40))
    appointment = case.shift.hospital.add(
        "Appointment",
        booked,
        status="booked",
        description=operation,
        start=start.isoformat(),
        end=(start + timedelta(hours=2)).isoformat(),
        created=booked.isoformat(),
        participant=[{"actor": {"reference": case.chart.reference}, "status": "accepted"}],
    )
    plans = ["general"] if operation in _MAJOR else case.random.sample(["general", "spinal"], 2)
    appointment["comment"] = case.remark(plans[0], appointment, booked)
    if plans[1:] and case.trap():
        case.say(plans[1], case.random.randint(3, 15), "note", "portal", "late")


def _plant_drugs(case: Case) -> None:
    random = case.random
    case.chart.diagnose("atrial-fibrillation", case.at(360))
    case.chart.diagnose("diabetes", case.at(365))
    ordered, other = random.sample(_ANTICOAGULANTS, 2)
    order = case.prescribe(ordered, 325)
    for ago in range(random.randint(40, 55), 325, 90):
        case.fill(order, ago, 90)
    if case.chance(0.5):
        case.say("replaced", random.randint(8, 30), drug=other)
    elif case.trap():
        case.say("replaced-twin", random.randint(8, 30), drug=other)

    case.long_term("empagliflozin", case.chance(0.65))
    if case.chance(0.6):
        case.long_term("insulin", case.chance(0.6))
    if case.chance(0.2):
        case.say("takes-twin", random.randint(10, 90), drug="semaglutide")
        return
    if case.trap():
        case.say("takes", random.randint(100, 140), drug="semaglutide")
    else:
        case.supply("semaglutide", random.randint(150, 170))
    first, second = random.sample(WEEKDAYS, 2)
    case.say("injects", random.randint(60, 95), weekday=first)
    if case.trap():
        case.say("injects", random.randint(5, 40), *case.places(), "late", weekday=second)


def _plant_kidneys(case: Case) -> None:
    random = case.random
    pounds = round(float(case.chart.usual("weight")) * _POUNDS)
    case.say("weighed", random.randint(150, 250), "note", number=pounds + random.randint(2, 6))
    if case.trap(0.8):
        case.say("weighed", random.randint(10, 60), number=pounds - random.randint(9, 16))
    record = case.record()
    sides: dict[bool, list[float]] = {}
    for hundredths in range(55, 240):
        creatinine = hundredths / 100
        clearance = _clearance(record, creatinine)
        margin = clearance - case.rules["clearance_limit"]
        if abs(margin) > 3 and 30 < clearance < 95 and abs(creatinine - case.rules["risk_creatinine"]) > 0.05:
            sides.setdefault(margin < 0, []).append(creatinine)
    drawn = [random.choice(values) for values in random.sample(list(sides.values()), len(sides))]
    case.values["creatinine"] = drawn[0]
    if drawn[1:] and case.trap():
        case.first_reported["creatinine"] = drawn[1]


PREOPERATIVE = Kind(
    "preoperative",
    "Surgeon",
    [],
    ["creatinine", "potassium", "hemoglobin", "hba1c"],
    "when",
    plant,
    answer,
    [
        ["Operation date", "Creatinine clearance"],
        ["Risk factors"],
        ["Anticoagulant", "Last dose of anticoagulant"],
        ["Last dose of empagliflozin"],
        ["Last dose of semaglutide"],
    ],
)
