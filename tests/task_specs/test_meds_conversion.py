from datetime import datetime
from io import BytesIO

import meds
import pyarrow.parquet as pq
import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import render
from fhir_sandbox.tasks.family import find_family, load_family, make_task
from task_specs.analysis._meds.converter import convert, parquet

NAME = "analysis/meds-conversion"


@pytest.fixture(scope="module")
def task():
    return make_task(load_family(find_family(Packs(), NAME)), NAME, f"{NAME}/1@0", 1, Packs())


@pytest.fixture(scope="module")
def truth(task):
    return pq.read_table(BytesIO(render(Packs(), "meds-table", {"rows": task["goal"]["graders"][0]["with"]["rows"]})))


def test_the_truth_has_the_schema_and_the_codes_of_the_meds_package(task, truth):
    meds.DataSchema.validate(truth)
    assert truth.schema.equals(meds.DataSchema.schema())
    assert list(task["goal"]["graders"][0]["with"]["columns"]) == meds.DataSchema.schema().names
    codes = truth["code"].to_pylist()
    assert (codes.count(meds.birth_code), codes.count(meds.death_code), truth["time"].null_count) == (24, 3, 24)


def test_the_mapping_gives_the_events_that_the_generator_noted(task, truth):
    members = {each["entity"]["reference"] for each in task["setup"][-1]["member"]}

    def whose(each):
        return each.get("subject", each.get("patient", {"reference": f"Patient/{each['id']}"}))["reference"]

    table = pq.read_table(BytesIO(parquet(convert([each for each in task["setup"] if whose(each) in members]))))
    order = [(name, "ascending") for name in truth.column_names]
    assert table.sort_by(order).equals(truth.sort_by(order)) and len(truth) > 1000


def test_the_mapping_of_a_record_worked_out_by_hand():
    identifiers = [{"system": "urn:other", "value": "5"}, {"system": "http://hospital.example.org/mrn", "value": "77"}]
    codings = [{"system": "urn:local", "code": "K"}, {"system": "http://loinc.org", "code": "2823-3"}]
    result = {"resourceType": "Observation", "subject": {"reference": "Patient/p"}, "code": {"coding": codings}}
    result |= {"effectiveDateTime": "2025-12-31T22:30:05-05:00", "valueQuantity": {"value": 4.5, "code": "mmol/L"}}
    patient = {
        "resourceType": "Patient",
        "id": "p",
        "identifier": identifiers,
        "gender": "male",
        "birthDate": "1960-02-29",
    }
    rows = convert([result | {"status": "amended"}, result | {"status": "cancelled"}, patient])
    assert [(row["subject_id"], row["time"], row["code"], row["numeric_value"]) for row in rows] == [
        (77, None, "GENDER//male", None),
        (77, datetime.fromisoformat("1960-02-29T00:00:00"), "MEDS_BIRTH", None),
        (77, datetime.fromisoformat("2026-01-01T03:30:05"), "LOINC//2823-3//mmol/L", 4.5),
    ]
