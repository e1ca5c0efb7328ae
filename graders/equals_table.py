"""The Parquet file that the agent's DocumentReference names holds these rows."""

from base64 import b64decode
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

from ._outputs.files import BadOutput, content_of
from ._tables.parquet import rows_of

Row = tuple[Any, ...]

_EPOCH = datetime.fromisoformat("1970-01-01")
_MICROSECOND = timedelta(microseconds=1)
_TIME = "timestamp[us]"
_MEASURE = "row F1"
_SPARE = 10  # times the rows that are wanted: a larger table is not read
_MOST_DRAFTS = 10  # reading each takes a process


@grader
def equals_table(
    attempt: Attempt, columns: dict[str, str], rows: list[list[Any]], grouped_by: str, sorted_by: str
) -> Finding:
    """`columns` gives each name's Arrow type, and `rows` has times as ISO text.

    Rows with one value of `grouped_by` must lie together, in order of `sorted_by` with nulls first.
    """
    try:
        content = _content(attempt)
        read = rows_of(content, columns, _SPARE * len(rows))
    except BadOutput as error:
        return Finding(False, f"the table {error}", measures={_MEASURE: 0})
    types = list(columns.values())
    written, wanted = (Counter(tuple(map(_comparable, types, row)) for row in table) for table in (read, rows))
    faults = [
        f"{differing.total()} {how}, such as {_shown(types, next(iter(differing)))}"
        for how, differing in (("missing", wanted - written), ("not wanted", written - wanted))
        if differing
    ]
    faults = faults or _disorder(read, list(columns), grouped_by, sorted_by)
    equal = (written & wanted).total()
    return Finding(
        not faults,
        "; ".join([f"the table has {equal} of the {len(rows)} rows, and needs all and no others", *faults]),
        measures={_MEASURE: 2 * equal / (len(read) + len(rows))},
        has_read=_elements_read(attempt, content, columns, _SPARE * len(rows)),
    )


def _content(attempt: Attempt) -> bytes:
    documents = [document for document in attempt.created("DocumentReference") if document.get("status") == "current"]
    files = {
        content_of(attempt, part.get("attachment", {}))
        for document in documents
        for part in document.get("content", ())
    }
    if not files:
        raise BadOutput("is named by no new DocumentReference whose status is current")
    if len(files) > 1:
        raise BadOutput(f"must be one file, and current DocumentReferences name {len(files)}")
    return files.pop()


def _elements_read(attempt: Attempt, table: bytes, columns: dict[str, str], most_rows: int) -> list[str]:
    """A Binary that a corrected table has replaced counts as read if it too is a table of these columns."""
    elements = ["DocumentReference.content.attachment.data", "DocumentReference.content.attachment.url"]
    drafts = {b64decode(binary.get("data", "")) for binary in attempt.created("Binary")} - {table}
    if len(drafts) > _MOST_DRAFTS:
        return elements
    try:
        for draft in drafts:
            rows_of(draft, columns, most_rows)
    except BadOutput:
        return elements
    return [*elements, "Binary.data"]


def _comparable(type_name: str, value: Any) -> Any:
    if value is not None and type_name == "float32":
        return float(f"{float(value):.6g}")  # all that it holds: libraries differ in the last bit of a conversion
    if isinstance(value, str) and type_name == _TIME:
        return (datetime.fromisoformat(value) - _EPOCH) // _MICROSECOND
    return value


def _shown(types: list[str], row: Row) -> str:
    def show(type_name: str, value: Any) -> str:
        if value is not None and type_name == _TIME:
            with suppress(OverflowError):
                return (_EPOCH + int(value) * _MICROSECOND).isoformat()
        return "null" if value is None else repr(value[:80] if isinstance(value, str) else value)

    return f"({', '.join(map(show, types, row))})"


def _disorder(rows: list[list[Any]], names: list[str], grouped_by: str, sorted_by: str) -> list[str]:
    group = names.index(grouped_by)
    order = names.index(sorted_by)
    seen = set()
    for key, group_rows in groupby(rows, lambda row: row[group]):
        if key in seen:
            return [f"the rows of {grouped_by} {key} do not lie together"]
        seen.add(key)
        keys = [(row[order] is not None, row[order]) for row in group_rows]
        if keys != sorted(keys):
            return [f"the rows of {grouped_by} {key} are not in order of {sorted_by}, with nulls first"]
    return []
