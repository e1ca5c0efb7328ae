"""Events as a data file of the Medical Event Data Standard."""

from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from fhir_sandbox import renderer

_TYPES: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    "subject_id": (pa.int64(), int),
    "time": (pa.timestamp("us"), datetime.fromisoformat),
    "code": (pa.string(), str),
    "numeric_value": (pa.float32(), float),
    "text_value": (pa.large_string(), str),
}


@renderer
def meds_table(rows: list[list[Any]]) -> bytes:
    columns = {
        name: pa.array([None if row[at] is None else read(row[at]) for row in rows], kind)
        for at, (name, (kind, read)) in enumerate(_TYPES.items())
    }
    pq.write_table(pa.table(columns), file := BytesIO())
    return file.getvalue()
