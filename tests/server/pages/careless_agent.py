"""The example agent with random slips, so that a report has something to show. It made docs/images/report.png."""

import sys
from random import random

from examples import rule_agent

create = rule_agent.Job.create


def create_carelessly(job, type_name, **elements):
    if random() < 0.03:
        job.patient = "Patient/" + job.fhir.send("GET", "Patient?_count=1")["entry"][0]["resource"]["id"]
    if "dosageInstruction" in elements and random() < 0.2:
        elements["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"] *= 2
    if random() > 0.03:
        create(job, type_name, **elements)


if __name__ == "__main__":
    if random() < 0.04:
        sys.exit("gave up")
    rule_agent.Job.create = create_carelessly
    rule_agent.main()
