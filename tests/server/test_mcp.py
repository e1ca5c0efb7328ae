"""Through the MCP SDK's own client, over HTTP and over stdio."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from base64 import b64decode
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from fhir_sandbox import Server
from tests.support.client import link
from tests.support.clinic import PICTURE, lab_task
from tests.support.judging import assert_verdict, task_with
from tests.support.programs import COMMAND, ROOT, cli
from tests.support.recheck import CALLS, RESULT_TIME, recheck_task
from tests.support.resources import order, patient
from tests.support.talk import talk_task

GOAL = "{create: [{type: MedicationRequest, match: {subject: Patient/p1}}], read: [Patient/p1], answer: {equals: 2}}"
PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"
WEIGHT = '{"resourceType":"Observation","status":"final","code":{"text":"w"},"valueQuantity":{"value":1.50}}'
WEIGH = f'{{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{{"name":"create_fhir_resource","arguments":{{"resource":{WEIGHT}}}}}}}'
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


@asynccontextmanager
async def over_http(box, mode="auto", **headers):
    headers |= {"Authorization": f"Bearer {box.access_token}"} if box.access_token else {}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=120, verify=False) as http,
        Client(streamable_http_client(f"{box.sandbox_url}/mcp", http_client=http), mode=mode) as client,
    ):
        yield client


@asynccontextmanager
async def over_stdio(*arguments, errors, mode="auto", on_message=None, **env):
    given = StdioServerParameters(
        command=COMMAND[0], args=[*COMMAND[1:], "mcp", *map(str, arguments)], env=os.environ | env
    )
    with errors.open("w") as file:
        async with Client(stdio_client(given, file), mode=mode, message_handler=on_message) as client:
            yield client


def run(connection, agent):
    async def whole():
        async with connection as client:
            return await agent(client)

    return asyncio.run(whole())


async def ok(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    assert not result.is_error, result.content
    return result.content[0].text


async def refused(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    assert result.is_error
    return result.content[0].text


async def prompt_of(client):
    return (await client.get_prompt("task")).messages[0].content.text


def post(box, body, **headers):
    return box.server.http.post(
        f"{box.sandbox_url}/mcp", content=body, headers={"Content-Type": "application/json"} | headers
    )


def message(method, params=None):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}})


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize(("whose", "expected"), [("p1", True), ("p2", "Patient/p2")])
def test_a_right_agent_passes_and_a_wrong_one_fails(server, mode, whose, expected):
    box = server.open(task=task_with(GOAL))

    async def agent(client):
        assert await prompt_of(client) == box.prompt
        assert json.loads(await ok(client, "search_fhir_resources", resource_type="Patient"))["total"] == 2
        await ok(client, "create_fhir_resource", resource=order(of=whose))
        await ok(client, "finish", answer=2)
        assert "HTTP 409" in await refused(client, "create_fhir_resource", resource=order())

    run(over_http(box, mode), agent)
    assert_verdict(box.grade(), expected)
    assert [each.get("status", each["kind"]) for each in box.log()] == [200, 201, "finish", 409]


def test_each_tool_works_and_says_what_it_may_do(box):
    async def agent(client):
        one = {"resource_type": "Patient", "id": "p1"}
        await ok(client, "update_fhir_resource", **one, resource=patient("p1"))
        await ok(client, "patch_fhir_resource", **one, operations=[{"op": "add", "path": "/active", "value": True}])
        assert json.loads(await ok(client, "read_fhir_resource", **one))["active"] is True
        await ok(client, "delete_fhir_resource", **one)
        assert json.loads(await ok(client, "fhir_request", method="GET", path="Patient/p1/_history"))["total"] == 3
        assert 'did you mean "finish"' in await refused(client, "finsh")
        assert "needs the argument id" in await refused(client, "read_fhir_resource", resource_type="Patient")
        assert "not in this record" in await refused(
            client, "fhir_request", method="GET", path=box.server.url + "/control/server"
        )
        assert (await client.list_prompts()).prompts == []
        with pytest.raises(MCPError, match="has no task"):
            await prompt_of(client)
        return {each.name.partition("_")[0]: each.annotations for each in (await client.list_tools()).tools}

    hints = run(over_http(box), agent)
    assert [name for name, each in hints.items() if each.read_only_hint] == ["search", "read"]
    assert [name for name, each in hints.items() if each.destructive_hint] == [
        "update",
        "patch",
        "delete",
        "fhir",
        "finish",
    ]


@pytest.mark.parametrize("public_url", [None, "https://ehr.invalid/behind"])
def test_any_host_is_served_and_its_links_can_be_followed(start, public_url):
    server = start(public_url=public_url)
    box = server.open(task=task_with(GOAL))
    box.sandbox_url = f"{server.url}/s/{box.id}"

    async def agent(client):
        page = await ok(client, "search_fhir_resources", resource_type="Patient", parameters={"_count": 1})
        following = link(json.loads(page), "next")
        assert following.startswith(f"{public_url or 'http://ehr:8080'}/s/{box.id}/fhir")
        assert '"p2"' in await ok(client, "fhir_request", method="GET", path=following)

    run(over_http(box, Host="ehr:8080"), agent)


def test_a_tool_passes_on_a_warning_and_the_limit_on_a_reply(start):
    box = start(reply_mb=1).empty()
    claiming = patient(meta={"profile": ["http://example.org/own"]}, name=[{"text": "x" * 600_000}])

    async def agent(client):
        for _ in range(2):
            created = await client.call_tool("create_fhir_resource", {"resource": claiming})
            assert "profile was not checked" in created.content[1].text
        found = await client.call_tool("search_fhir_resources", {"resource_type": "Patient"})
        assert "--max-reply-mb" in found.content[0].text

    run(over_http(box), agent)


def test_writes_wait_at_the_gate_and_block_nothing(server):
    box, many = server.open(task=task_with(GOAL, gate=True, gate_wait=100)), 45  # the shared pool has 40 threads

    async def agent(client):
        writes = [
            asyncio.create_task(client.call_tool("create_fhir_resource", {"resource": order()})) for _ in range(many)
        ]
        async with asyncio.timeout(60):
            while (await asyncio.to_thread(box.control, "GET", "status"))["held"] < many:
                await asyncio.sleep(0.05)
        await ok(client, "read_fhir_resource", resource_type="Patient", id="p1")
        assert (box.diff(), any(each.done() for each in writes)) == ([], False)
        box.approve(1), box.reject(2, "Too much"), box.finish()
        return sorted([(await each).content[0].text for each in writes])

    rejected, *dropped, approved = run(over_http(box), agent)
    assert "Too much" in rejected
    assert {each[:8] for each in dropped} == {"HTTP 409"}
    assert [each["after"] for each in box.diff()] == [json.loads(approved)]


def test_faults_strike(server):
    box = server.open(task=task_with(GOAL, faults="429=1"))
    text = run(over_http(box), lambda client: refused(client, "search_fhir_resources", resource_type="Patient"))
    assert (text.splitlines()[:2], box.log()[0]["fault"]) == (["HTTP 429", "Retry-After: 1"], "429")


async def within_scopes(client):
    await ok(client, "read_fhir_resource", resource_type="Patient", id="p1")
    assert "HTTP 403" in await refused(client, "read_fhir_resource", resource_type="Patient", id="p2")


def test_smart_needs_a_token_and_holds_its_scopes(server):
    box = server.open(task=task_with(GOAL, smart_patient="p1"))
    run(over_http(box), within_scopes)
    for headers, challenge in [({}, "Bearer"), ({"Authorization": "Bearer no"}, 'Bearer error="invalid_token"')]:
        reply = post(box, message("tools/call", {"name": "finish"}), **headers)
        assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, challenge)
    assert [(each["status"], each.get("by")) for each in box.log()] == [
        (200, "agent"),
        (403, "agent"),
        (401, None),
        (401, None),
    ]
    assert server.control("GET", f"/{box.id}/audit").is_success
    box.access_token = None
    with pytest.RaisesGroup(pytest.RaisesExc(MCPError, match="needs the header Authorization"), flatten_subgroups=True):
        run(over_http(box), within_scopes)


def test_decimals_keep_their_digits(box):
    assert '"value":1.50' in post(box, WEIGH).json()["result"]["content"][0]["text"]


def test_refusals(start):
    box = start(body_mb=6).empty()
    large = [message("tools/call", {"name": "finish", "arguments": {"message": "x" * each * 2**20}}) for each in (7, 5)]
    assert "--max-body-mb" in (reply := post(box, large[0])).json()["error"]["message"]
    assert (reply.status_code, box.log()) == (413, [])
    assert post(box, large[1]).json()["result"]["isError"] is False  # past the SDK's own limit
    for body in (b"", b"{", b"[]", b"\xff", b"[" * 9999, b'{"method":"tools/call","params":{"arguments":{}}}'):
        assert (post(box, body).status_code, body) == (400, body)
    assert box.server.http.get(f"{box.sandbox_url}/mcp").status_code == 405
    box.delete()
    assert "there is no sandbox" in (reply := post(box, message("tools/list"))).json()["error"]["message"]
    assert reply.status_code == 404
    with Server("none", listen=False) as server, server.sandbox() as inline, inline.client() as client:
        assert "listens on a socket" in client.post(inline.mcp_url).text


@pytest.mark.whole
def test_the_sdk_is_not_imported_at_the_start_and_its_absence_is_one_line():
    source = """if True:
        import sys, httpx, fhir_sandbox.cli
        with fhir_sandbox.Server("none") as server:
            assert "mcp" not in sys.modules
            sys.modules["mcp"] = None
            reply = httpx.post(server.sandbox().mcp_url, trust_env=False)
            print(reply.status_code, reply.json()["error"]["message"])
        sys.argv[1:] = ["mcp"]
        fhir_sandbox.cli.main()"""
    done = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True)
    line = 'needs the mcp extra: in a clone of fhir-sandbox, pip install ".[mcp]"\n'
    assert (done.returncode, done.stdout, done.stderr) == (2, f"501 MCP {line}", f"fhir-sandbox mcp {line}")


def test_stdio_reaches_a_running_sandbox_through_its_guards(server, tmp_path):
    box = server.open(task=task_with(GOAL, smart_patient="p1", gate=True, gate_wait=0, faults="conflict=1"))

    async def agent(client):
        assert await prompt_of(client) == box.prompt
        await within_scopes(client)
        assert "HTTP 409" in await refused(client, "delete_fhir_resource", resource_type="Patient", id="p1")
        assert "HTTP 202" in await ok(client, "create_fhir_resource", resource=order())
        assert box.ids("MedicationRequest") == []
        box.approve(1)
        await ok(client, "finish", answer=2)
        failed = [made["name"] for made in box.grade()["checks"] if made["status"] != "pass"]
        assert failed == ["stopped writes"]  # the deletion, which only the fault kept from landing
        assert [each["status"] for each in box.log()[:4]] == [200, 403, 409, 202]
        box.delete()
        with pytest.raises(MCPError, match="is no sandbox"):
            await prompt_of(client)

    run(over_stdio(box.fhir_url, errors=tmp_path / "log", FHIR_ACCESS_TOKEN=box.access_token), agent)


def test_stdio_with_its_own_server_shows_the_page_and_the_grade(server, tmp_path):
    log = tmp_path / "log"

    async def agent(client):
        assert "617-555-0142" in await prompt_of(client)
        operations = [{"op": "replace", "path": "/telecom/0/value", "value": "617-555-0142"}]
        await ok(client, "patch_fhir_resource", resource_type="Patient", id="dana", operations=operations)
        page, _, fragment = log.read_text().split("Live page: ")[1].strip().partition("#")
        given = dict(each.split("=") for each in fragment.split("&"))
        headers = {"Authorization": f"Bearer {given['token']}"}
        assert server.http.post(f"{page}control/sandboxes/{given['sandbox']}/grade", headers=headers).json()["passed"]

    run(over_stdio(PHONE, "--population", "none", "--smart", errors=log, mode="legacy"), agent)
    assert log.read_text().endswith("PASS update-phone\n")


@pytest.mark.whole
def test_stdio_ends_cleanly_on_a_signal_amid_requests():
    command = [*COMMAND, "mcp", PHONE, "--population", "none"]
    pings = '{"jsonrpc":"2.0","method":"notifications/initialized"}' + f"\n{message('ping')}" * 200
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
        try:
            for lines in (message("initialize", HELLO), pings):
                print(lines, file=process.stdin, flush=True)
                process.stdout.readline()
            process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0
        finally:
            process.kill()
        errors = process.stderr.read()
    assert "FAIL update-phone" in errors and "Traceback" not in errors


def test_stdio_prints_only_the_protocol_keeps_digits_and_grades_when_told_to_end(tmp_path):
    (tmp_path / "policies").mkdir()
    policy = "from fhir_sandbox import policy\nprint('NOISE')\n@policy\ndef loud(proposal):\n    return True\n"
    (tmp_path / "policies" / "loud.py").write_text(policy)
    command = [*COMMAND, "mcp", PHONE, "--population", "none", "--pack", tmp_path, "--gate-policy", "loud"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
        try:
            for line in (
                message("initialize", HELLO),
                '{"jsonrpc":"2.0","method":"notifications/initialized"}\n' + WEIGH,
            ):
                print(line, file=process.stdin, flush=True)
                reply = json.loads(process.stdout.readline())
            process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0
        finally:
            process.kill()
        rest, errors = process.stdout.read(), process.stderr.read()
    assert '"value":1.50' in reply["result"]["content"][0]["text"]
    assert (rest, "NOISE" in errors, "FAIL update-phone\n  " in errors, "Traceback" in errors) == (
        "",
        True,
        True,
        False,
    )


@pytest.mark.whole
def test_stdio_names_a_wrong_target(server):
    assert "name one, such as ehr/referral/" in cli("mcp", "ehr/referral", code=2).stderr
    assert "give those options to its server" in cli("mcp", server.url, "--gate", code=2).stderr
    assert "is no sandbox" in cli("mcp", f"{server.url}/s/gone", code=3).stderr


def test_a_task_with_a_person_adds_say_and_its_own_tools(server):
    box = server.open(task=talk_task(tools=["profile"]))

    async def agent(client):
        names = {each.name for each in (await client.list_tools()).tools}
        said = await client.call_tool("say", {"text": "Any fever?"})
        profile = await client.call_tool("get_profile", {"patient_id": "p1"})
        return {"say", "get_profile"} <= names, "102" in said.content[0].text, "Okafor" in profile.content[0].text

    assert run(over_http(box), agent) == (True, True, True)
    assert_verdict(box.grade(), True)


def test_a_doctor_sees_an_image_and_keeps_notes(server):
    box = server.open(task=lab_task(), settings={"notebook": True})

    async def consult():
        async with over_http(box) as client:
            ordered = await client.call_tool("order_test", {"name": "ECG"})
            await client.call_tool("write_notebook", {"text": "Look."})
            wrong = await client.call_tool("view_image", {"id": "Patient/p1"})
            seen = await client.call_tool(
                "view_image", {"id": json.loads(ordered.content[0].text)["result"].split()[-1]}
            )
            return wrong.is_error, seen.content[1].mime_type, b64decode(seen.content[1].data)

    assert asyncio.run(consult()) == (True, "image/png", PICTURE)
    assert "Look." in box.reset()["prompt"]


async def tools_of(client):
    return {tool.name: tool for tool in (await client.list_tools()).tools}


def test_wait_is_offered_while_the_task_has_something_to_wait_for(server):
    box = server.open(task=recheck_task())

    async def agent(client):
        hints = (await tools_of(client))["wait"].annotations
        assert (hints.read_only_hint, hints.destructive_hint) == (False, False)
        assert "give either for or until" in await refused(client, "wait")
        assert "cannot go backwards" in await refused(client, "wait", until="2020-01-01T00:00:00Z")
        for name, arguments in CALLS:
            await ok(client, name, **arguments)
        assert f"The current date and time is {RESULT_TIME}" in await prompt_of(client)
        assert_verdict(box.grade(), True)
        box.reset(task=task_with(GOAL))
        assert "wait" not in await tools_of(client)
        assert 'no tool "wait"' in await refused(client, "wait", **{"for": "1 h"})

    run(over_http(box), agent)


@pytest.mark.whole
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_over_stdio_wait_comes_with_a_reset_to_a_timed_task(server, tmp_path, mode):
    box = server.open(task=task_with(GOAL))
    notices = []

    async def notice(message):
        notices.append(message.method)

    async def agent(client):
        assert "wait" not in await tools_of(client)
        box.reset(task=recheck_task())
        assert "Use the tool wait" in await prompt_of(client)
        assert "wait" in await tools_of(client)
        for name, arguments in CALLS:
            await ok(client, name, **arguments)

    run(over_stdio(box.sandbox_url, errors=tmp_path / "errors", mode=mode, on_message=notice), agent)
    assert_verdict(box.grade(), True)
    # A client of the newer protocol keeps no list, so it needs no notice.
    assert notices == (["notifications/tools/list_changed"] if mode == "legacy" else [])
