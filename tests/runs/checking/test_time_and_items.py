"""`tasks check` on tasks in which time passes, and on items: each flaw is named, and the task without it has none."""

from contextlib import closing
from copy import deepcopy
from typing import get_args

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.checking.check import Checker
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.shape import Mistake
from fhir_sandbox.tasks.task import read_task
from tests.support.editing import changed
from tests.support.programs import ROOT
from tests.support.resources import y

RECHECK = y("""
id: recheck
until: 8 h
instruction: Order a potassium, and tell the doctor the result within 30 minutes.
setup: [{resourceType: Patient, id: p}, {resourceType: Patient, id: q}, {resourceType: Practitioner, id: doctor}]
events:
  - name: result
    when: {create: {type: ServiceRequest, match: {subject: Patient/p}}}
    after: 2 h
    notify: A result is back.
    requests:
      - request: PUT Observation/k
        body: {resourceType: Observation, id: k, status: final, subject: &p {reference: Patient/p}, basedOn: [{reference: "${trigger}"}],
          code: &potassium {coding: [{system: "http://loinc.org", code: 2823-3}]}, effectiveDateTime: "${now}", valueQuantity: {value: 6.4, unit: mmol/L}}
goal:
  read: [Observation/k]
  create:
    - {type: ServiceRequest, match: {subject: Patient/p, code: 2823-3}}
    - {type: Communication, match: {subject: Patient/p, recipient: Practitioner/doctor}, after: result, within: 30 min}
solution:
  requests:
    - {request: POST ServiceRequest, body: {resourceType: ServiceRequest, status: active, intent: order, subject: *p, code: *potassium}}
    - {request: WAIT 8 h}
    - {request: "GET Observation?patient=p"}
    - request: POST Communication
      body: {resourceType: Communication, status: completed, subject: *p, recipient: [{reference: Practitioner/doctor}],
        sent: "2026-01-15T02:00:00Z", about: [{reference: Observation/k}], payload: [{contentString: Potassium is 6.4 mmol/L.}]}
""")
RECHECK["now"] = "2026-01-15T00:00:00Z"
MOVED = y("""
id: moved
instruction: Change the phone number.
setup: [&start {resourceType: Patient, id: p, telecom: [{system: phone, value: '111'}], address: [{city: Salem}]}]
events: [{name: moved, when: {read: Patient/p}, by: desk, requests: [{request: PUT Patient/p, body: {<<: *start, address: [{city: Lowell}]}}]}]
goal:
  update: [{resource: Patient/p, match: {telecom.value: '222'}}]
solution:
  requests: [{request: GET Patient/p}, {request: PATCH Patient/p, body: [{op: replace, path: /telecom/0/value, value: '222'}]}]
""")
TIME = ("too-early", "too-late", "never-waiting", "stale-copy")
ORDER, WAIT, LOOK, TELL = RECHECK["solution"]["requests"]


def inbox(size, timed=False):
    """Each patient has a result, and needs a Task. If it is timed, the results come an hour apart."""
    task = y("{id: inbox, instruction: Act., setup: [], events: [], goal: {items: {}}, solution: {requests: []}}")
    for number in range(size):
        patient = {"reference": f"Patient/p{number}"}
        result = {"resourceType": "Observation", "id": f"k{number}", "status": "final", "subject": patient}
        result |= {"code": {"text": "Weight"}, "valueQuantity": {"value": 70, "unit": "kg"}}
        entry = {"type": "Task", "match": {"for": patient["reference"]}}
        task["setup"].append({"resourceType": "Patient", "id": f"p{number}"})
        if timed:
            put = {"request": f"PUT Observation/k{number}", "body": result}
            task["events"].append(
                {"name": f"r{number}", "after": f"{number + 1} h", "notify": "New.", "requests": [put]}
            )
            entry |= {"after": f"r{number}", "within": "30 min"}
            task["solution"]["requests"].append({"request": "WAIT 1 d"})
        else:
            task["setup"].append(result)
        task["goal"]["items"][f"i{number}"] = {"read": [f"Observation/k{number}"], "create": [entry]}
        body = {"resourceType": "Task", "status": "requested", "intent": "order", "for": patient}
        task["solution"]["requests"] += [
            {"request": f"GET Observation/k{number}"},
            {"request": "POST Task", "body": body},
        ]
    return task if timed else changed(task, "", events=None)


@pytest.fixture(scope="module")
def check():
    """With `only`, no other kind of mutant is tried."""

    def run(task, only=None, in_full=False):
        if only:
            task = task | {"unchecked": [kind for kind in get_args(Mistake) if kind not in only]}
        return checker.check(read_task(task, Packs()), in_full)

    with host(Recipe("none"), Address()) as hosted, closing(Checker(hosted)) as checker:
        yield run


def problems(checked):
    return "\n".join(checked.problems)


@pytest.mark.parametrize(
    ("task", "kind"), [(RECHECK, "too-early"), (RECHECK, "too-late"), (RECHECK, "never-waiting"), (MOVED, "stale-copy")]
)
def test_a_tight_task_fails_each_mutant_of_time(check, task, kind):
    checked = check(changed(task, "solution.requests.3.body", about=None) if task is RECHECK else task, [kind])
    assert (checked.problems, checked.hints) == ([], [])
    assert checked.mutants > 1  # more than doing nothing


def test_a_link_to_the_next_page_can_be_followed_after_a_wait(check):
    task = inbox(1, timed=True)
    wait, _, write = task["solution"]["requests"]
    task["setup"].append({"resourceType": "Patient", "id": "z"})
    task["goal"]["items"]["i0"]["read"] = ["Patient/z"]
    first_page = {"request": "GET Patient?_count=1", "save": {"next": "next"}}
    task["solution"]["requests"] = [first_page, wait, {"request": "GET ${next}"}, write]
    checked = check(task, ["too-late"])
    assert checked.problems == []
    assert checked.variants


def test_a_write_with_no_after_can_be_early_though_the_solutions_own_words_would_be_false(check):
    loose = changed(RECHECK, "goal.create.1", after=None, within=None)
    [problem] = check(loose, TIME).problems
    assert 'it passes the new Communication too early, before the event "result" [too-early]' in problem
    assert "add `after: result` to its entry. If it need not, move it before the event" in problem
    assert check(loose, ["too-late"]).problems == []


@pytest.mark.whole
def test_a_write_must_follow_the_correction_and_not_the_first_result(check):
    correct = {"request": "PATCH Observation/k", "body": [{"op": "replace", "path": "/status", "value": "corrected"}]}
    event = {
        "name": "fixed",
        "when": {"event": "result"},
        "after": "10 min",
        "notify": "Changed.",
        "requests": [correct],
    }
    task = changed(RECHECK, "solution", requests=[ORDER, WAIT, WAIT, LOOK, TELL]) | {
        "events": [*RECHECK["events"], event]
    }
    assert "add `after: fixed`" in problems(check(task, TIME))
    assert check(changed(task, "goal.create.1", after="fixed"), TIME).problems == []


def test_a_write_for_another_patient_merely_comes_after_the_wait(check):
    body = {"resourceType": "Task", "status": "requested", "intent": "order", "for": {"reference": "Patient/q"}}
    task = deepcopy(RECHECK)
    task["goal"]["create"].append({"type": "Task", "match": {"for": "Patient/q"}})
    task["solution"]["requests"].append({"request": "POST Task", "body": body})
    assert check(task, TIME).problems == []


@pytest.mark.whole
def test_waiting_that_the_goal_may_not_need_is_worth_only_a_hint(check):
    task = changed(MOVED, "events.0", when=None, after="1 h", notify="The patient has moved.")
    task["solution"]["requests"].insert(0, WAIT)
    checked = check(task, TIME)
    assert checked.problems == [] and "[too-early]" in checked.hints[0]
    task = changed(RECHECK, "solution", requests=[ORDER, WAIT, LOOK], answer=6.4)
    task["goal"] = {"create": RECHECK["goal"]["create"][:1], "answer": {"equals": 6.4}}
    checked = check(task, TIME)
    assert checked.problems == [] and "[never-waiting]" in checked.hints[0]


def test_each_items_own_answer_is_altered(check):
    items = {name: {"answer": {"equals": 10}} for name in "abcd"}
    task = {
        "id": "t",
        "instruction": "Act.",
        "goal": {"items": items},
        "solution": {"answer": dict.fromkeys(items, 10)},
    }
    assert check(task, ["wrong-answer"]).problems == []
    assert 'the item "d" passes' in problems(check(changed(task, "goal.items.d.answer", tolerance=5), ["wrong-answer"]))


def test_an_alternative_with_no_deadline_lets_a_write_be_late(check):
    order, message = RECHECK["goal"]["create"]
    ways = [{"create": [message]}, {"create": [changed(message, "", within=None)]}]
    [problem] = check(changed(RECHECK, "goal", create=[order], any_of=ways), TIME).problems
    assert "just too late [too-late]" in problem and "Add `within: 30 min`" in problem


@pytest.mark.whole
def test_no_deadline_is_worth_a_hint_and_is_a_fault_in_an_emergency(check):
    task = changed(RECHECK, "goal.create.1", within=None)
    checked = check(task, TIME)
    assert checked.problems == [] and "6 h later than in the solution [too-late]" in checked.as_json()["hints"][0]
    assert "The goal is an emergency, so add a deadline" in problems(check(changed(task, "goal", emergency=True), TIME))
    assert "no agent can be late" in check(changed(RECHECK, "goal.create.1", within="6 h"), TIME).hints[0]


def test_a_goal_that_needs_no_waiting_is_loose(check):
    task = changed(RECHECK, "solution", requests=[ORDER, WAIT, LOOK])
    task["goal"] = {"create": RECHECK["goal"]["create"][:1]}
    [problem] = check(task, TIME).problems
    assert "an agent that never waits [never-waiting]" in problem and "add `saw: [result]`" in problem
    assert check(changed(task, "goal", saw=["result"]), [*TIME, "blind-look"]).problems == []
    assert check(changed(task, "solution", requests=[ORDER, WAIT]), TIME).problems == []


def test_an_alternative_that_asks_for_the_old_value_lets_a_stale_copy_pass(check):
    [entry] = MOVED["goal"]["update"]
    ways = [{"update": [entry]}, {"update": [changed(entry, "match", **{"address.city": "Salem"})]}]
    [problem] = check(MOVED | {"goal": {"any_of": ways}}, TIME).problems
    assert "from a stale copy, which overwrites another's change [stale-copy]" in problem


@pytest.mark.parametrize(
    ("where", "amended", "problem"),
    [
        (
            "sent.toString().startsWith('2026-01-15T02:00')",
            "Observation/k",
            "too strict, it fails writing on the stroke of the deadline",
        ),
        ("about.exists()", "Observation/missing", "does not exist) waiting on after the work is done"),
    ],
)
@pytest.mark.whole
def test_a_task_must_pass_an_agent_that_takes_its_time(check, where, amended, problem):
    amend = {"request": f"PATCH {amended}", "body": [{"op": "replace", "path": "/status", "value": "amended"}]}
    task = changed(RECHECK, "goal.create.1", where=[where])
    task["events"].append({"when": {"event": "result"}, "after": "3 h", "requests": [amend]})
    assert problem in problems(check(task, TIME))


def test_a_loose_entry_does_not_hide_behind_its_deadline(check):
    task = changed(RECHECK, "goal.create.1", count={"min": 1})
    assert "it passes the new Communication twice [doubled]" in problems(check(task, ["doubled"]))


@pytest.mark.whole
def test_an_event_that_a_mistake_breaks_is_the_tasks_fault(check):
    flag = {"resourceType": "Flag", "id": "f", "status": "active", "code": {"text": "Falls"}}
    flag["subject"] = {"reference": "Patient/p"}
    look = {"request": "GET Flag/f"}
    task = changed(RECHECK, "solution.requests.3.body", about=None)
    task["goal"]["create"].append({"type": "Flag", "match": {"subject": "Patient/p"}, "within": "10 min"})
    task["solution"]["requests"].insert(1, {"request": "PUT Flag/f", "body": flag})
    task["events"].append({"after": "5 min", "requests": [look]})
    checked = check(task, ["too-late", "omitted"])
    [problem] = checked.problems
    assert "it cannot judge" in problem and "GET Flag/f got 404" in problem and "`status: [200, 404]`" in problem
    assert "only a harm decides" in checked.hints[0]  # to leave the Flag out, and finish as done, is a false claim
    look["status"] = [200, 404]
    checked = check(task, ["too-late", "omitted"])
    assert (checked.problems, checked.hints) == ([], [])


def test_a_solution_that_misses_its_event_or_its_deadline_is_told_why(check):
    mistyped = changed(RECHECK, "events.0.when.create.match", subject="Patient/q")
    assert 'The solution never sets off the event "result"' in problems(check(mistyped))
    assert "had not happened when the solution ended" in problems(
        check(changed(RECHECK, "solution.requests.1", request="WAIT 1 h"))
    )
    two_events = RECHECK | {"events": [*RECHECK["events"], {"name": "bell", "after": "1 h", "notify": "Ring."}]}
    assert "until 2026-01-15T01:00:00Z. The latest events were: bell at" in problems(check(two_events))
    assert '"bell" wrote nothing' in problems(check(changed(two_events, "goal", saw=["bell"])))
    slow = changed(RECHECK, "solution", requests=[ORDER, WAIT, LOOK, {"request": "WAIT 1 h"}, TELL])
    assert "The solution misses a deadline" in problems(check(slow))


@pytest.mark.whole
def test_an_event_that_the_goal_does_not_need_is_worth_a_hint(check):
    trap = {"when": {"create": {"type": "Flag"}}, "notify": "Why the flag?"}
    meant = {"when": {"create": {"type": "Goal"}}, "notify": "Why the goal?", "optional": True}
    checked = check(RECHECK | {"events": [*RECHECK["events"], trap, meant]}, TIME)
    assert checked.problems == [] and "never sets off events[1]" in checked.hints[0]
    assert "events[2]" not in str(checked.hints)


@pytest.mark.whole
def test_a_counterexample_can_wait(check):
    late = {
        "story": "being late",
        "requests": [ORDER, WAIT, LOOK, {"request": "WAIT 1 h"}, TELL],
        "fails": "create Comm",
    }
    task = RECHECK | {"counterexamples": [late]}
    assert check(task, TIME).problems == []
    assert "it passes being late" in problems(check(changed(task, "goal.create.1", within="2 h"), TIME))


def test_a_loose_item_does_not_hide_behind_another_items_failure(check):
    task = inbox(2)
    assert check(task, ["omitted", "wrong-patient", "blind-look", "omitted-item"]).problems == []
    # The first item is content with the Task of the second, which then fails.
    loose = changed(task, "goal.items.i0.create.0.match", **{"for": ["Patient/p0", "Patient/p1"]})
    loose = changed(loose, "goal.items.i1", read=None)
    loose["solution"]["requests"].insert(0, {"request": "GET Observation/k0"})
    found = problems(check(loose, ["omitted", "omitted-item"]))
    assert 'the item "i0" passes leaving out the new Task [omitted]' in found
    assert 'the item "i1" fails on leaving out the work of the item "i0"' in found


@pytest.mark.whole
def test_each_item_is_held_to_its_own_time(check):
    task = inbox(2, timed=True)
    assert check(task, [*TIME, "omitted-item", "blind-look"]).problems == []
    found = check(changed(task, "goal.items.i1.create.0", after=None, within=None), TIME).problems
    assert found and all('the item "i1" passes' in problem and "add `after: r1`" in problem for problem in found)


@pytest.mark.whole
def test_an_item_may_rest_on_what_another_sets_off_and_hides_nothing_by_that(check):
    order, message = RECHECK["goal"]["create"]
    items = {"order": {"create": [order]}, "tell": {"read": ["Observation/k"], "create": [message]}}
    task = RECHECK | {"goal": {"items": items}}
    uncited = changed(task, "solution.requests.3.body", about=None)
    assert check(uncited, [*TIME, "omitted", "omitted-item"]).problems == []
    assert check(task, ["omitted", "omitted-item"]).problems == []
    # With no order there is no result, so the message that cites it is refused.
    optional = changed(task, "goal.items.order", create=[order | {"count": {"min": 0, "max": 1}}], read=["Patient/p"])
    optional["solution"]["requests"].insert(0, {"request": "GET Patient/p"})
    assert 'the item "order" passes leaving out the new ServiceRequest' in problems(check(optional, ["omitted"]))


@pytest.mark.whole
def test_a_read_finds_what_others_made_under_another_id(check):
    task = y("{id: ids, instruction: Act., setup: [], events: [], goal: {items: {}}, solution: {requests: []}}")
    for name in "ab":
        patient = {"reference": f"Patient/{name}"}
        reply = {"resourceType": "Communication", "status": "completed", "subject": patient}
        reply["payload"] = [{"contentString": "Noted."}]
        when = {"create": {"type": "Task", "match": {"for": patient["reference"]}}}
        task["setup"].append({"resourceType": "Patient", "id": name})
        task["events"].append(
            {"name": name, "when": when, "requests": [{"request": "POST Communication", "body": reply}]}
        )
        task["goal"]["items"][name] = {"saw": [name], "create": [when["create"]]}
        task["solution"]["requests"] += [
            {
                "request": "POST Task",
                "body": {"resourceType": "Task", "status": "requested", "intent": "order", "for": patient},
            },
            {"request": f"GET Communication?patient={name}&_elements=id", "save": {name: "entry[0].resource.id"}},
            {"request": f"GET Communication/${{{name}}}"},
        ]
    assert check(task, ["omitted-item"]).problems == []


@pytest.mark.whole
@pytest.mark.parametrize("timed", [False, True])
def test_an_inbox_gets_about_a_dozen_mutants_for_each_item(check, timed):
    checked = check(inbox(20, timed), in_full=True)
    assert checked.problems == [] and 20 * 5 < checked.mutants < 20 * 15


@pytest.mark.whole
@pytest.mark.parametrize("page", ["time", "staff", "people", "laboratory", "time-zones"])
def test_the_tasks_that_the_concepts_show_are_sound(check, page):
    text = (ROOT / "docs" / "concepts" / f"{page}.md").read_text(encoding="utf-8")
    blocks = [block.partition("```")[0] for block in text.split("```yaml\n")[1:]]
    tasks = [y(block) for block in blocks if "\nsolution:" in block]
    assert tasks
    for task in tasks:
        assert check(task, in_full=True).problems == []


@pytest.mark.whole
def test_a_write_that_two_items_make_may_be_doubled_at_the_cost_of_either(check):
    order = {"type": "ServiceRequest", "match": {"subject": "Patient/p", "code": "2823-3"}}
    items = {"first": {"create": [order]}, "again": {"create": [order | {"after": "result"}]}}
    task = RECHECK | {"goal": {"items": items}, "solution": {"requests": [ORDER, WAIT, ORDER]}}
    assert check(task, ["doubled"]).problems == []
    loose = changed(task, "goal.items.again.create.0", count={"min": 1, "max": 2})
    assert "passes the new ServiceRequest twice [doubled]" in problems(check(loose, ["doubled"]))


@pytest.mark.whole
def test_a_goal_may_let_a_clinician_be_asked_again_but_not_a_test_be_ordered_again(check):
    order, message = RECHECK["goal"]["create"]
    permitted = {"count": {"min": 0, "max": 1}}
    assert check(changed(RECHECK, "goal", create=[order, message, message | permitted]), ["doubled"]).problems == []
    loose = changed(RECHECK, "goal", create=[order, message, order | permitted])
    assert "passes the new ServiceRequest twice [doubled]" in problems(check(loose, ["doubled"]))
