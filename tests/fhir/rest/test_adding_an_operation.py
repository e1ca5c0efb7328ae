"""The guide's operations work in a copy of the project, when they are added as it says."""

import json
import os
import re
import shutil

import pytest

from tests.support.judging import task_with
from tests.support.programs import ROOT, serving
from tests.support.resources import order, patient
from tests.test_docs import blocks, page


@pytest.mark.whole
def test_the_guides_operations_work(tmp_path):
    for folder in ("fhir_sandbox", "seed_data", "task_specs", "graders", "policies", "tools", "parts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    rest = tmp_path / "fhir_sandbox" / "fhir" / "rest"
    routes = (rest / "routes.py").read_text(encoding="utf-8")
    code = blocks(page("operations"), "python")
    for source, addition in zip(code[::2], code[1::2], strict=True):
        import_line, _, route_line = addition.splitlines()
        (rest / (re.search(r"rest\.(\w+)", import_line)[1] + ".py")).write_text(source)
        routes = routes.replace("\nGET = ", f"{import_line}\n\nGET = ").removesuffix(")\n") + f"{route_line}\n)\n"
    (rest / "routes.py").write_text(routes, encoding="utf-8")

    with serving("--population", "none", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}) as server:
        box = server.empty()
        box.put(patient("p1", birthDate="1980-03-02"), order("o1"))
        assert box.ok("GET Patient/p1/$age?on=2020-03-01") == json.loads(blocks(page("operations"), "json")[0])
        on_birthday = {"resourceType": "Parameters", "parameter": [{"name": "on", "valueDate": "2020-03-02"}]}
        assert box.ok("POST Patient/p1/$age", on_birthday)["parameter"][0]["valueInteger"] == 40

        stopped = box.ok("POST MedicationRequest/o1/$stop?reason=rash")
        assert (stopped["status"], stopped["statusReason"]) == ("stopped", {"text": "rash"})
        assert box.ok("GET MedicationRequest/o1/_history")["entry"][0]["request"]["method"] == "PATCH"

        for status, is_evidence in (("active", True), ("stopped", False)):
            goal = f"searched: [{{type: MedicationRequest, patient: Patient/p1, status: {status}}}]"
            graded = server.open(task=task_with(goal, [order("o1"), order("o2", status="stopped")]))
            assert graded.ids("Patient/p1/$current") == ["o1"]
            assert graded.grade()["passed"] is is_evidence

        resources = box.ok("GET metadata")["rest"][0]["resource"]
        listed = {
            (resource["type"], operation["name"]) for resource in resources for operation in resource["operation"]
        }
        assert {pair for pair in listed if pair[1] in ("age", "stop")} == {
            ("Patient", "age"),
            ("MedicationRequest", "stop"),
        }
