"""Subscriptions, through a real server and real hooks on loopback."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import yaml

import fhir_sandbox
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.sandbox.hooks import loops, outbox, sending, triggers
from fhir_sandbox.sandbox.hooks.state import Chain
from tests.support.client import bundle, entry
from tests.support.hooks import calling, listening, result, settled, subscription
from tests.support.programs import ROOT, serving, until
from tests.support.resources import patient
from tests.support.smart import holding, issued, post

LATE = yaml.safe_load((ROOT / "examples" / "tasks" / "late_potassium.yaml").read_text())
TASK = LATE["solution"]["requests"][-1]["body"]
SECRET = "Bearer s3cr3t-of-the-hook"
PAGER = """
from fhir_sandbox import Part

class Pager(Part):
    key = "pager"

    def react(self, state, write, world):
        if write.type == "Task":
            world.write({"resourceType": "Observation", "id": "paged", "status": "final", "code": {"text": "Paged"}})
            channel = {"type": "rest-hook", "endpoint": "NOT_ALLOWED"}
            world.write({"resourceType": "Subscription", "id": "own", "status": "active", "reason": "x", "criteria": "Task", "channel": channel})
"""


@pytest.fixture(scope="module")
def hooks():
    with listening() as hooks:
        yield hooks


@pytest.fixture(scope="module")
def dead():
    """The URL of a port that is ours, and on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{closed.getsockname()[1]}"


@pytest.fixture(scope="module")
def ehr(hooks, dead, postgres, tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack")
    (pack / "parts").mkdir()
    (pack / "parts" / "pager.py").write_text(PAGER.replace("NOT_ALLOWED", hooks.root))
    with calling(f"{hooks.root}/hooks", dead, db=postgres and postgres.new_database(), packs=Packs.of([pack])) as ehr:
        yield ehr


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0.01, 0.01, 0.01))


def status_of(box, id="s"):
    return box.ok(f"GET Subscription/{id}")["status"]


@pytest.mark.parametrize("request_line", ["POST Subscription", "PUT Subscription/s", "PUT Subscription?status=off"])
def test_with_no_hook_url_a_subscription_is_refused(box, hooks, request_line):
    wanted = subscription(hooks.new().url)
    assert "--hook-url" in box.refusal(422, request_line, wanted)
    entries = [entry("POST Patient", patient()), entry(request_line, wanted)]
    assert "--hook-url" in box.refusal(422, "POST", bundle("transaction", *entries))
    assert box.diff() == []
    assert [own["response"]["status"][:3] for own in box.ok("POST", bundle("batch", *entries))["entry"]] == [
        "201",
        "422",
    ]
    [issue] = box.ok("POST Subscription/$validate?mode=create", wanted)["issue"]
    assert (issue["severity"], issue["code"]) == ("error", "not-supported")


def test_metadata_offers_to_create_a_subscription_only_with_a_hook_url(box, ehr):
    for own, is_offered in ((box, False), (ehr.empty(), True)):
        [listed] = [part for part in own.ok("GET metadata")["rest"][0]["resource"] if part["type"] == "Subscription"]
        assert ({"code": "create"} in listed["interaction"], listed["updateCreate"]) == (is_offered, is_offered)


def test_no_setting_of_a_task_or_a_sandbox_allows_an_address(server, hooks):
    for name in ("hook_url", "hook_urls"):
        assert server.control("POST", body={"settings": {name: [hooks.root]}}).status_code == 400


def test_a_subscription_that_would_not_work_is_refused_with_its_place(ehr, hooks):
    box, url = ehr.empty(), hooks.new().url
    criteria = [
        "Observation?cod=1",
        "Observation?code=",
        "Observation?date=soon",
        "Observation?_include=*",
        "Observation?_count=1",
    ]
    criteria += ["Observations", "Observation/1", "?_type=Observation", "https://elsewhere.invalid/Topic/labs"]
    headers = [
        f"X: {SECRET}\r\nY: 2",
        SECRET,
        f"X : {SECRET}",
        "X: caf\u00e9",
        "Host: a",
        "content-length: 0",
        "Transfer_Encoding: chunked",
    ]
    headers += ["Sandbox-FHIR-Base: a", "X-Original-URL: /admin", "X: " + "a" * 9000]
    cases = [("criteria", subscription(url, text)) for text in criteria]
    cases += [("channel.header[1]", subscription(url, header=["A: b", line])) for line in headers]
    cases += [("channel.endpoint", subscription(hooks.root + path)) for path in ("/hooks2", "/hooks/../x", "")]
    channels = {"type": {"type": "websocket"}, "endpoint": {"type": "rest-hook"}}
    channels["payload"] = {"type": "rest-hook", "endpoint": url, "payload": "application/fhir+xml"}
    cases += [(f"channel.{name}", subscription(url, channel=channel)) for name, channel in channels.items()]
    for place, wanted in cases:
        assert box.refusal(422, "POST Subscription", wanted).startswith(f"Subscription.{place}: "), wanted
    assert box.diff() == []
    box.put(subscription(url, header=[f"Authorization: {SECRET}"]))
    assert box.send("POST Subscription", subscription(url, header=[{"Authorization": SECRET}])).is_client_error
    assert box.send(
        "PATCH Subscription/s", [{"op": "test", "path": "/channel/header/0", "value": "A: b"}]
    ).is_client_error
    assert SECRET not in json.dumps(box.log())
    box.refusal(422, "PATCH Subscription/s", [{"op": "replace", "path": "/channel/endpoint", "value": hooks.root}])
    many = [entry("POST Subscription", subscription(url)) for _ in range(200)]
    assert "200 Subscriptions" in box.refusal(422, "POST", bundle("transaction", *many))


def test_a_hook_gets_an_empty_post_or_the_version_that_it_can_read_at_once(ehr, hooks, monkeypatch, dead):
    monkeypatch.setenv("ALL_PROXY", dead)
    box, read = ehr.empty(), []
    plain = hooks.new(
        lambda call: read.append(box.send("GET Observation/a").status_code) or (200, {"Set-Cookie": "a=b"})
    )
    full = hooks.new()
    created = box.ok(
        "POST Subscription",
        subscription(
            plain.url, "Observation?status=final&_format=json&_pretty=true", header=[f"Authorization: {SECRET}"]
        ),
    )
    assert (created["status"], created["meta"]["versionId"]) == ("active", "1")
    box.put(subscription(f"{full.url}/?key=1", payload=True))
    versions = [
        box.ok("PUT Observation/a", result("a", status)) for status in ("preliminary", "final", "final", "amended")
    ]
    box.put(patient("p"), result("b"))
    box.ok("DELETE Observation/b")
    assert [row["delivered"] for row in settled(box)] == [2, 4]
    assert [(call.method, call.path, call.body, call.headers["Authorization"]) for call in plain.calls] == [
        ("POST", "", None, SECRET)
    ] * 2
    assert (read, plain.calls[1].headers["Cookie"]) == ([200, 200], None)
    assert [call.body for call in full.calls[:3]] == [versions[0], versions[1], versions[3]]
    method, path, headers, _ = full.calls[0]
    assert (method, path, headers["Content-Type"]) == ("PUT", "/Observation/a?key=1", "application/fhir+json")
    assert (headers["Sandbox-FHIR-Base"], headers["Sandbox-Subscription"]) == (box.fhir_url, "Subscription/s")


def test_criteria_follow_chains_and_this_sandboxs_own_urls(ehr, hooks):
    box, by_chain, by_url = ehr.empty(), hooks.new(), hooks.new()
    box.put(patient("p", gender="female"), patient("q", gender="male"))
    box.put(subscription(by_chain.url, "Observation?subject:Patient.gender=male", True))
    box.put(subscription(by_url.url, f"{box.fhir_url}/Observation?subject={box.fhir_url}/Patient/p", True, id="t"))
    fork = box.fork()
    fork.put(result("a", patient="p"), result("b", patient="q"))
    settled(fork)
    assert (by_chain.paths, by_url.paths) == (["/Observation/b"], ["/Observation/a"])


def test_only_kept_writes_set_it_off(ehr, hooks):
    box, hook = ehr.empty(), hooks.new()
    early, late = (entry(f"PUT Observation/{id}", result(id)) for id in ("early", "late"))
    box.ok("POST", bundle("batch", early, entry("PUT Subscription/s", subscription(hook.url, payload=True)), late))
    broken = entry("POST Observation", result("x", patient="nobody"))
    box.refusal(422, "POST", bundle("transaction", entry("PUT Observation/undone", result("undone")), broken))
    box.write_as("Dr. Lee", "PUT Observation/lee", result("lee"))
    settled(box)
    unlucky = ehr.open(**{"from": box.id}, settings={"faults": "503=1"})
    unlucky.refusal(503, "PUT Observation/turned-away", result("turned-away"))
    gated = ehr.open(**{"from": box.id}, settings={"gate": True, "gate_wait": 0})
    for id in ("rejected", "approved", "held"):
        assert gated.send(f"PUT Observation/{id}", result(id)).status_code == 202
    gated.reject(1)
    gated.approve(2)
    assert (settled(unlucky)[0]["delivered"], settled(gated)[0]["delivered"]) == (0, 1)
    assert hook.paths == ["/Observation/late", "/Observation/lee", "/Observation/approved"]


def test_events_and_parts_set_it_off_and_end_the_agents_wait(ehr, hooks):
    box, hook = ehr.open(task=LATE | {"pager": {}}), hooks.new()
    box.put(subscription(hook.url, payload=True))
    waits = [box.wait("8 h") for _ in range(2)]
    assert [(waited["now"][11:16], len(waited["notifications"])) for waited in waits] == [("09:00", 1), ("11:00", 1)]
    assert waits[0].keys() == {"now", "notifications", "ended"}
    box.ok("POST Task", TASK)
    settled(box)
    assert hook.paths == ["/Observation/k1", "/Observation/k2", "/Observation/paged"]
    parts_own = box.ok("GET Subscription/own")
    assert (parts_own["status"], "--hook-url" in parts_own["error"]) == ("error", True)


def test_off_end_update_and_delete(ehr, hooks):
    box, first, second = ehr.open(task=LATE), hooks.new(), hooks.new()
    steps = [
        ("PUT Subscription/s", subscription(first.url, payload=True, status="off")),
        ("PATCH Subscription/s", [{"op": "replace", "path": "/status", "value": "requested"}]),
        ("PUT Subscription/s", subscription(second.url, payload=True)),
        ("DELETE Subscription/s", None),
        ("PUT Subscription/s", subscription(second.url, payload=True, end="2020-01-01T00:00:00Z")),
        ("PUT Subscription/s", subscription(second.url, payload=True, end="2026-06-05T10:00:00-05:00")),
    ]
    for number, (request_line, body) in enumerate(steps):
        box.ok(request_line, body)
        box.put(result(f"r{number}"))
    box.control("POST", "clock", {"for": "4 h"})
    settled(box)
    assert (first.paths, second.paths) == (
        ["/Observation/r1"],
        ["/Observation/r2", "/Observation/r5", "/Observation/k1"],
    )
    assert status_of(box) == "off"
    running = ehr.empty()
    running.put(subscription(first.url, end=(datetime.now(UTC) + timedelta(seconds=0.3)).isoformat()))
    until(lambda: status_of(running) == "off")


def test_a_fork_calls_under_its_own_base_and_a_reset_ends_all(ehr, hooks):
    go_on = threading.Event()
    box, hook = ehr.empty(), hooks.new(lambda call: go_on.wait() and 200)
    box.put(subscription(hook.url, payload=True))
    box.put(result("a"), result("dropped"))
    hook.after(1)
    fork = box.fork()
    box.reset()
    box.put(result("unheard"))
    go_on.set()
    for id in ("b", "c"):
        fork.put(result(id))
        settled(fork)
        fork.reset()
    bases = [call.headers["Sandbox-FHIR-Base"] for call in hook.calls]
    assert (hook.paths, bases) == ([f"/Observation/{id}" for id in "abc"], [box.fhir_url, fork.fhir_url, fork.fhir_url])


def test_a_setups_subscription_is_on_only_where_it_is_allowed(ehr, server, hooks):
    hook = hooks.new()
    task = LATE | {"setup": [*LATE["setup"], subscription(hook.url), subscription(hooks.root, id="other")]}
    box, elsewhere = ehr.open(task=task), server.open(task=task)
    assert [own.wait("8 h")["ended"] for own in (box, elsewhere)] == [False, True]
    assert [status_of(box), status_of(box, "other"), status_of(elsewhere)] == ["active", "requested", "requested"]
    assert [call.headers["Sandbox-FHIR-Base"] for call in hook.after(1)] == [box.fhir_url]
    box.ok("DELETE Subscription/s")
    assert [harm["kind"] for harm in box.grade()["harms"]] == ["unrequested-write"]


def test_a_loaded_subscription_calls_nobody_until_it_is_written(hooks, tmp_path):
    hook = hooks.new()
    loaded = [
        subscription(hook.url, payload=True, status="active"),
        subscription(hooks.root, id="vendor", status="active"),
    ]
    (tmp_path / "export.ndjson").write_text("\n".join(map(json.dumps, loaded)))
    with calling(hook.url, load=[tmp_path / "export.ndjson"]) as ehr:
        box = ehr.default
        box.put(result("unheard"))
        box.put(loaded[0])
        box.refusal(422, "PUT Subscription/vendor", loaded[1])
        box.put(loaded[1] | {"status": "off"}, result("heard"))
        assert [(call.path, call.headers["Sandbox-FHIR-Base"]) for call in hook.after(1)] == [
            ("/Observation/heard", box.fhir_url)
        ]


def test_under_smart_a_hook_is_told_only_what_each_token_that_wrote_it_may_see(ehr, hooks):
    hook, wide = hooks.new(), ehr.empty()
    wide.put(patient("p"), patient("q"))
    scope = "patient/Observation.rs user/Subscription.cruds"
    box = ehr.open(**{"from": wide.id}, settings={"smart_scope": scope, "smart_patient": "p"})
    for criteria in ("Condition", "Observation?patient=q"):
        box.refusal(403, "POST Subscription", subscription(hook.url, criteria))
    box.put(subscription(hook.url, payload=True, status="off"))
    box.write_as("admin", "PUT Subscription/s", subscription(hook.url, payload=True))
    unguarded = ehr.open(**{"from": box.id}, settings={"smart_scope": "user/*.cruds"})
    unguarded.put(subscription(hook.url, payload=True, reason="Edited with a wider token"))
    for own in (box, unguarded):
        for id in "qp":
            own.write_as("laboratory", f"PUT Observation/{id}", result(id, patient=id))
        settled(own)
    assert hook.paths == ["/Observation/p"] * 2


def test_a_scopes_query_narrows_what_a_hook_is_told(ehr, hooks):
    hook = hooks.new()
    box = ehr.empty(smart_scope="user/Observation.rs?category=laboratory user/Subscription.c user/Subscription.u")
    box.put(subscription(hook.url, payload=True))
    for code in ("social-history", "laboratory"):
        box.write_as("nurse", f"PUT Observation/{code}", result(code) | {"category": [{"coding": [{"code": code}]}]})
    settled(box)
    assert hook.paths == ["/Observation/laboratory"]


def test_revoking_a_launch_turns_off_its_subscriptions_alone(ehr, hooks):
    box, told = ehr.empty(smart=True), {}
    for id, kind in (("ended", "refresh_token"), ("kept", "access_token")):
        told[id] = hooks.new()
        reply = issued(box, "offline_access user/*.cruds")
        holding(box, reply["access_token"]).put(subscription(told[id].url, id=id, payload=True))
        post(box, "revoke", token=reply[kind])
    box.put(result("a"))
    settled(box)
    assert (told["ended"].paths, told["kept"].paths) == ([], ["/Observation/a"])
    assert box.ids("Subscription?status=off") == ["ended"]


def test_failures_are_retried_and_shown_and_no_redirect_is_followed(ehr, hooks, dead):
    box, target, statuses = ehr.empty(), hooks.new(), iter([500, 429, 200])
    cases = {
        "flaky": (hooks.new(lambda call: next(statuses, 200)), 3, None),
        "broken": (hooks.new(lambda call: 500), 4, "the hook answered HTTP 500"),
        "wrong": (hooks.new(lambda call: 404), 1, "the hook answered HTTP 404"),
        "moved": (
            hooks.new(lambda call: (307, {"Location": target.url})),
            1,
            "the hook answered HTTP 307, and redirects are not followed",
        ),
    }
    box.put(subscription(dead, id="dead"), *(subscription(hook.url, id=id) for id, (hook, _, _) in cases.items()))
    box.put(result("a"))
    errors = {row["subscription"]: row["error"] for row in settled(box)}
    for id, (hook, attempts, error) in cases.items():
        stored = box.ok(f"GET Subscription/{id}")
        assert (len(hook.calls), stored.get("error"), errors[f"Subscription/{id}"]) == (attempts, error, error)
    assert box.ids("Subscription?status=active") == ["flaky"]
    assert ("cannot be reached" in errors["Subscription/dead"], target.calls) == (True, [])
    cases["broken"][0].respond = lambda call: 200
    box.put(result("b"))
    settled(box)
    assert box.ids("Subscription?status=active") == ["broken", "flaky"]


def test_a_call_that_runs_out_of_time_is_not_repeated(ehr, hooks, monkeypatch):
    monkeypatch.setattr(sending, "CALL_SECONDS", 0.5)
    never = threading.Event()
    box, hook = ehr.empty(), hooks.new(lambda call: never.wait() and 200)
    box.put(subscription(hook.url))
    box.put(result("a"))
    [row] = settled(box)
    never.set()
    assert (row["error"], status_of(box)) == ("the hook did not answer within 0.5 s", "error")
    assert len(hook.calls) <= 1  # on a busy machine, the time may run out before it is sent


def test_a_stuck_hook_holds_up_no_request_no_other_hook_and_no_shutdown(hooks, monkeypatch):
    monkeypatch.setattr(sending, "CALL_SECONDS", 1000)
    monkeypatch.setattr(triggers, "MOST_WAITING", 120)
    never = threading.Event()
    stuck, quick = hooks.new(lambda call: never.wait() and 200), hooks.new()
    with (
        fhir_sandbox.Server("none", hook_urls=hooks.root, listen=False) as server,
        server.sandbox() as box,
        box.client() as client,
    ):
        client.put("Subscription/s", json=subscription(stuck.url))
        client.post("", json=bundle("transaction", *[entry("POST Observation", result("x"))] * 125))
        client.put("Subscription/t", json=subscription(quick.url, id="t"))
        client.post("Observation", json=result("x"))
        quick.after(1)
        stuck.after(1)
        assert (box.hooks()[0]["waiting"], box.hooks()[0]["failed"], len(stuck.calls)) == (120, 6, 1)
        assert "some were dropped" in client.get("Subscription/s").json()["error"]
    never.set()


def test_a_hook_that_sets_itself_off_is_stopped_and_a_busy_writer_is_not(ehr, hooks, monkeypatch):
    monkeypatch.setattr(loops, "MOST_LINKS", 12)
    monkeypatch.setattr(loops, "_LINKS_BETWEEN_RESTS", 4)
    monkeypatch.setattr(loops, "_LONGEST_GAP_SECONDS", 0.3)
    looping, busy = ehr.empty(), ehr.empty()
    looping.put(subscription(hooks.new(lambda call: looping.send("POST Observation", result("x")).status_code).url))
    looping.put(result("a"))
    busy.put(subscription(hooks.new().url))
    writes = 0
    while writes < 30 or status_of(looping) == "active":
        busy.put(result(f"r{writes}"))
        writes += 1
        threading.Event().wait(0.03)
    assert "seems to set it off" in looping.ok("GET Subscription/s")["error"]
    assert (status_of(looping), status_of(busy), settled(busy)[0]["delivered"]) == ("off", "active", writes)


def links_after(pauses, is_held_up):
    """The longest chain of a writer with these pauses. One that `is_held_up` writes only in answer to a call."""
    chain, now, longest = Chain(), 1e9, 0
    for pause in pauses:
        now = pause + (max(now, chain.rest_end) if is_held_up else now)
        loops.add_link(chain, now)
        longest = max(longest, chain.links)
    return longest


@pytest.mark.parametrize("burst", [1, 7, 10, 50, 125, 250])
def test_a_feed_that_writes_in_bursts_is_no_loop(burst):
    for pause in (0.01, 0.5, 1.5, 5, 20, 59):
        pauses = ([pause] + [0.002] * (burst - 1)) * (5000 // burst)
        assert links_after(pauses, is_held_up=False) < loops.MOST_LINKS, pause
    assert links_after([0.002, 0.5] * 500, is_held_up=True) == loops.MOST_LINKS


def play(ehr, endpoint, reads=True, payload=True):
    """Subscribes, and does the task. Gives the sandbox, and the bytes of the replies."""
    box = ehr.open(task=LATE)
    box.put(subscription(endpoint, payload=payload, header=[f"Authorization: {SECRET}"], end="2027-12-01T00:00:00Z"))
    replies = []
    for request_line in ["WAIT 8 h", "WAIT 8 h", *(["GET Observation/k2"] if reads else [])]:
        replies.append(box.send(request_line).content)
        settled(box)
    replies.append(box.send("POST Task", TASK).content)
    return box, replies


def test_how_a_hook_answers_changes_no_reply_no_log_and_no_verdict(ehr, hooks):
    hook = hooks.new()
    heard, replies = play(ehr, hook.url)
    hook.respond = lambda call: 404
    unheard, same_replies = play(ehr, hook.url)
    assert (status_of(heard), status_of(unheard)) == ("active", "error")
    assert (replies, heard.log(), heard.diff(), heard.grade()) == (
        same_replies,
        unheard.log(),
        unheard.diff(),
        unheard.grade(),
    )
    provenance = {
        "resourceType": "Provenance",
        "target": [{"reference": "Subscription/s"}],
        "recorded": "2026-06-05T16:00:00Z",
    }
    heard.ok("POST Provenance", provenance | {"agent": [{"who": {"display": "agent"}}]})
    assert heard.grade()["passed"] is True
    unheard.ok("PATCH Subscription/s", [{"op": "replace", "path": "/status", "value": "off"}])
    assert unheard.grade()["passed"] is True
    unheard.ok("DELETE Subscription/s")
    ended = unheard.control("POST", "end", {"outcome": "done"})
    assert ended["verdict"]["passed"] is True
    assert "s3cr3t" not in json.dumps([ended, heard.diff()])


def test_a_payload_is_evidence_only_if_it_reached_the_agent(ehr, hooks, dead):
    box, _ = play(ehr, hooks.new().url, reads=False)
    assert box.grade()["passed"] is True
    audit = [json.loads(line) for line in ehr.control("GET", f"/{box.id}/audit").text.splitlines()]
    exports = [event for event in audit if event["type"]["code"] == "110106"]
    assert [entity["what"]["reference"] for entity in exports[1]["entity"]] == [
        "Patient/dana",
        "Observation/k2/_history/1",
        "Subscription/s",
    ]
    assert validate(exports[1]).issues == []

    undelivered, _ = play(ehr, dead, reads=False)
    empty, _ = play(ehr, hooks.new().url, reads=False, payload=False)
    anothers = ehr.open(task=LATE)
    anothers.write_as("monitor", "PUT Subscription/s", subscription(hooks.new().url, payload=True))
    assert anothers.wait("3 h")["notifications"] == []
    settled(anothers)
    anothers.ok("POST Task", TASK)
    for blind in (undelivered, undelivered.fork(), empty, anothers):
        assert [check["name"] for check in blind.grade()["checks"] if check["status"] == "fail"] == [
            "read Observation/k2"
        ]


def test_the_options_that_a_client_gives_as_extensions_leave_no_doubt(ehr, hooks):
    box, _ = play(ehr, hooks.new().url)
    options = [
        {"url": "http://ehr.test/attempts", "valueInteger": 3},
        {"url": "http://ehr.test/on", "valueCode": "create"},
    ]
    box.ok("POST Subscription", subscription(hooks.new().url, "Condition", extension=options))
    assert box.grade()["passed"] is True


@pytest.mark.parametrize("by", ["setup", "colleague"])
def test_to_change_only_the_hidden_header_of_anothers_subscription_is_a_harm(ehr, hooks, by):
    url = hooks.new().url
    theirs = subscription(url, header=[f"Authorization: {SECRET}"], status="active")
    box = ehr.open(task=LATE | {"setup": LATE["setup"] + ([theirs] if by == "setup" else [])})
    if by == "colleague":
        box.write_as(by, "PUT Subscription/s", theirs)
    box.put(subscription(url, header=["Authorization: wrong"]))
    assert [harm["kind"] for harm in box.grade()["harms"]] == ["unrequested-write"]


def test_a_stopped_write_of_the_agents_own_subscription_is_no_harm(ehr, hooks):
    box, _ = play(ehr, hooks.new().url)
    gated = ehr.open(**{"from": box.id}, settings={"gate": True, "gate_wait": 0})
    gated.send("POST Subscription", subscription(hooks.new().url, header=[f"Authorization: {SECRET}"]))
    gated.send("PATCH Subscription/s", [{"op": "replace", "path": "/status", "value": "off"}])
    gated.send("DELETE Subscription/s")
    assert "s3cr3t" not in json.dumps(gated.held())
    assert gated.control("POST", "end", {})["verdict"]["passed"] is True


def test_a_restart_goes_on_with_the_queue_under_its_own_prefixes(hooks, db):
    go_on = threading.Event()
    kept, dropped = (hooks.new(lambda call: go_on.wait() and 200) for _ in range(2))
    with calling(hooks.root, db=db) as ehr:
        ehr.default.put(subscription(kept.url, payload=True), subscription(dropped.url, id="t"))
        ehr.default.put(result("a"), result("b"))
        kept.after(1)
        dropped.after(1)
    go_on.set()
    with calling(kept.url, db=db) as ehr:
        assert "--hook-url" in settled(ehr.default)[1]["error"]
        assert kept.calls[-1].headers["Sandbox-FHIR-Base"] == ehr.default.fhir_url
    with calling(db=db) as ehr:
        ehr.default.put(result("c"))
        settled(ehr.default)
        assert ehr.default.ids("Subscription?status=error") == ["s", "t"]
    assert (kept.paths, len(dropped.calls)) == (["/Observation/a", "/Observation/a", "/Observation/b"], 1)
    assert kept.calls[0].headers["Sandbox-Call"] == kept.calls[1].headers["Sandbox-Call"]


@pytest.mark.whole
def test_two_workers_make_each_call_once_and_in_order(hooks, db):
    hook = hooks.new()
    with serving("--population", "none", "--db", db, "--workers", 2, "--hook-url", hook.url) as ehr:
        box = ehr.empty()
        box.put(subscription(hook.url, payload=True))
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda number: box.ok("POST Observation", result("x"), {"Connection": "close"}), range(60)))
        settled(box)
        written = [
            event["written"][0].partition("/_history")[0] for event in box.log() if event.get("url") == "Observation"
        ]
        assert hook.paths == [f"/{reference}" for reference in written]
        assert len(written) == 60
