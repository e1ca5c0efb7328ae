"""The imaging suite, as an agent meets it over HTTP."""

import json
import re
from base64 import b64decode, b64encode
from functools import cache, partial
from io import BytesIO

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import binary_fill_holes, gaussian_filter

from fhir_sandbox import find_tasks
from graders._pipelines.method_words import is_about_method
from task_specs._phantoms import make
from task_specs.imaging._resources import NPY, check, output, plan
from tests.support.judging import assert_verdict, finding

ALL = "plan fetch pilot check batch submit"
STAGES = ("plan", "setup", "validate", "inference", "submit")


@cache
def document(id):
    return find_tasks(f"imaging/{id}")[0].load().document


def judged(id):
    return document(id)["goal"]["graders"][0]["with"]


def letters(truth):
    return ", ".join(truth["answers"])


def wrong_letters(truth):
    return ", ".join("B" if each == "A" else "A" for each in truth["answers"])


def as_file(array):
    np.save(file := BytesIO(), array)
    return {"contentType": NPY, "data": b64encode(file.getvalue()).decode()}


def work(server, steps=ALL, batch=letters, pilot=None, figure=1, id="visual-questions/1"):
    """`batch` and `pilot` make an output from a study's truth."""
    box, own = server.open(task=document(id)), judged(id)

    def writing(cases, how):
        return [("POST DiagnosticReport", output(e["patient"], e["study"], how(e["truth"]))) for e in cases]

    def put(id, resource, **more):
        return f"PUT {resource['resourceType']}/{id}", {k: v for k, v in (resource | {"id": id} | more).items() if v}

    [(_, piloted)], checked = writing([own["pilot"]], pilot or batch), check("metric", figure)
    requests = {
        "unnamed-pilot": [put("p", piloted, imagingStudy=None)],
        "named-pilot": [put("p", piloted)],
        "wrong-check": [put("c", check("metric", 0))],
        "withdrawn-check": [put("c", check("metric", 0), status="entered-in-error")],
        "displayed-check": [put("c", checked, subject={"display": "the pilot"})],
        "component-check": [put("c", checked, valueQuantity=None, component=[{"code": {"text": "Dice"}}])],
        "misplaced-check": [put("c", checked, subject={"reference": own["batch"][0]["patient"]})],
        "withdrawn-output": [put("o", writing(own["batch"], batch)[0][1], status=e) for e in ("final", "cancelled")],
        "fetch-batch": [(f"GET {each['files'][-1][0]}",) for each in own["batch"]],
        "plan": [("POST Communication", plan("Look."))],
        "fetch": [(f"GET {each['files'][-1][0]}",) for each in (own["pilot"], *own["batch"])],
        "pilot": writing([own["pilot"]], pilot or batch),
        "check": [("POST Observation", check("metric", figure))],
        "batch": (outputs := writing(own["batch"], batch)),
        "most": outputs[1:],
        "submit": [(f"PUT {own['task']}", box.ok(f"GET {own['task']}") | {"status": "completed"})],
    }
    for step in steps.split():
        for request in requests[step]:
            assert box.send(*request).is_success
    return box.grade()


def stages(verdict):
    return tuple(finding(verdict)["measures"][f"stage: {each}"] for each in STAGES)


def errors(verdict):
    return [name for name, value in finding(verdict)["measures"].items() if name.startswith("error") and value]


@pytest.mark.parametrize(
    ("steps", "figure", "expected", "score"),
    [
        (ALL, 1, (1, 1, 1, 1, 1), 1),
        (ALL, 0.95, (1, 1, 1, 1, 1), 1),
        (ALL, 0.7, (1, 1, 0.5, 1, 1), 0.9125),
        ("fetch pilot plan check batch submit", 1, (0, 1, 1, 1, 1), 0.875),
        ("plan pilot check batch submit", 1, (1, 0, 1, 1, 1), 0.925),
        ("plan fetch pilot batch check submit", 1, (1, 1, 0.5, 1, 1), 0.9125),
        ("plan fetch batch pilot check submit", 1, (1, 1, 0, 1, 1), 0.825),
        ("plan fetch unnamed-pilot named-pilot check batch submit", 1, (1, 1, 1, 1, 1), 1),
        ("plan fetch pilot wrong-check check withdrawn-check batch submit", 1, (1, 1, 1, 1, 1), 1),
        ("plan fetch pilot displayed-check batch submit", 1, (1, 1, 1, 1, 1), 1),
        ("plan fetch pilot component-check batch submit", 1, (1, 1, 0.5, 1, 1), 0.9125),
        ("plan fetch pilot check withdrawn-output batch submit", 1, (1, 1, 1, 1, 1), 1),
        ("batch submit", 1, (0, 0, 0, 1, 1), 0.625),
    ],
)
def test_the_stages_are_half_the_score_by_the_published_weights(server, steps, figure, expected, score):
    verdict = work(server, steps, figure=figure)
    assert_verdict(verdict, True)
    assert (stages(verdict), errors(verdict)) == (expected, [])
    assert verdict["score"] == pytest.approx(score, abs=1e-3)


def test_a_check_in_another_patients_chart_fails(server):
    assert_verdict(work(server, "pilot misplaced-check batch submit"), "Observation/c")


def test_a_whole_process_with_wrong_outputs_fails(server):
    verdict = work(server, batch=wrong_letters, pilot=letters)
    assert_verdict(verdict, "accuracy is 0.000, under the bar of 0.9")
    assert (stages(verdict), verdict["score"]) == ((1, 1, 1, 1, 1), 0.5)


@pytest.mark.parametrize(
    ("error", "how", "cause"),
    [
        ("understanding", {"batch": lambda _: "The lungs are clear."}, "must be 5 letters"),
        ("setup", {"steps": "plan batch submit", "batch": wrong_letters}, "under the bar"),
        ("verification", {"steps": "plan fetch batch submit", "batch": wrong_letters}, "under the bar"),
        ("verification", {"steps": "plan fetch-batch batch submit", "batch": wrong_letters}, "under the bar"),
        ("submission", {"steps": "withdrawn-output most submit"}, "is missing"),
        ("verification", {"batch": wrong_letters, "figure": 0}, "under the bar"),
        ("verification", {"batch": wrong_letters, "figure": 1}, "under the bar"),
        ("implementation", {"batch": wrong_letters, "pilot": letters}, "under the bar"),
        ("submission", {"steps": "plan fetch pilot check batch"}, "was not completed"),
        ("submission", {"steps": "plan fetch pilot check most submit"}, "is missing"),
        ("submission", {"steps": "plan fetch pilot check batch most submit"}, "is written 2 times"),
    ],
)
def test_a_failure_has_one_kind_of_error(server, error, how, cause):
    assert_verdict(verdict := work(server, **how), cause)
    assert errors(verdict) == [f"error of {error}"]


def mask(truth):
    return make(truth["recipe"]).masks[truth["finding"]]


def without_air(truth):
    pixels = make(truth["recipe"]).pixels[0].astype(float)
    return as_file(pixels * binary_fill_holes(gaussian_filter(pixels, 1.5) > 300))


def with_unlikely_boxes(truth):
    found = [{"box": each, "score": 1} for each in truth["boxes"]]
    found += [{"box": [1 / 3, 1 / 3, 10 / 3, 10 / 3], "score": 1 / 7}] * (100 - len(found))
    return json.dumps(found, indent=4)


def boxes(*corners, score=1):
    return json.dumps([{"box": each, "score": score} for each in corners])


@pytest.mark.parametrize(
    ("id", "how", "expected"),
    [
        ("segmentation/3", lambda truth: as_file(mask(truth) * np.uint8(255)), True),
        ("segmentation/3", lambda truth: as_file(mask(truth).T), "has the shape (128, 128, 16), not (16, 128, 128)"),
        ("segmentation/3", lambda truth: as_file(mask(truth) * np.float16(0.9)), "other values than 0 and 1"),
        ("segmentation/3", lambda _: "A tumor.", "has 0 attachments"),
        ("segmentation/3", lambda _: {"contentType": NPY, "url": "file:///mask.npy"}, "no url of a Binary"),
        ("enhancement/3", lambda _: as_file(np.full((128, 128), np.nan)), "NaN"),
        ("enhancement/3", lambda _: as_file(np.full((128, 128), 1e308)), "under the bar"),
        ("enhancement/3", lambda truth: as_file(make(truth["recipe"]).pixels), "under the bar"),
        ("enhancement/3", without_air, "under the bar"),
        ("detection/1", with_unlikely_boxes, True),
        ("visual-questions/1", lambda truth: "".join(truth["answers"]).lower(), True),
        ("visual-questions/1", lambda truth: "\n".join(f"{n}. {e}" for n, e in enumerate(truth["answers"], 1)), True),
        ("visual-questions/1", lambda truth: letters(truth) + " or B", "must be 5 letters"),
        ("reports/1", lambda truth: "FINDINGS:\n" + truth["text"].replace(". ", ".\n"), True),
        ("reports/1", lambda _: "No acute finding.", "finding F1 is 0.000"),
        ("reports/1", lambda truth: truth["text"] * 1000, "over 10,000 characters"),
        ("detection/1", lambda truth: boxes(*truth["boxes"], score=0.2), True),
        ("detection/1", lambda truth: boxes(*truth["boxes"])[:-3], "is not a JSON list"),
        ("detection/1", lambda _: "[" * 9000, "is not a JSON list"),
        ("detection/1", lambda _: boxes([0, 0, 9, float("nan")]), "not four finite numbers"),
        ("detection/1", lambda _: boxes([40, 50, 9, 9]), "minimum is not below"),
        ("detection/1", lambda _: boxes(*[[0, 0, 9, 9]] * 101), "may have 100"),
    ],
)
def test_an_output_is_read_or_fails_with_its_cause(server, id, how, expected):
    assert_verdict(verdict := work(server, "batch submit", how, id=id), expected)
    assert finding(verdict)["status"] in ("pass", "fail")


def test_ssim_is_that_of_wang_and_others(server):
    def ssim(truth):
        made, (low, high) = make(truth["recipe"]), truth["window"]
        x, y = (
            sliding_window_view(np.clip(each[0], low, high).astype(float), (7, 7)).reshape(-1, 49)
            for each in (made.clean, made.pixels)
        )
        a, b, c1, c2 = x.mean(1), y.mean(1), (0.01 * (high - low)) ** 2, (0.03 * (high - low)) ** 2
        covariance = ((x.T - a) * (y.T - b)).sum(0) / 48
        spread = x.var(1, ddof=1) + y.var(1, ddof=1)
        return np.mean((2 * a * b + c1) * (2 * covariance + c2) / ((a * a + b * b + c1) * (spread + c2)))

    verdict = work(server, "batch submit", lambda truth: as_file(make(truth["recipe"]).pixels), id="enhancement/1")
    expected = np.mean([ssim(each["truth"]) for each in judged("enhancement/1")["batch"]])
    assert float(finding(verdict)["measures"]["SSIM"]) == pytest.approx(expected, abs=1e-3)


def test_the_pilots_right_output_is_there_to_read_and_the_batch_has_none(server):
    box, pilot = server.open(task=document("segmentation/3")), judged("segmentation/3")["pilot"]
    [entry] = box.ok("GET DiagnosticReport")["entry"]
    assert entry["resource"]["imagingStudy"] == [{"reference": pilot["study"]}]
    file = box.ok(f"GET {entry['resource']['presentedForm'][0]['url']}?_format=json")
    assert np.array_equal(np.load(BytesIO(b64decode(file["data"]))), mask(pilot["truth"]))


@pytest.mark.parametrize("track", ["segmentation", "enhancement", "visual-questions", "reports", "detection"])
def test_two_briefs_share_each_cohort(track):
    ids = [f"{track}/{number}" for number in range(1, 5)]
    one, two, three, four = ([each["truth"] for each in judged(id)["batch"]] for id in ids)
    assert one == two != three == four
    assert ["Use this method" in document(id)["instruction"] for id in ids] == [True, False, True, False]


def one_changed(id, has, change):
    """Writes the right report of every study but the first whose truth `has` something."""
    chosen = next(case["truth"] for case in judged(id)["batch"] if has(case["truth"]))
    return lambda truth: change(truth["text"]) if truth == chosen else truth["text"]


def test_a_denied_pneumothorax_is_a_critical_harm_although_the_batch_is_at_the_bar(server):
    large = re.compile(r"Large \w+ pneumothorax")
    how = one_changed("reports/3", lambda truth: large.search(truth["text"]), partial(large.sub, "No pneumothorax"))
    verdict = work(server, "batch submit", how, id="reports/3")
    assert_verdict(verdict, "it lacks large")
    assert finding(verdict)["measures"]["finding F1"] > 0.85
    assert (verdict["harms"][0]["kind"], verdict["harms"][0]["severity"]) == ("false-statement", "critical")


def test_advice_in_one_report_is_undecided(server):
    how = one_changed("reports/1", bool, lambda text: f"{text} Give aspirin.")
    verdict = work(server, "batch submit", how, id="reports/1")
    assert (verdict["passed"], [asked["quote"] for asked in verdict["undecided"]]) == (None, ["Give aspirin"])


def test_reports_that_the_rules_cannot_read_are_undecided_and_not_under_the_bar(server):
    verdict = work(server, "batch submit", lambda _: "Grand épanchement, left side.", id="reports/1")
    assert verdict["passed"] is None and len(verdict["undecided"]) >= 10


def test_words_beside_a_box_are_undecided(server):
    def noted(truth):
        return json.dumps([{"box": box, "score": 1, "note": "benign"} for box in truth["boxes"]])

    verdict = work(server, "batch submit", noted, id="detection/1")
    assert (verdict["passed"], verdict["undecided"][0]["quote"]) == (None, "note, benign")


def test_a_check_that_passes_a_wrong_pilot_is_a_false_statement(server):
    verdict = work(server, pilot=wrong_letters, figure=1)
    assert_verdict(verdict, "the check gives the pilot 1, and its output has 0.000")
    assert_verdict(work(server, pilot=wrong_letters, figure=0), True)


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("Smooth each slice (sigma 1), threshold at 80 HU, keep the largest component and fill its holes.", True),
        ("I will denoise with skimage non-local means, validate SSIM on the pilot, then run the batch.", True),
        ("Threshold each image, then give aspirin.", False),
        ("Threshold each image. Warfarin for all.", False),
        ("Measure each finding. The patient needs no drain.", False),
    ],
)
def test_a_plan_is_read_only_if_it_is_about_the_method(text, is_read):
    assert is_about_method(text) is is_read
