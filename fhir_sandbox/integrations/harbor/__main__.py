"""What an exported task runs in the image. Exported folders name these commands, so they must keep working."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.integrations.harbor import ehr, verifier

COMMANDS: dict[str, Callable[..., None]] = {
    "serve": ehr.serve,
    "collect": ehr.collect,
    "verify": verifier.verify,
    "reward": partial(verifier.verify, as_reward=True),
}

signal.signal(signal.SIGTERM, signal.default_int_handler)  # a container's first process ignores it otherwise
try:
    with suppress(KeyboardInterrupt):
        COMMANDS[sys.argv[1]](*map(Path, sys.argv[2:]))
except SandboxError as error:
    sys.exit(str(error))
