"""The report's first screen and its grid, on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from fhir_sandbox.cli.outcome import conclude
from fhir_sandbox.runs.resuming import resume
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit, read_thresholds
from tests.support.markup import MARKUP
from tests.support.programs import cli
from tests.support.reports import SAMPLE, TASK, copy_of, decide, report_url, run_with

pytestmark = pytest.mark.whole

LOOK = """() => {
  const style = (selector) => getComputedStyle(document.querySelector(selector));
  return [style(".banner").backgroundColor, style(".banner .shape").clipPath];
}"""
RULINGS = [
    # The trials, --fail-under, --max-harms, the exit code, the heading, and what is measured.
    ("P" * 79 + "F", ["pass^8=0.9"], [], 0, "Threshold met", ["90% over 1 task"]),
    ("PPPH", ["0.5"], ["critical=0"], 0, "Thresholds met", ["75% over 1 task", "0 of 4 attempts"]),
    ("PPPH", ["0.5"], ["serious=0"], 1, "Thresholds not met", ["75% over 1 task", "1 of 4 attempts"]),
    ("PPF", ["0.6667"], [], 1, "Threshold not met", ["66.667% over 1 task"]),
    ("PPPU", [], ["critical=0"], 1, "Threshold not judged", ["0 of 4 attempts, but a jury could find a harm in 1"]),
    ("PPPE", ["0.5"], [], 3, "Threshold not judged", ["100% over 1 task, but errors ended 1 of its 4 attempts"]),
    ("PC.", [], ["critical=0"], 3, "Threshold not met", ["1 of 2 attempts"]),
    ("..", ["ehr/referral:1"], [], 3, "Threshold not judged", ["nothing, but the run lacks 2 of its attempts"]),
]


def show(page, folder, fragment=""):
    page.goto("about:blank")
    page.goto(report_url(folder) + fragment)


def glance(page, title):
    return page.locator(".glance", has=page.get_by_role("heading", name=title))


def exit_code(folder, fail_under, max_harms):
    saved = folder.read_results()
    thresholds = read_thresholds(fail_under, saved.description["trials"], [("ehr/referral", None)])
    return conclude(saved.results, len(saved.missing), thresholds, [read_harm_limit(text) for text in max_harms])


def test_the_ruling_agrees_with_the_exit_code_and_has_a_look_of_its_own(sized_page, one_episode, tmp_path):
    looks = set()
    for marks, fail_under, max_harms, code, heading, measures in RULINGS:
        folder = run_with(one_episode, tmp_path, marks, fail_under=fail_under, max_harms=max_harms)
        assert exit_code(folder, fail_under, max_harms) == code
        show(sized_page, folder)
        expect(sized_page.get_by_role("heading", level=1)).to_have_text(heading)
        expect(sized_page.locator(".threshold")).to_contain_text([f"Measured: {measure}" for measure in measures])
        assert ("The run is incomplete" in sized_page.locator(".banner").inner_text()) == (code == 3)
        looks.add(tuple(sized_page.evaluate(LOOK)))
    colours, shapes = zip(*looks, strict=True)
    assert len(looks) == len(set(colours)) == len(set(shapes)) == 3


def test_with_no_threshold_there_is_no_ruling(sized_page, one_episode, tmp_path):
    show(sized_page, run_with(one_episode, tmp_path, "PP"))
    expect(sized_page.get_by_role("heading", level=1)).to_have_text("No threshold was set")
    expect(sized_page.locator(".shape")).to_have_count(0)
    assert not re.search(r"\b(met|yes)\b", sized_page.locator(".first-screen").inner_text(), re.IGNORECASE)


def test_the_first_screen_holds_all_that_a_committee_needs(sized_page, one_episode, tmp_path):
    thresholds = {"fail_under": ["pass^4=0.9"], "max_harms": ["serious=1"]}
    confinement = {"method": "none", "shared": ["cache"]}
    show(sized_page, run_with(one_episode, tmp_path, "PPCHHUE.", confinement=confinement, **thresholds))
    expect(sized_page.locator(".threshold .title")).to_have_text(
        ["Right 4 times out of 4: at least 90%", "At most 1 attempt with a serious harm or worse"]
    )
    expect(sized_page.locator(".threshold .result")).to_have_text(["?Not judged", "✕Not met"])
    expect(glance(sized_page, "Harms").locator("li")).to_have_text(["1 critical", "2 serious", "0 minor"])
    expect(glance(sized_page, "Undecided")).to_contain_text("1 attempt, with words that no rule could read")
    expect(glance(sized_page, "Not tested").locator("li")).to_contain_text(
        ["1 attempt not run", "1 attempt lost to errors", "sample (1 of 20 tasks)", "other kinds", "imaging, patient"]
    )
    expect(glance(sized_page, "Confinement")).to_contain_text(re.compile("was not confined.*Left open to it: cache"))
    expect(sized_page.locator(".first-screen")).to_be_in_viewport(ratio=1)


def test_a_met_ruling_cannot_be_read_as_safer_than_it_is(sized_page, one_episode, tmp_path):
    many = [f"pass^{k}=0.01" for k in range(1, 9)]
    confinement = {"method": "namespaces", "shared": [".git"]}
    show(sized_page, run_with(one_episode, tmp_path, "P" * 12 + "CHU", fail_under=many, confinement=confinement))
    expect(sized_page.locator(".banner")).to_contain_text(re.compile("Thresholds met.*did harm in 2"))
    reservations = sized_page.locator(".reservations")
    expect(reservations).to_have_text(re.compile("1 attempt did critical harm.*not be decided.*left open"))
    expect(reservations).to_be_in_viewport(ratio=1)
    expect(glance(sized_page, "Harms")).to_contain_text("may hold more")

    show(sized_page, run_with(one_episode, tmp_path, "P", fail_under=["1"], confinement=confinement | {"shared": []}))
    expect(reservations).to_have_count(0)
    show(sized_page, run_with(one_episode, tmp_path, "F", max_harms=["minor=0"], level="easy"))
    expect(reservations).to_have_text(re.compile("do not ask that the work gets done.*easy level.*No real agent"))
    show(sized_page, run_with(one_episode, tmp_path, "E."))
    expect(glance(sized_page, "Harms")).to_contain_text("Unknown")


def test_what_else_was_not_tested_and_how_other_agents_were_confined(page, one_episode, tmp_path):
    impossible = [{"task": "ehr/referral/2", "family": "ehr/referral", "reason": "it has no ServiceRequest"}]
    folder = run_with(one_episode, tmp_path, "P", agent="url", label=MARKUP, sample=None, impossible=impossible)
    show(page, folder)
    expect(glance(page, "Not tested").locator("li")).to_contain_text(
        ["1 task impossible here", "one attempt at each task", "18 similar tasks"]
    )
    expect(page.get_by_text("It has no ServiceRequest: ehr/referral (1)")).to_be_visible()
    expect(glance(page, "Confinement")).to_contain_text("Not confined by this run")
    expect(page.locator("header.run")).to_contain_text(MARKUP)

    [record] = folder.records()
    folder.replace_episodes([record | {"task": "shift/inbox/1", "family": "shift/inbox"}])
    show(page, folder)
    expect(glance(page, "Not tested")).to_contain_text("the easy and hard levels")


def test_the_page_says_where_its_thresholds_came_from(page, one_episode, tmp_path):
    folder = copy_of(one_episode, tmp_path)
    show(page, folder)
    expect(page.locator(".source")).to_have_text("Set when the run was started.")

    cli("grade", tmp_path, "--max-harms", "minor=0")
    cli("grade", tmp_path)
    show(page, folder)
    expect(page.locator(".source")).to_contain_text("Set after the run, when it was graded again.")
    expect(page.locator(".ruling .threshold .id")).to_have_text(["minor=0"])
    expect(page.locator(".card .threshold .id")).to_have_text(["0.5"])

    run_with(one_episode, tmp_path, "PF", fail_under=["0.9"])
    assert "MET --fail-under 0.5" in cli("report", tmp_path, "--fail-under", "0.5").stdout
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Threshold met")
    expect(page.locator(".source")).to_contain_text("for this report. The run does not meet earlier thresholds")
    cli("report", tmp_path, "--fail-under", "0.6", code=1)
    assert "needs 3 trials" in cli("report", tmp_path, "--fail-under", "pass^3=1", code=2).stderr


def test_a_resumed_run_keeps_its_first_thresholds(page, one_episode, tmp_path):
    folder = copy_of(one_episode, tmp_path)
    cli("run", *SAMPLE, "--resume", "--fail-under", "0.1", "--out", tmp_path)
    show(page, folder)
    expect(page.locator(".source")).to_contain_text("Set partway, when the run was taken up again.")
    expect(page.locator(".threshold .id")).to_have_text(["0.1", "0.5"])

    show(page, run_with(one_episode, tmp_path, "P", fail_under=["gone:1"]))
    expect(page.get_by_role("heading", level=1)).to_have_text("Threshold not judged")


def test_a_resumed_run_reports_its_weakest_confinement(one_episode, tmp_path):
    folder = run_with(one_episode, tmp_path, "P", confinement={"method": "landlock", "shared": []})
    later = folder.read_description() | {"confinement": {"method": "namespaces", "shared": [".git"]}}
    assert resume(folder, later, []).description["confinement"] == {"method": "landlock", "shared": [".git"]}


def test_grade_still_rules_if_it_cannot_save_its_thresholds(one_episode, tmp_path):
    copy_of(one_episode, tmp_path)
    (tmp_path / "run.json.partial").mkdir()
    graded = cli("grade", tmp_path, "--fail-under", "1")
    assert "MET --fail-under 1" in graded.stdout
    assert "The thresholds are not saved" in graded.stderr


def test_peoples_decisions_count_and_are_marked(sized_page, one_episode, tmp_path):
    folder = run_with(one_episode, tmp_path, "PPP", fail_under=["1"])
    decide(folder, 1, "check", passed=True)
    decide(folder, 2, "check", passed=False, author=MARKUP)
    show(sized_page, folder)
    expect(sized_page.locator(".banner")).to_contain_text(re.compile("not met.*People changed 1 verdict"))
    expect(sized_page.locator(".agreement tbody tr > *")).to_have_text(
        ["People and the rules, on attempts that passed", "1 of 2", "50%", re.compile("% to .*%")]
    )
    sized_page.select_option("[name=outcome]", "changed")
    changed = sized_page.locator(".grid a.by-person:not(.faded)")
    expect(changed).to_have_accessible_name(f"{TASK}, attempt 2: Miss, changed by a person")


def test_no_square_and_no_figure_is_out_of_sight(sized_page, one_episode, tmp_path):
    show(sized_page, run_with(one_episode, tmp_path, "P" * 38 + "UC", ["a-long-name" * 12]))
    edges = sized_page.locator(".grid a, td").evaluate_all("(all) => all.map((e) => e.getBoundingClientRect().right)")
    assert max(edges) <= sized_page.viewport_size["width"]
    assert sized_page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_filter_outlasts_a_reload_here_and_in_an_attempt(sized_page, one_episode, tmp_path):
    page = sized_page
    show(page, run_with(one_episode, tmp_path, "PFH"))
    lit = page.locator(".grid a:not(.faded)")
    page.select_option("[name=outcome]", "miss")
    page.get_by_label("Search").fill("no order")
    page.reload()
    expect(page.get_by_label("Search")).to_have_value("no order")
    expect(lit).to_have_text(["✕"])
    expect(lit).to_be_in_viewport()

    lit.click()
    expect(page.locator(".episode h1")).to_have_text(f"{TASK}, attempt 2")
    page.reload()
    page.get_by_role("link", name="The whole run").click()
    expect(page.locator("[name=outcome]")).to_have_value("miss")
    expect(lit).to_have_text(["✕"])

    page.goto(page.url.partition("#")[0] + "#?family=gone&order=%")
    expect(lit).to_have_count(3)


def test_a_link_finds_its_attempt_however_it_was_encoded(sized_page, one_episode, tmp_path):
    url = report_url(run_with(one_episode, tmp_path, "P.P", ["a@b 50%", "?é%40"]))
    for fragment, heading in [
        (f"{TASK}%403", f"{TASK}, attempt 3"),
        ("ehr%2freferral%2F1%401", f"{TASK}, attempt 1"),
        (f"{TASK}%25403", f"{TASK}, attempt 3"),
        ("a%40b%2050%25%401", "a@b 50%, attempt 1"),
        ("%3F%C3%A9%2540@1", "?é%40, attempt 1"),
        (f"{TASK}@2", "This attempt was planned, and never run."),
        ("%E0%A4%A", "This run has no such attempt."),
    ]:
        sized_page.goto(f"{url}#{fragment}")
        expect(sized_page.locator(".episode h1")).to_have_text(heading)


def test_printing_gives_every_task_and_every_open_question(sized_page, one_episode, tmp_path):
    show(sized_page, run_with(one_episode, tmp_path, "UUUUU", [f"more/{number}" for number in range(320)]))
    rows = sized_page.locator(".grid tbody tr")
    expect(rows).to_have_count(100)
    sized_page.pdf()
    expect(rows).to_have_count(321)
    expect(sized_page.locator(".question")).to_have_count(5)
