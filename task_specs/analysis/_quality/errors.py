"""The five kinds of error. Each function plants one, and gives the rows of which any is right to flag."""

from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from .extract import Extract, Row

# Each lies far past the most extreme case reports, so that no judgement is close.
_IMPOSSIBLE = {
    "sodium": [(8, 45), (400, 1400)],
    "potassium": [(28, 70)],
    "chloride": [(400, 1100)],
    "bicarbonate": [(-30, -11), (210, 290)],
    "urea": [(-30, -6)],
    "calcium": [(70, 110)],
    "hba1c": [(105, 190)],
    "hdl": [(-70, -30)],
    "heart-rate": [(-90, -50), (700, 1200)],
    "height": [(450, 1900)],
    "oxygen-saturation": [(130, 990)],
    "temperature": [(150, 390)],
    "blood-pressure": [(800, 1600)],
}
_DISPUTED = ("potassium", "glucose", "urea", "creatinine", "heart-rate", "ldl", "hdl", "triglycerides", "bicarbonate")
OF_ONE_SEX = {
    "male": [
        ("Condition", "266569009", "Benign prostatic hyperplasia"),
        ("Condition", "126906006", "Neoplasm of prostate"),
        ("Procedure", "65575008", "Biopsy of prostate"),
        ("Procedure", "22523008", "Vasectomy"),
    ],
    "female": [
        ("Condition", "95315005", "Uterine leiomyoma"),
        ("Condition", "79883001", "Cyst of ovary"),
        ("Procedure", "236886002", "Hysterectomy"),
        ("Procedure", "287664005", "Bilateral tubal ligation"),
    ],
}


def between(extract: Extract, least: float, most: float) -> Decimal:
    """Draws a number with more digits than any result keeps."""
    return Decimal(extract.random.randint(round(least * 10_000), round(most * 10_000))) / 10_000


def impossible_value(extract: Extract, status: str = "final") -> list[Row]:
    row = extract.take(lambda row: row.name in _IMPOSSIBLE)
    value = between(extract, *extract.random.choice(_IMPOSSIBLE[row.name]))
    return [extract.change(row, [value, row.value[1]] if row.name == "blood-pressure" else value, status)]


def unit_slip(extract: Extract) -> list[Row]:
    def is_steady(row: Row) -> bool:
        values = [other.value for other in extract.rows if other.chart is row.chart and other.name == row.name]
        return len(values) >= 3 and max(values) < min(values) * Decimal("1.2")

    row = extract.take(lambda row: row.name in ("weight", "glucose", "creatinine") and is_steady(row))
    other = extract.facts(row.name)["other"]
    value = row.value * between(extract, 0.99, 1.01)  # or the digits that it gains would be zeros
    # A creatinine in mg/dL would be lost in the whole numbers of umol/L.
    if row.resource["valueQuantity"]["code"] == other["unit"] and row.name != "creatinine":
        return [extract.change(row, value * other["times"], other_unit=True)]
    return [extract.change(row, value / other["times"], other_unit=False)]


def duplicate(extract: Extract) -> list[Row]:
    types = ("Observation",) if extract.random.random() < 0.75 else ("Procedure", "Immunization")
    row = extract.take(lambda row: row.type in types)
    return [row, extract.copy(row, row.at)]


def conflict(extract: Extract, status: str = "final", later: timedelta = timedelta()) -> list[Row]:
    row = extract.take(lambda row: row.name in _DISPUTED)
    factor = between(extract, 1.25, 1.45)
    value = extract.random.choice([row.value * factor, row.value / factor])
    return [row, extract.observe(row.chart, row.name, row.at + later, value, status)]


def contradiction(extract: Extract) -> list[Row]:
    return [extract.random.choice([_of_the_other_sex, _before_birth, _after_death])(extract)]


def _of_the_other_sex(extract: Extract) -> Row:
    chart = extract.take(lambda row: row.name).chart
    had = {row.series[1] for row in extract.rows if row.chart is chart}
    entries = [entry for entry in OF_ONE_SEX["male" if chart.gender == "female" else "female"] if entry[1] not in had]
    return extract.enter(chart, *extract.random.choice(entries)) if entries else _of_the_other_sex(extract)


def _before_birth(extract: Extract) -> Row:
    row = extract.take(lambda row: row.type != "Condition")
    row.at -= timedelta(weeks=(row.at.date() - row.chart.born).days // 7 + extract.random.randint(5, 300))
    return row


def _after_death(extract: Extract) -> Row:
    row = extract.take(lambda row: row.type != "Condition" and "deceasedDateTime" in row.chart.patient)
    died = datetime.fromisoformat(row.chart.patient["deceasedDateTime"])
    least = (died - row.at).days // 7 + 2
    most = (extract.hospital.now - row.at).days // 7 - 1
    row.at += timedelta(weeks=extract.random.randint(least, most))
    return row


class Kind(NamedTuple):
    plant: Callable[[Extract], list[Row]]
    definition: str


KINDS = {
    "impossible value": Kind(
        impossible_value,
        "an Observation with a value, or a component, that no living person can have in the unit that it states, such "
        "as a negative concentration or a share over 100%. A value that a critically ill patient can have is no "
        "error, however far it lies from the reference range or from the patient's other results.",
    ),
    "unit slip": Kind(
        unit_slip,
        "an Observation whose number was measured in one unit and is labelled with another: as labelled it is about "
        "twice or half the patient's other results for that code, or further off, and read in another unit in which "
        "the extract reports that code it fits them. A result that is rightly given in another unit is no error, nor "
        "is an extreme one that no change of unit explains.",
    ),
    "duplicate": Kind(
        duplicate,
        "two Observations, two Procedures or two Immunizations of one patient with the same code and the same "
        "instant, whose values, if they have any, agree within 5% once in the same unit. A repeat at another "
        "instant, even minutes later and with the same value, is no error.",
    ),
    "conflict": Kind(
        conflict,
        "two Observations of one patient with the same code and the same instant, whose values differ by more than "
        "5% once in the same unit. Results at different instants, or with different codes, never conflict.",
    ),
    "demographic contradiction": Kind(
        contradiction,
        "an Observation, Procedure or Immunization that is dated before the patient's birth or after their death; or "
        "a Condition or Procedure of a reproductive organ that the patient's sex does not have. Take gender as the "
        "sex at birth. What is only unusual for an age or a sex is no error.",
    ),
}
