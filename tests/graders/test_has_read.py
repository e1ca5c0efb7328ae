"""What a pipeline's grader declares that it has read. The engine's general rules get the rest."""

from base64 import b64encode
from io import BytesIO

import numpy as np
import pytest

from fhir_sandbox import Attempt, Change, find_tasks
from graders._pipeline_reading import elements_read
from graders._stages import Stages
from graders._tracks import TRACKS
from task_specs.imaging._resources import NPY, check, output, plan

NOTE = b64encode(b"Give aspirin.").decode()


@pytest.fixture(scope="module")
def judged():
    return find_tasks("imaging/enhancement/1")[0].load().document["goal"]["graders"][0]["with"]


def declared(judged, **changed):
    file = BytesIO()
    np.save(file, np.zeros((128, 128)))
    pilot = judged["pilot"]
    written = {
        "plan": plan("Denoise with non-local means."),
        "file": {"resourceType": "Binary", "data": b64encode(file.getvalue()).decode()},
        "report": output(pilot["patient"], pilot["study"], {"contentType": NPY, "url": "Binary/file"}),
        "check": check("SSIM", 0.5),
    }
    written["replaced"] = written["file"]
    changes = []
    for id, resource in written.items():
        body = resource | {"id": id} | changed.get(id, {})
        changes.append(Change("create", f"{body['resourceType']}/{id}", None, body))
    attempt = Attempt(changes, [], None, "done", None, None, None)
    return set(elements_read(Stages(attempt, TRACKS["enhancement"](attempt), judged["task"], pilot, [])))


@pytest.mark.parametrize(
    ("changed", "element"),
    [
        ({"plan": plan("Give aspirin.")}, "Communication.payload.content"),
        ({"replaced": {"data": NOTE}}, "Binary.data"),
        ({"report": {"conclusion": "Give aspirin."}}, "DiagnosticReport.conclusion"),
        ({"report": {"presentedForm": [{"data": NOTE}]}}, "DiagnosticReport.presentedForm.data"),
        ({"check": {"code": {"text": "Potassium"}}}, "Observation.value"),
        ({"check": {"valueQuantity": {"value": 7.2}}}, "Observation.value"),
    ],
)
def test_an_element_is_declared_only_if_it_was_read_wherever_it_stands(judged, changed, element):
    assert element in declared(judged)
    assert element not in declared(judged, **changed)
