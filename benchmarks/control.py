"""Our control routes, each with its answer checked."""

from dataclasses import dataclass

from benchmarks.client import Base, Client, Json, Reply


@dataclass(frozen=True)
class Sandbox(Base):
    id: str
    opened: Reply

    def control(self, method: str, route: str = "") -> Reply:
        return self.client.send(method, f"/control/sandboxes/{self.id}{route}")

    def fork(self) -> "Sandbox":
        return open_sandbox(self.client, {"from": self.id})

    def delete(self) -> float:
        reply = self.control("DELETE")
        reply.require(reply.status in (200, 204), f"status {reply.status}")
        return reply.seconds


def open_sandbox(client: Client, body: Json = None) -> Sandbox:
    reply = client.send("POST", "/control/sandboxes", body or {})
    id = reply.json(201)["id"]
    return Sandbox(client, f"/s/{id}/fhir", id, reply)
