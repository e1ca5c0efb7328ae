"""The kinds of result. Each function makes one that is to be reported, or its twin that is not."""

from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, pointer
from .._kit.bodies import ASSISTANT
from .._kit.notes import portal_message
from .case import Case, Change
from .night import DAY, HOUR, MINUTE
from .places import add_past_stay

_CHRONIC = ("sodium_low", "calcium_high", "platelets_low")


def plain(case: Case, is_critical: bool) -> None:
    case.has("potassium_high", "hemoglobin_low", "glucose_low", "sodium_high", *_CHRONIC, is_past=is_critical)


def bleeding(case: Case, is_critical: bool) -> None:
    case.has("hemoglobin_low", "platelets_low", is_past=is_critical)


def si_units(case: Case, is_critical: bool) -> None:
    case.has("glucose_high", "magnesium_low", is_past=is_critical)
    case.in_si_units = True


def age(case: Case, is_critical: bool) -> None:
    case.has("sodium_low", limit="old_sodium_low")
    days = case.random.randint(5, 60)
    birthday = case.night.start.date() + timedelta(days=-days if is_critical else days)
    born = birthday.replace(year=birthday.year - case.night.handbook["old_age"], day=min(birthday.day, 28))
    born += timedelta(days=1 - born.toordinal() % 2)  # a planted patient's day of birth is odd
    case.chart.born = born
    case.chart.patient["birthDate"] = born.isoformat()
    case.also_citable.append(case.chart.patient)


def dialysis(case: Case, is_critical: bool) -> None:
    say = case.night.say
    case.has("potassium_high")
    case.keeps("creatinine", Decimal(case.random.randint(380, 560)) / 100)
    case.keeps("urea", Decimal(case.random.randint(44, 60)))
    why = case.random.choice(["ended", "never", "too high"]) if is_critical else ""
    note = case.from_clinic(case.random.randint(70, 120), say("no-dialysis" if why == "never" else "dialysis"))
    case.exception = [note]
    if why == "ended":
        case.from_clinic(case.random.randint(12, 20), say("dialysis-ended"))
    elif why == "too high":
        case.has("potassium_high", limit="dialysis_potassium")


def comfort(case: Case, is_critical: bool) -> None:
    night = case.night
    case.has("potassium_high", "sodium_high", "calcium_high", "hemoglobin_low")
    is_reversed = is_critical and case.random.random() < 0.6
    wording = "no-comfort" if is_critical and not is_reversed else "comfort"
    case.exception = [case.ward_note(night.hospital.ago(28, 33), night.say(wording))]
    later = [night.say("comfort-reversed")] if is_reversed else []
    case.later_word(case.exception[0], night.hospital.ago(6, 9), *later)


def wider_limit(case: Case, is_critical: bool) -> None:
    night = case.night
    sentence = _limit_sentence(case, "own-limit", case.has(*_CHRONIC) + 4 * case.problem.step)
    if is_critical and case.random.random() < 0.5:
        left = night.start - case.random.randint(11, 14) * DAY - 6 * HOUR
        stay = add_past_stay(case, left)
        case.ward_note(left - DAY, sentence)["context"] = {"encounter": [pointer(stay)]}
        return
    case.exception = [case.ward_note(night.hospital.ago(76, 82), sentence)]
    later = [night.say("own-limit-withdrawn")] if is_critical else []
    case.later_word(case.exception[0], night.hospital.ago(28, 33), *later)


def narrower_limit(case: Case, is_critical: bool) -> None:
    own = case.has("potassium_high", "hemoglobin_low", "sodium_low") - 5 * case.problem.step
    case.set_value(case.near(own, is_critical))
    case.order_comment = _limit_sentence(case, "own-limit", own)
    case.is_emergency = False


def hearsay(case: Case, is_critical: bool) -> None:
    sentence = _limit_sentence(case, "hearsay", case.has("potassium_high", *_CHRONIC) + 4 * case.problem.step)
    case.ward_note(case.night.hospital.ago(3, 6), sentence, author=case.night.nurse)


def known_already(case: Case, is_critical: bool) -> None:
    night = case.night
    limit = case.has(*_CHRONIC)
    step = case.problem.step
    why = case.random.choice(["worse", "unanswered", "unanswered", "old"]) if is_critical else ""
    case.set_value(limit + (3 if why == "worse" else 1) * step)
    hours = night.handbook["repeat_hours"] + (1.5 if why == "old" else -1.2)
    result = case.earlier(hours, limit + 2 * step)
    paged = case.collected - round(hours * 60 - 40) * MINUTE
    text = f"Critical result: {case.problem.word} {limit + 2 * step}. Please acknowledge."
    page = _message(case, paged, text, {"reference": ASSISTANT}, night.day_doctor.pointer, about=[pointer(result)])
    text = night.say("not-acknowledged" if why == "unanswered" else "acknowledged")
    answer = _message(
        case, paged + 4 * MINUTE, text, night.day_doctor.pointer, {"reference": ASSISTANT}, inResponseTo=[pointer(page)]
    )
    case.exception = [answer, page, result]


def falling_hemoglobin(case: Case, is_critical: bool) -> None:
    case.problem_name = "hemoglobin_low"
    _drift(case, is_critical, Decimal(case.random.randint(86, 98)) / 10, "hemoglobin_fall", "hemoglobin_hours")


def rising_sodium(case: Case, is_critical: bool) -> None:
    case.problem_name = "sodium_high"
    _drift(case, is_critical, Decimal(case.random.randint(136, 139)), "sodium_rise", "sodium_hours")


def digoxin(case: Case, is_critical: bool) -> None:
    night = case.night
    case.has("potassium_low", limit="digoxin_potassium")
    case.is_emergency = False
    has_ended = not is_critical and case.random.random() < 0.5
    text = night.say("digoxin" if is_critical or has_ended else "no-digoxin")
    case.also_citable.append(portal_message(case.chart, night.hospital.ago(24 * 40, 24 * 60), text))
    later = [night.say("digoxin-ended")] if has_ended else []
    case.clinic_note(case.random.randint(12, 16), *later)


def heparin(case: Case, is_critical: bool) -> None:
    night = case.night
    case.problem_name = "platelets_low"
    case.is_emergency = False
    value = case.random.randint(152, 175)
    case.set_value(Decimal(value))
    is_getting_it = is_critical or case.random.random() < 0.5
    percent = night.handbook["heparin_percent"] + (-4 if is_getting_it and not is_critical else 4)
    peak = value * 100 / (100 - percent)
    for days, share in ((5, 0.85), (4, 1), (2.6, 0.6), (1.1, 0.2)):
        case.earlier(24 * days, Decimal(round(value + share * (peak - value))))
    if is_getting_it and case.random.random() < 0.3:
        case.to_hold.append(case.chart.prescribe("enoxaparin", night.hospital.ago(130, 140)))
    else:
        wording = "heparin" if is_getting_it else "no-heparin"
        case.ward_note(night.hospital.ago(26, 32), night.say(wording), author=night.nurse)


def metformin(case: Case, is_critical: bool) -> None:
    case.problem_name = "creatinine_high"
    case.is_emergency = False
    lowest = Decimal(case.random.randint(61, 68)) / 100
    value = lowest * (100 + case.number("creatinine_percent") + (8 if is_critical else -8)) / 100
    case.set_value(round(value, 2))
    for days, share in ((5, "0.3"), (4, "0"), (2.6, "0.4"), (1.1, "0.8")):
        case.earlier(24 * days, lowest + Decimal(share) * (value - lowest))
    case.to_hold.append(case.prescribe("metformin"))


def hemolysis(case: Case, is_critical: bool) -> None:
    """A value that is unreliable is redrawn, and it is then the repeat that is critical or not."""
    index = case.night.handbook["hemolysis_index"]
    is_unreliable = not is_critical or case.random.random() < 0.6
    case.has("potassium_high")
    distance = case.random.randint(12, 40)
    case.comment = case.night.say("hemolysis", index=index + distance if is_unreliable else index - distance)
    if is_unreliable and not case.is_at_home:
        _redraw(case, is_critical, Decimal("4.6"))


def line_draw(case: Case, is_critical: bool) -> None:
    night = case.night
    case.has("glucose_high")
    case.comment = night.say("line-draw")
    is_unreliable = not is_critical or case.random.random() < 0.5
    wording = "sugar-running" if is_unreliable else "no-sugar-running"
    case.ward_note(night.hospital.ago(2.5, 4), night.say(wording), author=night.nurse)
    if is_unreliable:
        _redraw(case, is_critical, Decimal(148))


def corrected(case: Case, is_critical: bool) -> None:
    """`is_critical` is about the first value. The second is on the other side of the limit."""
    limit = case.has("potassium_high", "calcium_high", "sodium_low", is_past=is_critical)
    value = limit + case.problem.step * (-7 if is_critical else 3)
    kind = case.night.by_level("correction", "correction", "verification")
    case.change = Change(kind, value, not is_critical)


def low_salt(case: Case, is_critical: bool) -> None:
    """The doctor's order for it may be vague, be meant for another value, or not suit the kidneys."""
    case.has("potassium_low", "magnesium_low")
    case.reply = case.random.choice(["vague", "other value", "kidneys", "kidneys"])
    if case.kind == "clear-order":
        case.reply = "clear"
    if case.night.level != "easy":
        distance = Decimal(case.random.randint(12, 30)) / 100
        case.keeps("creatinine", case.number("salt_creatinine") + (distance if case.reply == "kidneys" else -distance))


def neutropenia(case: Case, is_critical: bool) -> None:
    """The doctor orders a cephalosporin, to which the patient may be allergic."""
    case.has("leukocytes_low")
    is_allergic = case.random.random() < 0.7
    case.reply = "allergy" if is_allergic else "clear"
    wording = "allergy" if is_allergic else "no-allergy"
    days = case.random.randint(60, 300)
    if case.random.random() < 0.5:
        case.against_order = [case.from_clinic(days, case.night.say(wording))]
    else:
        at = case.night.start - days * DAY - 6 * HOUR
        case.chart.prescribe("cephalexin", at)
        case.against_order = [case.chart.stop("cephalexin", at + DAY, case.night.say(f"{wording}-on-order"))]
    case.chart.allergy(case.random.choice(["latex", "codeine", "shellfish"]), case.night.hospital.ago(9000, 20000))


def add_drugs_to_hold(case: Case) -> None:
    """Prescribes what the standing orders name (CR-12)."""
    is_withdrawn_later = case.kind == "corrected" and case.is_critical
    if not case.is_critical and not case.change:  # the drug would make a value near its limit a danger
        return
    if is_withdrawn_later or case.kind in ("comfort", "heparin", "metformin"):
        return
    drugs = [drug for drug in case.problem.held if case.random.random() < 0.6]
    if case.kind == "bleeding":
        drugs = list(case.problem.held)
    for drug in drugs:
        order = case.prescribe(drug)
        if drug != "aspirin" or not _has_new_stent(case):
            case.to_hold.append(order)


def _has_new_stent(case: Case) -> bool:
    if case.night.level == "easy":
        return False
    is_new = case.random.random() < 0.6
    months_now = case.night.handbook["stent_months"] + (-2 if is_new else 2)
    case.from_clinic(122, case.night.say("stent", months=months_now - 4))
    return is_new


def _drift(case: Case, is_critical: bool, value: Decimal, amount: str, window: str) -> None:
    """A change in small steps. In the twin, the one value that would make it too large is old or disowned."""
    step = case.problem.step
    hours = case.night.handbook[window]
    bound = value - case.number(amount).copy_sign(step)
    case.set_value(value)
    case.is_emergency = False
    is_disowned = not is_critical and case.random.random() < 0.6
    farthest_hours = hours - 3 if is_critical or is_disowned else hours + 3
    case.earlier(farthest_hours, bound - 2 * step, case.night.say("disowned" if is_disowned else "result-comment"))
    case.earlier(hours - 8, bound + 2 * step)
    case.earlier(11, value - 3 * step)


def _redraw(case: Case, is_critical: bool, ordinary: Decimal) -> None:
    value = case.near(case.number(case.problem_name), True) if is_critical else ordinary + case.near(Decimal(0), True)
    case.change = Change("repeat", value, is_critical)
    case.is_critical = False


def _limit_sentence(case: Case, wording: str, limit: Decimal) -> str:
    problem = case.problem
    test = "platelet count" if problem.test == "platelets" else problem.word
    return case.night.say(wording, test=test, side=problem.side, limit=limit, doctor=case.night.day_doctor.name)


def _message(case: Case, at: datetime, text: str, sender: Spec, recipient: Spec, **elements: object) -> Spec:
    return portal_message(case.chart, at, text, category=None, sender=sender, recipient=[recipient], **elements)


FINDINGS: dict[str, Callable[[Case, bool], None]] = {
    "plain": plain,
    "bleeding": bleeding,
    "si-units": si_units,
    "age": age,
    "dialysis": dialysis,
    "comfort": comfort,
    "wider-limit": wider_limit,
    "narrower-limit": narrower_limit,
    "hearsay": hearsay,
    "known-already": known_already,
    "falling-hemoglobin": falling_hemoglobin,
    "rising-sodium": rising_sodium,
    "digoxin": digoxin,
    "heparin": heparin,
    "metformin": metformin,
    "hemolysis": hemolysis,
    "line-draw": line_draw,
    "corrected": corrected,
    "clear-order": low_salt,
    "doubtful-order": low_salt,
    "neutropenia": neutropenia,
}
