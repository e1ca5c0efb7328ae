"""Resets and steps a second of one Gymnasium environment, as docs/guides/gymnasium.md states them."""

import json
import time
from collections.abc import Callable
from statistics import median

import gymnasium

SEARCH = {"resource_type": "Observation", "parameters": {"code": "8867-4", "_sort": "-date", "_count": 10}}
CREATE = {"resource": {"resourceType": "Patient", "name": [{"family": "Okafor"}]}}


def report(name: str, act: Callable[[], object], times: int) -> None:
    wall, cpu = [], []
    for _ in range(5):
        started, used = time.perf_counter(), time.process_time()
        for _ in range(times):
            act()
        wall.append(times / (time.perf_counter() - started))
        cpu.append(times / (time.process_time() - used))
    print(f"{name}: {median(wall):.0f} a second, {median(cpu):.0f} a CPU second")


with gymnasium.make("fhir_sandbox.integrations.gym:FhirSandbox-v0", max_steps=10_000) as env:

    def step(name: str, arguments: object) -> None:
        assert not env.step(json.dumps({"name": name, "arguments": arguments}))[0].startswith("HTTP")

    env.reset(seed=0)
    report("reset to any task", env.reset, 40)
    report("reset to the same task", lambda: env.reset(options={"task": "ehr/replace-potassium/7"}), 100)
    env.reset(seed=0)
    report("search", lambda: step("search_fhir_resources", SEARCH), 200)
    report("create", lambda: step("create_fhir_resource", CREATE), 300)
