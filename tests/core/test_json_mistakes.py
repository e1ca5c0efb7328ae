"""Text that is nearly JSON is refused with the cause and its line."""

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.lossless_json import JsonError, parse
from fhir_sandbox.core.packs.document import read_data

GOOD = '{\n  "url": "http://a/#b, ]",\n  "text": "\u201cSo\u201d\u00a0``` /* it\'s */",\n  "last": [1]\n}'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"```json\n{GOOD}\n```", 1, "Markdown code fence"),
        (f"Here it is:\r\n\r\n~~~\r\n{GOOD}\r\n~~~", 3, "Markdown code fence"),
        (GOOD.replace('  "last"', '\u00a0\u00a0"last"'), 4, r"no-break space \(U\+00A0\)"),
        (GOOD.replace(" [1]", "\u202f[1]"), 4, "narrow no-break space"),
        ("\u00a0" + GOOD, 1, "no-break space"),
        (GOOD + "\u200b", 5, "zero width space"),
        ("// saved\n" + GOOD, 1, "a comment"),
        (GOOD.replace("[1]", "[1] /* one */"), 4, "a comment"),
        (GOOD.replace("[1]", "[1]// one"), 4, "a comment"),
        (GOOD + "\n# the end", 6, "a comment"),
        ("<!-- saved -->\n" + GOOD, 1, "a comment"),
        (f"{GOOD}\n{GOOD}", 6, "two objects have no comma"),
        (GOOD.replace("[1]", "[1,]"), 4, "trailing comma"),
        (GOOD.replace("[1]", "[1],"), 5, "trailing comma"),
        (GOOD.replace('"last"', "\u201clast\u201d"), 4, "curly quote"),
        (GOOD.replace(']",', "]\u201d,"), 2, "curly quote"),
        (GOOD.replace('"last"', "'last'"), 4, "single quotes"),
        (GOOD.replace("[1]", "[1 2] // later"), 4, "expected"),
        (GOOD[:-1], 4, "truncated"),
    ],
)
def test_the_cause_is_named_with_its_line(text, line, cause):
    with pytest.raises(JsonError, match=cause) as raised:
        parse(text.encode())
    assert raised.value.line == line


def test_loaded_files_task_files_and_request_bodies_all_get_the_cause(tmp_path, start, box):
    text = '{"resourceType": "Patient",\n\u00a0"id": "p"}'
    path = tmp_path / "pasted.json"
    path.write_text(text, "utf-16")
    with pytest.raises(InputError, match=r"pasted\.json:2: .*no-break space"):
        start(load=[path])
    with pytest.raises(InputError, match=r"pasted\.json:2: .*no-break space"):
        read_data(path)
    assert "line 2: not valid JSON: it has a no-break space" in box.refusal(400, "POST Patient", text)
