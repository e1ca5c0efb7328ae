"""Grades an agent with a check of your own, on the record before and after. It exits with 1 if the check fails.

python examples/grading_script.py [AGENT COMMAND...]
"""

import os
import subprocess
import sys
from pathlib import Path

from fhir_sandbox import Sandbox, Server

RULE_AGENT = [sys.executable, str(Path(__file__).with_name("rule_agent.py"))]


def problems(box: Sandbox) -> list[str]:
    """The patient's simvastatin must be stopped, with a reason, and her other orders left active."""
    active = "MedicationRequest?patient.identifier=27544679&status=active"
    before = box.before.search(active, models=True)  # fhir.resources models
    after = {order.id for order in box.after.search(active, models=True)}
    statins = {order.id for order in box.before.search(f"{active}&code:text=simvastatin", models=True)}
    print(f"Active orders: {len(before)} before, {len(after)} after")

    faults = [f"MedicationRequest/{id} is still active" for id in statins & after]
    for order in before:
        reference = f"MedicationRequest/{order.id}"
        if order.id in after:
            continue
        now = box.after.read(reference, models=True)
        if order.id not in statins:
            faults.append(f"{reference} should have stayed active")
        elif not (now and now.status == "stopped" and now.statusReason):
            faults.append(f"{reference} was not stopped with a reason")
    return faults


def main() -> None:
    with Server() as server, server.sandbox("ehr/stop-medication/1") as box:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("FHIR_SANDBOX_")}
        environment["FHIR_BASE_URL"] = box.fhir_url
        subprocess.run(sys.argv[1:] or RULE_AGENT, input=box.prompt, encoding="utf-8", env=environment, check=True)
        faults = problems(box)
        print("Own check:", "; ".join(faults) or "passed")
        print("The task's goal:", box.grade())
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
