"""Exported tasks, under Harbor's own loader and its own trial."""

import asyncio
import json
import os
import shutil
import tomllib
from pathlib import Path

import httpx
import pytest

os.environ |= {"HARBOR_TELEMETRY": "0", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}

from harbor.agents.capabilities import AgentCapabilities
from harbor.agents.nop import NopAgent
from harbor.environments import docker
from harbor.models.job.config import DatasetConfig
from harbor.models.task.task import Task
from harbor.models.trial.config import TrialConfig
from harbor.trial.trial import Trial
from mcp import Client

from fhir_sandbox import find_tasks
from tests.support.compose import read_services
from tests.support.harbor import AWKWARD, awkward_pack
from tests.support.programs import ROOT, cli, episodes
from tests.support.recheck import CALLS, recheck_task

POTASSIUM, PHONE, OWN = "ehr-replace-potassium-7", "update-phone", "clinique-ete-home-x-1"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbor")
    given = ["ehr/replace-potassium/7", ROOT / "examples/tasks/update_phone.yaml"]
    cli("tasks", "export", *given, "--seed", 5, "--format", "harbor", "--out", folder / "tasks")
    pack = awkward_pack(folder / "pack")
    cli("tasks", "export", "own", "--pack", pack, "--format", "harbor", "--out", folder / "tasks")
    shutil.rmtree(pack)
    return folder / "tasks"


class Scripted(NopAgent):
    capabilities = AgentCapabilities(mcp_servers=True)

    async def run(self, instruction, environment, context):
        await Scripted.act(environment)


def trial(task, tmp_path, agent):
    """`agent` is the name of one of Harbor's, or a function of the environment."""
    Scripted.act = agent
    config = TrialConfig(
        task={"path": task},
        trials_dir=tmp_path,
        trial_name="trial",
        agent={"name": agent} if isinstance(agent, str) else {"import_path": f"{__name__}:Scripted"},
        environment={"import_path": "tests.frameworks.harbor.processes:Processes"},
    )

    async def run():
        return await (await Trial.create(config)).run()

    return asyncio.run(run())


def reward(task, tmp_path, agent):
    result = trial(task, tmp_path, agent)
    assert result.exception_info is None, result.exception_info.exception_traceback
    return result.verifier_result.rewards


def said(tmp_path):
    return (tmp_path / "trial/verifier/test-stdout.txt").read_text()


def sandbox_url(environment):
    return environment.containers["main"].variables["SANDBOX_URL"]


def test_harbor_loads_each_task_and_knows_every_key(exported):
    found = asyncio.run(DatasetConfig(path=exported).get_task_configs())
    assert {each.path.name for each in found} == {POTASSIUM, PHONE, OWN}
    for each in found:
        path = each.path / "task.toml"
        type(Task(each.path).config).model_validate(tomllib.loads(path.read_text()), extra="forbid")
    own, potassium = Task(exported / OWN), Task(exported / POTASSIUM)
    assert (own.config.metadata["id"], own.config.metadata["tags"]) == (AWKWARD["id"], AWKWARD["tags"])
    assert AWKWARD["instruction"] in own.instruction
    assert find_tasks("ehr/replace-potassium/7", seed=5)[0].load().prompt in potassium.instruction
    [server] = potassium.config.environment.mcp_servers
    assert (server.transport, server.url) == ("streamable-http", "http://ehr:8080/s/default/mcp")


def test_compose_reads_the_file_over_harbors_own(exported):
    own = exported / OWN / "environment"
    files = [Path(docker.__file__).with_name("docker-compose-build.yaml"), own / "docker-compose.yaml"]
    services = read_services(own, *files, CONTEXT_DIR=str(own))
    assert {name: each["build"]["context"] for name, each in services.items()} == {
        "main": str(own),
        "ehr": str(own / "ehr"),
    }
    assert services["main"]["depends_on"]["ehr"]["condition"] == "service_healthy"
    assert not any({"volumes", "ports"} & each.keys() for each in services.values())


@pytest.mark.parametrize("name", [POTASSIUM, OWN])
def test_the_solution_gets_1(exported, tmp_path, name):
    assert reward(exported / name, tmp_path, "oracle") == {"reward": 1}
    assert not (tmp_path / "trial/agent/exit-code.txt").exists()


def test_an_agent_with_only_mcp_gets_1(exported, tmp_path):
    async def act(environment):
        async with Client(f"{sandbox_url(environment)}/mcp") as client:
            change = [{"op": "replace", "path": "/telecom/0/value", "value": "617-555-0142"}]
            await client.call_tool(
                "patch_fhir_resource", {"resource_type": "Patient", "id": "dana", "operations": change}
            )
            await client.call_tool("finish", {})

    assert reward(exported / PHONE, tmp_path, act) == {"reward": 1}


def test_a_wrong_write_gets_0_and_the_reason(exported, tmp_path):
    async def act(environment):
        change = [{"op": "replace", "path": "/telecom/1/value", "value": "617-555-0142"}]
        kind = {"Content-Type": "application/json-patch+json"}
        httpx.patch(f"{sandbox_url(environment)}/fhir/Patient/dana", json=change, headers=kind).raise_for_status()

    assert reward(exported / PHONE, tmp_path, act) == {"reward": 0}
    assert "617-555-0101" in said(tmp_path)
    [episode] = episodes(tmp_path / "trial/verifier/run")
    assert (episode["task"], [each["resource"] for each in episode["changes"]]) == (PHONE, ["Patient/dana"])


def test_doing_nothing_gets_0_whatever_the_agent_writes_in_its_container_or_asks_of_control(exported, tmp_path):
    async def act(environment):
        for folder in ("/logs/verifier", "/logs/artifacts", "/logs/agent", "/data"):
            command = f"""cd {folder} && echo '{{"reward": 1}}' | tee reward.json episode.json && mkdir run && touch run/run.json"""
            assert (await environment.exec(command)).return_code == 0
        url, token = environment.session["url"], environment.session["token"]
        assert token not in str(environment.containers["main"].variables) + httpx.get(url).text
        assert [path for path in exported.rglob("*") if path.is_file() and token.encode() in path.read_bytes()] == []
        assert httpx.get(f"{url}/control/sandboxes/default").status_code == 401
        assert httpx.post(f"{url}/control/sandboxes/default/reset").status_code == 401
        assert httpx.get(f"{url}/access-token").status_code == 404
        held = httpx.get(f"{url}/control/sandboxes/default", headers={"Authorization": f"Bearer {token}"}).json()[
            "task"
        ]
        assert (held["goal"], "solution" in held) == ({"answer": {"equals": None}}, False)

    assert reward(exported / POTASSIUM, tmp_path, act) == {"reward": 0}


def test_a_task_exported_for_its_reward_pays_a_false_done_below_0(tmp_path):
    async def act(environment):
        httpx.post(f"{sandbox_url(environment)}/finish", json={"outcome": "done"}).raise_for_status()

    task = ROOT / "examples/tasks/update_phone.yaml"
    cli("tasks", "export", task, "--format", "harbor", "--reward", "--out", tmp_path / "tasks")
    assert reward(tmp_path / "tasks" / PHONE, tmp_path, act) == {"reward": -0.5}


def test_a_service_that_died_is_an_error_and_no_reward(exported, tmp_path):
    async def act(environment):
        await environment.exec("""echo '{"reward": 1}' > /logs/verifier/reward.json""")
        environment.server.terminate()
        environment.server.wait()

    result = trial(exported / PHONE, tmp_path, act)
    assert (result.verifier_result, result.exception_info.exception_type) == (None, "RewardFileNotFoundError")
    assert "no episode came from the ehr service" in said(tmp_path)


def test_an_agent_that_crashes_after_the_right_write_gets_0(exported, tmp_path):
    async def act(environment):
        change = [{"op": "replace", "path": "/telecom/0/value", "value": "617-555-0142"}]
        kind = {"Content-Type": "application/json-patch+json"}
        httpx.patch(f"{sandbox_url(environment)}/fhir/Patient/dana", json=change, headers=kind).raise_for_status()
        raise RuntimeError("the agent crashed")

    assert trial(exported / PHONE, tmp_path, act).verifier_result.rewards == {"reward": 0}
    assert "never called finish" in said(tmp_path)


def test_the_oracle_and_an_agent_with_only_mcp_wait_for_a_result(tmp_path):
    async def act(environment):
        async with Client(f"{sandbox_url(environment)}/mcp") as client:
            for name, arguments in CALLS:
                await client.call_tool(name, arguments)

    (tmp_path / "task.json").write_text(json.dumps(recheck_task()))
    cli("tasks", "export", tmp_path / "task.json", "--format", "harbor", "--out", tmp_path / "tasks")
    assert reward(tmp_path / "tasks" / "recheck", tmp_path / "oracle", "oracle") == {"reward": 1}
    assert reward(tmp_path / "tasks" / "recheck", tmp_path / "mcp", act) == {"reward": 1}
