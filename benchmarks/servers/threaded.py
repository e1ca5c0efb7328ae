"""The command fhir-sandbox, changed so that its server hands every request to a thread at once."""

from fhir_sandbox.cli import main
from fhir_sandbox.server.scheduling import LoopScheduler

if __name__ == "__main__":
    LoopScheduler.quickly = LoopScheduler.blocking  # type: ignore[method-assign]
    main()
