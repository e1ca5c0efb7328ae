"""The `review` command's server: what it keeps from whom, and what it never loses."""

import json
import shutil
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.regrading import Judging, regrade
from fhir_sandbox.runs.report.attempts import Attempts
from fhir_sandbox.runs.review.charts import Charts
from fhir_sandbox.runs.review.service import ReviewOptions, ReviewService
from fhir_sandbox.runs.review.serving import started_review
from tests.support.programs import episodes, summary, until
from tests.support.reviewing import FAILURE, NOTE, PASSES, Review, decisions, make_run, reviewing

pytestmark = pytest.mark.whole
OPTIONS = ReviewOptions(sample=20, seed=0, author=None, packs=Packs())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("review"))


@pytest.fixture
def folder(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "run")


@pytest.fixture
def review(folder):
    """It is served from this process, which saves a start."""
    with started_review(RunFolder(folder), OPTIONS, 0, pytest.fail) as (_, server):
        review = Review(None, server.link)
        review.ticket = server.single_use_link.partition("#ticket=")[2]
        with review.client:
            yield review


def refusal(review, body):
    response = review.send("decisions", **body)
    assert response.status_code == 400
    return response.json()["error"]


def test_nothing_sent_for_the_sample_tells_a_pass_from_a_failure(review):
    review.decide("Bo", PASSES[0], "check", passed=False)
    lists = review.ask("lists", author="Ann")
    assert {row["name"] for row in lists["sample"]} == {*PASSES, FAILURE}
    assert [row["name"] for row in lists["sample"]] == [
        row["name"] for row in review.ask("lists", author="Bo")["sample"]
    ]
    assert all(row.keys() == {"name", "task", "trial", "waits"} and row["waits"] for row in lists["sample"])
    assert all(row.keys() == {"name", "task", "trial"} for row in lists["all"])
    for name in (PASSES[0], FAILURE):
        view = review.ask("attempt", author="Ann", attempt=name)
        assert view.keys() == {"name", "task", "trial", "episode", "blind", "attempt", "made"}
        telling = {"passed", "score", "reward", "checks", "harms", "items", "rulings", "jury", "machine", "decisions"}
        assert telling.isdisjoint(view["attempt"])
    labelled = review.decide("Ann", FAILURE, "check", passed=True)
    assert (labelled["machine"], labelled["counts"]) == ("miss", "miss")


def test_a_blind_attempt_has_no_name_of_an_event_and_none_that_was_dropped(saved):
    run = RunFolder(saved)
    arrival = {"kind": "part", "part": "events", "notified": ["A result is in."]}
    dropped = {"kind": "part", "part": "events", "dropped": True, "note": "The patient does not collapse."}
    log = [dropped, arrival | {"event": "slow-bleed-danger"}]
    blind = Attempts(run).prepare(next(run.records()) | {"log": log, "recorded": ["first", "second"]}, blind=True)
    assert (blind["log"], blind["recorded"]) == ([arrival], ["second"])


def test_a_verdict_that_was_seen_cannot_be_labelled_blind_on_any_server(review, folder):
    labels = [review.prepare(author, FAILURE, "check", passed=False) for author in (" ann  LEE", "Bo", "Cy")]
    with ExitStack() as stack:
        other = ReviewService(RunFolder(folder), OPTIONS, stack, pytest.fail)
        other.open("Ann Lee", FAILURE, with_verdict=True)
        with (folder / "verdicts-seen.jsonl").open("a") as file:
            file.write('\n{"author":"C')  # as a kill leaves it
        assert all("counts" in row for row in other.show_all_verdicts("Bo")["all"])
    for label in labels[:2]:
        assert "would not be blind" in refusal(review, label)
    review.ask("decisions", **labels[2])
    assert [decision["author"] for decision in decisions(folder)] == ["Cy"]


def test_a_wrong_decision_is_refused_with_its_cause(review, folder):
    body = review.prepare("Ann", "u1@1", "settle", answers=[False, False])
    for change, cause in [
        ({"reason": " \n"}, "needs a reason"),
        ({"reason": "x" * 10_001}, "10,000 characters"),
        ({"answers": [False]}, "each of the attempt's open questions"),
        ({"answers": [None, None]}, "must have answers"),
        ({"kind": "withdraw"}, "no decision on this attempt"),
        ({"kind": "check", "passed": True}, "would not be blind"),
        ({"kind": "overrule"}, "must say whether"),
        ({"episode": "0"}, "run again"),
        ({"severity": "grave"}, "severity"),
    ]:
        assert cause in refusal(review, body | {"decision": body["decision"] | change})
    assert "open it first" in refusal(review, body | {"author": "Bo"})
    assert "name" in refusal(review, body | {"author": "\x1b[2J"})
    assert "no attempt" in refusal(review, body | {"attempt": "u1@2"})
    assert decisions(folder) == []


def test_only_its_own_page_with_the_token_is_answered(review):
    for headers, status in [
        ({"Authorization": "Bearer other"}, 401),
        ({"Host": "stranger.example"}, 403),
        ({"Origin": "https://stranger.example"}, 403),
    ]:
        assert review.send("lists", headers, author="Ann").status_code == status
    page = review.client.get("")
    assert review.token not in page.text
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert review.send("token", ticket="other").status_code == 401
    assert review.ask("token", ticket=review.ticket) == {"token": review.token}
    assert review.send("token", ticket=review.ticket).status_code == 401


def test_a_retry_saves_once_and_the_summary_follows(review, folder):
    before = (folder / "episodes.jsonl").read_bytes()
    partly = review.prepare("Ann", "u1@1", "settle", answers=[False, None])
    with ThreadPoolExecutor(4) as pool:
        assert {view["counts"] for view in pool.map(lambda _: review.ask("decisions", **partly), range(4))} == {
            "undecided"
        }
    assert review.ask("lists", author="Bo")["undecided"][0]["waits"]
    assert review.decide("Ann", "u1@1", "settle", answers=[False, False])["counts"] == "pass"
    assert review.ask("decisions", **partly)["counts"] == "pass"  # a late retry undoes nothing
    assert "meanwhile" in refusal(review, partly | {"decision": partly["decision"] | {"reason": "Another."}})
    assert len(decisions(folder)) == 2
    assert (summary(folder)["passed"], summary(folder)["undecided"]) == (4, 1)
    assert (folder / "episodes.jsonl").read_bytes() == before

    followed = summary(folder)
    RunFolder(folder).summarize(RunFolder(folder).read_results().results)
    assert summary(folder) == followed


def test_it_follows_a_new_grading_and_lists_what_rules_only_passed(review, folder, saved):
    stale = review.prepare("Ann", "u1@1", "overrule", passed=True)
    regrade(RunFolder(folder), Packs.of([saved.parent / "pack"]), judging=Judging(rules_only=True))
    assert "graded again" in refusal(review, stale)
    lists = review.ask("lists", author="Ann")
    assert [(row["name"], row["waits"]) for row in lists["undecided"]] == [("u1@1", True), ("u2@1", True)]
    view = review.decide("Ann", "u1@1", "settle", answers=[False, True], severity="critical")
    assert (view["machine"], view["counts"], view["attempt"]["harms"][0]["severity"]) == ("pass", "harm", "critical")


def test_the_chart_needs_no_pack_and_has_the_text_of_its_notes(review, folder, saved):
    with ExitStack() as stack:
        options = ReviewOptions(20, 0, None, Packs.of([saved.parent / "pack"]))
        whole = ReviewService(RunFolder(folder), options, stack, pytest.fail).chart("u1@1", None)
    without_pack = review.ask("chart", attempt="u1@1")
    assert whole["notices"] == []
    assert "--pack" in without_pack["notices"][0]
    assert without_pack["resources"] == whole["resources"]
    by_id = {resource["id"]: resource for resource in whole["resources"]}
    assert by_id.keys() == {"c1", "c2", "d1", "m1"}
    assert b64decode(by_id["d1"]["content"][0]["attachment"]["data"]).decode() == NOTE
    assert review.ask("chart", attempt="u1@1", patient="Patient/p2")["resources"] == []


def test_a_population_that_cannot_be_rebuilt_leaves_the_tasks_own_chart(folder, saved):
    run = RunFolder(folder)
    [record] = [record for record in run.records() if record["task"] == "u1"]
    [document] = [document for _, document in run.read_documents() if document["id"] == "u1"]
    for packs in (Packs(), Packs.of([saved.parent / "pack"])):
        with ExitStack() as stack:
            charts = Charts(run, {"population": {"files": ["export.ndjson"]}}, packs, stack)
            chart = charts.read(document | {"settings": {}}, record, None)
        assert len(chart["resources"]) == 4
        assert "the task's own records" in chart["notices"][-1]


def test_reviewers_on_two_servers_and_a_kill_lose_nothing(review, folder):
    acknowledged = []

    def keep_deciding(server, author):
        with suppress(httpx.TransportError):
            for number in range(12 if server is review else 10_000):
                reason = f"{author} {number}"
                server.decide(author, PASSES[0], "overrule", passed=False, reason=reason)
                acknowledged.append(reason)

    with reviewing(folder) as doomed, ThreadPoolExecutor(4) as pool:
        reviewers = {"Ann": review, "Bo": review, "Cy": doomed, "Di": doomed}
        work = [pool.submit(keep_deciding, server, author) for author, server in reviewers.items()]
        try:
            until(lambda: {"Cy 5", "Di 5"} <= set(acknowledged))
        finally:
            doomed.kill()
        for reviewer in work:
            reviewer.result()
    reasons = [decision["reason"] for decision in decisions(folder)]
    assert {"Ann 11", "Bo 11"} <= set(acknowledged) <= set(reasons)
    assert len(set(reasons)) == len(reasons)

    # As if the kill had come within a line, and before the summary.
    with (folder / "decisions.jsonl").open("a") as file:
        file.write(json.dumps(decisions(folder)[0])[:40])
    (folder / "summary.json").unlink()
    with ExitStack() as stack:
        ReviewService(RunFolder(folder), OPTIONS, stack, pytest.fail)
    assert summary(folder)["passed"] == sum(episode["passed"] is True for episode in episodes(folder)) - 1
    review.decide("Ann", PASSES[0], "withdraw")
    assert len(decisions(folder)) == len(reasons) + 1
