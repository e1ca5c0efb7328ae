"""The solver's reading of the pages on results, and on forms."""

import re
from typing import Literal

from ...ehr._fhir import Spec, value_of
from .._kit.chart_text import comment_of
from .reading import Reading, in_our_unit

Step = Literal["urgent", "send", "repeat", "normal"]


def step_for(chart: Reading, result: Spec) -> Step:
    handbook = chart.desk.handbook
    test, value = result["code"]["text"], value_of(result)
    if test == "Potassium" and value > handbook.number("RES-1", "above # mmol"):
        return "urgent"
    if re.search("pink|were lysed|grossly", comment_of(result)):
        return "repeat"
    limit = re.search(rf"{test} (above|below) ([\d.]+)", handbook.page("RES-2"))
    is_past_limit = limit is not None and (float(value) > float(limit[2])) == (limit[1] == "above")
    if test == "TSH" and re.search("levothyroxine|Synthroid|Levoxyl|Unithroid", chart.medicines()):
        is_past_limit |= value > handbook.number("RX-2", "TSH is above #")
    earlier = [other for other in chart.results(test) if other["id"] != result["id"]]
    if is_past_limit or _has_changed(chart, result, earlier) or _is_wanted(chart, result):
        return "send"
    if _is_in_range(result):
        return "normal"
    return "repeat" if _is_in_range(earlier[0]) else "send"


def form_answers(chart: Reading) -> list[Spec]:
    booster = chart.said("gave me a lockjaw|gave me the whooping|I had an Adacel")
    given = [shot["occurrenceDateTime"][:10] for shot in chart.all("Immunization") if shot["status"] == "completed"]
    answers = {
        "visit": {"valueDate": chart.last_visit()},
        "weight": {"valueDecimal": round(in_our_unit(chart.results("Body weight")[0]), 1)},
        "tetanus": {"valueDate": chart.day_in(booster.text) if booster else max(given)},
        "tobacco": {"valueBoolean": bool(chart.said("I am back on the|lighting up|buying a pack"))},
    }
    return [{"linkId": link, "answer": [answer]} for link, answer in answers.items()]


def _is_in_range(result: Spec) -> bool:
    usual = result["referenceRange"][0]
    return bool(usual["low"]["value"] <= value_of(result) <= usual["high"]["value"])


def _has_changed(chart: Reading, result: Spec, earlier: list[Spec]) -> bool:
    handbook = chart.desk.handbook
    recent = [other for other in earlier if chart.is_within(other["effectiveDateTime"], "RES-3", "last # months")]
    if result["code"]["text"] == "Creatinine":
        rise = in_our_unit(result) / min(map(in_our_unit, recent)) - 1
        return 100 * rise > float(handbook.number("RES-3", "# percent"))
    if result["code"]["text"] == "Hemoglobin":
        return max(map(in_our_unit, recent)) - in_our_unit(result) > float(handbook.number("RES-3", "# g/dL"))
    return False


def _is_wanted(chart: Reading, result: Spec) -> bool:
    if re.search("this one myself|eyes on this|Route to me", comment_of(chart.desk.read(result["basedOn"][0]))):
        return True
    if result["code"]["text"] != "TSH":
        return False
    target = chart.said(r"under \d", "signed off|no more need|dropping the")
    return target is not None and in_our_unit(result) > float(re.findall(r"under (\d\.\d)", target.text)[0])
