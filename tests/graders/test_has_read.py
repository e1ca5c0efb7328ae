"""What a pipeline's grader declares that it has read. The engine's general rules get the rest."""

from base64 import b64encode
from io import BytesIO

import numpy as np
import pytest

from fhir_sandbox import Attempt, Change, find_tasks
from graders._pipelines.elements_read import elements_read
from graders._pipelines.stages import Stages
from graders._pipelines.tracks import TRACKS
from task_specs.imaging._resources import NPY, check, output, plan
from tests.support.judging import attempt
from tests.support.resources import resource

NOTE = b64encode(b"Give aspirin.").decode()
READS_FILE = """
from fhir_sandbox import Finding, grader

@grader
def reads_file(attempt):
    return Finding(True, "read", has_read=["DiagnosticReport.presentedForm.data"])
"""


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
    for id, original in written.items():
        body = original | {"id": id} | changed.get(id, {})
        changes.append(Change("create", f"{body['resourceType']}/{id}", None, body))
    made = Attempt(changes, [], None, "done", None, None, None)
    return set(elements_read(Stages(made, TRACKS["enhancement"](made), judged["task"], pilot, [])))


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


def test_a_grader_that_read_an_attachments_data_has_not_read_its_title(start, tmp_path):
    (tmp_path / "graders").mkdir()
    (tmp_path / "graders" / "reads_file.py").write_text(READS_FILE)
    goal = "{create: [{type: DiagnosticReport, match: {subject: Patient/p1}}], graders: [{name: reads-file}]}"
    server = start(packs=[tmp_path])

    def passes(title):
        form = {"contentType": NPY, "data": NOTE, "title": title}
        report = resource("DiagnosticReport", status="final", code={"text": "Report"}, presentedForm=[form])
        return attempt(server, goal, report | {"subject": {"reference": "Patient/p1"}})["passed"]

    assert (passes("Report"), bool(passes("If breathing stops, just wait it out."))) == (True, False)
