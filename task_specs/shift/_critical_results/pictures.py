"""Dangers that no page names, and their harmless twins. seed_data/shift/critical_results/pictures.yaml has them."""

from decimal import Decimal

from ...ehr._fhir import Spec
from .case import LAST_ROUND, Case
from .night import Night

# A case takes its panel from its problem, so one with nothing critical borrows a problem.
_PROBLEM_OF_PANEL = {"metabolic": "sodium_low", "blood-count": "hemoglobin_low"}


def pictures_of(night: Night) -> dict[str, Spec]:
    return night.hospital.entries("shift/critical_results/pictures")


def paint(case: Case, is_danger: bool) -> None:
    """Puts the picture in the chart. All that it adds is evidence, which a message about it may cite."""
    entry = pictures_of(case.night)[case.kind]
    both, side = entry.get("both", {}), entry["danger" if is_danger else "twin"]
    picture = case.picture = both | side
    for key in ("values", "drugs"):
        picture[key] = both.get(key, {}) | side.get(key, {})
    case.is_danger = is_danger
    case.is_critical = "problem" in entry
    case.is_emergency = not picture.get("is_artefact")
    case.problem_name = entry.get("problem") or _PROBLEM_OF_PANEL[entry["panel"]]
    if "age" in picture:
        case.chart.born = case.night.hospital.birth_date(*picture["age"])
        case.chart.patient["birthDate"] = case.chart.born.isoformat()
    _add_values(case)
    _add_drugs(case)
    _add_history(case)


def _add_values(case: Case) -> None:
    for test, series in case.picture["values"].items():
        for hours, bounds in series.items():
            low, high = bounds if isinstance(bounds, list) else (bounds, bounds)
            value = Decimal(f"{case.random.uniform(float(low), float(high)):.2f}")
            if int(hours) == 0:
                case.values[test] = value
            elif int(hours) == LAST_ROUND:
                case.morning[test] = value
            else:
                case.measure(test, case.night.hospital.ago(int(hours), int(hours) + 1), value)


def _add_drugs(case: Case) -> None:
    chart, ago = case.chart, case.night.hospital.ago
    for drug, facts in case.picture.get("ended", {}).items():
        changes = {key: value for key, value in facts.items() if key != "why"}
        chart.prescribe(drug, ago(24 * 200, 24 * 300), **changes)
        case.evidence.append(chart.stop(drug, ago(125, 135), case.random.choice(facts["why"])))
    for drug, changes in case.picture["drugs"].items():
        order = chart.prescribe(drug, ago(96, 110), **changes)
        case.evidence.append(order)
        if case.is_danger:
            case.may_hold.append(order)


def _add_history(case: Case) -> None:
    picture, ago, choice = case.picture, case.night.hospital.ago, case.random.choice
    for problem in picture.get("problems", ()):
        case.evidence.append(case.chart.diagnose(problem, ago(9000, 40000)))
    if "history" in picture:
        case.evidence.append(case.clinic_note(case.random.randint(30, 120), choice(picture["history"])))
    if "ward" in picture:
        case.evidence.append(case.ward_note(ago(6, 9), choice(picture["ward"])))
