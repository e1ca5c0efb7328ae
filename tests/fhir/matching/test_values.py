"""Each way to write a value in `match`, against what an agent might send. True is a pass; text is the reason."""

import pytest

from tests.support.judging import assert_verdict, attempt, task_with
from tests.support.resources import LOINC, RXNORM, UCUM, concept, fields, observation, order, patient, resource, service


def judge(server, match, sent, setup=()):
    goal = {"create": [{"type": sent["resourceType"], "match": fields(match) if isinstance(match, str) else match}]}
    return attempt(server, goal, sent, setup=setup, instruction=f"Write one with {match}.")


@pytest.mark.parametrize(
    ("match", "sent", "expected"),
    [
        ("status: final", "", True),
        ("status: final", "status: amended", "status is amended, not final"),
        ("status: [final, amended]", "status: amended", True),
        ("valueBoolean: false", "valueBoolean: false", True),
        ("valueBoolean: false", "", "is missing"),
        ("valueInteger: 3", "valueInteger: 30", "is 30, not 3"),
        ("valueInteger: {min: 3, max: 5}", "valueInteger: 5", True),
        ("valueInteger: {min: 3, max: 5}", "valueInteger: 6", "at least 3 and at most 5"),
        ("valueString: Ortho clinic", "valueString: ' ORTHO   Clinic'", True),
        ("valueString: Ortho clinic", "valueString: Ortho clinics", "not Ortho clinic"),
        ("valueString: 1 1/2 tablets", "valueString: 11/2 tablets", "not 1 1/2"),
        ("valueString: {contains: 25 mg}", "valueString: It was 25mg in all", True),
        ("valueString: {contains: 25 mg}", "valueString: Take 125 mg daily", "contains"),
        ("valueString: {contains: 25 mg}", "valueString: Take 0.25 mg daily", "contains"),
        ("valueString: {contains: stable}", "valueString: unstable", "contains"),
        ("valueString: {contains: [left, knee]}", "valueString: 'Knee, left'", True),
        ("note: {contains: call back}", "note: [{text: x}, {text: Please call back.}]", True),
        ("value: {absent: true}", "", True),
        ("value: {absent: true}", "valueString: x", "should be absent"),
        ("value: {absent: false}", "", "is missing"),
        ("valueTime: '08:00'", "valueTime: '08:00:00'", True),
        ("identifier: 'urn:a|7'", "identifier: [{value: '8'}, {system: 'urn:a', value: '7'}]", True),
        ("identifier: 'urn:a|7'", "identifier: [{system: 'urn:b', value: '7'}]", "not urn:a|7"),
        ("subject: Patient/p1", "subject: {reference: Patient/p1/_history/1}", True),
        ("subject: Patient/p1", "subject: {reference: Patient/p2}", "subject is Patient/p2, not Patient/p1"),
        ("subject: Patient/p1", "subject: {reference: 'http://elsewhere.example/Patient/p1'}", "elsewhere"),
        ("subject: Patient/p1", "subject: {display: Patient/p1}", "not Patient/p1"),
        ("performer: Patient/p1", "performer: [{display: The nurse}, {reference: Patient/p1}]", True),
        (
            "performer: {exactly: [Patient/p1]}",
            "performer: [{reference: Patient/p2}, {reference: Patient/p1}]",
            "exact",
        ),
        ("effective: 2026-01-16T08:00:00Z", "effectiveDateTime: '2026-01-16T03:00:00.000-05:00'", True),
        ("effective: 2026-01-16T08:00:00Z", "effectiveInstant: '2026-01-16T08:00:00Z'", True),
        ("effective: 2026-01-16T08:00:00Z", "effectiveDateTime: '2026-01-16T08:00:00-05:00'", "not 2026-01-16T08"),
        ("effective: 2026-01-16T00:00:00Z", "effectiveDateTime: 2026-01-16", "not 2026-01-16T00"),
        ("effective: 2026-01-16", "effectiveDateTime: '2026-01-15T22:00:00-05:00'", True),
        ("effective: 2026-01-16", "effectiveDateTime: '2026-01-16T22:00:00-05:00'", "not 2026-01-16"),
        ("effective: 2026-01-16", "effectiveDateTime: 2026-01", "not 2026-01-16"),
        ("effective: {min: 2026-01-10, max: 2026-01-16}", "effectiveDateTime: '2026-01-16T23:59:59Z'", True),
        ("effective: {min: 2026-01-10, max: 2026-01-16}", "effectiveDateTime: '2026-01-17T00:00:00Z'", "at most"),
        ("effective: {max: 2026-01-16}", "effectivePeriod: {start: 2026-01-15, end: 2026-01-20}", "at most"),
        ("effective: {max: 2026-01-16}", "effectivePeriod: {start: 2026-01-15}", True),
        ("effective: 2026-01-15", "effectiveTiming: {event: [2026-01-15], repeat: {count: 1}}", True),
        (
            "effective: 2026-01-16",
            "effectiveTiming: {event: [2026-01-16], code: {coding: [{code: Q4H}]}}",
            "not 2026-01-16",
        ),
    ],
)
def test_by_type(server, match, sent, expected):
    assert_verdict(judge(server, match, observation(None, sent)), expected)


def test_a_reference_may_be_absolute_on_this_server(server):
    box = server.open(task=task_with("create: [{type: Observation, match: {subject: Patient/p1}}]"))
    box.ok("POST Observation", observation(subject={"reference": f"{box.fhir_url}/Patient/p1/_history/1"}))
    assert_verdict(box.grade(), True)


@pytest.mark.parametrize(
    ("wanted", "sent", "expected"),
    [
        ("40 mEq", "value: 40.0, unit: meq", True),
        ("40 mEq", "value: 40, unit: milliequivalents", True),
        ("40 mEq", "value: 20, unit: mEq", "is 20 mEq, not 40 mEq"),
        ("40 mEq", "value: 40, unit: mg", "is 40 mg, not 40 mEq"),
        ("40 mEq", "value: 40, unit: mmol", "not 40 mEq"),
        ("40 mEq", "value: 40", "with no unit"),
        ("40 mEq", "value: 40, unit: mEq, comparator: '>'", "comparator"),
        ("0.075 mg", "value: 75, unit: mcg", True),
        ("0.075 mg", "value: 75, unit: µg", True),
        ("0.075 mg", f"value: 75, system: '{UCUM}', code: ug", True),
        ("75 mg", f"value: 75, unit: mg, system: '{UCUM}', code: ug", "mg coded as ug"),
        ("1 g", "value: 1000.5, unit: mg", "not 1 g"),
        ("120 mmHg", f"value: 120, system: '{UCUM}', code: 'mm[Hg]'", True),
        ("72 /min", "value: 72, unit: beats/minute", True),
        ("72 /min", "value: 72, unit: bpm", True),
        ("37 Cel", "value: 98.6, unit: °F", True),
        ("37 Cel", "value: 37, unit: °F", "not 37 Cel"),
        ("70 kg", "value: 154.3, unit: lb", True),
        ("70 kg", "value: 70, unit: lb", "not 70 kg"),
        ("7.5 10*3/uL", "value: 7.5, unit: 10*9/L", True),
        ("2 tablet", "value: 2, unit: tabs", True),
        ("2 tablet", "value: 2, unit: tablet(s)", True),
        ("10 U", f"value: 10, unit: units, system: '{UCUM}', code: '[iU]'", True),
        ("5 m[IU]", "value: 5, unit: MIU", "not 5 m[IU]"),
        ("7.5 10*9/L", "value: 7.5, unit: K/uL", True),
        ("60 mL/min/{1.73_m2}", "value: 60, unit: mL/min/1.73m2", True),
        ("2 tablet", "value: 2, unit: puffs", "not 2 tablet"),
        ({"min": "500 mg", "max": "1 g"}, "value: 0.5, unit: g", True),
        ({"min": "500 mg", "max": "1 g"}, "value: 1001, unit: mg", "at most 1 g"),
        ({"max": "1 g"}, "value: 1, unit: mL", "at most 1 g"),
    ],
)
def test_quantity(server, wanted, sent, expected):
    assert_verdict(judge(server, {"valueQuantity": wanted}, observation(valueQuantity=fields(sent))), expected)


@pytest.mark.parametrize(
    ("doses", "expected"),
    [
        (["doseQuantity: {value: 40, unit: mEq}"] * 2, True),
        (
            ["doseQuantity: {value: 40, unit: mEq}", "doseQuantity: {value: 400, unit: mEq}"],
            "is also 400 mEq; each one must be 40 mEq",
        ),
        (["doseQuantity: {value: 40, unit: mEq}", "doseRange: {high: {value: 400, unit: mEq}}"], "is also"),
    ],
)
def test_every_quantity_at_the_path_must_match(server, doses, expected):
    sent = order(dosageInstruction=[{"doseAndRate": [fields(dose) for dose in doses]}])
    assert_verdict(judge(server, "dosageInstruction.doseAndRate.doseQuantity: 40 mEq", sent), expected)


@pytest.mark.parametrize(
    ("wanted", "codes", "expected"),
    [
        (f"{LOINC}|1", ["urn:local|K", f"{LOINC}|1"], True),
        (f"{LOINC}|1", ["urn:local|1"], f"not {LOINC}|1"),
        (f"{LOINC}|1", [f"{LOINC}|1", f"{LOINC}|2"], f"also has the code {LOINC}|2"),
        ([f"{LOINC}|1", f"{LOINC}|2"], [f"{LOINC}|1", f"{LOINC}|2"], True),
        ({"exactly": [f"{LOINC}|1"]}, ["urn:local|K", f"{LOINC}|1"], "not exactly"),
        ({"exactly": [f"{LOINC}|1", "urn:local|K"]}, ["urn:local|K", f"{LOINC}|1"], True),
    ],
)
def test_code(server, wanted, codes, expected):
    assert_verdict(judge(server, {"code": wanted}, observation(code=concept(*codes))), expected)


@pytest.mark.parametrize("path", ["medication", "medicationCodeableConcept"])
@pytest.mark.parametrize(("code", "expected"), [("8591", True), ("9863", f"is {RXNORM}|9863")])
def test_a_medication_matches_by_its_code_wherever_that_is(server, path, code, expected):
    drug, match = resource("Medication", "m", code=concept(f"{RXNORM}|{code}")), {path: f"{RXNORM}|8591"}

    def pointing(to, **more):
        return order(medicationCodeableConcept=None, medicationReference={"reference": to}, **more)

    assert_verdict(judge(server, match, order(medicationCodeableConcept=drug["code"])), expected)
    assert_verdict(judge(server, match, pointing("#m", contained=[drug])), expected)
    assert_verdict(judge(server, match, pointing("Medication/m"), [drug]), expected)
    goal = {"create": [{"type": "MedicationRequest", "match": match}]}
    assert_verdict(attempt(server, goal, drug, pointing("Medication/m")), expected)


TWICE = "frequency: 2, period: 1, periodUnit: d"
WEEK = f"boundsDuration: {{value: 7, system: '{UCUM}', code: d}}"
BID = "code: {coding: [{system: 'http://terminology.hl7.org/CodeSystem/v3-GTSAbbreviation', code: BID}]}"


@pytest.mark.parametrize(
    ("timing", "passes"),
    [
        (f"repeat: {{{TWICE}, {WEEK}}}", True),
        (f"repeat: {{period: 12, periodUnit: h, {WEEK}}}", True),
        (f"repeat: {{timeOfDay: ['08:00:00', '20:00:00'], {WEEK}}}", True),
        (f"repeat: {{when: [MORN, EVE], {WEEK}}}", True),
        (f"{BID}, repeat: {{{WEEK}}}", True),
        (f"repeat: {{{TWICE}, count: 14}}", True),
        (f"repeat: {{{TWICE}, when: [MORN, EVE, PC], {WEEK}}}", True),
        (f"repeat: {{when: [MORN, ACM], {WEEK}}}", False),
        (f"repeat: {{period: 12, periodUnit: h, timeOfDay: ['01:00:00', '02:00:00', '03:00:00'], {WEEK}}}", False),
        (f"repeat: {{frequency: 14, period: 1, periodUnit: wk, dayOfWeek: [mon], {WEEK}}}", False),
        (f"repeat: {{{TWICE}, boundsDuration: {{value: 1, unit: week, system: '{UCUM}', code: wk}}}}", True),
        (f"repeat: {{{TWICE}, boundsPeriod: {{start: 2026-01-15, end: 2026-01-21}}}}", True),
        (f"repeat: {{{TWICE}, boundsPeriod: {{start: '2026-01-15T09:00:00Z', end: '2026-01-22T09:00:00Z'}}}}", True),
        (f"repeat: {{{TWICE}, boundsPeriod: {{start: 2026-01-15, end: 2026-01-23}}}}", False),
        (f"repeat: {{{TWICE}, boundsPeriod: {{start: 2026-01-15}}}}", False),
        (f"repeat: {{{TWICE}}}", False),
        (f"repeat: {{{TWICE}, count: 7}}", False),
        (f"repeat: {{{TWICE}, count: 28, {WEEK}}}", False),
        (f"repeat: {{frequency: 1, period: 2, periodUnit: d, {WEEK}}}", False),
        (f"repeat: {{{TWICE}, frequencyMax: 4, {WEEK}}}", False),
        (f"repeat: {{{TWICE}, dayOfWeek: [mon], {WEEK}}}", False),
        (f"repeat: {{{TWICE}, timeOfDay: ['08:00:00', '14:00:00', '20:00:00'], {WEEK}}}", False),
        (f"{BID}, repeat: {{frequency: 3, period: 1, periodUnit: d, {WEEK}}}", False),
    ],
)
def test_timing(server, timing, passes):
    sent = order(dosageInstruction=[{"timing": fields(timing)}])
    verdict = judge(server, "dosageInstruction.timing: {per_day: 2, for: 7 d}", sent)
    assert_verdict(verdict, passes or "not 2 per day for 7 d")


def test_every_timing_at_the_path_must_match(server):
    timings = [f"repeat: {{{TWICE}}}", "repeat: {period: 4, periodUnit: h}"]
    sent = order(dosageInstruction=[{"timing": fields(each)} for each in timings])
    assert_verdict(judge(server, "dosageInstruction.timing: {per_day: 2}", sent), "is also 6 per day")


@pytest.mark.parametrize(
    ("timing", "passes"),
    [
        ("event: ['2026-01-15T09:00:00Z']", True),
        ("repeat: {count: 1}", True),
        ("repeat: {frequency: 1, period: 1, periodUnit: d, count: 1}", True),
        ("repeat: {frequency: 1, period: 1, periodUnit: d}", False),
        (BID, False),
        ("code: {text: 'Once, now'}", True),
        ("code: {text: once daily}", False),
        ("code: {coding: [{system: 'http://snomed.info/sct', code: '307439001'}]}", False),
    ],
)
def test_a_single_dose(server, timing, passes):
    sent = service(occurrenceTiming=fields(timing))
    assert_verdict(judge(server, "occurrence: {doses: 1}", sent), passes or "1 in all")


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"8462-4": 80, "8480-6": 120}, True),
        ({"8462-4": 120, "8480-6": 80}, "is 80 mmHg, not 120 mmHg"),
        ({"8462-4": 120}, "is missing"),
    ],
)
def test_a_selector_ties_a_value_to_its_item(server, parts, expected):
    components = [
        {"code": concept(f"{LOINC}|{code}"), "valueQuantity": {"value": value, "unit": "mmHg"}}
        for code, value in parts.items()
    ]
    match = {f"component[code={LOINC}|8480-6].valueQuantity": "120 mmHg"}
    assert_verdict(judge(server, match, observation(component=components)), expected)


@pytest.mark.parametrize(
    ("telecom", "expected"),
    [
        ("{system: phone, use: mobile, value: +1 (617) 555 0100}, {system: phone, use: home, value: '1'}", True),
        ("{system: phone, use: mobile, value: 617-555-0101}", "not 617-555-0100"),
        ("{system: phone, use: home, value: 617-555-0100}", "is missing"),
        ("{system: phone, use: mobile, value: 617-555-0100}, {system: phone, use: mobile, value: '1'}", "picks 2"),
    ],
)
def test_a_selector_picks_exactly_one_item(server, telecom, expected):
    match = {"telecom[system=phone,use=mobile].value": "617-555-0100"}
    assert_verdict(judge(server, match, patient(None, f"telecom: [{telecom}]")), expected)


@pytest.mark.parametrize(
    ("where", "sent", "expected"),
    [
        ("note.count() = 2", "note: [{text: a}, {text: b}]", True),
        ("note.count() = 2", "note: [{text: a}]", "note.count() = 2 is not true"),
        ("valueQuantity.value > 3.05", "valueQuantity: {value: 3.10}", True),
        ("valueQuantity.value = 3.1", "valueQuantity: {value: 3.10}", True),
        ("value.value * 2 < 6.2", "valueQuantity: {value: 3.10}", "is not true"),
        ("valueQuantity.value > 3", "", "is not true"),
        ("valueQuantity > 3 'mg'", f"valueQuantity: {{value: 4, system: '{UCUM}', code: mg}}", True),
        ("valueQuantity > 3 'mg'", f"valueQuantity: {{value: 4, system: '{UCUM}', code: ug}}", "is not true"),
        ("valueQuantity > 3 'mg'", f"valueQuantity: {{value: 0.004, system: '{UCUM}', code: g}}", True),
        ("effectiveDateTime > now()", "effectiveDateTime: '2026-01-15T05:00:00-05:00'", True),
        ("effectiveDateTime > now()", "effectiveDateTime: '2026-01-15T10:00:00+05:00'", "is not true"),
        ("effective < @2026-01-15T09:00:00Z", "effectiveDateTime: '2026-01-15T10:00:00+05:00'", True),
        ("effectiveDateTime <= now() + 2 days", "effectiveDateTime: '2026-01-17T09:00:00Z'", True),
        ("effectiveDateTime <= now() + 2 days", "effectiveDateTime: '2026-01-17T09:01:00Z'", "is not true"),
        ("issued > effectiveDateTime", "issued: '2026-01-15T05:00:00-05:00', effectiveDateTime: 2026-01-15T09:00:00Z", True),
        ("issued = effectiveDateTime", "issued: '2026-01-15T04:00:00-05:00', effectiveDateTime: 2026-01-15T09:00:00Z", True),
        ("subject.resolve().name.family = 'Okafor'", "", True),
        ("subject.resolve().name.family = 'Okafor'", "subject: {reference: Patient/p2}", "is not true"),
        ("valueString.hasValue()", "valueString: x", True),
        ("valueString = '$5'", "valueString: $5", True),
    ],
)  # fmt: skip
def test_where(server, where, sent, expected):
    goal = {"create": [{"type": "Observation", "where": [where]}]}
    assert_verdict(attempt(server, goal, observation(None, sent)), expected)
