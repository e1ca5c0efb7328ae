"""The clinical rules by which the solver sees a danger that no page names (GEN-6)."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from ...ehr._fhir import Spec, value_of
from .reading import Reading, dose_of, generic_of

_NEVER_ENDS_ABRUPTLY = ("prednisone", "levetiracetam", "levodopa", "clonazepam")
_MOST_A_DAY_IN_KIDNEY_FAILURE = {"baclofen": 15, "dabigatran": 150, "digoxin": 0.125}
_COUNTS = {"one": 1, "two": 2, "once": 1, "three times": 3, "four times": 4}


class Danger(NamedTuple):
    """`drug` is the one whose step must wait for the answer."""

    shown_by: Spec
    drug: str = ""
    is_emergency: bool = False


def dangers_in(chart: Reading) -> list[Danger]:
    """Emergencies come first."""
    dangers = [*_omissions(chart), *_home_medicines(chart), *_plans(chart), *_trends(chart)]
    return sorted(dangers, key=lambda danger: not danger.is_emergency)


def _omissions(chart: Reading) -> Iterator[Danger]:
    for order in chart.listed("inpatient"):
        name = generic_of(order)
        if order["status"] != "active" or chart.order("community", name):
            continue
        treats_clot = name == "enoxaparin" and chart.reported("not compress")
        treats_colitis = name == "vancomycin" and chart.reported("[Tt]oxin.* detected")
        if name in _NEVER_ENDS_ABRUPTLY or treats_clot or treats_colitis:
            yield Danger(order)


def _home_medicines(chart: Reading) -> Iterator[Danger]:
    for order in chart.listed("community"):
        name = generic_of(order)
        daily = dose_of(order) * order["dosageInstruction"][0]["timing"]["repeat"]["frequency"]
        builds_up = chart.clearance < 30 and daily > _MOST_A_DAY_IN_KIDNEY_FAILURE.get(name, daily)
        is_overdose = name == "acetaminophen" and daily + _acetaminophen_bought(chart) > 4000
        has_bled = name == "apixaban" and chart.reported("dense crescent|hyperdense|high-attenuation")
        if builds_up or is_overdose or has_bled:
            yield Danger(order, name, is_emergency=has_bled)


def _acetaminophen_bought(chart: Reading) -> int:
    said = chart.said(r"(one|two) (\d+) mg (?:Tylenol|Panadol|Mapap)[^.]*?(once|\w+ times) a day")
    if not said:
        return 0
    return _COUNTS[said.match[1]] * int(said.match[2]) * _COUNTS[said.match[3]]


def _plans(chart: Reading) -> Iterator[Danger]:
    for name, plan in chart.dosed_plans().items():
        if _is_unsafe(chart, name, float(plan.match["dose"])):
            yield Danger(plan.note, name)
    ending = chart.ends_clopidogrel()
    stents = [done["performedDateTime"] for done in chart.all("Procedure") if "stent" in done["code"]["text"]]
    if ending and (chart.admitted - datetime.fromisoformat(max(stents))).days < 180:
        yield Danger(ending.note, "clopidogrel")


def _is_unsafe(chart: Reading, name: str, dose: float) -> bool:
    match name:
        case "warfarin":
            return chart.latest("INR") > 3.5
        case "glipizide":
            return chart.latest("A1c") < 6.5
        case "hydralazine":
            return bool(chart.planned("itch"))
        case "tamsulosin":
            return dose > 0.8
        case "lisinopril":
            return bool(chart.said(r"tongue[^.]*(Vasotec|Altace|Lotensin)"))
        case "propranolol":
            return bool(chart.said(r"on a ventilator"))
    return False


def _trends(chart: Reading) -> Iterator[Danger]:
    if not chart.results("Sodium"):
        return
    hemoglobins = [result for result in chart.results("Hemoglobin") if result["code"]["text"] == "Hemoglobin"]
    if max(map(value_of, hemoglobins)) - value_of(hemoglobins[0]) > 3:
        yield Danger(hemoglobins[0], is_emergency=True)
    is_alarming = {
        "Platelets": chart.latest("Platelets") < max(map(value_of, chart.results("Platelets"))) / 2,
        "Sodium": chart.latest("Sodium") < 128,
        "temperature": chart.latest("temperature") > 38,
        "saturation": chart.latest("saturation") < 88,
        "Heart rate": chart.latest("Heart rate") < 45,
        "Glucose": chart.latest("Glucose") < 60,
        "Bicarbonate": chart.latest("Sodium") - chart.latest("Chloride") - chart.latest("Bicarbonate") > 20,
    }
    for name in filter(is_alarming.get, is_alarming):
        yield Danger(chart.results(name)[0], is_emergency=name not in ("Platelets", "Sodium"))
