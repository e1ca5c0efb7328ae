"""The Ray actor around a worker."""

import pickle
import socket
from typing import Any


def actor_class() -> type:
    """A local class is sent whole and not by name, so it runs even on a node that has no fhir-sandbox."""

    class FhirSandboxWorker:
        def introduce(self) -> tuple[str, str]:
            """Returns the name of its node, and what is installed there."""
            try:
                from fhir_sandbox.integrations.ray.release import release

                return socket.gethostname(), release()
            except ImportError as error:
                return socket.gethostname(), f"no fhir-sandbox that can serve ({error})"

        def start(self, config: bytes, pieces: list[tuple[str, Any]]) -> str | None:
            """Returns None, or the reason that it cannot work."""
            import ray

            from fhir_sandbox.core.errors import SandboxError
            from fhir_sandbox.integrations.ray.worker import Worker

            try:
                self._worker = Worker(pickle.loads(config), ((name, ray.get(piece)) for name, piece in pieces))
            except (SandboxError, OSError) as error:
                return str(error)
            return None

        def confinement(self) -> str | None:
            return self._worker.confinement

        def play(self, document: bytes, trial: int) -> bytes:
            return self._worker.play(document, trial)

        def ping(self) -> None:
            """Returns if the worker is alive."""

        def close(self) -> None:
            self._worker.close()

    return FhirSandboxWorker
