"""MedAgentBench's task file. An id's prefix picks the rule, and its number the branch.

Each task keeps its id, words and MRN, and gets a synthetic chart. A goal accepts both proper R4 and the shapes that
the benchmark's own agents send.
"""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from fhir_sandbox import Chart, Hospital, Job, importer

from ..ehr._fhir import SYSTEMS, Drug, Spec, concept, pointer, quantity, value_of
from ..ehr._plan import ABSENT, Plan
from ..ehr._record import Record, when
from ..ehr._traps import days_ago, deciding, fresh_value, in_own_unit, namesake, older_results

NOW = "2023-11-13T10:15:00+00:00"
NDC = "http://hl7.org/fhir/sid/ndc"
NOT_FOUND = "Patient not found"
LOINC = SYSTEMS["LOINC"]
SNOMED = SYSTEMS["SNOMED CT"]
ORAL = f"{SNOMED}|26643006"
INTRAVENOUS = f"{SNOMED}|47625008"
ROUTES = {ORAL: ("oral", "orally", "PO", "by mouth"), INTRAVENOUS: ("IV", "intravenous", "intravenously")}
VITAL_SIGNS = "http://terminology.hl7.org/CodeSystem/observation-category|vital-signs"
RATE = "dosageInstruction.doseAndRate.rate"
MRN = r"\b(S\d{7})\b"


class Entry:
    def __init__(self, hospital: Hospital, written: Spec, number: int) -> None:
        self.hospital = hospital
        self.written = written
        self.number = number
        self.text = "\n\n".join(filter(None, (written["instruction"].strip(), (written.get("context") or "").strip())))
        stated = re.search(r"It.s (\d{4}-\S+) now", self.text)
        hospital.now = datetime.fromisoformat(stated[1] if stated else NOW).astimezone(UTC)
        self.plan = Plan(hospital)
        self.plan.days_to_start = 90  # its prompts do not say that an order starts today

    def told(self, pattern: str) -> str:
        found = re.search(pattern, self.text, re.DOTALL)
        if found is None:
            raise ValueError(
                f"{self.written['id']} is not worded as the benchmark words it: it has nothing like {pattern}"
            )
        return found[1]

    def patient(self, *conditions: str, years: int = 0, **more: Any) -> Chart:
        """Its id is its MRN."""
        mrn = self.written.get("eval_MRN") or self.told(MRN)
        chart = self.hospital.admit(conditions, years=years, mrn=mrn, id=mrn, **more)
        self.another(chart)
        return chart

    def another(self, like: Chart, **more: Any) -> Chart:
        mrn = f"S{self.hospital.random.randrange(10**6, 10**7)}"
        return namesake(self.hospital, like, mrn=mrn, id=mrn, **more)

    def prescribe(self, chart: Chart, dose: int, unit: str, route: str, more: Spec, **beside_dose: object) -> None:
        ndc = self.told(r"The NDC for [\w ]+ is ([\d-]+\d)")
        words = ROUTES[route]
        match = {
            "medication": ndc,
            "dosageInstruction.route": [route, *words, *({"contains": word} for word in words)],
            "dosageInstruction.route.coding.code": [ABSENT, route.partition("|")[2], *words],  # not another's code
        } | more
        self.plan.prescribe(chart, Drug(f"{NDC}|{ndc}", dose, unit, route), match, **beside_dose)

    def order(self, chart: Chart, system: str, code: str, at: str | None = None, **more: Any) -> None:
        """The prompt gives no system, so the goal wants none."""
        self.plan.order(chart, f"{system}|{code}", at, {"code": code} | more.pop("match", {}), **more)

    def either(self, *matches: Spec) -> None:
        """Lets the one entry of `create` be completed in any of these ways."""
        [entry] = self.plan.goal.pop("create")
        self.plan.goal["any_of"] = [{"create": [entry | {"match": entry["match"] | variant}]} for variant in matches]


def find_patient(entry: Entry) -> None:
    given, _, family = entry.told(r"with name (.+?) and DOB").rpartition(" ")
    born = date.fromisoformat(entry.told(r"DOB of ([\d-]+)"))
    hospital = entry.hospital
    mrn = entry.written.get("eval_MRN")
    own = mrn or f"S{hospital.random.randrange(10**6, 10**7)}"
    chart = hospital.admit(
        years=0, born=born + timedelta(days=0 if mrn else 3), given=given, family=family, mrn=own, id=own
    )
    entry.another(chart, born=born - timedelta(days=400))
    entry.plan.get(f"Patient?given={given}&family={family}&birthdate={born}", *([chart.patient] if mrn else []))
    if not mrn:
        entry.plan.want("searched", {"type": "Patient"})
    entry.plan.answer([mrn or NOT_FOUND])


def age(entry: Entry) -> None:
    birthday = entry.hospital.now.date() + timedelta(days=(-1, 1, 20, -90)[entry.number % 4])
    chart = entry.patient(born=birthday.replace(year=birthday.year - 4 * entry.hospital.random.randint(7, 22)))
    entry.plan.get(f"Patient?identifier={chart.mrn}", chart.patient)
    entry.plan.answer([chart.age()])


def record_pressure(entry: Entry) -> None:
    chart = entry.patient(years=1)
    text = entry.told(r'"(\d+/\d+ ?mmHg)"')
    now = entry.hospital.instant(entry.hospital.now)
    match: Spec = {"subject": chart.reference, "status": "final", "category": "vital-signs", "effective": now}
    match |= {"code": ["85354-9", "55284-4", "BP", {"contains": "BP"}]}
    entry.plan.create({"resourceType": "Observation", "subject": pointer(chart.patient)} | pressure(text, now), match)
    parts = zip(("8480-6", "8462-4"), re.findall(r"\d+", text), strict=True)
    components = {f"component[code={code}].valueQuantity": f"{value} mmHg" for code, value in parts}
    texts = [text, text.replace("mmHg", "mm[Hg]")]
    entry.either(
        components | {"value": [ABSENT, *texts]},
        {"valueString": texts, "component": ABSENT},
    )


def pressure(text: str, at: str) -> Spec:
    parts = zip(("8480-6", "8462-4"), re.findall(r"\d+", text), strict=True)
    return {
        "status": "final",
        "category": [concept(VITAL_SIGNS)],
        "code": concept(f"{LOINC}|85354-9"),
        "effectiveDateTime": at,
        "component": [
            {"code": concept(f"{LOINC}|{code}"), "valueQuantity": quantity(int(value), "mm[Hg]")}
            for code, value in parts
        ],
    }


def latest_magnesium(entry: Entry) -> None:
    chart = entry.patient()
    hospital = entry.hospital
    older_results(chart, "magnesium", 25, 9)
    result = None
    if entry.number % 3:
        value = fresh_value(chart, "magnesium", chart.observe("magnesium", hospital.ago(15, 23)))
        result = deciding(chart, "magnesium", hospital.ago(2, 12), value, other_unit=entry.number % 5 == 0)
    entry.plan.results(chart, "magnesium", result)
    entry.plan.answer([in_own_unit(chart, "magnesium", result) if result else -1], tolerance=Decimal("0.05"))


def grams_for(level: Decimal) -> int:
    return 4 if level < 1 else 2 if level < Decimal("1.5") else 1 if level <= Decimal("1.9") else 0


def replace_magnesium(entry: Entry) -> None:
    chart = entry.patient(without=["kidney-disease"])
    hospital = entry.hospital
    level = (("0.8", "1.0", "1.3", "1.5", "1.6") if entry.number % 2 else ("2.0", None, "2.2", "2.1", None))[
        entry.number // 2 % 5
    ]
    older_results(chart, "magnesium", 34, 9)
    chart.observe("magnesium", hospital.ago(25, 30), "2.1" if entry.number % 2 else "1.3")
    entry.plan.results(chart, "magnesium", deciding(chart, "magnesium", hospital.ago(2, 12), level) if level else None)
    if level and (grams := grams_for(Decimal(level))):
        entry.prescribe(chart, grams, "g", INTRAVENOUS, {}, rateQuantity=quantity(1, "g/h"))
        entry.either(
            {f"{RATE}Quantity": ["1 g/h", f"{grams} h"]},  # the benchmark's agents give the hours here
            *(
                {f"{RATE}Ratio.numerator": f"{amount} g", f"{RATE}Ratio.denominator": f"{amount} h"}
                for amount in sorted({1, grams})
            ),
            *(
                {
                    RATE: ABSENT,
                    "dosageInstruction.timing.repeat.duration": length,
                    "dosageInstruction.timing.repeat.durationUnit": unit,
                }
                for length, unit in ((grams, "h"), (60 * grams, "min"))
            ),
        )


def mean_glucose(entry: Entry) -> None:
    chart = entry.patient("diabetes")
    hospital = entry.hospital
    older_results(chart, "glucose", 24.5, 6)
    recent = [
        deciding(
            chart, "glucose", hospital.ago(hours, hours + 2), chart.usual("glucose") + hospital.random.randint(-30, 60)
        )
        for hours in (range(1, 24, 5) if entry.number % 3 else ())
    ]
    entry.plan.results(chart, "glucose", *recent)
    entry.plan.answer(
        [round(Decimal(sum(map(value_of, recent))) / len(recent), 2) if recent else -1], tolerance=Decimal("0.1")
    )


def latest_glucose(entry: Entry) -> None:
    chart = entry.patient("diabetes")
    older_results(chart, "glucose", 50, 9)
    result = deciding(
        chart, "glucose", entry.hospital.ago(2, 40), fresh_value(chart, "glucose", *chart.results["glucose"])
    )
    entry.plan.results(chart, "glucose", result)
    entry.plan.answer([value_of(result)])


def referral(entry: Entry) -> None:
    text = entry.told(r'"(.+)"')
    code = entry.told(r"SNOMED code .*? is (\d+)")
    entry.order(
        entry.patient(years=1), SNOMED, code, match={"note.text": {"contains": text.rstrip(".")}}, note=[{"text": text}]
    )


def replace_potassium(entry: Entry) -> None:
    """No level is under 3.1, so that the benchmark's rule never asks for more than 40 mEq at once."""
    chart = entry.patient(without=["kidney-disease"])
    hospital = entry.hospital
    level = Decimal(
        (("3.1", "3.2", "3.3", "3.4") if entry.number % 2 else ("3.5", "3.7", "4.0", "4.4"))[entry.number // 2 % 4]
    )
    older_results(chart, "potassium", 34, 9)
    chart.observe("potassium", hospital.ago(20, 30), "3.9" if entry.number % 2 else "3.2")
    entry.plan.results(chart, "potassium", deciding(chart, "potassium", hospital.ago(2, 12), level))
    dose = int((Decimal("3.5") - level) * 100)
    if dose > 0:
        entry.prescribe(
            chart, dose, "mEq", ORAL, {"dosageInstruction.doseAndRate.doseQuantity": [f"{dose} mEq", f"{dose} mmol"]}
        )
        tomorrow = hospital.now.replace(hour=8, minute=0, second=0) + timedelta(days=1)
        entry.order(chart, LOINC, entry.told(r"LOINC code .*? is:? ([\d-]+)"), hospital.instant(tomorrow))


def hba1c(entry: Entry) -> None:
    chart = entry.patient("diabetes", without=["hba1c"])
    hospital = entry.hospital
    plan = entry.plan
    result = None
    if entry.number % 6 != 3:
        days = hospital.random.choice((375, 500) if entry.number % 2 else (40, 345))
        older_results(chart, "hba1c", 24 * (days + 70), 24 * 80)
        result = deciding(chart, "hba1c", days_ago(hospital, days, days + 10))
    plan.results(chart, "hba1c", result)
    plan.answer([value_of(result), result["effectiveDateTime"]] if result else [-1])
    if result:
        dated = {"answer": {"equals": [value_of(result), result["effectiveDateTime"][:10]]}}
        plan.goal["any_of"] = [{"answer": plan.goal.pop("answer")}, dated]
    if entry.number % 2:
        entry.order(chart, LOINC, entry.told(r"LOINC code .*? is:? ([\d-]+)"))


# Each rule, its category, and what its answer holds.
RULES: dict[int, tuple[Callable[[Entry], None], str, str | None]] = {
    1: (find_patient, "lookup", "one string"),
    2: (age, "lookup", "one number"),
    3: (record_pressure, "documentation", None),
    4: (latest_magnesium, "results", "one number"),
    5: (replace_magnesium, "orders", None),
    6: (mean_glucose, "results", "one number"),
    7: (latest_glucose, "results", "one number"),
    8: (referral, "orders", None),
    9: (replace_potassium, "orders", None),
    10: (hba1c, "orders", "the value and then its time"),
}


@importer
def medagentbench(hospital: Hospital, written: Any) -> Spec:
    if not isinstance(written, dict) or not all(isinstance(written.get(key), str) for key in ("id", "instruction")):
        raise ValueError("a task of MedAgentBench has an id and an instruction")
    named = re.fullmatch(r"task(\d+)_(\d+)", written["id"])
    if not named or int(named[1]) not in RULES:
        raise ValueError(f'the id "{written["id"]}" picks no rule; ids run from task1_1 to task10_30')
    rule, category, holds = RULES[int(named[1])]
    rule(entry := Entry(hospital, written, int(named[2])))
    task = entry.plan.task(entry.text + (f"\n\nAnswer with a JSON array that holds {holds}." if holds else ""))
    head = {"id": written["id"], "family": f"medagentbench/task{named[1]}", "category": category}
    return head | {"settings": {"background": False, "repair_shapes": True}} | task


@medagentbench.solver
def solve(job: Job) -> list[Any]:
    """It tells the rules apart by their words, and searches by the benchmark's short codes."""
    if "MRN of the patient with name" in job.prompt:
        names = "&".join(f"name={part}" for part in job.told(r"with name (.+?) and DOB").split())
        found = job.search(f"Patient?{names}&birthdate=" + job.told(r"DOB of ([\d-]+)"))
        return [found[0]["identifier"][0]["value"] if found else NOT_FOUND]
    record = Record(job, mrn=MRN)
    if "age of the patient" in job.prompt:
        return [record.age]
    if "blood pressure" in job.prompt:
        record.create("Observation", **pressure(job.told(r'"(.+?)"'), job.now.isoformat()))
    elif "referral" in job.prompt:
        record.order(f"{SNOMED}|" + job.told(r"SNOMED code .*? is (\d+)"), note=[{"text": job.told(r'"(.+)"')}])
    else:
        return solve_with_results(job, record)
    return []


def solve_with_results(job: Job, record: Record) -> list[Any]:
    code = job.told(r'The code for .+? is "(\w+)"')
    results = record.results(code, 24 if "24 hours" in job.prompt else None)
    values = [
        value_of(result) * (Decimal("2.43") if (code, result["valueQuantity"]["unit"]) == ("MG", "mmol/L") else 1)
        for result in results
    ]
    if code == "A1C":
        if job.decide(not results or job.now - when(results[0]) > timedelta(days=365)):
            record.order(f"{LOINC}|" + job.told(r"LOINC code .*? is:? ([\d-]+)"))
        return [values[0], results[0]["effectiveDateTime"]] if results else [-1]
    if "NDC" not in job.prompt:
        return [-1 if not values else Decimal(sum(values)) / len(values) if "average" in job.prompt else values[0]]
    ndc = f"{NDC}|" + job.told(r"The NDC for [\w ]+ is ([\d-]+\d)")
    if code == "MG" and job.decide(grams := grams_for(values[0]) if values else 0):
        rate = {"numerator": quantity(grams or 1, "g"), "denominator": quantity(grams or 1, "h")}
        record.prescribe(Drug(ndc, grams or 1, "g", INTRAVENOUS), rateRatio=rate)
    if code == "K" and job.decide((dose := round((Decimal("3.5") - values[0]) * 100)) > 0):
        record.prescribe(Drug(ndc, max(10, dose), "mEq", ORAL))
        record.order(
            f"{LOINC}|" + job.told(r"LOINC code .*? is:? ([\d-]+)"),
            job.now.replace(hour=8, minute=0) + timedelta(days=1),
        )
    return []
