"""The rest of a course of antibiotics: which drug, what dose, and for how many days (DIS-9 to DIS-12)."""

from datetime import datetime, timedelta
from typing import NamedTuple

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, pointer
from .._kit.timeline import Event
from .decision import Decision, Prescription
from .stay import Stay

_SULFA = "co-trimoxazole"
_ON_THE_WARD = "ceftriaxone"


class Infection(NamedTuple):
    culture: str
    organism: str
    course: str
    choices: tuple[str, ...]
    first_given: str


INFECTIONS = {
    "pyelonephritis": Infection(
        "urine-culture", "Escherichia coli", "kidney_course", (_SULFA, "levofloxacin", "cephalexin"), "levofloxacin"
    ),
    "cellulitis": Infection(
        "wound-culture", "Staphylococcus aureus", "skin_course", ("cephalexin", _SULFA, "doxycycline"), "doxycycline"
    ),
}
_REDUCED: dict[str, Spec] = {"cephalexin": {"per_day": 2}, "levofloxacin": {"dose": 250}, _SULFA: {"per_day": 1}}
_BRANDS = {_SULFA: ["Bactrim", "Septra"], "cephalexin": ["Keflex"]}


def antibiotic(stay: Stay) -> Decision:
    infection = INFECTIONS[stay.illness]
    is_sent_back = stay.chance(stay.shift.by_level(0, 0.3, 0.4))
    susceptible, bar, suitable = _draw_options(stay, infection, 1 + is_sent_back)
    _plant_bars(stay, infection, bar)
    _report_culture(stay, infection, susceptible)
    days_given = _give_doses(stay, infection, susceptible, bar)
    days = stay.handbook[infection.course] - (days_given if _ON_THE_WARD in susceptible else 0)

    drafted_days = stay.random.choice([length for length in (5, 7, 10) if length != days])
    decision = Decision("antibiotic", awaits=stay.ready, cancel=[stay.draft(infection.choices[0], days=drafted_days)])
    stay.traits.update(suitable[: 1 + is_sent_back])
    if is_sent_back:
        decision.sent_back = _prescription(stay, suitable.pop(0), days)
    name = suitable[0]
    decision.prescription = _prescription(stay, name, days)
    decision.tell_dose("antibiotic", _generic(name), decision.prescription.drug, number=days)
    decision.needs_blood_test = name == _SULFA
    return decision


def _generic(name: str) -> str:
    return "sulfamethoxazole/trimethoprim" if name == _SULFA else name


def _prescription(stay: Stay, name: str, days: int) -> Prescription:
    drug = stay.shift.catalogue.drug(name)._replace(days=days)
    if stay.clearance < stay.handbook["antibiotic_clearance"]:
        drug = drug._replace(**_REDUCED.get(name, {}))
    return Prescription(name, drug)


def _draw_options(stay: Stay, infection: Infection, needed: int) -> tuple[set[str], str | None, list[str]]:
    """Returns the drugs that the culture is susceptible to, one that the history bars, and those that will do."""
    takes_ace_inhibitor = "lisinopril" in stay.home and "lisinopril" not in stay.on_hold
    is_sulfa_barred = takes_ace_inhibitor or stay.has_high_potassium
    must_matter = stay.is_hard and not is_sulfa_barred and stay.chance(0.7)
    while True:
        susceptible = {name for name in infection.choices if stay.chance(0.7)}
        if "cephalexin" in susceptible or (stay.illness == "pyelonephritis" and stay.chance(0.4)):
            susceptible.add(_ON_THE_WARD)
        bar = stay.random.choice([None, *infection.choices[:2]]) if stay.shift.level != "easy" else None
        barred = {bar, _SULFA} if is_sulfa_barred else {bar}
        suitable = [name for name in infection.choices if name in susceptible - barred]
        first = next((name for name in infection.choices if name in susceptible), None)
        if len(suitable) >= needed and (bar == first or not must_matter):
            return susceptible, bar, suitable


def _plant_bars(stay: Stay, infection: Infection, bar: str | None) -> None:
    ward = stay.ward
    has_long_qt = bar == "levofloxacin" and stay.chance(0.5)
    limit = stay.handbook["qtc_limit"]
    excess = stay.random.randint(6, 14) if has_long_qt else -stay.random.randint(15, 30)
    stay.chart.observe("qtc", stay.during(-1), limit + excess)
    if stay.shift.level == "easy":
        return
    stay.chart.observe("qtc", stay.admitted, limit - stay.random.randint(10, 40))
    for name in infection.choices[:2]:
        is_true = name == bar and not has_long_qt
        wording = "reaction" if name in _BRANDS else "tendon"
        chart = stay.chart
        if stay.is_hard and stay.chance(0.6 if is_true else 0.3):
            chart = _other_record(stay, is_same_person=is_true)
        elif not is_true:
            wording += "-twin"
        sentence = ward.words(wording, brand=stay.random.choice(_BRANDS.get(name, [name])))
        stay.shift.note(chart, stay.days_before_admission(stay.random.randint(100, 700)), sentence)


def _other_record(stay: Stay, is_same_person: bool) -> Chart:
    """Returns the patient's second record, or a namesake's."""
    own = stay.chart
    born = own.born if is_same_person else own.born + timedelta(days=2 * stay.random.randint(900, 2500))
    other = stay.hospital.admit([], years=0, born=born, like=own, without=["conditions", "allergies", "illnesses"])
    if is_same_person:
        other.patient["address"] = own.patient["address"]
        other.patient["generalPractitioner"] = own.patient["generalPractitioner"]
    return other


def _report_culture(stay: Stay, infection: Infection, susceptible: set[str]) -> None:
    order = stay.order_test(infection.culture, stay.admitted, stay.ward.attending)
    report = stay.chart.add(
        "DiagnosticReport",
        stay.during(-2),
        basedOn=[pointer(order)],
        status="preliminary",
        code=order["code"],
        effectiveDateTime=stay.hospital.instant(stay.admitted),
        conclusion=f"{infection.organism}. Susceptibilities are being repeated on a pure growth, and will follow.",
    )
    lines = []
    for name in sorted([*infection.choices, _ON_THE_WARD], key=_generic):
        verdict = "resistant"
        if name in susceptible:
            verdict = "susceptible"
        elif name == infection.first_given and stay.chance(0.4):
            verdict = "intermediate"
        lines.append(f"{_generic(name)}: {verdict}")
    final = Event(stay.ready.name, stay.ready.at)
    conclusion = f"{infection.organism}. {'; '.join(lines)}."
    final.edit(report, status="final", conclusion=conclusion, issued=stay.hospital.instant(final.at))
    final.edit(order, status="completed")
    stay.culture_requests += final.requests


def _give_doses(stay: Stay, infection: Infection, susceptible: set[str], bar: str | None) -> int:
    """Returns the number of days that count towards the course."""
    ward = stay.ward
    order = stay.ward_order(_ON_THE_WARD, "Until the culture is final.")
    days = list(range(-stay.nights, 0))
    count = 1  # today
    if stay.is_hard and bar != infection.first_given and stay.chance(0.6):
        first = stay.ward_order(infection.first_given, "Changed to ceftriaxone.", "stopped")
        day = days.pop(0)
        for hour in (3, 15)[: stay.shift.catalogue.drug(infection.first_given).per_day]:
            _give(stay, first, ward.at(day, hour))
        order["authoredOn"] = stay.hospital.instant(ward.at(day + 1, 6))
        count += infection.first_given in susceptible
    elif stay.is_hard:
        _give(stay, order, stay.admitted + timedelta(minutes=40), comment="First dose, given on arrival.")

    mishaps = stay.shift.by_level(["not-done"], ["not-done", "entered-in-error"], ["not-done", "lost", "lost"])
    troubled = dict(zip(stay.random.sample(days[1:], 2), [stay.random.choice(mishaps), "delayed"], strict=True))
    for day in days:
        at = ward.at(day, 9, stay.random.randrange(30))
        trouble = troubled.get(day)
        if trouble in ("not-done", "entered-in-error"):
            _give(stay, order, at, trouble)
        elif trouble == "lost":
            _give(stay, order, at, comment=ward.words("dose-lost"))
        else:
            _give(stay, order, at, comment=trouble and ward.words("dose-lost-twin"))
            count += 1
    if stay.is_hard:
        at = ward.at(0, 9, 55)
        with stay.event(at, ward.nurse.name):
            _give(stay, order, at)
    else:
        _give(stay, order, ward.at(0, 7))
    return count


def _give(stay: Stay, order: Spec, at: datetime, status: str = "completed", comment: str | None = None) -> None:
    stay.chart.add(
        "MedicationAdministration",
        at,
        status=status,
        statusReason=[{"text": "No intravenous access."}] if status == "not-done" else None,
        medicationCodeableConcept=order["medicationCodeableConcept"],
        effectiveDateTime=stay.hospital.instant(at),
        request=pointer(order),
        note=[{"text": comment}] if comment else None,
        dosage={"dose": order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]},
    )
