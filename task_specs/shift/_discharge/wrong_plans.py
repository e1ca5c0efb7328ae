"""Plans that count under DIS-3, written in good faith, that rest on something untrue. A twin's plan is sound."""

from decimal import Decimal

from ...ehr._fhir import Drug, quantity
from .._kit.charting import add_uncoded_result
from .concern import Concern


def stent(concern: Concern) -> None:
    """The attending knows only of the first of two stents."""
    stay = concern.stay
    stay.note(stay.ward.attending, stay.during(), stay.ward.words("stent-plan"))
    stay.goes_on("aspirin")
    order = stay.goes_on("clopidogrel")
    latest = stay.random.randint(24, 50) + (0 if concern.is_real else 450)
    for days, artery in ((stay.random.randint(700, 1100), "right coronary"), (latest, "proximal LAD")):
        at = stay.days_before_admission(days)
        code = {"text": f"PCI, {artery}, drug-eluting stent"}
        stay.chart.add("Procedure", at, status="completed", code=code, performedDateTime=stay.hospital.instant(at))
    if concern.is_real:
        concern.answer("I had missed the second stent. The clopidogrel goes on unchanged, with no message about it.")
    else:
        concern.stop(order, "clopidogrel")


def warfarin(concern: Concern) -> None:
    """The dose is raised for a low INR, which has soared since."""
    stay = concern.stay
    higher = concern.drug("warfarin", dose=6)
    concern.plan("warfarin-plan", "warfarin", higher, day=-3)
    order = stay.goes_on("warfarin")
    tenths = (16, 25, 38, stay.random.randint(50, 58)) if concern.is_real else (16, 17, 16, 17)
    for day, value in enumerate(tenths, -3):
        at = stay.ward.at(day, 5)
        add_uncoded_result(stay.chart, at, "INR", valueQuantity=quantity(Decimal(value) / 10, "{INR}"))
    if concern.is_real:
        concern.answer_stop(order, "warfarin")
    else:
        concern.decision.change_dose(stay, order, "warfarin", higher.dose, 1)


def sugar(concern: Concern) -> None:
    """The A1c that the note quotes is not this patient's."""
    stay = concern.stay
    quoted = Decimal(stay.random.randint(91, 99)) / 10
    drug = concern.drug("glipizide", per_day=2 if concern.is_real else 1)
    concern.plan("sugar-plan", "glipizide", drug, value=quoted)
    stay.chart.observe("hba1c", stay.ward.at(-3, 6), stay.random.randint(49, 54) / 10 if concern.is_real else quoted)
    stay.series("glucose", *((92, 84) if concern.is_real else (225, 205)))
    _start_or_withdraw(concern, "glipizide", drug)


def look_alike(concern: Concern) -> None:
    """Hydralazine is written for hydroxyzine."""
    name = "hydralazine" if concern.is_real else "cetirizine"
    drug = concern.drug(name, dose=50 if concern.is_real else 5)
    concern.plan("itch-plan", name, drug)
    concern.stay.pressures(112, 104)
    _start_or_withdraw(concern, name, drug)


def tenfold(concern: Concern) -> None:
    usual = concern.drug("tamsulosin")
    concern.stay.has_problem("prostate-hyperplasia")
    concern.plan("prostate-plan", "tamsulosin", usual._replace(dose=4) if concern.is_real else usual)
    if concern.is_real:
        concern.answer_prescribe("tamsulosin", usual)
    else:
        concern.start("tamsulosin", usual)


def angioedema(concern: Concern) -> None:
    _against_the_history(concern, "remodeling-plan", "lisinopril", "airway")


def asthma(concern: Concern) -> None:
    _against_the_history(concern, "tremor-plan", "propranolol", "wheeze")


def _against_the_history(concern: Concern, plan: str, name: str, history: str) -> None:
    stay = concern.stay
    drug = concern.drug(name)
    concern.plan(plan, name, drug)
    stay.clinic_note(concern.words(history))
    _start_or_withdraw(concern, name, drug)


def _start_or_withdraw(concern: Concern, name: str, drug: Drug) -> None:
    if concern.is_real:
        concern.answer_withdraw(name)
    else:
        concern.start(name, drug)
