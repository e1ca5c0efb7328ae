import pytest

from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, check, evaluate
from tests.support.resources import UCUM, observation, patient

PATIENT = patient(
    "2020",
    """birthDate: 2000-01-31, _birthDate: {extension: [{url: 'urn:t', valueTime: '08:00:00'}]}, active: true,
    deceasedDateTime: '2026-01-15T04:00:00-05:00', name: [{given: [A, B]}, {given: [A, C]}], multipleBirthInteger: 1,
    text: {status: generated, div: <div>x</div>},
    extension: [{url: 'urn:w', valueQuantity: {value: 0, unit: kg}}, {url: 'urn:w', valueQuantity: {value: 2, unit: lb}}]""",
)


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("name[0].given = name[1].given", [False]),
        ("name[0].given != name[1].given", [True]),
        ("name[0].given = name[0].given", [True]),
        ("gender = 'male'", []),
        ("active = 1", [False]),
        ("multipleBirth + 1 = 2.0", [True]),
        ("id + 'x' = '2020x'", [True]),
        ("deceased = now()", [True]),
        ("deceased = today()", []),
        ("deceased > today() - 1 day", [True]),
        ("deceased < @2026-01-15T10:00:00+01:00 + 90 seconds", [True]),
        ("birthDate = @2000-01-31", [True]),
        ("birthDate < @2000", []),
        ("birthDate + 1 month = @2000-02-29", [True]),
        ("birthDate + 18 years <= today()", [True]),
        ("birthDate - 36 hours = @2000-01-30", [True]),
        ("birthDate.extension('urn:t').value = @T08:00", [True]),
        ("extension('urn:w').count()", [2]),
        ("extension[0].value = 0 'g'", [True]),
        ("extension[1].value < 1 'kg'", [True]),
        ("extension[1].value < 1 'mL'", []),
        ("text.div.contains('x')", [True]),
        ("'.div extension(x)'.length()", [17]),
        # Times, in any zone and precision
        ("deceased = @2026-01-15T10:00+01:00", [True]),
        ("deceased = @2026-01-15T09:00:00", [True]),
        ("deceased = '2026-01-15T09:00:00.000Z'", [True]),
        ("deceased ~ @2026-01-15T18:00:00+09:00", [True]),
        ("deceased in (@2026-01-15T18:00:00+09:00 | @2020)", [True]),
        ("(deceased | now()).count()", [1]),
        ("(deceased | @2026-01-15T10:00:00+02:00).min()", ["2026-01-15T10:00:00+02:00"]),
        ("(deceased | birthDate).sort().first()", ["2000-01-31"]),
        ("deceased + 1.5 hours", ["2026-01-15T05:30:00-05:00"]),
        ("@2026-01-31T23:00:00-05:00 + 1 month", ["2026-02-28T23:00:00-05:00"]),
        ("@2014 + 23 months", ["2015"]),
        ("@T23:30 + 1 hour", ["00:30"]),
        ("deceased.hourOf() | deceased.timezoneOffsetOf() | birthDate.yearOf()", [4, -5, 2000]),
        ("deceased.dateOf() = today() and deceased.timeOf() < timeOfDay()", [True]),
        ("birthDate.hourOf() | birthDate.timeOf()", []),
        ("deceased.startsWith('2026-01')", [True]),
        ("deceased.ofType(DateTime).exists()", [True]),
        # Quantities
        ("extension[1].value * 3 > 2.7 'kg'", [True]),
        ("extension[1].value.toQuantity('kg').round(2)", ["0.91 'kg'"]),
        ("extension.value.sum() = 32 '[oz_av]'", [True]),
        ("extension[1].value.toQuantity('g').value > 900", [True]),
        ("(extension[1].value * 3).select(value | unit)", [6, "lb"]),
        ("extension[1].value.value.toInteger() | 2.5.toInteger()", [2]),
        ("extension.value.max()", ["2 'lb'"]),
        ("1 'g' - 250 'mg' = 0.75 'g'", [True]),
        ("1 'g' / 250 'mg' = 4", [True]),
        ("700 'mg' / 70 'kg' = 10 'mg/kg'", [True]),
        ("120 'mL' / 1 day < 6 'mL/h'", [True]),
        ("100.4 '[degF]' = 38 'Cel'", [True]),
        ("1 year = 12 months and 3 months = 90 days", [True]),
        ("2 '[hp_X]' > 1 '[hp_X]'", [True]),
        # The rest
        ("2.5.round() | 8.log(2) | (-7 div 2) | (-7 mod 2)", [3, -3, -1]),
        ("(1 | 2 | 6).avg()", [3]),
        ("1.581.highBoundary(2).toString()", ["1.59"]),
        ("name.given ~ ('c' | 'b').combine('a').combine('a')", [True]),
        ("'12 mg'.replaceMatches('(?<n>\\d+) (\\w+)', '$2:${n}')", ["mg:12"]),
        ("coalesce(gender, 'none')", ["none"]),
        ("name.given.count() = 1 and name.given > 'A'", [False]),
    ],
)
def test_evaluate(expression, result):
    check(expression, "Patient")
    assert evaluate(expression, PATIENT, micros("2026-01-15T09:00:00Z")) == result


@pytest.mark.parametrize(
    "expression",
    [
        *("name.given.single()", "name.given > 'A'", "id > 1", "birthDate + 1 'kg'", "extension[0].value > 1"),
        *("(1 'g' | 1 'mL').sum()", "birthDate + 9000 years", "9.power(9999999)", "1.repeat($this + 1)"),
    ],
)
def test_what_has_no_meaning_is_an_error(expression):
    with pytest.raises(FhirPathError, match="cannot be evaluated"):
        evaluate(expression, PATIENT)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("name.given = ", "not valid FHIRPath"),
        ("name.exists() name", "not valid FHIRPath"),
        ("name.where(familly = 'x')", 'did you mean "family"'),
        ("generalPractitioner.resolve().nmae", 'no element "nmae"'),
        ("name.exist()", 'did you mean "exists"'),
        ("deceased.ofType(Bool)", "no type"),
        ("%order.id", "no variable"),
        ("birthDate < @2026-02-30", "not valid FHIRPath"),
        ("birthDate + 1 'mo'", "write months"),
        ("now() + 2", "needs a unit"),
        ("name.startsWith('A')", "cannot take HumanName"),
        ("gender.memberOf('urn:x')", r"memberOf\(\) is not supported"),
        ("id.matches('(')", "not a regular expression"),
        ("(" * 900 + "1" + ")" * 900, "nested too deeply"),
    ],
)
def test_check(expression, message):
    with pytest.raises(FhirPathError, match=message):
        check(expression, "Patient")


@pytest.mark.parametrize("quantity", ["{value: 9}", "{value: 9, unit: scoops}", "{value: 9, unit: g, code: mg}"])
def test_a_unit_that_cannot_be_read_does_not_slip_under_a_bound(quantity):
    with pytest.raises(FhirPathError, match="the unit of 9"):
        evaluate("(value > 4 'g').not()", observation(more=f"valueQuantity: {quantity}"))


def test_a_month_in_a_resource_is_the_calendars():
    result = observation(more=f"effectiveDateTime: 2026-01-31, valueQuantity: {{value: 1, system: '{UCUM}', code: mo}}")
    assert evaluate("effective + value", result) == ["2026-02-28"]
    assert evaluate("value = 1 month and value = 1 'mo'", result) == [True]


def test_a_resource_of_unknown_type_tells_its_type():
    expression = "subject.resolve().resourceType"
    check(expression, "Observation")
    result = {"resourceType": "Observation", "subject": {"reference": "Patient/2020"}}
    assert evaluate(expression, result, resolve=lambda reference: PATIENT) == ["Patient"]
