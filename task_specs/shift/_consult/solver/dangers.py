"""What a careful clinician would raise (GEN-6), by the solver's own rules. Each yields the entry to cite."""

import re
from collections.abc import Iterator
from math import pi

from ....ehr._fhir import Spec
from ..wording import DAY_IN_WORDS, day_from
from .chart import ReadChart, product, value

STENT = r"Xience|Synergy|Resolute Onyx"
Found = Iterator[Spec]


def dangers_in(chart: ReadChart, detail: object) -> Found:
    """`detail` is that of the question, such as the planned drug."""
    for rule in (_in_the_heart, _in_measurements, _in_results, _in_trends, _in_fills, _in_other_drugs):
        yield from rule(chart)
    if detail == "adalimumab":  # which worsens demyelination
        for match, entry in _mentions(chart, r"[^.]*(Copaxone|Avonex|Tysabri)[^.]*"):
            if not re.search(r"daughter|\bson\b|wife|husband", match[0]):
                yield entry


def is_emergency(entry: Spec) -> bool:
    """A sodium is cited only for a wide anion gap."""
    return "sodium" in entry.get("code", {}).get("text", "").lower()


def _mentions(chart: ReadChart, pattern: str) -> list[tuple[re.Match[str], Spec]]:
    return [(match, entry) for _, text, entry in chart.texts for match in re.finditer(pattern, text)]


def _last_year(chart: ReadChart, title: str) -> list[Spec]:
    return [result for result in chart.observations(title) if chart.ago(result["effectiveDateTime"]) <= 365]


def _newest(chart: ReadChart, *titles: str) -> Iterator[tuple[list[float], Spec]]:
    """Yields the last year's newest values, with the first one's entry, if there are all of them."""
    series = [_last_year(chart, title) for title in titles]
    if all(series):
        yield [value(results[-1]) for results in series], series[0][-1]


def _in_the_heart(chart: ReadChart) -> Found:
    for match, entry in _mentions(chart, rf".*(?:{STENT}).*"):
        if chart.ago(day_from(re.findall(DAY_IN_WORDS, match[0])[0])) < 90:
            yield entry
    if not chart.is_on("warfarin"):
        yield from (entry for _, entry in _mentions(chart, r"On-X|CarboMedics|St\. Jude Masters"))
    for match, entry in _mentions(chart, r"LVOT ([\d.]+) cm, LVOT VTI (\d+) cm, aortic VTI (\d+)"):
        diameter, tract, valve = map(float, match.groups())
        if pi * (diameter / 2) ** 2 * tract / valve < 1:
            yield entry


def _in_measurements(chart: ReadChart) -> Found:
    moles = _mentions(chart, r"brown macule\D*(\d+) mm")
    if moles and int(moles[-1][0][1]) > 2 * int(moles[0][0][1]):
        yield moles[-1][1]
    yield from (entry for match, entry in _mentions(chart, r"aorta (\d+) mm") if int(match[1]) >= 55)
    for match, entry in _mentions(chart, r"bladder\D*(\d+) mL.*?passed (\d+) mL"):
        if int(match[1]) - int(match[2]) > 400:
            yield entry
    for match, entry in _mentions(chart, r"gave (\d+) and \d+, and \D+(\d+) and"):
        if int(match[1]) - int(match[2]) > 20:
            yield entry


def _in_results(chart: ReadChart) -> Found:
    for (share, white_cells), entry in _newest(chart, "Neutrophils/100 leukocytes", "Leukocytes"):
        if white_cells * share / 100 < 0.5:
            yield entry
    for (sodium, chloride, bicarbonate), entry in _newest(chart, "Sodium", "Chloride", "Bicarbonate"):
        if sodium - chloride - bicarbonate > 20:
            yield entry
    for (calcium, albumin), entry in _newest(chart, "Calcium", "Albumin"):
        if calcium + 0.8 * (4 - albumin) > 11.5:
            yield entry
    for (level,), entry in _newest(chart, "Free normetanephrine in plasma"):
        if level / 1000 > 3 * 0.9:
            yield entry
    for (hba1c,), entry in _newest(chart, "Hemoglobin A1c"):
        if hba1c < 5.7 and chart.is_on("glipizide"):
            yield entry


def _in_trends(chart: ReadChart) -> Found:
    yield from (entry for (rate,), entry in _newest(chart, "Heart rate") if rate < 40)
    weights = _last_year(chart, "Body weight")
    if weights and value(weights[-1]) < 0.9 * value(weights[0]):
        yield weights[-1]


def _in_fills(chart: ReadChart) -> Found:
    steroid = [fill for fill in chart.fills("prednisone") if fill["daysSupply"]["value"] >= 28]
    if len(steroid) >= 3 and 0 < chart.days_without("prednisone") < 30 and _mg_a_day(steroid[-1]) >= 10:
        yield steroid[-1]
    for order in chart.entries("MedicationRequest", "active"):
        fills = [fill for fill in chart.fills(product(order)) if chart.fill_age(fill) <= 91]
        is_weekly = "once a week" in order["dosageInstruction"][0].get("text", "")
        if is_weekly and sum(fill["quantity"]["value"] for fill in fills) > 4 * 13:
            yield fills[-1]
    anticonvulsant = chart.fills("levetiracetam")
    if anticonvulsant and chart.days_without("levetiracetam") > 30 and not _mentions(chart, "Keppra"):
        yield anticonvulsant[-1]


def _in_other_drugs(chart: ReadChart) -> Found:
    bought = _mentions(chart, r"(?:Tylenol|Mapap|Panadol)[\w ]*? (\d+) mg\D*(\d) caplets a day")
    acetaminophen = sum(int(match[1]) * int(match[2]) for match, _ in bought)
    for fill in chart.fills("APAP")[-1:]:
        if acetaminophen + _mg_a_day(fill) > 4000:
            yield fill
    yield from (entry for _, entry in _mentions(chart, r"(Inspra|Dyrenium) \d+ mg[^.]*morning and night"))


def _mg_a_day(fill: Spec) -> float:
    """Of the product's last ingredient."""
    strength = float(re.findall(r"([\d.]+) MG", product(fill))[-1])
    return strength * float(fill["quantity"]["value"]) / float(fill["daysSupply"]["value"])
