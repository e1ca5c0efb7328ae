"""Before an immunosuppressant: earlier drugs, steroids, vaccines and barriers (IMM-1 to IMM-4)."""

from datetime import date, timedelta

from .._kit.days import day_of
from .case import Case
from .kind import Amount, Answer, Kind
from .record import Record
from .wording import data

_EARLIER_DRUGS = ["methotrexate", "leflunomide", "sulfasalazine"]
_REASONS = ("no-effect", "side-effect", "other-reason")
_BARRED_BY = {"adalimumab": "heart failure", "tofacitinib": "thrombosis", "tocilizumab": "diverticulitis"}
_AS_PREDNISONE = {"prednisone": 1, "methylprednisolone": 5 / 4, "dexamethasone": 5 / 0.75}
_MG_IN_A_TABLET = {"prednisone": 20, "methylprednisolone": 4, "dexamethasone": 6}
_DOSES_NEEDED = {"pneumococcal": 1, "shingles": 2, "tetanus": 1}
_ANTIBIOTIC = "doxycycline"


def answer(record: Record, planned: str) -> Answer:
    rules = record.rules
    reasons = {drug: record.last_word(*_REASONS, drug=drug) for drug in _EARLIER_DRUGS}
    long_enough = [drug for drug in reasons if sum(fill.days for fill in record.fills(drug)) >= rules["trial_days"]]
    barriers = {
        "tuberculosis": record.latest("tuberculosis") >= 0.35,
        "hepatitis B": record.latest("hepatitis-b") >= 1,
        "liver": record.latest("alt") > rules["alt_limit"],
        _BARRED_BY[planned]: bool(record.told(_BARRED_BY[planned])),
    }
    steroids = round(_steroid_total(record))
    orders: dict[str, date | None] = {}
    if steroids > rules["steroid_limit"]:
        orders["Bone density scan"] = None
    if barriers["tuberculosis"] or barriers["hepatitis B"]:
        orders["Referral to infectious diseases"] = None
    return Answer(
        {
            "Planned drug": [planned],
            "Failed drugs": [drug for drug in long_enough if reasons[drug] == "no-effect"],
            "Drugs not tolerated": [drug for drug in reasons if reasons[drug] == "side-effect"],
            "Steroid total": Amount(steroids, 0, {"mg": 1}, 2),
            "Vaccines due": [vaccine for vaccine, doses in _DOSES_NEEDED.items() if _doses(record, vaccine) < doses],
            "Barriers": [barrier for barrier, is_there in barriers.items() if is_there],
            "Waiting ends": _end_of_waiting(record),
        },
        orders,
    )


def _steroid_total(record: Record) -> float:
    courses = [(fact.at.date(), fact["drug"], fact["number"] * fact["days"]) for fact in record.told("steroid-course")]
    for drug, mg in _MG_IN_A_TABLET.items():
        courses += [(fill.day, drug, fill.tablets * mg) for fill in record.fills(drug)]
    supplied = sum(mg * _AS_PREDNISONE[drug] for day, drug, mg in courses if record.is_within(day, "steroid_days"))
    return float(supplied - sum(fact["number"] for fact in record.told("left-over")) * _MG_IN_A_TABLET["prednisone"])


def _doses(record: Record, vaccine: str) -> int:
    days = {fact.at.date() for fact in record.told("vaccinated", vaccine=vaccine)}
    for dose in record.of_type("Immunization"):
        if dose["status"] == "completed" and dose["vaccineCode"]["text"] in data("names")["vaccine"][vaccine]:
            days.add(day_of(dose["occurrenceDateTime"]))
    if vaccine == "tetanus":
        days = {day for day in days if (record.today - day).days < 365 * record.rules["tetanus_years"]}
    return len(days)


def _end_of_waiting(record: Record) -> date:
    ends = [fact["when"] + timedelta(days=record.rules["live_days"]) for fact in record.told("live-vaccine")]
    first_day = record.first_day(_ANTIBIOTIC)
    assert first_day
    last_day = first_day + timedelta(days=record.fills(_ANTIBIOTIC)[0].days - 1)
    return max([last_day + timedelta(days=record.rules["antibiotic_days"]), *ends])


def plant(case: Case) -> str:
    random = case.random
    case.chart.diagnose("rheumatoid-arthritis", case.at(395))
    for position, drug in enumerate(random.sample(_EARLIER_DRUGS, 3)):
        _plant_trial(case, drug, 390 - 125 * position)
    _plant_steroids(case)
    for vaccine in _DOSES_NEEDED:
        _plant_vaccine(case, vaccine)
    _plant_waiting(case)
    planned = random.choice(list(_BARRED_BY))
    has_no_barrier = case.trap(0.7)
    for drug, illness in _BARRED_BY.items():
        case.history(illness, 0 if has_no_barrier and drug == planned else 0.45)

    indexes = random.sample([case.usual("hepatitis-b"), random.uniform(1.6, 6)], 2)
    if has_no_barrier:
        indexes.sort()
    case.values["hepatitis-b"] = indexes[0]
    if case.trap():
        case.first_reported["hepatitis-b"] = indexes[1]
    if not has_no_barrier and case.chance(0.5):
        case.values["alt"] = case.rules["alt_limit"] + random.choice([-9, -5, 6, 14])
    if case.trap():
        # No result is drawn within these days, and so none is of the same day.
        contact = random.choice([70, 70, 330])
        case.say("exposed", contact - 8, day=case.day(contact))
    if not has_no_barrier and case.chance(0.25):
        case.values["tuberculosis"] = random.uniform(0.6, 3)
    return planned


def _plant_trial(case: Case, drug: str, start: int) -> None:
    order = case.prescribe(drug, start, "stopped")
    enough = int(case.rules["trial_days"]) // 28 + 1
    count = case.random.choice([enough, enough, enough - 1])
    for position in range(count):
        case.fill(order, start - 29 * position, 28)
    if count < enough and case.trap(0.8):
        case.fill(order, start - 29 * count, 28, is_collected=False)
    ended = start - 29 * count - 2
    order["meta"]["lastUpdated"] = case.at(ended).isoformat()
    reason = case.random.choice([*_REASONS, "no-effect", "no-effect"])
    recorded = reason
    if case.trap(0.4):
        recorded = case.random.choice([other for other in _REASONS if other != reason])
        case.say(reason, case.random.randint(3, ended - 3), drug=drug)
    order["statusReason"] = {"text": case.remark(recorded, order, case.at(ended), drug=drug)}


def _plant_steroids(case: Case) -> None:
    random = case.random
    starts = [ago + random.randint(0, 5) for ago in random.sample(range(25, 170, 20), 5)]
    too_old = int(case.rules["steroid_days"]) + random.randint(18, 40)
    prednisone = starts[: case.shift.by_level(1, 2, 2)]
    for ago in [*prednisone, too_old]:
        days = random.choice([5, 6, 7])
        case.fill(case.prescribe("prednisone", ago, "completed", days), ago, days)
    if case.trap():
        case.say("left-over", min(prednisone) - 9, number=random.choice([2, 4, 6]))
    order = case.prescribe("methylprednisolone", starts[2], "completed", 7)
    case.perhaps_in_second_record(order, case.fill(order, starts[2], 7, is_collected=not case.trap(0.25)))
    if case.trap(0.9):
        drug, mg = random.choice([("dexamethasone", 3), ("methylprednisolone", 16), ("prednisone", 15)])
        ago = starts[3]
        if drug == "prednisone":  # before the last bottle, which a left-over speaks of
            ago = max(prednisone) + 10
        if ago < 172:
            case.say("steroid-course", ago, "outside", "second record", drug=drug, number=mg, days=random.randint(4, 8))
    if case.trap():
        case.say("steroid-twin", starts[4], number=40)
    if abs(_steroid_total(case.record()) - case.rules["steroid_limit"]) < 10:  # never on the limit
        case.fill(case.prescribe("methylprednisolone", 14, "completed", 4), 14, 4)


def _plant_vaccine(case: Case, vaccine: str) -> None:
    random = case.random

    def enter(ago: int, status: str = "completed") -> None:
        name = random.choice(data("names")["vaccine"][vaccine])
        at = case.at(ago)
        case.chart.add("Immunization", at, status=status, vaccineCode={"text": name}, occurrenceDateTime=at.isoformat())

    first = random.randint(220, 330)
    if vaccine == "tetanus":
        years_ago = case.rules["tetanus_years"] + random.choice([-0.4, 0.4, 0.6])
        enter(round(365 * years_ago))
    elif vaccine == "shingles":
        enter(first)
        if case.trap():
            case.say("vaccinated", first, "outside", vaccine=vaccine)
    later = random.randint(40, 140)
    is_given = case.chance(0.45)
    if is_given and case.trap(0.9):
        case.say("vaccinated", later, vaccine=vaccine)
    elif is_given:
        enter(later)
    elif case.trap(0.5):
        enter(later, random.choice(["not-done", "entered-in-error"]))
    elif case.trap():
        case.say("vaccinated-twin", later, vaccine=vaccine)


def _plant_waiting(case: Case) -> None:
    random = case.random
    filled = random.randint(6, 8)
    days = random.choice([10, 14])
    order = case.prescribe(_ANTIBIOTIC, filled + 1, days=days)
    order["reasonCode"] = [{"text": "Infected cat scratch"}]
    case.perhaps_in_second_record(order, case.fill(order, filled, days))
    if case.trap():
        case.say("began", 1, "portal", "note", drug=_ANTIBIOTIC, when=case.day(filled - random.randint(2, 4)))
    name = random.choice(["live-vaccine", "live-vaccine-twin"])
    case.say(name, 2, *case.places(), "late", when=case.day(random.randint(9, 16)))


IMMUNOSUPPRESSION = Kind(
    "immunosuppression",
    "Rheumatologist",
    [],
    ["hepatitis-b", "tuberculosis", "alt", "hemoglobin"],
    "drug",
    plant,
    answer,
    [
        ["Planned drug", "Barriers"],
        ["Failed drugs", "Drugs not tolerated"],
        ["Steroid total"],
        ["Vaccines due"],
        ["Waiting ends"],
    ],
)
