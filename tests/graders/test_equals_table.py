import sys
from io import BytesIO

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from graders._tables.parquet_reader import Fault, read
from task_specs._renderers.meds_table import meds_table
from task_specs.analysis.meds_conversion import COLUMNS, PARQUET
from tests.support.judging import finding

ROWS = [
    [1, None, "GENDER//male", None, None],
    [1, "1960-02-29T00:00:00", "MEDS_BIRTH", None, None],
    [1, "2025-01-01T10:00:00", "K", 4.1, None],
    [1, "2025-01-01T10:00:00", "NA", None, "50 µL"],
    [2, "2024-01-01T10:00:00", "K", 0, None],
]
TABLE = pq.read_table(BytesIO(meds_table.function(ROWS)))
whole = pytest.mark.whole


def task(rows=ROWS):
    table = {"columns": COLUMNS, "rows": rows, "grouped_by": "subject_id", "sorted_by": "time"}
    permitted = [{"type": each, "count": {"min": 0}} for each in ("Binary", "DocumentReference")]
    goal = {"create": permitted, "graders": [{"name": "equals-table", "with": table}]}
    return {"id": "table", "instruction": "Convert.", "settings": {"background": False}, "goal": goal}


def written(table=TABLE, **options):
    pq.write_table(table, file := BytesIO(), **options)
    return file.getvalue()


def with_column(name, values, table=TABLE):
    return table.set_column(table.column_names.index(name), name, values)


def cast(name, kind):
    return with_column(name, TABLE[name].cast(kind))


def upload(box, content):
    return (
        "Binary/" + box.send("POST Binary", content, {"Content-Type": PARQUET}).headers["location"].split("Binary/")[1]
    )


def name(box, *urls, status="current"):
    content = [{"attachment": {"url": each}} for each in urls]
    return box.ok("POST DocumentReference", {"resourceType": "DocumentReference", "status": status, "content": content})


def graded(box):
    check = finding(verdict := box.grade())
    return verdict["passed"], check["reason"], check["measures"]["row F1"]


def hand_in(server, content, rows=ROWS):
    box = server.open(task=task(rows))
    name(box, upload(box, content))
    return graded(box)


@pytest.mark.parametrize(
    "content",
    [
        written(compression="zstd", row_group_size=1),
        written(compression="none", use_dictionary=False, data_page_version="2.0", store_schema=False),
        written(compression="gzip", use_dictionary=False, column_encoding={"code": "DELTA_BYTE_ARRAY"}),
        written(TABLE.select(TABLE.column_names[::-1])),
        written(cast("code", pa.large_string())),
        written(cast("text_value", pa.string())),
        written(with_column("code", TABLE["code"].dictionary_encode())),
    ],
    ids=["row groups", "plain", "delta", "column order", "large string", "string", "categories"],
)
def test_the_form_of_the_file_does_not_matter(content):
    assert read(content, COLUMNS, 5) == read(written(), COLUMNS, 5)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (written()[:-20], "is not a whole Parquet file"),
        (written()[:40] + written()[400:], "is not a whole Parquet file"),
        (b"subject_id,time,code", "is not a whole Parquet file"),
        (written(TABLE.drop_columns("text_value")), "has the columns subject_id, time, code, numeric_value, not"),
        (written(TABLE.append_column("code", TABLE["code"])), "text_value, code, not"),
        (written(cast("numeric_value", pa.float64())), "numeric_value as double, not float32"),
        (written(cast("subject_id", pa.string())), "subject_id as string, not int64"),
        (written(cast("time", pa.timestamp("ns"))), r"time as timestamp\[ns\]"),
        (written(cast("time", pa.timestamp("us", "UTC"))), "tz=UTC"),
        (written(with_column("code", pa.array([["K"]] * 5))), "code as list"),
        (written(with_column("code", pa.array([{"a": "K"}] * 5))), "code as struct"),
        (written(with_column("code", pa.array(["1"] * 5, pa.opaque(pa.string(), "a", "b")))), "code as extension"),
        (written(with_column("code", pa.array([b"\xff"] * 5).view(pa.string()))), "is not a whole Parquet file"),
        (written(with_column("numeric_value", pa.array([float("nan")] * 5, pa.float32()))), "has NaN in numeric_value"),
        (written(with_column("numeric_value", pa.array([float("inf")] * 5, pa.float32()))), "has an infinity"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gives_its_cause(content, cause):
    with pytest.raises(Fault, match=cause):
        read(content, COLUMNS, 50)


@pytest.mark.parametrize(
    ("table", "passed", "f1", "said"),
    [
        (TABLE.take([4, 0, 1, 3, 2]), True, 1, "has 5 of the 5 rows"),
        (
            TABLE.take([0, 1, 2, 2]),
            False,
            6 / 9,
            "2 missing, such as (1, 2025-01-01T10:00:00, 'NA', null, '50 µL'); 1 not wanted",
        ),
        pytest.param(TABLE.take([0, 1, 4, 2, 3]), False, 1, "subject_id 1 do not lie together", marks=whole),
        pytest.param(TABLE.take([1, 2, 3, 0, 4]), False, 1, "not in order of time", marks=whole),
        pytest.param(TABLE.take([0, 2, 1, 3, 4]), False, 1, "not in order of time", marks=whole),
        pytest.param(TABLE.slice(0, 0), False, 0, "5 missing", marks=whole),
        pytest.param(
            with_column("numeric_value", pa.array([None, None, 4.101, None, None], pa.float32())),
            False,
            3 / 5,
            "4.101",
            marks=whole,
        ),
        pytest.param(with_column("time", pa.array([2**62] * 5, pa.timestamp("us"))), False, 0, str(2**62), marks=whole),
    ],
)
def test_rows_are_compared_by_content(server, table, passed, f1, said):
    verdict, reason, measure = hand_in(server, written(table))
    assert (verdict, measure) == (passed, pytest.approx(f1, abs=1e-3)) and said in reason


def test_one_current_document_names_one_file(server):
    box = server.open(task=task())
    right, wrong = upload(box, written()), upload(box, b"PAR1")
    name(box, wrong, status="superseded")
    assert graded(box) == (False, "the table is named by no new DocumentReference whose status is current", 0)
    name(box, right, wrong)
    assert graded(box) == (False, "the table must be one file, and current DocumentReferences name 2", 0)


@whole
def test_a_mistake_is_corrected_by_an_update(server):
    box = server.open(task=task())
    first, second = (upload(box, written(TABLE.slice(1))).partition("/_history")[0] for _ in range(2))
    document = name(box, first)
    box.ok(f"PUT DocumentReference/{document['id']}", document | {"content": [{"attachment": {"url": second}}]})
    assert box.send(f"PUT {second}", written(), {"Content-Type": PARQUET}).is_success
    assert graded(box)[0] is True


def repeated(count, text, **options):
    """One text in every row, which the file holds once."""
    codes = pa.DictionaryArray.from_arrays(pa.repeat(pa.scalar(0, pa.int32()), count), [text])
    columns = {field.name: pa.nulls(count, field.type) for field in TABLE.schema} | {"code": codes}
    return written(
        pa.table(columns), **{"compression": "zstd", "store_schema": False, "write_statistics": False} | options
    )


def thrift(number):
    """A positive integer in Thrift's compact form."""
    number, encoded = 2 * number, bytearray()
    while number > 127:
        encoded.append(number & 127 | 128)
        number >>= 7
    return bytes([*encoded, number])


def lying(content, true, claimed):
    """With another number in the footer wherever it has this one."""
    start = len(content) - 8 - int.from_bytes(content[-8:-4], "little")
    assert thrift(true) in content[start:-8]
    footer = content[start:-8].replace(thrift(true), thrift(claimed))
    return content[:start] + footer + len(footer).to_bytes(4, "little") + b"PAR1"


def understated(size):
    content = repeated(1, "x" * size)
    return lying(content, pq.read_metadata(BytesIO(content)).row_group(0).column(2).total_uncompressed_size, 100)


def overstated():
    """A page's own header claims 2 GB."""
    content = repeated(1, "x" * 2**21)
    claim = thrift(2**21 + 4)
    return content.replace(b"\x15" + claim, b"\x15" + thrift(2**31 - 1), 1)


linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        pytest.param(lambda: repeated(100, "x" * 2**23), "needs over 256 MB", marks=linux, id="dictionary"),
        pytest.param(
            lambda: repeated(100, "x" * 2**20, store_schema=True), "unpacks to over 16 MB", marks=whole, id="categories"
        ),
        pytest.param(lambda: repeated(10**6, "x"), "has 1000000 rows", marks=whole, id="rows in runs"),
        pytest.param(
            lambda: lying(repeated(77, "x"), 77, 99),
            "does not have the 99 rows",
            marks=whole,
            id="footer with more rows",
        ),
        pytest.param(lambda: lying(repeated(10**6, "x"), 10**6, 5), "", marks=whole, id="footer with fewer rows"),
        pytest.param(lambda: understated(2**25), "unpacks to over 16 MB", marks=whole, id="footer with a small size"),
        pytest.param(overstated, "needs over 256 MB", marks=[whole, linux], id="page with a large size"),
    ],
)
def test_a_bomb_fails_with_its_cause(server, make, cause):
    content = make()
    assert len(content) < 100_000
    passed, reason, measure = hand_in(server, content, ROWS * 2)
    assert (passed, measure) == (False, 0) and cause in reason
