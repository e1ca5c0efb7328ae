import pytest

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.resources import LOINC, RXNORM, concept, resource, y


def values(reply):
    assert validate(reply).issues == []
    return {each["name"]: list(each.values())[1] for each in reply["parameter"]}


def codes(box, request, body=None):
    reply = box.ok(request, body)
    assert validate(reply).issues == []
    return [each["code"] for each in reply["expansion"].get("contains", ())]


def test_lookup(box):
    found = values(box.ok(f"GET CodeSystem/$lookup?system={LOINC}&code=2823-3"))
    assert found["name"] == "LOINC"
    assert found["display"].startswith("Potassium")
    posted = resource("Parameters", parameter=[{"name": "coding", "valueCoding": {"system": LOINC, "code": "2823-3"}}])
    assert values(box.ok("POST CodeSystem/$lookup", posted)) == found
    assert "$expand" in box.refusal(404, f"GET CodeSystem/$lookup?system={LOINC}&code=0-0")
    assert f'did you mean "{LOINC}"' in box.refusal(404, "GET CodeSystem/$lookup?system=https://loinc.org&code=2823-3")
    box.refusal(400, "GET CodeSystem/$lookup?code=2823-3")


def test_expand_finds_a_code_by_its_words(box):
    assert {"2823-3", "8591"} <= set(codes(box, "GET ValueSet/$expand?filter=POTASS"))
    assert codes(box, f"GET ValueSet/$expand?url={RXNORM}&filter=chlor potassium")[0] == "8591"
    assert codes(box, f"GET ValueSet/$expand?url={LOINC}/vs&filter=2823-3") == ["2823-3"]
    assert codes(box, "GET ValueSet/$expand?url=http://snomed.info/sct%3Ffhir_vs&filter=by mouth") == ["26643006"]
    assert codes(box, "GET ValueSet/$expand?filter=zzzz") == []
    everything = codes(box, "GET ValueSet/medications/$expand")
    assert codes(box, "GET ValueSet/medications/$expand?offset=2&count=3") == everything[2:5]
    assert "other" in codes(box, "GET ValueSet/$expand?url=http://hl7.org/fhir/ValueSet/administrative-gender")
    assert "medications" in box.refusal(404, "GET ValueSet/$expand?url=http://example.org/none")
    box.refusal(400, "GET ValueSet/$expand?filtr=x")


@pytest.mark.parametrize(
    ("url", "result"),
    [
        (f"CodeSystem/$validate-code?url={LOINC}&code=2823-3", True),
        (f"CodeSystem/$validate-code?url={LOINC}&code=8591", False),
        (f"CodeSystem/$validate-code?url={LOINC}&code=2823-3&display=Sodium", False),
        (f"ValueSet/medications/$validate-code?system={RXNORM}&code=8591&display=Potassium Chloride", True),
        (f"ValueSet/medications/$validate-code?system={LOINC}&code=8591", False),
        (f"ValueSet/medications/$validate-code?system={LOINC}&code=2823-3", False),
        ("ValueSet/$validate-code?url=http://hl7.org/fhir/ValueSet/observation-status&code=final", True),
    ],
)
def test_validate_code(box, url, result):
    found = values(box.ok(f"GET {url}"))
    assert (found["result"], "message" in found) == (result, not result)


def test_a_sandboxs_own_code_systems_and_value_sets(box):
    compose = f"{{include: [{{system: 'urn:wards'}}, {{system: '{LOINC}', concept: [{{code: 2823-3}}]}}], exclude: [{{system: 'urn:wards', concept: [{{code: a}}]}}]}}"
    box.put(
        resource("CodeSystem", "c", "url: 'urn:wards', status: active, content: complete, concept: [{code: a, concept: [{code: b, display: Bay}]}]"),
        own := resource("ValueSet", "v", url="urn:v", status="active", compose=y(compose)),
        resource("ValueSet", "loop", "url: 'urn:loop', status: active, compose: {include: [{valueSet: ['urn:loop']}]}"),
    )  # fmt: skip
    sent = resource("Parameters", parameter=[{"name": "valueSet", "resource": own}])
    assert codes(box, "GET ValueSet/v/$expand") == codes(box, "POST ValueSet/$expand", sent) == ["b", "2823-3"]
    assert values(box.ok("GET CodeSystem/$lookup?system=urn:wards&code=b"))["display"] == "Bay"
    either = resource(
        "Parameters", parameter=[{"name": "codeableConcept", "valueCodeableConcept": concept("urn:x|b", "urn:wards|b")}]
    )
    assert values(box.ok("POST ValueSet/$validate-code?url=urn:v", either))["result"] is True
    assert "imports itself" in box.refusal(422, "GET ValueSet/loop/$expand")


def test_a_pack_adds_codes(start, tmp_path):
    (tmp_path / "seed_data").mkdir()
    (tmp_path / "seed_data" / "ours.yaml").write_text("zinc: {loinc: 5763-8, name: Zinc, aka: [Zn]}")
    assert codes(start(packs=[tmp_path]).default, "GET ValueSet/$expand?filter=zn") == ["5763-8"]


def test_a_version_a_posted_display_and_inactive_codes_count(box):
    for number in "12":
        contains = [{"system": "urn:s", "code": f"v{number}"}, {"system": "urn:s", "code": "old", "inactive": True}]
        box.put(
            resource(
                "ValueSet",
                f"v{number}",
                url="urn:v",
                version=number,
                status="active",
                expansion={"timestamp": "2020", "contains": contains},
            )
        )
    assert codes(box, "GET ValueSet/$expand?url=urn:v|1&activeOnly=true") == ["v1"]
    assert codes(box, "GET ValueSet/$expand?url=urn:v") == ["v2", "old"]
    sent = resource(
        "Parameters",
        parameter=[{"name": "coding", "valueCoding": {"system": LOINC, "code": "2823-3", "display": "Sodium"}}],
    )
    assert values(box.ok("POST CodeSystem/$validate-code", sent))["result"] is False
