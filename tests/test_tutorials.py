"""Follows each tutorial as a reader does, block by block.

- An `sh` block is run, in the folder where the last one ended. The block that installs the project is left out.
- A `text` block is the output of the last `sh` block, in which `...` at a line's end stands for anything.
- A `diff` block is an edit, and any other block is a whole file. The paragraph before it names the file.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import ROOT

TUTORIALS = sorted((ROOT / "docs" / "tutorials").glob("*.md"))
BLOCK = re.compile(r"((?:^[^`\n].*\n|^`[^`].*\n)*)\n```(\w+)\n((?s:.*?))```\n", re.MULTILINE)


def run_commands(commands, folder):
    """Returns what the commands printed, and the folder that they ended in."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-c", f"{commands.rstrip()} && pwd"],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, commands + done.stdout + done.stderr
    *lines, last_folder = done.stdout.splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines), Path(last_folder)


def assert_shows(expected, printed):
    pieces = expected.split("...\n")
    assert re.fullmatch(".*".join(map(re.escape, pieces)), printed, re.DOTALL), f"{expected}\nis not:\n{printed}"


def apply_diff(diff, file):
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] for line in lines if not line.startswith("+"))
    new = "".join(line[1:] for line in lines if not line.startswith("-"))
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1, diff
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.whole
@pytest.mark.parametrize("tutorial", TUTORIALS, ids=lambda path: path.stem)
def test_a_reader_gets_what_the_tutorial_shows(tutorial, tmp_path):
    folder = tmp_path / "clone"
    folder.mkdir()
    (folder / "examples").symlink_to(ROOT / "examples")
    text = tutorial.read_text(encoding="utf-8")
    blocks = BLOCK.findall(text)
    assert len(blocks) == text.count("```") / 2
    printed = ""
    for paragraph, language, content in blocks:
        if language == "sh":
            if "pip install" not in content:
                printed, folder = run_commands(content, folder)
        elif language == "text":
            assert_shows(content, printed)
        else:
            file = folder / re.findall(r"`([\w/-]+\.(?:py|yaml))`", paragraph)[-1]
            if language == "diff":
                apply_diff(content, file)
            else:
                file.write_text(content, encoding="utf-8")
