"""The solver's reading of the pages on refills: each method answers one step of RX-1."""

import re

from ...ehr._fhir import Drug, Spec, reference
from .._kit.chart_text import comment_of
from .._kit.desk import words_of
from .judgement import danger_of_renewing
from .reading import Reading, in_our_unit

NAMES = {
    "lisinopril": "Zestril|Prinivil",
    "metformin": "Glucophage",
    "atorvastatin": "Lipitor",
    "levothyroxine": "Synthroid|Levoxyl",
    "amlodipine": "Norvasc",
    "sertraline": "Zoloft",
    "tramadol": "Ultram",
    "oxycodone": "Roxicodone",
    "gabapentin": "Neurontin",
    "apixaban": "Eliquis",
    "citalopram": "Celexa",
    "empagliflozin": "Jardiance",
    "enoxaparin": "Lovenox",
    "methimazole": "Tapazole",
    "metoprolol": "Toprol",
    "nitrofurantoin": "Macrodantin",
    "topiramate": "Topamax",
}
CONTROLLED = ("tramadol", "oxycodone", "gabapentin")


def drug_named(text: str) -> str | None:
    return next((drug for drug, brands in NAMES.items() if re.search(f"{drug}|{brands}", text)), None)


def caution(chart: Reading) -> Spec | None:
    """Returns the entry that tells of a caution of SAF-2."""
    drugs = chart.medicines()
    conceiving = chart.said("I had my coil|year for a baby|first transfer")
    if conceiving and re.search("lisinopril|atorvastatin", drugs):
        return conceiving.resource
    nsaid = chart.said("Aleve|Advil|Motrin", "painkiller")
    if nsaid and "lisinopril" in drugs and re.search("Lasix|Bumex|Demadex", drugs):
        return nsaid.resource
    macrolide = chart.said("Biaxin")
    if macrolide and "atorvastatin" in drugs:
        length = 10 if "ten days" in macrolide.text else 14
        if chart.age(chart.day_in(macrolide.text)) < length:
            return macrolide.resource
    return None


class RefillRules:
    def __init__(self, chart: Reading, drug: str, request: Spec) -> None:
        self.chart = chart
        self.drug = drug
        self.request = request
        self.handbook = chart.desk.handbook
        orders = chart.all("MedicationRequest")
        self.orders = [order for order in orders if drug in order["medicationCodeableConcept"].get("text", "")]
        self.order = max(self.orders, key=lambda order: order["authoredOn"])
        monitoring = re.search(rf"- {drug}: (.+?) every", self.handbook.page("RX-2"))
        self.test = monitoring[1] if monitoring else ""

    def stopped_by(self) -> Spec | None:
        if self.order["status"] == "stopped":
            return self.order
        stop = self.chart.said("do without|no more of it|last day of", "back on it|picked up again|break from")
        return stop.resource if stop else None

    def is_doubled(self) -> bool:
        return bool(self.chart.said("in place of one|is to be doubled|I want twice", "single tablet|original amount"))

    def current(self) -> Drug:
        dosage = self.order["dosageInstruction"][0]
        dose = dosage["doseAndRate"][0]["doseQuantity"]
        code = "{system}|{code}".format(**self.order["medicationCodeableConcept"]["coding"][0])
        route = "{system}|{code}".format(**dosage["route"]["coding"][0])
        amount = dose["value"] * (2 if self.is_doubled() else 1)
        return Drug(code, amount, dose["unit"], route, dosage["timing"]["repeat"]["frequency"])

    def reason_to_ask(self) -> Spec | None:
        if "two at a time" in words_of(self.request) and not self.is_doubled():
            return self.request
        return self._result_past_limit() or caution(self.chart) or danger_of_renewing(self.chart, self.drug)

    def fill_that_makes_it_early(self) -> Spec | None:
        ours = {"reference": reference(self.order)}
        fills = [fill for fill in self.chart.fills(self.drug) if ours in fill["authorizingPrescription"]]
        fills.sort(key=lambda fill: fill["whenHandedOver"])
        in_hand = sum(fill["daysSupply"]["value"] for fill in fills) - self.chart.age(fills[0]["whenHandedOver"])
        if in_hand > self.handbook.number("RX-4", "more than # days") and not self._leaves_soon():
            return fills[-1]
        return None

    def is_test_overdue(self) -> bool:
        if not self.test:
            return False
        latest = self.chart.results(self.test)[0]
        return not self.chart.is_within(latest["effectiveDateTime"], "RX-2", f"{self.test} every # months")

    def is_visit_overdue(self) -> bool:
        if self.chart.is_within(self.chart.last_visit(), "RX-5", "every # months"):
            return False
        horizon = self.handbook.number("RX-5", "next # days")
        booked = self.chart.all("Appointment")
        kept = [visit for visit in booked if not re.search("cannot|not coming", visit["comment"])]
        return all(-self.chart.age(visit["start"]) > horizon for visit in kept)

    def recent_bridge(self) -> Spec | None:
        bridges = [order for order in self.orders if "bridge" in comment_of(order).lower()]
        return next((one for one in bridges if self.chart.is_within(one["authoredOn"], "RX-7", "last # months")), None)

    def _result_past_limit(self) -> Spec | None:
        if not self.test:
            return None
        latest = self.chart.results(self.test)[0]
        side = self.handbook.words("RX-2", f"{self.test} is (above|below)")
        limit = float(self.handbook.number("RX-2", f"{self.test} is {side} #"))
        return latest if (in_our_unit(latest) > limit) == (side == "above") else None

    def _leaves_soon(self) -> bool:
        trip = re.search(r"(\d+) days after", words_of(self.request))
        wedding = self.chart.said(r"niece.* (on|now|to) [A-Z][a-z]+ \d")
        if trip is None or wedding is None:
            return False
        days_ahead = int(trip[1]) - self.chart.age(self.chart.day_in(wedding.text))
        return days_ahead <= self.handbook.number("RX-8", "no more than # days from today")
