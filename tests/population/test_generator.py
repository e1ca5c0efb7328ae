from collections import Counter

from fhir.resources.R4B import get_fhir_model_class

from fhir_sandbox.population.recipe import Recipe
from fhir_sandbox.r4.lossless import dumps
from fhir_sandbox.r4.references import reference_to
from fhir_sandbox.r4.validation import validate


def test_the_default_population_is_valid_whole_and_the_same_each_time():
    resources = list(Recipe().generate())
    assert dumps(resources) == dumps(list(Recipe().generate()))
    counts = Counter(each["resourceType"] for each in resources)
    assert counts["Patient"] == 100
    assert min(counts[name] for name in ("Condition", "MedicationRequest", "Observation")) > 100
    known = {reference_to(each) for each in resources}
    assert len(known) == len(resources)
    for resource in resources:
        findings = validate(resource)
        assert findings.issues == []
        assert {link.text for link in findings.links if link.is_reference} <= known
    for resource in resources[::10]:  # a second opinion
        get_fhir_model_class(resource["resourceType"]).model_validate_json(dumps(resource))


def test_a_definition_file_sets_the_size(tmp_path, start):
    (tmp_path / "small.yaml").write_text("patients: 3\nseed: 9")
    assert start(str(tmp_path / "small.yaml")).default.ok("GET Patient")["total"] == 3
