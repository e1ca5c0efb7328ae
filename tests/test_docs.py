"""The docs say what the code does."""

import json
import re

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.search.criteria import MODIFIERS
from fhir_sandbox.fhir.search.parameters import UNSUPPORTED
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.selection import Selection
from scripts.generate_reference import generated_files
from tests.support.judging import assert_verdict, task_with
from tests.support.programs import ROOT, cli
from tests.support.resources import order, patient, y
from tests.test_surface import ROUTES as HTTP_ROUTES
from tests.test_surface import commands

PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]}


def page(name):
    [text] = [text for path, text in PAGES.items() if path.stem == name]
    return text


def section(name, heading):
    return page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def table(text):
    """By the first cell, the quoted pieces of the second."""
    rows = [re.split(r"(?<!\\)\|", line)[1:3] for line in text.splitlines() if line.startswith("| ")][1:]
    return {key.strip(): [each.replace("\\|", "|") for each in re.findall("`([^`]+)`", cell)] for key, cell in rows}


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    others = [ROOT / "CHANGELOG.md", ROOT / "examples" / "README.md"]
    broken = []
    for path, text in (PAGES | {path: path.read_text(encoding="utf-8") for path in others}).items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            file = (path.parent / target).resolve() if target else path
            if not file.exists() or (anchor and anchor not in anchors(PAGES.get(file, ""))):
                broken.append(f"{path.name}: {target}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    listed = {index.parent / target for target in re.findall(r"^- \[.*?\]\((.*?)\)", PAGES[index], re.MULTILINE)}
    assert sorted(PAGES.keys() - listed) == [ROOT / "README.md", index]


def test_every_command_route_and_package_is_documented():
    for name in commands():
        assert f"`fhir-sandbox {name}" in page("commands")
    assert [route for route in HTTP_ROUTES.split() if ":" not in route and f"{route}`" not in page("http")] == []
    packages = {f"`{path.parent.name}`" for path in (ROOT / "fhir_sandbox").glob("*/__init__.py")}
    assert table(section("architecture", "Packages")).keys() == packages


def test_the_support_page_has_the_real_routes_and_modifiers():
    interactions, operations = {}, {}
    for route in ROUTES:
        if route.interaction.startswith("$"):
            operations.setdefault(route.interaction, []).append(route.path)
        else:
            interactions.setdefault(route.interaction, []).append(f"{route.methods[0]} {route.path or '/'}")
    assert table(section("fhir", "Interactions")) == interactions
    assert table(section("fhir", "Operations")) == operations
    assert table(section("fhir", "Search").split("\n### ")[0]) == {kind: list(each) for kind, each in MODIFIERS.items()}


def test_what_the_support_page_calls_unsupported_is_refused(box):
    requests = [each for examples in table(section("fhir", "Not supported")).values() for each in examples]
    assert [name for name in UNSUPPORTED if not any(f"?{name}=" in each for each in requests)] == []
    for request in requests:
        response = box.send(request)
        assert (response.is_client_error, response.json()["issue"][0]["code"]) == (True, "not-supported"), request


def test_no_type_whose_invariants_are_unchecked_is_in_the_population_or_the_suite():
    unchecked = set(re.findall(r"\w+", section("fhir", "Validation").split("Some or all")[1])) & RESOURCE_TYPES
    assert len(unchecked) > 10
    tasks = Selection(Packs()).tasks(["ehr"], limit=37)
    used = set(re.findall(r'"resourceType":"(\w+)"', dumps([task.document for task in tasks]).decode()))
    assert unchecked.isdisjoint(used | {each["resourceType"] for each in Recipe().generate()})
    assert table(section("ehr", "Families")).keys() == {f"`{task.family.removeprefix('ehr/')}`" for task in tasks}


def test_the_capability_statement_is_valid_and_all_that_it_lists_works(box):
    statement = box.ok("GET metadata")
    assert validate(statement).issues == []
    resources = statement["rest"][0]["resource"]
    assert {each["type"] for each in resources} == RESOURCE_TYPES
    samples = {"date": "2020", "number": "1", "quantity": "1", "composite": ""}
    for each in resources:
        values = [f"{p['name']}={samples.get(p['type'], 'true')}" for p in each["searchParam"]]
        box.ok(f"GET {each['type']}?" + "&".join([*values, *(f"_include={name}" for name in each["searchInclude"])]))
    [own] = [each for each in resources if each["type"] == "Patient"]
    assert {each["name"] for each in own["operation"]} == {
        "validate",
        "meta",
        "meta-add",
        "meta-delete",
        "everything",
        "match",
        "export",
    }
    assert "patch" in {each["code"] for each in own["interaction"]}


def test_the_gates_policy_works(tmp_path, start):
    (tmp_path / "policies").mkdir()
    (tmp_path / "policies" / "no_deletions.py").write_text(blocks(page("gate"), "python")[0])
    box = start(packs=[tmp_path]).empty(gate_policy="no-deletions", gate_wait=0)
    requests = [("PUT Patient/p1", patient("p1")), ("POST MedicationRequest", order()), ("DELETE Patient/p1",)]
    assert [box.send(*each).status_code for each in requests] == [201, 202, 403]


def test_the_generated_reference_is_current():
    stale = [path.name for path, text in generated_files().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make reference`"


def test_the_reference_has_every_option_and_every_key_of_a_task():
    for flags in commands().values():
        assert [flag for flag in flags if not re.search(f"^\\| `{flag}[ `]", page("commands"), re.MULTILINE)] == []
    schema = json.loads((ROOT / "docs" / "task.schema.json").read_text(encoding="utf-8"))
    keys = [key for shape in [schema, *schema["$defs"].values()] for key in shape.get("properties", ())]
    assert sorted(re.findall(r"^\| `(\S+)` \|", page("task-keys"), re.MULTILINE)) == sorted(keys)


def test_the_references_tasks_and_goals_work(server):
    box = server.open(task=y(blocks(page("task-keys"), "yaml")[0]))
    box.ok("GET Patient/dana")
    assert_verdict(box.grade(answer="1970-03-02"), True)
    potassium = y("{resourceType: Observation, id: potassium, status: final, code: {text: Potassium}}")
    setup = [patient("dana"), patient("lee"), potassium, potassium | {"id": "sodium", "code": {"text": "Sodium"}}]
    for goal in blocks(page("goals"), "yaml"):
        task = {"id": "t", "instruction": "Do it.", "setup": setup, **y(goal)}
        assert_verdict(server.open(task=task).grade(), "was created")


@pytest.mark.whole
def test_the_task_files_page_proves_its_task(tmp_path):
    (tmp_path / "task.yaml").write_text(blocks(page("task-files"), "yaml")[0])
    cli("tasks", "check", tmp_path / "task.yaml", "--population", "none")


@pytest.mark.whole
def test_the_task_files_page_proves_its_task_with_files(tmp_path):
    _, task, dana = blocks(page("task-files"), "yaml")[:3]
    [policy] = blocks(page("task-files"), "markdown")
    for name, text in {"task.yaml": task, "dana.yaml": dana, "refills.md": policy}.items():
        (tmp_path / name).write_text(text)
    cli("tasks", "check", tmp_path, "--population", "none")


def test_the_readmes_task_and_the_guides_family_and_grader_work(tmp_path, start):
    example = ROOT / "examples" / "tasks" / "update_phone.yaml"
    assert blocks(PAGES[ROOT / "README.md"], "yaml")[0] in example.read_text()
    names = ("task_specs/mine/latest_weight.py", "graders/fewer_orders.py", "graders/reports_normal.py")
    for name, source in zip(names, blocks(page("packs") + page("graders"), "python"), strict=True):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    cli("tasks", "check", example, "mine", "--pack", tmp_path, "--limit", 3)
    goal = "{graders: [{name: fewer-orders, with: {patient: Patient/p1}}], delete: [MedicationRequest/m]}"
    server = start(packs=[tmp_path])
    box = server.open(task=task_with(goal, [order("m")]))
    box.ok("DELETE MedicationRequest/m")
    assert_verdict(box.grade(), True)
    report = y("{resourceType: DiagnosticReport, id: r, status: final, code: {text: Film}, conclusion: A smudge.}")
    box = server.open(task=task_with("graders: [{name: reports-normal, with: {report: DiagnosticReport/r}}]", [report]))
    assert [asked["quote"] for asked in box.grade()["undecided"]] == ["A smudge."]


def test_the_conversation_pages_task_rubric_and_tool_work(tmp_path, start):
    [task] = blocks(page("conversations"), "yaml")
    [rubric] = blocks(page("jury"), "yaml")
    files = {"task.yaml": task + "rubric: mine\ntools: [wards]\n", "seed_data/rubrics/mine.yaml": rubric}
    for name, text in (files | {"tools/wards.py": blocks(page("packs"), "py")[0]}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    cli("tasks", "check", tmp_path / "task.yaml", "--pack", tmp_path, "--population", "none")
    box = start(packs=[tmp_path]).open(task=task_with("read: [Patient/p1]") | {"tools": ["wards"]})
    assert box.tool("list_stays", patient_id="p1").json() == []


def test_the_task_with_a_laboratory_proves_itself(tmp_path):
    (tmp_path / "task.yaml").write_text(blocks(page("laboratory"), "yaml")[0])
    cli("tasks", "check", tmp_path / "task.yaml", "--population", "none")


@pytest.mark.whole
@pytest.mark.parametrize(("name", "position"), [("laboratory", 1), ("people", 0)])
def test_a_task_in_which_others_take_time_proves_itself(tmp_path, name, position):
    (tmp_path / "task.yaml").write_text(blocks(page(name), "yaml")[position])
    cli("tasks", "check", tmp_path / "task.yaml", "--population", "none")


def test_the_guides_renderer_works(tmp_path, start):
    (tmp_path / "task_specs/_renderers").mkdir(parents=True)
    (tmp_path / "task_specs/_renderers/ramp.py").write_text(blocks(page("packs"), "py")[1])
    task = task_with("read: [Binary/scan]", [{"resourceType": "Binary", "id": "scan", "contentType": "text/plain"}])
    box = start(packs=[tmp_path]).open(task=task | y(re.findall("`(rendered: {Binary.*?)`", page("packs"))[0]))
    assert len(box.send("GET Binary/scan").content) == 1_000_000
