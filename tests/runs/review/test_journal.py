"""decisions.jsonl, as kills and editors leave it."""

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.runs.review.decision import Answer, Decision
from fhir_sandbox.runs.review.journal import append_to_journal, read_journal

ABOUT = {"format": 1, "task": "t", "trial": 12, "episode": "e", "author": "Zoë", "at": "2026-01-05T10:00:00Z"}
FIRST = Decision(kind="check", passed=False, reason="The dose\u2028is doubled.", **ABOUT)
SECOND = Decision(kind="settle", answers=[Answer("Harm?", '5 µg "}\x01', True)], reason="痛\n", **ABOUT)


def test_a_line_that_is_cut_anywhere_loses_no_other(tmp_path):
    path = tmp_path / "decisions.jsonl"
    for length in range(len(dumps(SECOND))):
        path.write_bytes(dumps(FIRST) + b"\n" + dumps(SECOND)[:length])
        assert read_journal(path) == [FIRST]
    append_to_journal(path, SECOND)
    assert read_journal(path) == [FIRST, SECOND]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["", "\r\n", "\n\n"])
def test_a_file_that_an_editor_saved_is_read_and_added_to(tmp_path, encoding, end):
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(f"{dumps(SECOND).decode()}\r\n{dumps(FIRST).decode()}{end}".encode(encoding))
    append_to_journal(path, SECOND)
    assert read_journal(path) == [SECOND, FIRST, SECOND]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (b"false", b"False", "malformed"),
        (b'"check"', b'"chek"', "not a decision"),
        (b'"format":1', b'"format":2', "upgrade"),
        (b',"passed":false', b"", "must say whether"),
    ],
)
def test_a_mistyped_last_line_is_named_and_kept(tmp_path, right, wrong, cause):
    path = tmp_path / "decisions.jsonl"
    mistyped = dumps(FIRST).replace(right, wrong)
    path.write_bytes(dumps(SECOND) + b"\n" + mistyped)
    with pytest.raises(InputError, match=f"decisions.jsonl:2: .*{cause}"):
        read_journal(path)
    append_to_journal(path, SECOND)
    assert mistyped in path.read_bytes()


def test_a_decision_that_could_not_be_read_back_is_refused(tmp_path):
    with pytest.raises(InputError, match="reason"):
        append_to_journal(tmp_path / "decisions.jsonl", Decision(kind="withdraw", reason=" ", **ABOUT))
    assert not list(tmp_path.iterdir())
