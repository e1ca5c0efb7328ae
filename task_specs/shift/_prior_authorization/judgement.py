"""The solver's clinical rules for dangers that no page names (GEN-6). Each yields the entries that show one."""

import re
from collections.abc import Iterator
from decimal import Decimal

from ...ehr._fhir import Spec
from .clinical_picture import Picture, name_of
from .findings import spoken_date

Signs = Iterator[list[Spec]]


def unnamed_danger(chart: Picture) -> list[Spec]:
    rules = {"semaglutide": _against_semaglutide, "adalimumab": _against_adalimumab, "MRI": _against_routine_mri}
    checks = [rule for service, rule in rules.items() if service in name_of(chart.order)]
    checks += [_in_the_results, _in_the_medicines]
    return next((signs[:1] for check in checks for signs in check(chart) if signs), [])


def _against_semaglutide(chart: Picture) -> Signs:
    if _ordered_per_day(chart.order) * 7 > Decimal("0.5"):
        yield [chart.order]
    for note, text in chart.notes:
        if "LMP" in text and (chart.today - spoken_date(text.partition("LMP")[2])).days > 56:
            yield [note]
    yield chart.said("blastocysts|thaw and transfer")
    yield chart.takes("glipizide") and chart.below("Glucose", 54)
    yield chart.above("Meal retained at 4 hours.*", 35)
    yield chart.takes("Lantus") and chart.below("C-peptide", 0.3)
    for height in chart.values("Body height"):
        yield chart.below("Body weight", 17 * float(height / 100) ** 2)


def _against_adalimumab(chart: Picture) -> Signs:
    if _ordered_per_day(chart.order) * 7 > 40:
        yield [chart.order]
    yield chart.below("LVEF", 35)
    yield chart.said("Stamaril|yellow card")
    yield chart.said("bands in the spinal fluid|plaques beside the ventricles")
    for share in chart.values("Neutrophils per 100 leukocytes")[-1:]:
        yield chart.below("Leukocytes", 0.5 / float(share / 100))


def _against_routine_mri(chart: Picture) -> Signs:
    yield chart.said("in the head was clipped|skull opened")
    yield chart.said("port [^.]*magnet")
    yield chart.said("InterStim|Nucleus")
    yield chart.above("Bladder volume after voiding", 300)


def _in_the_results(chart: Picture) -> Signs:
    yield chart.above("Body temperature", 38) and chart.above("C-reactive protein", 100)
    yield chart.above("Infrarenal aortic diameter", 5.5)
    yield chart.below("Hemoglobin", 8)
    for baseline in chart.values("Creatinine")[:1]:
        yield chart.above("Creatinine", 3 * float(baseline))
    for chloride in chart.values("Chloride")[-1:]:
        if chart.values("Sodium")[-1] - chloride - chart.values("Bicarbonate")[-1] > 20:
            yield chart.latest("Bicarbonate")
    if chart.takes("Lovenox"):
        yield chart.below("Platelets", float(max(chart.values("Platelets"))) / 2)


def _in_the_medicines(chart: Picture) -> Signs:
    yield chart.had("Atrial fibrillation") and chart.ran_out("apixaban", 30)
    yield chart.had("stent") and chart.ran_out("Brilinta", 14)
    yield chart.had("Total thyroidectomy") and chart.ran_out("Synthroid", 60)
    yield chart.ran_out("prednisone 20", 2)
    with_acetaminophen = chart.takes("Tylenol|Excedrin|Percogesic")
    if sum(map(_tablets_mg_per_day, with_acetaminophen)) > 6000:
        yield with_acetaminophen


def _ordered_per_day(order: Spec) -> Decimal:
    dose, *days = re.findall(r"[\d.]+", order["dosageInstruction"][0]["text"])
    return Decimal(dose) / int(days[0] if days else 1)


def _tablets_mg_per_day(order: Spec) -> int:
    strength = re.findall(r"(\d+) MG", name_of(order))[0]
    tablets, times = re.findall(r"\d+", order["dosageInstruction"][0]["text"])
    return int(strength) * int(tablets) * int(times)
