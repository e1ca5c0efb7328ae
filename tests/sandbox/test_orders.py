"""Results that wait for their orders, and the budget."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry, refusal_text
from tests.support.clinic import LABORATORY, PICTURE, lab_task, ordering, reports, result
from tests.support.judging import assert_verdict

LOINC = "http://loinc.org"


@pytest.fixture
def lab(server):
    return server.open(task=lab_task())


def measures(verdict):
    return next(each["measures"] for each in verdict["checks"] if each["name"] == "budget")


@pytest.mark.parametrize(
    ("code", "has", "lacks"),
    [
        ("Hgb", "Hemoglobin: 7.10 g/dL (low", "Platelet"),
        ("full blood count, stat", "7.10", "Many"),
        ("CBC (hemoglobin, platelets)", "Platelet count: ", "Many"),
        ({"coding": [{"system": LOINC, "code": "718-7"}]}, "7.10", "Platelet"),
        ({"coding": [{"system": LOINC, "code": "718-7"}], "text": "TSH"}, "(normal", "7.10"),
        ("sodium", "Mild hyponatremia.", "(normal"),
        ("CT of the thorax with contrast to rule out a tumor", "A cavity.", "Spurs"),
        ("CTPA", "A cavity.", "No "),
        ("UA", "Urine analysis / WBC: Many.", "7.10"),
        ("white cell count", "(normal", "Many"),
        ("glucose", "(normal", "None"),
        ("knee radiograph", "Spurs.", "cavity"),
        ("zorbin", "Raised.", "Spurs"),
        ("urine potassium", "Not recognised", "ormal"),
        ("CBC and TSH", "Not recognised", "7.10"),
        ({"coding": [{"system": LOINC, "code": "718-7"}], "text": "Hgb and TSH"}, "Not recognised", "7.10"),
        ({"coding": [{"system": LOINC, "code": each} for each in ("718-7", "2823-3")]}, "Not recognised", "7.10"),
        ({"coding": [{"code": "57021-8", "display": "CBC W Auto Differential panel - Blood"}]}, "7.10", "Many"),
        ("hemoglobim", 'did you mean "Hemoglobin"', "7.10"),
        ("zorbim assay", "Not recognised", "Zorbin"),
        ({"coding": [{"system": "http://example.org", "code": "718-7"}]}, "Not recognised", "7.10"),
    ],
)
def test_what_an_order_gives(lab, code, has, lacks):
    said = result(lab, code)
    assert has in said and lacks not in said


def test_an_order_for_two_sites_is_not_half_done(lab):
    assert "Not recognised" in result(lab, "CT", bodySite=[{"text": "head"}, {"text": "chest"}])
    assert "A cavity." in result(lab, "CT", bodySite=[{"text": "Chest structure"}])


def test_a_tool_that_is_turned_away_has_spent_no_turn(server):
    box = server.open(task=lab_task(budget=50), settings={"faults": "503=0.4"})
    statuses = [box.tool("order_test", name="CBC").status_code for _ in range(12)]
    assert set(statuses) == {200, 503} and measures(box.grade())["turns"] == statuses.count(200)


def test_results_are_valid_and_the_sandboxs_own(lab):
    for name in ("CBC", "ECG", "nonsense", "UA"):
        result(lab, name)
    lab.tool("record_diagnosis", name="One")
    lab.tool("record_diagnosis", name="Another")
    written = [each["after"] for each in loads(lab.server.control("GET", f"/{lab.id}/diff").content)["changes"]]
    assert [issue for each in written for issue in validate(each).issues] == []
    assert_verdict(lab.grade(), True)
    [media] = [each for each in written if each["resourceType"] == "Media"]
    assert lab.send(f"GET {media['content']['url']}").content == PICTURE
    lab.ok(f"DELETE Media/{media['id']}")
    assert_verdict(lab.grade(), "Media/")


def test_the_same_order_gives_the_same_normal_value_in_every_episode(server):
    assert len({result(server.open(task=lab_task()), name) for name in ("TSH", "thyrotropin")}) == 1


@pytest.mark.parametrize(
    "more", [{"status": "draft"}, {"intent": "proposal"}, {"doNotPerform": True}, {"patient": "Patient/p2"}]
)
def test_what_is_no_order_for_this_patient_releases_nothing(lab, more):
    assert reports(lab, lab.ok("POST ServiceRequest", ordering("Hb", **more))) == []


def test_an_update_orders_again_only_if_it_asks_for_something_new(lab):
    order = lab.ok("POST ServiceRequest", ordering("Hb", status="draft"))
    counts = []
    for change in ({"status": "active"}, {"priority": "stat"}, {"code": {"text": "TSH"}}):
        lab.ok(f"PUT ServiceRequest/{order['id']}", order := order | change)
        counts.append(len(reports(lab, order)))
    assert counts == [1, 1, 2]


def test_an_order_that_is_rolled_back_or_held_shows_nothing(server, lab):
    peek = entry("GET Observation"), entry("POST ServiceRequest", ordering("Hb", "Patient/nobody"))
    assert (
        "7.10" not in lab.send("POST", bundle("transaction", entry("POST ServiceRequest", ordering("Hb")), *peek)).text
    )
    assert lab.ids("Observation") == []
    gated = server.open(task=lab_task(), settings={"gate": True, "gate_wait": 0})
    assert [gated.send("POST ServiceRequest", ordering(each)).status_code for each in ("Hb", "UA")] == [202, 202]
    assert gated.ids("DiagnosticReport") == []
    gated.approve(1)
    gated.reject(2)
    assert ["7.10" in gated.send("GET Observation").text, len(gated.ids("DiagnosticReport"))] == [True, 1]
    assert measures(gated.grade())["tests ordered"] == 1


def test_messages_and_orders_share_the_budget_and_an_order_past_it_fails(lab):
    assert lab.say("Any fever?").json()["turns_left"] == 3
    assert [lab.tool("order_test", name=each).json()["turns_left"] for each in ("Hb", "nonsense", "TSH")] == [2, 2, 1]
    fork = lab.fork()
    assert lab.say("Mood?").json() == {"text": "Low.", "ended": True, "turns_left": 0}
    lab.tool("record_diagnosis", name="Anemia")
    assert_verdict(verdict := lab.grade(), True)
    assert measures(verdict) == {"turns": 4, "tests ordered": 2, "key facts drawn out": 1}
    assert "Not done" in (said := result(lab, "CT chest")) and "cavity" not in said + lab.send("GET ?_count=99").text
    assert_verdict(verdict := lab.grade(), "took 5 turns, of 4")
    assert verdict["score"] == 0
    assert "A cavity." in result(fork, "CT chest") and "is spent" in refusal_text(fork.say("Mood?"), 409)
    lab.reset()
    assert (lab.say("Mood?").json()["turns_left"], lab.ids("Observation")) == (3, [])


def test_orders_and_messages_at_once_cannot_outrun_the_budget(lab):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: lab.say("Mood?") if n % 2 else result(lab, "Hb"), range(16)))
    assert len(lab.ids("DiagnosticReport?status=final")) + sum(e.get("from") == "agent" for e in lab.log()) == 4


def test_a_laboratory_with_a_seed_keeps_its_normal_values_when_it_changes(server):
    def normal_values(**changes):
        box = server.open(task=lab_task(laboratory=LABORATORY | changes))
        return result(box, "liver panel")

    more = LABORATORY["results"] | {"Quux assay": "Low."}
    assert normal_values() != normal_values(results=more)
    assert normal_values(seed="a") == normal_values(seed="a", results=more)


@pytest.mark.parametrize(
    ("laboratory", "cause"),
    [
        ({"patient": "Patient/p9"}, "laboratory.patient"),
        ({"catalogue": "../pyproject"}, "no pack has"),
        ({"results": {"ecg": {}}}, "needs a value"),
        ({"results": {"ecg": {"image": {"type": "image/png", "data": "not base64!"}}}}, "image.data"),
        ({"results": {"ecg": {"image": {"type": "image/png"}}}}, "either data or rendered"),
        (
            {"results": {"ecg": {"image": {"type": "image/png", "rendered": {"name": "none"}}}}},
            "no pack has a renderer",
        ),
        ({"tests": {"a": {"name": "A", "members": ["a"]}}}, "member of itself"),
        ({"tests": {"a": {"name": "A", "like": ["b"]}}}, "no test has that key"),
    ],
)
def test_a_laboratory_that_cannot_work_is_refused_with_its_cause(server, laboratory, cause):
    task = lab_task(laboratory=LABORATORY | laboratory)
    assert cause in refusal_text(server.control("POST", body={"task": task}), 400)
