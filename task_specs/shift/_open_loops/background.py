"""The ordinary medicine of a patient's chart, among which the rest lies."""

from collections.abc import Collection

from ...ehr._fhir import Spec
from .entries import add_entry
from .review import CHAPTER, Review

_TWINS = ("no-risk", "no-reaction", "no-implant", "no-comfort")


def add_background(review: Review, without: Collection[str], has_kidney_disease: bool) -> None:
    """`without` names the problems and the series that a story rules out, or brings itself."""
    stock: Spec = review.hospital.entries(f"shift/{CHAPTER}/background")
    _add_problems(review, stock, without)
    _add_series(review, stock, without, has_kidney_disease)
    for twins, past in zip(review.random.sample(_TWINS, 2), review.random.sample(stock["past"], 2), strict=True):
        review.note(review.ago(70, 300), review.say(twins), past)


def _add_problems(review: Review, stock: Spec, without: Collection[str]) -> None:
    is_older = review.chart.age() > 60
    possible = [
        facts for name, facts in stock["problems"].items() if name not in without and (is_older or "older" not in facts)
    ]
    for position, facts in enumerate(review.random.sample(possible, 6)):
        if position < 3:
            add_entry(review, {"problem": facts["name"]})
        add_entry(review, {"drug": facts["drug"], "take": facts["take"]})
        review.remarks.append(facts["remarks"])


def _add_series(review: Review, stock: Spec, without: Collection[str], has_kidney_disease: bool) -> None:
    random = review.random
    names = ["weight", "blood-pressure", *random.sample(stock["measurements"], 2)]
    if has_kidney_disease:  # so that an eGFR under the limit for contrast is no sudden fall
        least = review.handbook["least_egfr"]
        add_entry(review, {"problem": "Chronic kidney disease, stable"})
        add_entry(review, {"series": "egfr", "values": [least + random.randint(4, 6) for _ in range(3)]})
    else:
        names.append("creatinine")
    for name in names:
        if name not in without:
            add_entry(review, {"series": name, "values": [None] * review.pick(2, 3, 4)})
    name = review.pick(*(name for name in stock["outside"] if name not in without))
    facts = stock["outside"][name]
    values = [random.randint(*facts["between"]) for _ in range(review.pick(2, 3))]
    add_entry(review, {"series": name, "unit": facts["unit"], "values": values})
