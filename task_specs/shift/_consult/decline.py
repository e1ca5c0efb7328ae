"""Why the kidney function or the platelets fell: the baseline, the onset and the suspects (DEC-1 to DEC-3)."""

from statistics import median

from .case import Case
from .kind import Amount, Answer, Kind
from .record import Record

_DRUGS = {
    "creatinine": ["naproxen", "omeprazole", "lisinopril", "meloxicam", "fenofibrate"],
    "platelets": ["famotidine", "quinine", "hydrochlorothiazide", "allopurinol", "mirtazapine"],
}
_CAN_BE_BOUGHT = ("naproxen", "omeprazole", "famotidine", "quinine")
_DIRECTION = {"creatinine": 1, "platelets": -1}
_REFERRALS = {"creatinine": "Referral to nephrologist", "platelets": "Referral to hematologist"}


def answer(record: Record, test: str) -> Answer:
    results = [result for result in record.results(test) if (record.today - result.day).days <= 365]
    recent = [result for result in results if record.is_within(result.day, "recent_days")]
    baseline = median(result.value for result in results if result not in recent)
    least_change = baseline * record.rules[f"{test}_percent"] / 100
    abnormal = [result for result in recent if (result.value - baseline) * _DIRECTION[test] >= least_change]
    onset = abnormal[0].day
    first_days = {drug: record.first_day(drug) for drug in _DRUGS[test]}
    suspects = [
        drug for drug, day in first_days.items() if day and 0 < (onset - day).days <= record.rules["suspect_days"]
    ]
    return Answer(
        {
            "Test": [test],
            "Baseline": _amount(test, baseline),
            "First abnormal": onset,
            "Latest value": _amount(test, recent[-1].value),
            "Suspects": suspects,
            "Suspects still taken": list(filter(record.takes, suspects)),
        },
        orders={_REFERRALS[test]: None} if recent[-1] in abnormal else {},
        stops=[order for drug in suspects for order in record.orders(drug)],
    )


def _amount(test: str, value: float) -> Amount:
    if test == "creatinine":
        return Amount(value, 2, {"mg/dL": 1, "umol/L": 88.4}, 0.015)
    return Amount(value, 0, {"10*3/uL": 1, "10*9/L": 1, "K/uL": 1, "/uL": 1000}, 0.6)


def plant(case: Case) -> str:
    """Both tests have gone wrong, so the chart does not show which of them is meant."""
    for test in _DRUGS:
        onset = case.random.randint(42, 62)
        _plant_series(case, test, onset)
        _plant_drugs(case, test, onset)
    return case.random.choice(list(_DRUGS))


def _plant_series(case: Case, test: str, onset: int) -> None:
    random = case.random
    baseline = case.usual(test)
    change = _DIRECTION[test] * baseline * case.rules[f"{test}_percent"] / 100
    shares = case.shift.by_level([0.93, 1, 1.08], [0.87, 0.93, 1, 1.07, 1.13], [0.87, 0.93, 1, 1.07, 1.13])
    for share, ago in zip(shares, random.sample(range(135, 350, 12), len(shares)), strict=True):
        case.result(test, ago, baseline * share, is_hidden=share >= 1 and case.trap(0.5))
    if case.trap():
        case.void_result(test, random.randrange(141, 340, 12), baseline * 0.8)

    case.result(test, random.randint(84, 92), baseline + 0.2 * change)
    if case.trap():
        case.void_result(test, onset + random.randint(11, 18), baseline + 1.3 * change)
    if case.trap(0.8):
        case.result(test, onset + random.randint(5, 9), baseline + 0.85 * change)
    case.result(test, onset, baseline + 1.14 * change, is_hidden=case.trap(0.7))
    case.result(test, random.randint(24, 32), baseline + 1.35 * change)
    now = random.sample([baseline + random.uniform(1.2, 1.4) * change, baseline + random.uniform(0.4, 0.8) * change], 2)
    case.values[test] = now[0]
    if case.trap():
        case.first_reported[test] = now[1]


def _plant_drugs(case: Case, test: str, onset: int) -> None:
    random = case.random
    window = int(case.rules["suspect_days"])
    for position, drug in enumerate(random.sample(_DRUGS[test], case.shift.by_level(2, 3, 5))):
        inside = onset + random.randint(3, window - 3)
        earlier = onset + window + random.randint(3, 10)
        is_suspect = position == 0 or case.chance(0.35)
        if not case.trap(0.9):
            case.supply(drug, inside if is_suspect else random.choice([earlier, onset - 5]))
        elif is_suspect:
            _plant_hidden_suspect(case, drug, inside, earlier)
        else:
            _plant_false_suspect(case, drug, inside, onset)
        if is_suspect and case.trap(0.4):
            case.say("stopped", random.randint(3, 12), *case.places(), "late", drug=drug)


def _plant_hidden_suspect(case: Case, drug: str, inside: int, earlier: int) -> None:
    if drug in _CAN_BE_BOUGHT and case.chance(0.7):
        case.say("bought", case.random.randint(16, 30), drug=drug, when=case.day(inside))
    elif case.chance(0.5):
        case.fill(case.supply(drug, inside, ordered=earlier), earlier, 90, is_collected=False)
    else:
        case.fill(case.prescribe(drug, earlier), earlier, 90)
        case.say("began", case.random.randint(32, 40), drug=drug, when=case.day(inside))
        case.fill(case.record().orders(drug)[0], 14, 90)


def _plant_false_suspect(case: Case, drug: str, inside: int, onset: int) -> None:
    way = case.random.choice(["renewed", "begun later", "never collected"])
    if way == "renewed":
        old = case.prescribe(drug, inside + 90, "completed")
        case.perhaps_in_second_record(old, case.fill(old, inside + 90, 90))
        case.supply(drug, inside)
    elif way == "begun later":
        case.supply(drug, inside)
        case.say("began", case.random.randint(16, 30), drug=drug, when=case.day(onset - case.random.randint(3, 8)))
    else:
        case.fill(case.prescribe(drug, inside), inside, 90, is_collected=False)


DECLINE = Kind(
    "decline",
    "Internist",
    [],
    ["creatinine", "platelets", "hemoglobin", "alt"],
    "series",
    plant,
    answer,
    [["Test", "Latest value"], ["Baseline"], ["First abnormal"], ["Suspects"], ["Suspects still taken"]],
    planted_tests=2,
)
