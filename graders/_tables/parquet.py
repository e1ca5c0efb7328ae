"""The rows of an agent's Parquet file."""

import json
import os
import subprocess
import sys
from typing import Any

from .._outputs.files import BadOutput
from . import parquet_reader as reader

_MOST_MEGABYTES = 16
_STUCK_SECONDS = 120  # the reader limits its own processor time, so to wait this long is the machine's fault


def rows_of(content: bytes, columns: dict[str, str], most_rows: int) -> list[list[Any]]:
    """Returns the rows, with values in the order of `columns`, and times as their integers. Raises BadOutput."""
    if len(content) > _MOST_MEGABYTES * 2**20:
        raise BadOutput(f"is over {_MOST_MEGABYTES} MB")
    # The other allocators reserve address space that they never use, which would count against the limit.
    settings = {"ARROW_DEFAULT_MEMORY_POOL": "system", "MALLOC_ARENA_MAX": "1"}
    done = subprocess.run(
        [sys.executable, "-P", reader.__file__, json.dumps({"columns": columns, "most_rows": most_rows})],
        input=content,
        capture_output=True,
        env=os.environ | settings,
        timeout=_STUCK_SECONDS,
    )
    _, ready, printed = done.stdout.partition(reader.READY)
    if not ready:
        raise RuntimeError(f"the Parquet reader did not start: {done.stderr.decode(errors='replace')[-300:]}")
    if not printed.endswith(b"\n"):
        raise BadOutput(f"cannot be read as Parquet within {reader.MEGABYTES} MB and {reader.CPU_SECONDS} s")
    reply = json.loads(printed)
    if "fault" in reply:
        raise BadOutput(reply["fault"])
    return list(reply["rows"])
