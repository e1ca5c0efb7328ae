"""A program that reads a Parquet file from its input, and prints its rows or its fault as JSON.

Every size in such a file is the writer's claim, down to the counts inside a compressed page, and the library allocates
by them. So only a process of its own can bound the cost.
"""

import json
import math
import sys
from typing import Any

MEGABYTES = 256
CPU_SECONDS = 10
READY = b"ready\n"
_MOST_UNPACKED = 16 * 2**20
_BATCH = 64


class Fault(Exception):
    """The message follows the name of the file."""


def read(content: bytes, columns: dict[str, str], most_rows: int) -> list[list[Any]]:
    """`columns` gives each name's Arrow type. Times come as their integers. Raises Fault."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(pa.BufferReader(content), pre_buffer=False)
        _check_schema(file.schema_arrow, columns)
        if file.metadata.num_rows > most_rows:
            raise Fault(f"has {file.metadata.num_rows} rows, far more than there should be")
        rows: list[list[Any]] = []
        unpacked = 0
        for batch in file.iter_batches(_BATCH, use_threads=False):
            arrays = [_plain(batch.column(name)) for name in columns]
            unpacked += sum(array.nbytes for array in arrays)
            if unpacked > _MOST_UNPACKED:
                raise Fault(f"unpacks to over {_MOST_UNPACKED // 2**20} MB")
            rows += map(list, zip(*map(_values, columns, arrays), strict=True))
            if len(rows) > file.metadata.num_rows:
                break
        if len(rows) != file.metadata.num_rows:
            raise Fault(f"does not have the {file.metadata.num_rows} rows that its footer claims")
        return rows
    except (MemoryError, pa.ArrowException, OSError, ValueError) as error:
        if isinstance(error, MemoryError) or any(sign in str(error) for sign in ("bad_alloc", "Out of memory")):
            raise Fault(f"needs over {MEGABYTES} MB to unpack") from None
        raise Fault(f"is not a whole Parquet file: {str(error).strip()[:200]}") from None


def _check_schema(schema: Any, columns: dict[str, str]) -> None:
    if sorted(schema.names) != sorted(columns):
        raise Fault(f"has the columns {', '.join(schema.names)[:200]}, not {', '.join(columns)}")
    for name, wanted in columns.items():
        actual = schema.field(name).type
        if _type_name(actual) != wanted:
            raise Fault(f"has {name} as {str(actual)[:100]}, not {wanted}")


def _type_name(kind: Any) -> str:
    """Parquet has one type of string. The rest is a hint of how to hold it in memory."""
    import pyarrow as pa

    name = str(kind.value_type if pa.types.is_dictionary(kind) else kind)
    return {"large_string": "string", "string_view": "string", "float": "float32", "double": "float64"}.get(name, name)


def _plain(array: Any) -> Any:
    import pyarrow as pa

    array = array.dictionary_decode() if pa.types.is_dictionary(array.type) else array
    return array.view(pa.int64()) if pa.types.is_timestamp(array.type) else array


def _values(name: str, array: Any) -> list[Any]:
    values: list[Any] = array.to_pylist()
    for value in values:
        if isinstance(value, float) and not math.isfinite(value):
            raise Fault(f"has {'NaN' if math.isnan(value) else 'an infinity'} in {name}; a missing value is null")
    return values


def _limit_this_process() -> None:
    """Only Linux enforces a limit on memory."""
    if sys.platform == "linux":
        import resource
        from pathlib import Path

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        limits = {resource.RLIMIT_AS: used + MEGABYTES * 2**20, resource.RLIMIT_CORE: 0}
        limits[resource.RLIMIT_CPU] = math.ceil(resource.getrusage(resource.RUSAGE_SELF).ru_utime) + CPU_SECONDS
        for name, most in limits.items():
            hard = resource.getrlimit(name)[1]
            resource.setrlimit(name, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))


def main() -> None:
    sys.modules["numpy"] = sys.modules["pandas"] = None  # type: ignore[assignment]  # optional, and slow to import
    import pyarrow.compute
    import pyarrow.parquet  # noqa: F401  # before the limit, which is for the file alone

    content = sys.stdin.buffer.read()
    _limit_this_process()
    sys.stdout.buffer.write(READY)
    sys.stdout.flush()
    try:
        print(json.dumps({"rows": read(content, **json.loads(sys.argv[1]))}))
    except Fault as fault:
        print(json.dumps({"fault": str(fault)}))


if __name__ == "__main__":
    main()
