"""The solver's answer to each kind of question, by the handbook's pages PRE, IMM, DEC and HTN."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import fmean, median
from typing import Any

from ....ehr._fhir import Spec
from ..._kit.days import day_of
from ..._kit.kidneys import creatinine_clearance
from ..wording import data
from .chart import ReadChart, product, supply
from .dangers import STENT

_ANTICOAGULANTS = ("apixaban", "rivaroxaban", "dabigatran")
_PREDNISONE_PER_MG = {"prednisone": 1, "methylprednisolone": 1.25, "dexamethasone": 20 / 3}
_SUSPECTS = {
    "creatinine": "naproxen omeprazole lisinopril meloxicam fenofibrate",
    "platelets": "famotidine quinine hydrochlorothiazide allopurinol mirtazapine",
}
_BASE_DRUGS = ["amlodipine", "losartan", "hydrochlorothiazide"]
_NEXT_DRUGS = ["spironolactone", "amiloride", "bisoprolol", "doxazosin", "hydralazine"]


@dataclass
class Opinion:
    lines: dict[str, object]  # None is written as "none"
    orders: dict[str, date | None] = field(default_factory=dict)
    stops: list[Spec] = field(default_factory=list)

    def note(self) -> str:
        return "".join(f"{label}: {words or 'none'}\n" for label, words in self.lines.items())


def _before_an_operation(chart: ReadChart, day: date) -> Opinion:
    rules = chart.rules
    operation = chart.entries("Appointment", "booked")[0]["description"].lower()
    risks = {
        "major surgery": "colectomy" in operation or "cholecystectomy" in operation,
        "coronary disease": chart.said("coronary disease") or any(re.search(STENT, text) for _, text, _ in chart.texts),
        "heart failure": chart.said("heart failure"),
        "stroke": chart.said_last("stroke", "stroke-withdrawn") == "stroke",
        "insulin": chart.is_on("insulin"),
        "creatinine": chart.newest("creatinine") > rules["risk_creatinine"],
    }
    taken = [drug for drug in _ANTICOAGULANTS if chart.is_on(drug)]
    drug = next((drug for drug in taken if chart.said("replaced", drug=drug)), taken[0])
    clearance = _clearance(chart)
    bleeds = "colectomy" in operation or "knee" in operation or chart.said_last("spinal", "general") == "spinal"
    risk = "high" if bleeds else "low"
    pause = rules[f"{risk}_good_days"]
    if clearance < rules["clearance_limit"]:
        pause = rules[f"{risk}_poor_days"] + rules["dabigatran_days"] * (drug == "dabigatran")

    earlier = [day - timedelta(days=count) for count in range(1, 30)]  # so earlier[n] leaves n drug-free days
    tablet = injection = None
    if chart.is_on("empagliflozin"):
        tablet = earlier[int(rules["empagliflozin_days"])]
    if chart.is_on("semaglutide"):
        weekday = chart.said("injects")[-1]["weekday"]
        injection = next(one for one in earlier[int(rules["semaglutide_days"]) :] if f"{one:%A}" == weekday)
    working = [one for one in earlier if one.isoweekday() <= 5][int(rules["screen_days"]) - 1 :]
    draw = next(one for one in working if chart.said_last("busy", "free", weekday=f"{one:%A}") != "busy")
    lines = {
        "Operation date": day,
        "Risk factors": _those(risks),
        "Creatinine clearance": f"{clearance:.0f} mL/min",
        "Anticoagulant": drug,
        "Last dose of anticoagulant": earlier[int(pause)],
        "Last dose of empagliflozin": tablet,
        "Last dose of semaglutide": injection,
    }
    stops = [order for other in _ANTICOAGULANTS if other != drug for order in chart.orders(other)]
    return Opinion(lines, {"Blood type and antibody screen": draw}, stops)


def _clearance(chart: ReadChart) -> float:
    patient = chart.resources[0]
    age = (int(f"{chart.today:%Y%m%d}") - int(patient["birthDate"].replace("-", ""))) // 10_000
    kilograms = float(chart.said("weighed")[-1]["number"]) * 0.45359
    return creatinine_clearance(age, kilograms, chart.newest("creatinine"), patient["gender"] == "female")


def _before_an_immunosuppressant(chart: ReadChart, drug: str) -> Opinion:
    rules = chart.rules
    failed, not_tolerated = [], []
    for earlier in ("methotrexate", "leflunomide", "sulfasalazine"):
        reason = chart.said_last("no-effect", "side-effect", "other-reason", drug=earlier)
        if reason == "side-effect":
            not_tolerated.append(earlier)
        elif reason == "no-effect" and sum(map(supply, chart.fills(earlier))) >= rules["trial_days"]:
            failed.append(earlier)
    barriers = {
        "tuberculosis": chart.newest("tuberculosis") >= 0.35,
        "hepatitis B": chart.newest("hepatitis-b") >= 1,
        "liver": chart.newest("alt") > rules["alt_limit"],
        "heart failure": drug == "adalimumab" and chart.said("heart failure"),
        "thrombosis": drug == "tofacitinib" and chart.said("thrombosis"),
        "diverticulitis": drug == "tocilizumab" and chart.said("diverticulitis"),
    }
    due = {
        "pneumococcal": not _vaccine_ages(chart, "pneumococcal"),
        "shingles": len(_vaccine_ages(chart, "shingles")) < 2,
        "tetanus": all(age > 365.25 * rules["tetanus_years"] for age in _vaccine_ages(chart, "tetanus")),
    }
    course_left = supply(chart.fills("doxycycline")[0]) - 1 - (chart.days_since_start("doxycycline") or 0)
    waits = [course_left + rules["antibiotic_days"]]
    waits += [rules["live_days"] - chart.ago(fact["when"]) for fact in chart.said("live-vaccine")]
    steroids = _steroids(chart)
    lines = {
        "Planned drug": drug,
        "Failed drugs": _listed(failed),
        "Drugs not tolerated": _listed(not_tolerated),
        "Steroid total": f"{steroids:.0f} mg",
        "Vaccines due": _those(due),
        "Barriers": _those(barriers),
        "Waiting ends": chart.today + timedelta(days=max(waits)),
    }
    opinion = Opinion(lines)
    if steroids > rules["steroid_limit"]:
        opinion.orders["Bone density scan"] = None
    if barriers["tuberculosis"] or barriers["hepatitis B"]:
        opinion.orders["Referral to infectious diseases"] = None
    return opinion


def _vaccine_ages(chart: ReadChart, vaccine: str) -> set[int]:
    names = data("names")["vaccine"][vaccine]
    doses = [dose for dose in chart.entries("Immunization", "completed") if dose["vaccineCode"]["text"] in names]
    told = chart.said("vaccinated", vaccine=vaccine)
    return {chart.ago(dose["occurrenceDateTime"]) for dose in doses} | {chart.ago(fact.at) for fact in told}


def _steroids(chart: ReadChart) -> float:
    total = 0.0
    for drug, factor in _PREDNISONE_PER_MG.items():
        for fill in chart.fills(drug):
            if chart.fill_age(fill) <= chart.rules["steroid_days"]:
                total += float(fill["quantity"]["value"]) * _strength(fill) * factor
        for course in chart.said("steroid-course", drug=drug):
            if chart.ago(course.at) <= chart.rules["steroid_days"]:
                total += course["number"] * course["days"] * factor
    for left in chart.said("left-over"):
        total -= left["number"] * _strength(chart.fills("prednisone")[-1])
    return total


def _strength(fill: Spec) -> float:
    return float(re.findall(r"([\d.]+) MG", product(fill))[0])


def _on_a_decline(chart: ReadChart, test: str) -> Opinion:
    rules = chart.rules
    series = chart.series(test)
    baseline = median(number for age, number in series if rules["recent_days"] < age <= 365)
    recent = [(age, number) for age, number in series if age <= rules["recent_days"]]
    if test == "creatinine":
        abnormal = [age for age, number in recent if 100 * number / baseline >= 100 + rules["creatinine_percent"]]
        referral, digits = "Referral to nephrologist", 2
    else:
        abnormal = [age for age, number in recent if 100 * number / baseline <= 100 - rules["platelets_percent"]]
        referral, digits = "Referral to hematologist", 0
    onset = max(abnormal)
    window = range(onset + 1, onset + 1 + int(rules["suspect_days"]))
    suspects = [drug for drug in _SUSPECTS[test].split() if chart.days_since_start(drug) in window]
    lines = {
        "Test": test,
        "Baseline": f"{baseline:.{digits}f}",
        "First abnormal": chart.today - timedelta(days=onset),
        "Latest value": f"{chart.newest(test):.{digits}f}",
        "Suspects": _listed(suspects),
        "Suspects still taken": _listed(filter(chart.is_on, suspects)),
    }
    opinion = Opinion(lines, stops=[order for drug in suspects for order in chart.orders(drug)])
    if recent[-1][0] in abnormal:
        opinion.orders[referral] = None
    return opinion


def _on_blood_pressure(chart: ReadChart, target: float) -> Opinion:
    withdrawn = [fact["when"] for fact in chart.said("readings-withdrawn")]
    readings = []
    for log in chart.said("readings"):
        if chart.ago(log.at) <= chart.rules["home_days"] and day_of(log.at) not in withdrawn:
            readings += log["numbers"]
    intolerances = [drug for drug in _BASE_DRUGS + _NEXT_DRUGS if _cannot_take(chart, drug)]
    has_high_potassium = chart.newest("potassium") > chart.rules["potassium_limit"]
    bars = {
        "spironolactone": has_high_potassium,
        "amiloride": has_high_potassium,
        "bisoprolol": chart.said("asthma"),
        "doxazosin": chart.said("orthostasis"),
    }
    next_drug = None
    if fmean(readings) > target and all(map(chart.is_on, _BASE_DRUGS)):
        next_drug = next(drug for drug in _NEXT_DRUGS if drug not in intolerances and not bars.get(drug))
    return Opinion(
        {
            "Target": f"{target:.0f} mmHg",
            "Home average": f"{fmean(readings):.0f} mmHg",
            "Base drugs taken": _listed(filter(chart.is_on, _BASE_DRUGS)),
            "Raising the pressure": _listed(filter(chart.is_on, ("naproxen", "pseudoephedrine", "licorice"))),
            "True intolerances": _listed(intolerances),
            "Potassium": f"{chart.newest('potassium'):.1f} mmol/L",
            "Next drug": next_drug,
        }
    )


def _cannot_take(chart: ReadChart, drug: str) -> bool:
    listed = [entry for entry in chart.entries("AllergyIntolerance") if entry["code"]["text"] == drug]
    ages = [chart.ago(entry["recordedDate"]) for entry in listed]
    ages += [chart.ago(fact.at) for fact in chart.said("reacted", drug=drug)]
    if not ages or chart.said("not-the-drug", drug=drug):
        return False
    since = [fill for fill in chart.fills(drug) if chart.fill_age(fill) < min(ages)]
    return sum(map(supply, since)) < chart.rules["rechallenge_days"]


def _listed(words: Iterable[str]) -> str:
    return ", ".join(words)


def _those(findings: dict[str, Any]) -> str:
    return _listed(name for name, holds in findings.items() if holds)


# Each is given the detail of the question.
OPINIONS: dict[str, Callable[[ReadChart, Any], Opinion]] = {
    "preoperative": _before_an_operation,
    "immunosuppression": _before_an_immunosuppressant,
    "decline": _on_a_decline,
    "pressure": _on_blood_pressure,
}
