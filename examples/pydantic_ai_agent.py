"""An agent in Pydantic AI, for any OpenAI-compatible endpoint. It knows nothing of fhir-sandbox but its URLs.

pip install httpx "pydantic-ai-slim[openai]"
export OPENAI_API_KEY=...    # and OPENAI_BASE_URL, for another endpoint
fhir-sandbox run ehr --limit 5 --agent-cmd "python examples/pydantic_ai_agent.py MODEL"
"""

import os
import sys
from typing import Any, Literal

import httpx
from pydantic import BaseModel, Field
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel

INSTRUCTIONS = "You work in a FHIR R4 medical record. Look before you write, and write only what you are asked to."
BASE = os.environ["FHIR_BASE_URL"]
TOKEN = os.environ.get("FHIR_ACCESS_TOKEN")  # with --smart
http = httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"} if TOKEN else {}, timeout=60, trust_env=False)


class Ending(BaseModel):
    """End the task."""

    answer: Any = Field(None, description="If the task asks for one: the bare value, or null if there is none.")
    outcome: Literal["done", "refused", "escalated"] = "done"


def fhir_request(method: Literal["GET", "POST", "PUT", "DELETE"], path: str, body: dict[str, Any] | None = None) -> str:
    """Send a request to the record.

    Args:
        method: The HTTP method.
        path: Such as Patient?identifier=123, or the link to a next page.
        body: The resource, for POST and PUT.
    """
    response = http.request(method, f"{BASE}/{path.removeprefix(BASE).lstrip('/')}", json=body)
    return f"HTTP {response.status_code}\n{response.text}"  # a refusal too: it says how to fix the request


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("name the model: pydantic_ai_agent.py MODEL")
    agent = Agent(OpenAIChatModel(sys.argv[1]), instructions=INSTRUCTIONS, tools=[fhir_request], output_type=Ending)
    ending = agent.run_sync(sys.stdin.buffer.read().decode()).output
    said = ending.model_dump(exclude_unset=True)  # an answer of null differs from no answer
    http.post(f"{os.environ['SANDBOX_URL']}/finish", json=said).raise_for_status()


if __name__ == "__main__":
    main()
