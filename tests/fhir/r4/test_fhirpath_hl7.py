"""HL7's own tests of FHIRPath. Each gives the right value, or is refused by name when it is checked."""

from decimal import Decimal
from functools import cache
from xml.etree import ElementTree

from fhir_sandbox.core.lossless_json import parse
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, check, evaluate
from tests.support.fhir_xml import from_xml

# The valid expressions that are refused, and why.
REFUSED = {
    "testConformsTo1": "conformsTo() is not supported",
    "testConformsTo2": "conformsTo() is not supported",
}
# These want `valueQuantity` to be refused. Released tasks name a choice with its type, as `match` does.
STRICT_ABOUT_CHOICES = {"testPolymorphismB", "testPolymorphicsB"}


@cache
def resource_in(path):
    if path.suffix == ".json":
        return parse(path.read_bytes())
    return from_xml(ElementTree.parse(path).getroot())


def expected_value(output):
    text = output.text or ""
    match output.get("type"):
        case "boolean":
            return text == "true"
        case "integer" | "decimal":
            return Decimal(text)
        case "string" | "code" | "id":
            return text
    return text.removeprefix("@").removeprefix("T")


def outcome_of(test, folder):
    """The values, or the stage that failed and its message."""
    expression = test.find("{*}expression").text
    resource = resource_in(folder / test.get("inputfile", "patient-example.xml"))
    try:
        check(expression, resource["resourceType"])
    except FhirPathError as error:
        return "refused", str(error)
    try:
        return "values", evaluate(expression, resource, micros(DEFAULT_NOW))
    except FhirPathError as error:
        return "error", str(error)


def is_right(test, stage, found):
    if test.find("{*}expression").get("invalid"):
        return stage != "values"
    if stage != "values":
        return False
    if test.get("predicate") == "true":
        found = [bool(found)]
    outputs = test.findall("{*}output")
    if not any(output.get("type") for output in outputs):  # compared as text
        found = [str(value).lower() if isinstance(value, bool) else str(value) for value in found]
    wanted = [expected_value(output) for output in outputs]
    if test.get("ordered") == "false":
        found, wanted = sorted(found), sorted(wanted)
    are_booleans = [isinstance(value, bool) for value in found] == [isinstance(value, bool) for value in wanted]
    return are_booleans and found == wanted


def test_each_gives_the_right_value_or_is_refused_by_name(data):
    folder = data / "fhirpath"
    root = ElementTree.parse(folder / "tests-fhir-r4.xml").getroot()
    tests = root.findall(".//{*}test")
    assert len(tests) == 935
    refused = {}
    wrong = {}
    for test in tests:
        name = test.get("name")
        stage, found = outcome_of(test, folder)
        if name in STRICT_ABOUT_CHOICES:
            assert found in (["lbs"], [True])
        elif is_right(test, stage, found):
            continue
        elif stage == "refused":
            refused[name] = found
        else:
            wrong[name] = (test.find("{*}expression").text, found)
    assert wrong == {}
    assert refused == REFUSED
