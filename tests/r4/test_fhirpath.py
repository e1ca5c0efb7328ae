import pytest

from fhir_sandbox.r4.dates import micros
from fhir_sandbox.r4.fhirpath import FhirPathError, check, evaluate
from tests.support.resources import patient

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
    ],
)
def test_evaluate(expression, result):
    check(expression, "Patient")
    assert evaluate(expression, PATIENT, micros("2026-01-15T09:00:00Z")) == result


@pytest.mark.parametrize("expression", ["name.given.single()", "name.given > 'A'", "id > 1", "birthDate + 1 'kg'"])
def test_what_has_no_meaning_is_an_error(expression):
    with pytest.raises(FhirPathError, match="cannot be evaluated"):
        evaluate(expression, PATIENT)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("name.given = ", "not valid FHIRPath"),
        ("name.exists() name", "not valid FHIRPath"),
        ("name.where(familly = 'x')", 'did you mean "family"'),
        ("name.exist()", 'did you mean "exists"'),
        ("deceased.ofType(Bool)", "no type"),
        ("%order.id", "no variable"),
    ],
)
def test_check(expression, message):
    with pytest.raises(FhirPathError, match=message):
        check(expression, "Patient")
