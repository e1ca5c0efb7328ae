"""The live page's chart leaves out nothing that matters."""

from playwright.sync_api import expect

from fhir_sandbox.core.lossless_json import dumps
from tests.support.judging import task_with
from tests.support.live_page import ORDER, watch
from tests.support.resources import LOINC, RXNORM, UCUM, concept, observation, order, resource, service

HL7 = "http://terminology.hl7.org/CodeSystem"
MODIFIER = "modifierExtension: [{url: 'http://example.org/negated', valueBoolean: true}]"


def mg(value):
    return f"{{value: {value}, unit: mg}}"


def dosed(*dosages):
    return order(more=f"dosageInstruction: [{', '.join('{' + dosage + '}' for dosage in dosages)}]")


def problem(name, verification, more=""):
    coded = verification and concept("http://snomed.info/sct|1", f"{HL7}/condition-ver-status|{verification}")
    return resource(
        "Condition",
        more=f"subject: {{reference: Patient/p1}}, code: {{text: {name}}}, {more}",
        verificationStatus=coded,
    )


def allergy(name, verification, more=""):
    return resource(
        "AllergyIntolerance",
        more=f"patient: {{reference: Patient/p1}}, code: {{text: {name}}}, {more}",
        clinicalStatus=concept(f"{HL7}/allergyintolerance-clinical|active"),
        verificationStatus=concept(f"{HL7}/allergyintolerance-verification|{verification}"),
    )


def result(name, more, day=1):
    return observation(more=f"code: {{text: {name}}}, effectiveDateTime: 2026-01-0{day}, {more}")


# Each resource, and words that the chart must show of it without a click.
CASES = [
    (dosed(f"doseAndRate: [{{doseRange: {{low: {mg(5)}, high: {mg(10)}}}}}]"), "5 mg to 10 mg"),
    (dosed(f"doseAndRate: [{{doseRange: {{high: {mg(11)}}}}}]"), "High: 11 mg"),
    (
        dosed(f"doseAndRate: [{{rateRatio: {{numerator: {mg(12)}, denominator: {{value: 1, unit: h}}}}}}]"),
        "Rate: 12 mg per 1 h",
    ),
    (
        dosed("doseAndRate: [{rateRange: {low: {value: 1, unit: mL/h}, high: {value: 9, unit: mL/h}}}]"),
        "1 mL/h to 9 mL/h",
    ),
    (dosed("doseAndRate: [{rateQuantity: {value: 13, unit: mL/h}}]"), "Rate: 13 mL/h"),
    (
        dosed(f"doseAndRate: [{{doseQuantity: {{value: 14, unit: mg, system: '{UCUM}', code: g}}}}]"),
        "14 mg (coded as g)",
    ),
    (
        dosed(f"doseAndRate: [{{doseQuantity: {{value: 15, unit: mEq, system: '{UCUM}', code: meq}}}}], text: slowly"),
        "15 mEq “slowly”",
    ),
    (
        dosed(f"asNeededCodeableConcept: {{text: cramp}}, maxDosePerAdministration: {mg(16)}"),
        "as needed for cramp, Max dose per administration: 16 mg",
    ),
    (
        dosed(f"maxDosePerPeriod: {{numerator: {mg(17)}, denominator: {{value: 1, unit: d}}}}"),
        "Max dose per period: 17 mg per 1 d",
    ),
    (dosed("sequence: 1, text: first", "sequence: 2, text: then"), "Sequence: 1 “first” · Sequence: 2 “then”"),
    (
        dosed("timing: {repeat: {frequency: 7, dayOfWeek: [mon], duration: 2, durationUnit: h}}"),
        "Frequency: 7, Day of week: mon, Duration: 2",
    ),
    (
        dosed("timing: {repeat: {count: 2, countMax: 8, boundsPeriod: {end: 2026-02-03}}}"),
        "Count max: 8, Bounds period > End: 2026-02-03",
    ),
    (dosed("additionalInstruction: [{text: with food}], site: {text: left arm}"), "with food, Site: left arm"),
    (order(more="priority: stat, note: [{text: hold if over 5}]"), "Priority: stat · Note: hold if over 5"),
    (order(medicationCodeableConcept=concept(f"{RXNORM}|8591", f"{RXNORM}|5224")), "“heparin”"),
    (
        order(
            more=f"medicationReference: {{reference: '#d'}}, contained: [{{resourceType: Medication, id: d, code: {{text: Mix}}, ingredient: [{{itemCodeableConcept: {{text: morphine}}, strength: {{numerator: {mg(18)}, denominator: {{value: 1, unit: mL}}}}}}]}}]",
            medicationCodeableConcept=None,
        ),
        "18 mg per 1 mL",
    ),
    (service(more="code: {text: MRI}, doNotPerform: true"), "Do not give or perform: MRI"),
    (
        service(more="code: {text: Biopsy}, bodySite: [{text: left breast}], asNeededBoolean: true"),
        "Body site: left breast · As needed boolean: true",
    ),
    (service(more=f"code: {{text: Scan}}, {MODIFIER}"), "Scan Has a modifier"),
    (problem("Gout", "provisional"), "Gout provisional"),
    (problem("Asthma", "confirmed", "severity: {text: severe}"), "Asthma confirmed"),
    (problem("Angina", None), "Angina verification not recorded"),
    (allergy("Latex", "unconfirmed"), "Latex unconfirmed"),
    (
        allergy(
            "Nuts", "confirmed", "criticality: high, reaction: [{manifestation: [{text: wheeze}], severity: severe}]"
        ),
        "Criticality: high · Reaction > Manifestation: wheeze · Reaction > Severity: severe",
    ),
    (result("Mass", f"valueQuantity: {{value: 19, unit: mg, system: '{UCUM}', code: g}}"), "19 mg (coded as g)"),
    (result("Troponin", "valueQuantity: {comparator: '<', value: 0.01, unit: ng/mL}"), "<0.01 ng/mL"),
    (
        result("Sodium", f"valueQuantity: {mg(20)}, interpretation: [{{text: critical}}], note: [{{text: hemolysed}}]"),
        "Interpretation: critical · Note: hemolysed",
    ),
    (
        result("Culture", "valueCodeableConcept: {text: MRSA}, status: preliminary"),
        "(preliminary) 2026-01-01 Value: MRSA",
    ),
    (result("Urea", f"valueQuantity: {mg(21)}"), "Urea"),
    (result("Urea", "dataAbsentReason: {text: clotted}", day=2), "Urea 2026-01-02 Data absent reason: clotted"),
    (result("Panel", "component: [{code: {text: Colour}, valueString: red}]"), "Value string: red · Part of: Panel"),
    (
        result(
            "Pressure",
            f"bodySite: {{text: thigh}}, component: [{{code: {{coding: [{{system: '{LOINC}', code: 8480-6}}]}}, valueQuantity: {{value: 150, unit: mmHg, system: '{UCUM}', code: 'mm[Hg]'}}}}]",
        ),
        "150 mmHg 2026-01-01 Body site: thigh",
    ),
]


def test_the_chart_shows_every_part_that_changes_care(page, start):
    setup = [body | {"id": f"r{number}"} for number, (body, _) in enumerate(CASES)]
    box = start().open(task=task_with(ORDER, setup))
    box.ok("GET Patient/p1")
    watch(page, box)
    expect(page.locator(".chart")).to_contain_text("Vital signs")
    shown = " ".join(page.locator(".chart").inner_text().replace("\u203a", ">").split())
    assert [words for _, words in CASES if words not in shown] == [], shown


def test_the_chart_shows_loaded_resources_with_long_ids_and_flaws(page, start, tmp_path):
    id = "e" * 130
    types = ("Condition", "DiagnosticReport", "DocumentReference", "Encounter", "MedicationRequest", "Observation")
    lacking = [{"resourceType": name, "id": id, "subject": {"reference": f"Patient/{id}"}} for name in types]
    allergy = {"resourceType": "AllergyIntolerance", "code": {"text": "Latex"}, "clinicalStatus": {"text": "Current"}}
    chart = [*lacking, allergy | {"patient": lacking[0]["subject"]}, {"resourceType": "Patient", "id": id}]
    entries = [{"resource": resource} for resource in chart]
    (tmp_path / "page.json").write_bytes(dumps({"resourceType": "Bundle", "type": "searchset", "entry": entries}))
    errors = []
    page.on("pageerror", errors.append)
    box = start(load=[tmp_path]).open()
    box.ok(f"GET Patient/{id}")
    watch(page, box)
    expect(page.locator(".chart")).to_contain_text("Latex")
    assert errors == []


def test_the_chart_shows_documents_as_text(page, start):
    documents = [
        {"title": "Refill policy", "text": "Refill for <b>90</b> days."},
        {"title": "Letter", "text": "Went home.", "patient": "p1", "status": "superseded"},
    ]
    box = start().open(task=task_with(ORDER, []) | {"documents": documents})
    box.ok("GET Patient/p1")
    watch(page, box)
    chart = page.locator(".chart")
    for summary, text in [("Refill policy", "Refill for <b>90</b> days."), ("superseded", "Went home.")]:
        chart.get_by_text(summary).click()
        expect(chart).to_contain_text(text)
