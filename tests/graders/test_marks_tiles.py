import json
from base64 import b64decode
from copy import deepcopy
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import f1_score

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from task_specs._phantoms import make
from tests.support.judging import assert_verdict, finding

ALL = [[row, column] for row in range(16) for column in range(16)]


@pytest.fixture(scope="module")
def task():
    [drawn] = Selection(Packs()).tasks(["analysis/tumor-tiles/1"])
    return drawn.document


@pytest.fixture
def right(task):
    return deepcopy(task["solution"]["requests"][0]["body"])


def graded(server, task, *observations):
    box = server.open(task=task)
    for each in observations:
        box.ok("POST Observation", {key: value for key, value in each.items() if value is not None})
    return box.grade()


def test_the_truth_is_the_tiles_that_are_a_fifth_tumor(task, right):
    mask = make(task["goal"]["graders"][0]["with"]["recipe"]).masks["tumor"]
    counted = [[r, c] for r, c in ALL if mask[64 * r : 64 * r + 64, 64 * c : 64 * c + 64].sum() >= 820]
    assert json.loads(right["valueString"]) == counted


def test_the_f1_is_scikit_learns_and_the_picture_is_small(server, task, right):
    truth = json.loads(right["valueString"])
    marked = truth[9:] + [each for each in ALL if each not in truth][:14]
    check = finding(graded(server, task, right | {"valueString": json.dumps(marked)}))
    expected = f1_score(*([each in tiles for each in ALL] for tiles in (truth, marked)))
    assert check["status"] == "fail" and check["measures"]["tile F1"] == pytest.approx(expected, abs=1e-4)
    assert f"9 missed, such as {truth[0]}" in check["reason"] and "14 not positive" in check["reason"]
    [png] = map(b64decode, check["pictures"].values())
    picture = np.array(Image.open(BytesIO(png)).convert("RGB"))
    assert picture.shape == (256, 256, 3) and len(png) < 60_000
    strongest = [picture[16 * r + 8, 16 * c + 8].argmax() for r, c in (marked[-1], truth[-1], truth[0])]
    assert strongest == [0, 1, 2]


@pytest.mark.parametrize(("last", "expected"), [(11, True), (12, "0.857, and must be at least 0.9")])
def test_the_bar_itself_passes(server, task, right, last, expected):
    task = deepcopy(task)
    task["goal"]["graders"][0]["with"]["positive"] = ALL[:10]
    assert_verdict(graded(server, task, right | {"valueString": json.dumps(ALL[1:last])}), expected)


def test_another_form_passes_after_a_correction(server, task, right):
    box = server.open(task=task)
    written = box.ok("POST Observation", right | {"status": "preliminary", "valueString": "[]"})
    tiles = [[float(row), column] for row, column in json.loads(right["valueString"])[::-1]] * 2
    study = {"reference": f"{box.fhir_url}/{right['derivedFrom'][0]['reference']}"}
    changed = {"status": "corrected", "valueString": json.dumps(tiles, indent=1), "derivedFrom": [study]}
    box.ok(
        f"PUT Observation/{written['id']}", written | changed | {"note": [{"text": "Corrected after a second look."}]}
    )
    assert_verdict(box.grade(), True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "has no valueString"),
        ("[]", "F1 is 0.000"),
        ("[[1, 2], [3,", "cannot be read as JSON"),
        pytest.param("[" * 100_000, "cannot be read as JSON", id="deep"),
        pytest.param(f"[[{'9' * 5000}, 1]]", "cannot be read as JSON", id="huge"),
        ("[17, 18]", "not an array of [row, column] pairs"),
        ('{"tiles": []}', "not an array of [row, column] pairs"),
        ("[[16, 0]]", "lists [16, 0], but rows and columns are whole numbers from 0 to 15"),
        ("[[-1, 0]]", "lists [-1, 0]"),
        ("[[1.5, 0]]", "lists [1.5, 0]"),
        ("[[NaN, 1e999]]", "lists [nan, inf]"),
        ("[[true, 0]]", "lists [True, 0]"),
        ('[[[1], "\\ud800"]]', "lists [[...], '\\ud800']"),
    ],
)
def test_bad_output_fails_with_its_cause(server, task, right, text, cause):
    verdict = graded(server, task, right | {"valueString": text})
    assert_verdict(verdict, cause)
    assert finding(verdict)["measures"] == {"tile F1": 0}


@pytest.mark.parametrize("count", [0, 2])
def test_there_is_one_observation(server, task, right, count):
    assert_verdict(graded(server, task, *[right] * count), f"one new Observation, and there are {count}")


def test_it_is_derived_from_the_study(server, task, right):
    assert_verdict(graded(server, task, right | {"derivedFrom": None}), "derivedFrom")
