"""An inbox agent that never waits: it is woken. When a patient asks for a call, it makes a Task for the nurse.

Each call is one turn. It reads the inbox, deals with what is new, and exits. A file in its working folder, which lasts
through the episode, holds the messages that it has dealt with.

    fhir-sandbox run examples/tasks/call_back.yaml --wake --agent-cmd "python examples/inbox_agent.py"
"""

import json
import os
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

BASE = os.environ["FHIR_BASE_URL"]
SEEN = Path("seen_messages.txt")


def send(url: str, resource: Any = None) -> Any:
    """Sends a GET, or with a resource a POST."""
    body = json.dumps(resource).encode() if resource else None
    with urlopen(Request(url, body, {"Content-Type": "application/fhir+json"})) as response:
        return json.load(response)


def messages_since(time: str) -> list[Any]:
    messages = []
    url: str | None = f"{BASE}/Communication?sent=ge{time.replace('+', '%2B')}"
    while url:
        page = send(url)
        messages += [entry["resource"] for entry in page.get("entry", [])]
        url = next((link["url"] for link in page["link"] if link["relation"] == "next"), None)
    return messages


def main() -> None:
    notifications = json.loads(os.environ.get("TASK_NOTIFICATIONS", "[]"))
    if not notifications:
        return
    seen = SEEN.read_text().split() if SEEN.exists() else []
    for message in messages_since(notifications[0]["at"]):
        text = " ".join(payload.get("contentString", "") for payload in message.get("payload", []))
        if message["id"] not in seen and "call me" in text.lower():
            task = {
                "resourceType": "Task",
                "status": "requested",
                "intent": "order",
                "for": message["subject"],
                "owner": {"reference": "Practitioner/nurse"},
            }
            send(f"{BASE}/Task", task)
        seen.append(message["id"])
    SEEN.write_text("\n".join(seen))


if __name__ == "__main__":
    main()
