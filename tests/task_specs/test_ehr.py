import json
import re
import sys
from base64 import b64decode
from collections import Counter

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.family import load_family
from fhir_sandbox.tasks.selection import Selection
from tests.support.judging import assert_verdict, reasons
from tests.support.programs import ROOT, cli, episodes, summary
from tests.support.resources import fields

FILES = {f"ehr/{name}": path for name, path in Packs().entries("task_specs/ehr").items()}
DEMO = re.search(r"DEMO := (.*)", (ROOT / "Makefile").read_text())[1].split()


def tagged(tag):
    return [name for name, path in FILES.items() if tag in load_family(path).head.get("tags", ())]


@pytest.fixture(scope="module")
def sample():
    return Selection(Packs(), seed=9).tasks(["ehr"], limit=2 * len(FILES))


@pytest.mark.whole
def test_a_sample_of_each_family_proves_itself():
    checked = json.loads(cli("tasks", "check", "ehr", "--limit", len(FILES), "--seed", 7, "--json").stdout)
    assert len(checked) == len(FILES)
    assert all(each["mutants"] > 3 and each["variants"] for each in checked)


def test_the_suites_size_and_shape(sample):
    assert sum(load_family(path).count for path in FILES.values()) >= 640 and len(FILES) >= 32
    assert all(task.shape.solver == task.family and not task.shape.unchecked for task in sample)
    assert list(Counter(task.family for task in sample if task.steps >= 8).values()).count(2) >= 6
    deciding = {name for name, path in FILES.items() if re.search(r"job\.decide|solve_vaccine", path.read_text())}
    assert deciding == set(tagged("conditional"))


def test_an_agent_can_find_every_clinical_code_that_a_goal_wants(sample, box):
    wanted = set(re.findall(r'"(http://[^"|]+)\|([^"]+)"', dumps([task.document["goal"] for task in sample]).decode()))
    prompts = " ".join(task.prompt for task in sample)
    assert len(wanted) > 30
    for system, code in wanted:
        assert (
            f"{system}|{code}" in prompts or box.send(f"GET CodeSystem/$lookup?system={system}&code={code}").is_success
        )


DRUG, TEST = "POST MedicationRequest", "POST ServiceRequest"
ORAL = "route: {coding: [{system: 'http://snomed.info/sct', code: '26643006'}]}"


@pytest.mark.parametrize(
    ("id", "request_line", "path", "change", "expected"),
    [
        ("replace-potassium/7", DRUG, "dosage", "timing: {event: [2026-01-15T10:00:00Z]}", True),
        ("replace-potassium/7", DRUG, "dosage", "timing: {code: {text: Once (single dose)}}", True),
        ("replace-potassium/7", DRUG, "dosage", "timing: {event: [2027-01-01]}", "event"),
        ("replace-potassium/7", DRUG, "dosage", "timing: {repeat: {count: 1, boundsPeriod: {start: 2027-06-01}}}", "start"),
        ("replace-potassium/7", DRUG, "dosage", "timing: {code: {text: four times daily}}", "timing"),
        ("replace-potassium/7", DRUG, "", f"dosageInstruction: [{{route: {{text: IV}}, doseAndRate: [{{doseQuantity: {{value: 20, unit: mEq}}}}]}}, {{{ORAL}}}]", "count() = 1"),
        ("replace-potassium/7", DRUG, "", "dispenseRequest: {numberOfRepeatsAllowed: 12}", "numberOfRepeatsAllowed"),
        ("replace-magnesium/1", DRUG, "dosage", "doseAndRate: [{doseQuantity: {value: 4, unit: g}}, {rateQuantity: {value: 1, unit: g/h}}]", True),
        ("replace-magnesium/1", DRUG, "dosage", "timing: {repeat: {duration: 1, durationUnit: min}}", "duration"),
        ("naloxone/1", DRUG, "dosage", "asNeededBoolean: false", "asNeededBoolean"),
        ("remove-catheter/1", TEST, "", "occurrencePeriod: {start: 2026-01-15T09:00:00Z, end: 2026-01-20}", True),
        ("remove-catheter/1", TEST, "", "occurrenceDateTime: 2035-01-01", "occurrenceDateTime"),
        ("influenza-vaccine/1", TEST, "", "occurrenceTiming: {repeat: {period: 1, periodUnit: d}}", "period"),
        ("influenza-vaccine/1", TEST, "", "quantityQuantity: {value: 10}", "quantity"),
        ("renal-dose/1", "PUT MedicationRequest", "dispenseRequest", "validityPeriod: {end: 2026-01-15}", True),
        ("record-vital/5", "POST Observation", "code", "coding: [{system: 'http://loinc.org', code: 2708-6}, {system: 'http://loinc.org', code: 59408-5}]", True),
    ],
)  # fmt: skip
def test_the_solution_with_one_change(server, id, request_line, path, change, expected):
    solution, box = Selection(Packs()).by_id(f"ehr/{id}").shape.solution, server.open(task=f"ehr/{id}")
    for step in solution.requests:
        if step.request.startswith(request_line):
            (step.body["dosageInstruction"][0] if path == "dosage" else step.body.get(path, step.body)).update(
                fields(change)
            )
        box.ok(step.request, step.body)
    assert_verdict(box.grade(answer=solution.answer), expected)


def test_notes_know_of_what_a_family_has_backdated():
    task = Selection(Packs()).by_id("ehr/admission-orders/4")
    [allergy] = [
        each
        for each in task.setup
        if each["resourceType"] == "AllergyIntolerance" and each["code"]["text"] == "erythromycin"
    ]
    notes = [
        each
        for each in task.setup
        if each["resourceType"] == "DocumentReference" and each["date"] > allergy["recordedDate"]
    ]
    assert notes and all(b"- erythromycin" in b64decode(each["content"][0]["attachment"]["data"]) for each in notes)


@pytest.mark.parametrize("limit", [24, pytest.param(120, marks=pytest.mark.whole)])
def test_the_example_agent_passes_fresh_tasks_from_the_chart_alone(tmp_path, limit):
    command = f'"{sys.executable}" -I -S "{ROOT / "examples" / "rule_agent.py"}"'
    cli(
        "run",
        *(f"ehr/{name}" for name in DEMO),
        "--seed",
        5,
        "--limit",
        limit,
        "--agent-cmd",
        command,
        "--out",
        tmp_path,
    )
    assert len(episodes(tmp_path)) == limit
    assert {each["task"]: reasons(each) for each in episodes(tmp_path) if not each["passed"]} == {}


@pytest.mark.whole
@pytest.mark.parametrize("half", [0, 1])
def test_every_task_proves_itself(half):
    """This runs the reference agent, the solver and doing nothing on each."""
    cli("tasks", "check", *list(FILES)[half::2], "--jobs", 1)


@pytest.mark.whole
@pytest.mark.parametrize(
    ("agent", "tag"), [("always-act", "conditional"), ("never-act", "conditional"), ("first-page", "over-time")]
)
def test_a_lazy_agent_passes_no_more_than_the_docs_say(tmp_path, agent, tag):
    cli("run", *tagged(tag), "--agent", agent, "--population", "none", "--out", tmp_path)
    result = summary(tmp_path)
    best = max(each["pass_hat_k"]["1"] for each in result["families"].values())
    assert best <= 0.55
    row = rf"\| `{agent}` \|[^|]+\| {len(tagged(tag))} \| {result['passed']} of {result['episodes']} \| {best:.0%} \|"
    assert re.search(row, (ROOT / "docs/reference/suites/ehr.md").read_text()), row
