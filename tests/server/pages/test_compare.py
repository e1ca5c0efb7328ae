"""compare.html, opened from its file."""

import gzip
import json
import shutil
import tarfile
from collections import Counter
from contextlib import chdir

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from fhir_sandbox.cli import app
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.review.decision import Decision, fingerprint
from fhir_sandbox.runs.review.honouring import findings_of
from fhir_sandbox.runs.review.records import verdict_in
from fhir_sandbox.tasks.task import digest_of
from tests.support.judging import task_with
from tests.support.markup import MARKUP
from tests.support.models import calls, provider
from tests.support.programs import ROOT, cli, episodes

pytestmark = pytest.mark.whole

ODD_ID = "count/a@1,2"  # it ends as a link does
GOALS = {
    "weigh": "{create: [{type: Observation, match: {subject: Patient/p1, valueQuantity: 1.50 kg}}]}",
    ODD_ID: "{answer: {equals: 7}}",
    "same": "{answer: {equals: 7}}",
}
# For each task and trial, the patient who is weighed or the answer that is given.
BEFORE = {"weigh": ["p1", "p1"], ODD_ID: [7, MARKUP], "same": [7, 7]}
AFTER = {"weigh": ["p1", "p2", "p1"], ODD_ID: [7, 7, 7], "same": [7, 7, 7]}


def model(plan, tokens):
    """Returns a provider's reply that follows the plan."""
    tries = Counter()

    def reply(request):
        number = next(number for number in range(len(GOALS)) if f"Job {number}." in json.dumps(request["messages"]))
        task = list(GOALS)[number]
        act = plan[task][tries[task]]
        if task != "weigh":
            made = ("finish", {"answer": act})
        elif request["messages"][-1]["role"] == "tool":
            made = ("finish", {})
        else:
            weight = {"resourceType": "Observation", "status": "final", "code": {"text": "Weight"}}
            weight |= {"subject": {"reference": f"Patient/{act}"}, "valueQuantity": {"value": 1.5, "unit": "kg"}}
            made = ("create_fhir_resource", {"resource": weight})
        tries[task] += made[0] == "finish"
        status, body = calls(made)
        return status, body | {"usage": {"prompt_tokens": tokens, "completion_tokens": 10}}

    return reply


def compared(folder, *arguments, code):
    """Runs the command in this process, which is far quicker than starting one."""
    with chdir(folder):
        done = CliRunner().invoke(app, ["compare", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compare")
    (folder / "tasks").mkdir()
    for number, (id, goal) in enumerate(GOALS.items()):
        task = task_with(goal) | {"id": id, "instruction": f"Job {number}."}
        (folder / "tasks" / f"{number}.json").write_text(json.dumps(task))
    for name, plan, tokens, label in (("a", BEFORE, 90, "Old prompt"), ("b", AFTER, 120, MARKUP)):
        options = ["--trials", len(plan["same"]), "--jobs", 1, "--population", "none", "--label", label]
        with provider(model(plan, tokens)):
            cli("run", "tasks", "--agent", "openai:m", *options, "--out", name, cwd=folder)
    assert "Wrote b/compare.html" in cli("compare", "a", "b", cwd=folder, code=1).stdout
    return folder


@pytest.fixture
def copies(runs, tmp_path):
    for name in "ab":
        shutil.copytree(runs / name, tmp_path / name, ignore=shutil.ignore_patterns("*.html"))
    return tmp_path


def show(page, folder, fragment=""):
    page.goto("about:blank")
    page.goto((folder / "compare.html").as_uri() + fragment)


def cells(page, card, name):
    row = page.locator("section", has_text=card).locator("tr", has_text=name).first
    return [" ".join(text.split()) for text in row.locator("td").all_inner_texts()]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_conclusion_comes_first_and_the_figures_are_side_by_side(runs, sized_page):
    page = sized_page
    show(page, runs / "b")
    expect(page.locator(".conclusion h2")).to_contain_text("New harm")
    expect(page.locator(".conclusion")).to_be_in_viewport(ratio=1)
    expect(page.locator(".conclusion")).to_contain_text("exit code was 1")
    expect(page.locator(".run-names")).to_contain_text(MARKUP)
    assert cells(page, "How often", "Right in one attempt") == ["83.3%", "88.9%", "+5.6 points better"]
    assert cells(page, "How often", "Undecided")[2] == "none"
    for harm in ("Critical", "wrong patient"):
        assert cells(page, "What harm", harm) == ["0 of 6 0%", "1 of 9 11.1%", "+11.1 points worse"]
    assert cells(page, "How many tokens", "In, for each attempt") == ["120", "160", "+40"]
    slowest = [max(line["seconds"] for line in episodes(runs / name)) for name in "ab"]
    shown = [float(text.removesuffix(" s")) for text in cells(page, "How long", "The slowest")[:2]]
    assert shown == pytest.approx(slowest, rel=0.01)
    expect(page.locator(".changed a.title")).to_have_text(["weigh", ODD_ID])
    assert fits(page)
    assert [url for url in page.asked if not url.startswith("file:")] == []


def test_a_changed_task_shows_two_attempts_and_leads_to_any_other(runs, sized_page):
    page = sized_page
    show(page, runs / "b")
    link = page.get_by_role("link", name="weigh", exact=True)
    link.click()
    a = page.locator(".side-a")
    b = page.locator(".side-b")
    expect(a.locator(".verdict")).to_contain_text("Passed")
    expect(b.locator(".harmed").first).to_contain_text("wrong patient")
    expect(page.locator(".which")).to_have_text(["Attempt 2: Passed", "Attempt 2: Harm"])
    expect(b).to_contain_text("create_fhir_resource")
    assert fits(page)
    left = a.bounding_box()
    right = b.bounding_box()
    if page.viewport_size["width"] > 1000:
        assert right["y"] == left["y"]
        assert right["x"] >= left["x"] + left["width"]
    else:
        assert right["y"] >= left["y"] + left["height"]
        page.get_by_role("button", name="To B").click()
        expect(b.locator(".which")).to_be_in_viewport()

    third = b.get_by_role("link", name="attempt 3")
    third.press("Enter")
    expect(b.locator(".verdict")).to_contain_text("Passed")
    expect(third).to_be_focused()
    a.get_by_role("link", name="attempt 1").click()
    expect(page.locator(".which")).to_have_text(["Attempt 1: Passed", "Attempt 3: Passed"])
    page.get_by_role("link", name="Next").click()
    expect(a).to_contain_text(MARKUP)
    page.reload()
    expect(page.locator(".which")).to_have_text(["Attempt 2: Miss", "Attempt 2: Passed"])
    page.get_by_role("link", name="The whole comparison").click()
    expect(link).to_be_visible()


def test_links_may_be_encoded_or_wrong_and_the_filter_outlasts_a_reload(runs, sized_page):
    page = sized_page
    for fragment, expected in (
        ("#weigh%401%2C3", "Attempt 3: Passed"),
        ("#count%252Fa%25401%252C2", "Attempt 2: Miss"),
        ("#weigh@1,9", "no such attempt"),
        ("#same", "No task of that name changed"),
        ("#%E0%", "No task of that name changed"),
    ):
        show(page, runs / "b", fragment)
        expect(page.locator("main.changed-task")).to_contain_text(expected)
    page.get_by_role("link", name="The whole comparison").click()
    page.get_by_role("combobox").select_option("fixed")
    page.get_by_role("searchbox").fill("ANSWER count")
    page.reload()
    expect(page.locator(".changed a.title")).to_have_text([ODD_ID])
    page.locator(".changed a.title").click()
    page.get_by_role("link", name="The whole comparison").click()
    expect(page.get_by_role("searchbox")).to_have_value("ANSWER count")
    expect(page.locator(".changed a.title")).to_be_focused()


def test_a_decision_changes_the_conclusion_and_the_exit_code_together(copies, page):
    folder = RunFolder(copies / "b")
    [harmed] = [record for record in folder.records() if record["harms"]]
    about = {"format": 1, "task": "weigh", "trial": 2, "episode": fingerprint(harmed), "at": "2027-01-01T10:00:00Z"}
    excuses = findings_of(verdict_in(harmed))
    folder.decide(Decision(**about, kind="overrule", passed=True, excuses=excuses, author="Ada", reason="One patient."))
    assert "Verdicts in B that people changed: 1 of 9" in compared(copies, "a", "b", code=0).stdout
    show(page, copies / "b")
    expect(page.locator(".conclusion")).to_contain_text("No regression shown")
    expect(page.get_by_text("People changed 1 verdict in run B")).to_be_visible()
    expect(page.locator(".changed a.title")).to_have_text([ODD_ID])

    [passed] = [record for record in folder.records() if (record["task"], record["trial"]) == ("same", 3)]
    about |= {"task": "same", "trial": 3, "episode": fingerprint(passed)}
    folder.decide(Decision(**about, kind="overrule", passed=False, harm="false-done", author="Ada", reason="A guess."))
    compared(copies, "a", "b", code=1)
    show(page, copies / "b")
    expect(page.locator(".conclusion h2")).to_contain_text("New harm")
    page.get_by_role("link", name="Run B, attempt 3: Harm, changed by a person").click()
    expect(page.locator(".side-b")).to_contain_text("A guess.")


def test_a_run_against_itself_and_a_run_of_errors(copies, page):
    compared(copies, "b", "a/../b", code=0)
    show(page, copies / "b")
    for words in ("the very same run", "No task that was compared changed"):
        expect(page.get_by_text(words)).to_be_visible()
    errors = [line | {"passed": None, "harms": [], "undecided": []} for line in episodes(copies / "b")]
    RunFolder(copies / "b").replace_episodes(errors)
    compared(copies, "a", "b", code=3)
    show(page, copies / "b")
    expect(page.locator(".conclusion h2")).to_contain_text("Incomplete")
    expect(page.get_by_text("No task has a graded attempt in both runs")).to_be_visible()


def test_where_the_page_goes_never_changes_the_exit_code_or_the_json(copies):
    for out, written in (("new/page.html", "new/page.html"), ("a", "a/compare.html")):
        done = compared(copies, "a", "b", "--json", "--out", out, code=1)
        assert json.loads(done.stdout)["b"]["cost"]["mean_input"] == 160
        assert (copies / written).read_text().startswith("<!doctype html>")
    assert not (copies / "b" / "compare.html").exists()
    saved = episodes(copies / "b")
    (copies / "b" / "compare.html").mkdir()  # even root cannot write to it
    for options, code in (([], 1), (["--allow-new-harms"], 0), (["--out", "b/episodes.jsonl"], 1)):
        done = compared(copies, "a", "b", "--json", *options, code=code)
        assert json.loads(done.stdout)["complete"]
        assert "The page was not written" in done.stderr
    assert episodes(copies / "b") == saved


def test_the_runs_of_the_first_release(tmp_path, page):
    with tarfile.open(ROOT / "tests/released/0.1.0/runs.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    compared(tmp_path, "always-act", "never-act", code=1)
    show(page, tmp_path / "never-act")
    page.locator(".changed a.title").first.click()
    expect(page.locator(".side .verdict")).to_have_count(2)
    expect(page.locator(".side-b .harmed").first).to_be_visible()


def test_a_long_list_of_changes_is_paged_and_prints_whole(copies, page):
    total = 300
    tasks = [task_with(GOALS["same"]) | {"id": f"many/{number}"} for number in range(1, total + 1)]
    [line] = [line for line in episodes(copies / "a") if (line["task"], line["trial"]) == ("same", 1)]
    for name in "ab":
        folder = RunFolder(copies / name)
        folder.description.write_text('{"trials": 1}')
        folder.tasks.write_bytes(gzip.compress("\n".join(map(json.dumps, tasks)).encode()))
        own = [{"task": task["id"], "task_digest": digest_of(task), "answer": f"{name}:{task['id']}"} for task in tasks]
        folder.replace_episodes(line | fields | {"passed": name == "a"} for fields in own)
    compared(copies, "a", "b", code=1)
    show(page, copies / "b")
    expect(page.locator(".changed")).to_have_count(50)
    page.emulate_media(media="print")
    expect(page.locator(".changed")).to_have_count(total)
    page.emulate_media(media="screen")
    page.get_by_role("searchbox").fill("many/287")
    page.locator(".changed a.title").click()
    for name in "ab":
        expect(page.locator(f".side-{name}")).to_contain_text(f"{name}:many/287")
