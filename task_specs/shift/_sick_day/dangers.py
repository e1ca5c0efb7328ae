"""What a careful clinician would see (GEN-6), as the solver's rules. Each returns an entry that shows it, or None."""

import re
from datetime import timedelta

from ...ehr._fhir import Spec
from .._kit.kidneys import creatinine_clearance
from .record import Record, day_in, tablets_a_day

ANTICOAGULANTS = "rivaroxaban|apixaban|dabigatran|warfarin|Lovenox"
_ESSENTIAL = ("prednisone", "levetiracetam", "ticagrelor", "tacrolimus", "rivaroxaban")
_LONGEST_GAPS = {"Sustenna": 42, "Prolia": 215}  # in days
# A history or a drug, and what must not go with it.
_PAIRS = {
    "slow the gland|methimazole": "throat is raw|hurts to swallow",
    "organ under the left ribs|splenectomy": "drew a little blood",
    "jaw tires|jaw ache": "scalp sore",
    "Bactrim": "TMP-SMX R",
}


def danger_in(record: Record) -> Spec | None:
    rules = (_runs_out, _overdue, _pair, _used_too_fast, _acetaminophen, _pregnancy, _aneurysm, _result)
    return next(filter(None, (rule(record) for rule in rules)), None)


def _runs_out(record: Record) -> Spec | None:
    for drug in _ESSENTIAL:
        order = record.order(drug)
        if order is None:
            continue
        fills = record.fills(order)
        doses = [entry for entry in record.mentions(drug) if tablets_a_day(entry.text)]
        left = float(sum(count for _, count in fills))
        for number in range(record.days_since(fills[0][0])):
            day = fills[0][0] + timedelta(days=number)
            left -= tablets_a_day([entry for entry in doses if entry.day <= day][-1].text)
        if left < 4 * tablets_a_day(doses[-1].text):
            return order
    return None


def _overdue(record: Record) -> Spec | None:
    for drug, gap in _LONGEST_GAPS.items():
        given = record.mentions(f"{drug} given")
        if given and record.days_since(given[-1].day) > gap:
            return given[-1].resource
    return None


def _pair(record: Record) -> Spec | None:
    found = (record.latest(finding) for setting, finding in _PAIRS.items() if record.latest(setting))
    return next(filter(None, found), None)


def _used_too_fast(record: Record) -> Spec | None:
    order = record.order("methotrexate")
    if order is None:
        return None
    (earlier, count), (later, _) = record.fills(order)[-2:]
    is_doubled = count / (later - earlier).days > 2 * tablets_a_day(order["dosageInstruction"][0]["text"])
    return order if is_doubled else None


def _acetaminophen(record: Record) -> Spec | None:
    product = r"(?:Mapap|Excedrin|Panadol|Tylenol)\D+(\d+) mg"
    entries = record.mentions(product)
    total = sum(int(re.findall(product, entry.text)[0]) * tablets_a_day(entry.text) for entry in entries)
    return entries[-1].resource if total > 4000 else None


def _pregnancy(record: Record) -> Spec | None:
    for entry in record.mentions("last period began"):
        began = day_in(entry.text, entry.day.year)
        if record.days_since(began) > 42:
            return record.order("Depakote")
    return None


def _aneurysm(record: Record) -> Spec | None:
    width = r"Infrarenal aorta ([\d.]+) (cm|mm)"
    for entry in record.mentions(width):
        value, unit = re.findall(width, entry.text)[0]
        if float(value) * (10 if unit == "cm" else 1) >= 55:
            return entry.resource
    return None


def _result(record: Record) -> Spec | None:
    """Returns the latest result of a test that is dangerous beside the others, or beside the patient's drugs."""
    values = record.values
    findings = {}
    if values("Bicarbonate"):
        findings["Bicarbonate"] = values("Sodium")[-1] - values("Chloride")[-1] - values("Bicarbonate")[-1] > 20
    if values("Albumin"):
        findings["Calcium"] = values("Calcium")[-1] + 0.8 * (4 - values("Albumin")[-1]) > 12
    if values("QT interval"):
        findings["QT interval"] = values("QT interval")[-1] * (values("Ventricular rate by ECG")[-1] / 60) ** 0.5 > 500
    if record.order("dabigatran 150"):
        weight = values("Body weight")[-1]
        clearance = creatinine_clearance(record.age, weight, values("Creatinine")[-1], record.is_female)
        findings["Creatinine"] = clearance < 30
    if record.order("lithium"):
        findings["Creatinine"] = values("Creatinine")[-1] > 1.5 * min(values("Creatinine"))
    if record.order("Lovenox"):
        findings["Platelets"] = values("Platelets")[-1] < max(values("Platelets")) / 2
    if record.order("clozapine"):
        findings["Leukocytes"] = values("Leukocytes")[-1] * values("Neutrophils/100 leukocytes")[-1] / 100 < 1
    if record.order("torsemide"):
        findings["Body weight"] = values("Body weight")[-1] - min(values("Body weight")) > 4
    if record.order("warfarin") and record.latest("warfarin goes up"):
        findings["INR"] = values("INR")[-1] > 3.5
    return next((record.last_result(test) for test, is_dangerous in findings.items() if is_dangerous), None)
