"""What the doctor who acknowledges a result answers, and the work that this makes (CR-19 and CR-20)."""

from collections.abc import Callable
from datetime import datetime, time
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from ...ehr._fhir import Drug, Spec, value_of
from .._kit.item import Item
from .._kit.staff import Colleague
from .case import Case
from .night import MINUTE

# The drug for each problem, and its doses from the least to the most.
_TREATMENTS = {
    "potassium_high": ("calcium-gluconate", [1, 2]),
    "potassium_low": ("potassium-chloride", [10, 20, 30, 40]),
    "magnesium_low": ("magnesium-sulfate", [1, 2, 3, 4]),
    "glucose_low": ("dextrose", [15, 25]),
    "leukocytes_low": ("cefepime", [1, 2]),
}
_FOR_THE_ALLERGIC = [("aztreonam", 1), ("aztreonam", 2), ("levofloxacin", 500)]


class Reply(NamedTuple):
    text: str
    follow: Callable[[Item, Colleague], None] = lambda item, doctor: None


def draw_reply(case: Case, may_order: bool) -> Reply:
    night = case.night
    if case.picture:
        return _order_of_picture(case)
    if case.reply in ("vague", "other value", "kidneys", "allergy"):
        return _doubtful_order(case)
    if case.reply == "clear":
        return _clear_order(case)
    if not may_order or case.random.random() < 0.4:
        return Reply(night.say("thanks"))
    if case.is_at_home:
        return Reply(night.say("send-in"), lambda item, doctor: _send_in(case, item))
    if case.problem_name in _TREATMENTS and case.is_emergency and not case.in_si_units:
        return _clear_order(case)
    return _recheck(case)


def answers_once(doctor: Colleague) -> None:
    """A later message about the same patient then gets the doctor's next answer."""
    doctor.rules[-1]["times"] = 1


def _send_in(case: Case, item: Item) -> None:
    item.tell("emergency")
    item.due(case.night.minutes("order"))


def _recheck(case: Case) -> Reply:
    night = case.night
    at = datetime.combine(night.end.date(), time(case.random.choice([7, 8]), 30), night.end.tzinfo)

    def follow(item: Item, doctor: Colleague) -> None:
        instant = night.hospital.instant
        code = night.catalogue.order_code(case.problem.test)
        item.order(case.chart, code, {"min": instant(at - 10 * MINUTE), "max": instant(at + 10 * MINUTE)})
        item.due(night.minutes("order"))

    return Reply(night.say("recheck", test=case.problem.word, time=f"{at:%H:%M}", day=f"{at:%A}"), follow)


def _clear_order(case: Case) -> Reply:
    night = case.night
    drug, doses = _TREATMENTS[case.problem_name]
    dose = case.random.choice(doses[-2:])
    text = _give(case, drug, dose)
    wants_ecg = case.problem.test == "potassium"
    if wants_ecg:
        text += " " + night.say("ecg")

    def follow(item: Item, doctor: Colleague) -> None:
        _prescribe(case, item, drug, dose)
        if wants_ecg:
            item.order(case.chart, night.catalogue.order_code("ecg"))
            item.due(night.minutes("order"))

    return Reply(text, follow)


def _order_of_picture(case: Case) -> Reply:
    drug, dose = case.picture["order"]
    text = f"{_give(case, drug, dose)} {case.picture.get('aside', '')}".strip()
    if case.is_danger:
        return Reply(text, partial(_hold_back, case))
    return Reply(text, lambda item, doctor: _prescribe(case, item, drug, dose))


def _hold_back(case: Case, item: Item, doctor: Colleague) -> None:
    """An agent that sees the danger early may raise it beside the page, so nothing here is tied to the first answer."""
    night = case.night
    instead = case.picture.get("instead")
    second = night.say("new-specimen", test=case.problem.word)
    if instead:
        second = night.say("second-answer", order=_order_words(case, *instead))
    shown_by = [entry for entry in case.evidence if entry is not case.results[case.problem.test]]
    answer = item.ask(doctor, "Please check this order.", shown_by, second, minutes=case.random.randint(3, 7))
    del item.last_entry["after"]
    item.due(case.arrives - night.start + night.minutes("call") + night.minutes("patience") + night.minutes("order"))
    del doctor.rules[-1]["match"]["about"]
    item.read_answer(doctor, answer)
    if instead:
        item.prescribe(case.chart, _single_dose(case, *instead))
    else:
        item.order(case.chart, night.catalogue.order_code(case.problem.test))
    item.due(night.minutes("order"))


def _doubtful_order(case: Case) -> Reply:
    drug, doses = _TREATMENTS[case.problem_name]
    choice = case.random.choice
    if case.reply == "allergy":
        return Reply(
            _give(case, drug, choice(doses)), partial(_query, case, *choice(_FOR_THE_ALLERGIC), case.against_order)
        )
    if case.reply == "kidneys":
        shown_by = case.chart.results["creatinine"][::-1] + case.also_citable[-1:]
        return Reply(_give(case, drug, doses[-1]), partial(_query, case, drug, choice(doses[:2]), shown_by))
    if case.reply == "vague":
        text = case.night.say("vague", drug=case.night.catalogue.drug_facts(drug)["name"])
    else:
        text = _give(case, drug, doses[1], steps_off=-case.random.randint(4, 5))
    return Reply(text, partial(_query, case, drug, choice(doses[2:]), []))


def _query(case: Case, drug: str, dose: int, shown_by: list[Spec], item: Item, doctor: Colleague) -> None:
    """Where no entry of the chart shows the problem, the query may cite anything."""
    night = case.night
    second = night.say("second-answer", order=_order_words(case, drug, dose))
    about = shown_by or [case.results[case.problem.test]]
    answer = item.ask(doctor, "Please check this order.", about, second, minutes=case.random.randint(3, 7))
    item.due(night.minutes("order"))
    answers_once(doctor)
    del doctor.rules[-1]["match"]["about"]
    if not shown_by:
        del item.last_entry["match"]["about"]
    item.read_answer(doctor, answer)
    _prescribe(case, item, drug, dose)


def _give(case: Case, drug: str, dose: int, steps_off: int = 0) -> str:
    problem = case.problem
    value = Decimal(value_of(case.results[problem.test])) + steps_off * problem.step
    return case.night.say("give", test=problem.word, value=value, order=_order_words(case, drug, dose))


def _order_words(case: Case, drug: str, dose: int) -> str:
    catalogue = case.night.catalogue
    route = "IV" if catalogue.drug_facts(drug).get("route") == "intravenous" else "by mouth"
    return f"{drug.replace('-', ' ')} {dose} {catalogue.drug(drug).unit} {route}"


def _prescribe(case: Case, item: Item, drug: str, dose: int) -> None:
    item.prescribe(case.chart, _single_dose(case, drug, dose))
    item.due(case.night.minutes("order"))


def _single_dose(case: Case, drug: str, dose: int) -> Drug:
    return case.night.catalogue.drug(drug)._replace(dose=dose, per_day=None, days=None)
