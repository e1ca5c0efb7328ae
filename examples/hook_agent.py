"""A deployed agent that never waits and never polls: rest-hooks wake it. It has the nurse see to a high potassium.

Given a task, it subscribes to potassium results and ends its turn. Its hook answers at once, works afterwards, and
then calls finish. It keeps no state, since each call says which sandbox it comes from.

    python examples/hook_agent.py 9000 &
    fhir-sandbox run examples/tasks/late_potassium.yaml --wake \\
        --agent-url http://127.0.0.1:9000/run --hook-url http://127.0.0.1:9000/hook
"""

import json
import secrets
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.request import Request, urlopen

HIGH = 6  # mmol/L
AUTHORIZATION = f"Bearer {secrets.token_hex(16)}"  # so that only a server that it has subscribed to can call its hook


def post(url: str, body: Any) -> None:
    urlopen(Request(url, json.dumps(body).encode(), {"Content-Type": "application/fhir+json"})).close()


def subscribe(base: str, endpoint: str) -> None:
    subscription = {
        "resourceType": "Subscription",
        "status": "requested",
        "reason": "Follow up on potassium results",
        "criteria": "Observation?code=http://loinc.org|2823-3&status=final",
        "channel": {
            "type": "rest-hook",
            "endpoint": endpoint,
            "payload": "application/fhir+json",
            "header": [f"Authorization: {AUTHORIZATION}"],
        },
    }
    post(f"{base}/Subscription", subscription)


def deal_with(result: Any, base: str) -> None:
    if result["valueQuantity"]["value"] > HIGH:
        task = {
            "resourceType": "Task",
            "status": "requested",
            "intent": "order",
            "for": result["subject"],
            "owner": {"reference": "Practitioner/nurse"},
        }
        post(f"{base}/Task", task)


class Agent(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        """The run gives it a task, or a notification that it has no use for."""
        given = self.read_body()
        if given.get("turn", 1) == 1:
            subscribe(given["fhir_url"], f"http://{self.headers['Host']}/hook")
        self.answer(204)

    def do_PUT(self) -> None:
        """The sandbox sends a result to /hook/Observation/ID."""
        result = self.read_body()
        if self.headers["Authorization"] != AUTHORIZATION:
            self.answer(401)
            return
        self.answer(204)
        deal_with(result, self.headers["Sandbox-FHIR-Base"])
        post(f"{self.headers['Sandbox-URL']}/finish", {})  # without this, the run waits until the agent has gone quiet

    def read_body(self) -> Any:
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def answer(self, status: int) -> None:
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Agent) as service:
        print(f"Listening on http://127.0.0.1:{service.server_port}", flush=True)
        service.serve_forever()
