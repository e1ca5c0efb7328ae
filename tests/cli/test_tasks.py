import json
import os

import pytest

from tests.support.programs import cli
from tests.support.recheck import recheck_task


def test_list_samples_evenly_across_families():
    listed = json.loads(cli("tasks", "list", "ehr/referral", "ehr/latest-lab", "--limit", 3, "--json").stdout)
    assert listed == [
        {"id": "ehr/referral/1", "family": "ehr/referral", "category": "orders", "steps": 4},
        {"id": "ehr/referral/2", "family": "ehr/referral", "category": "orders", "steps": 4},
        {"id": "ehr/latest-lab/1", "family": "ehr/latest-lab", "category": "results", "steps": 2},
    ]


def test_show_gives_the_prompt_and_the_goal():
    shown = cli("tasks", "show", "ehr/replace-potassium/7").stdout
    assert "Check the latest potassium" in shown
    assert "type: MedicationRequest" in shown


def test_text_that_the_terminal_cannot_show_is_escaped(tmp_path):
    (tmp_path / "t.yaml").write_text("{id: t, instruction: Call Zoë, goal: {outcome: refused}}", encoding="utf-8")
    assert r"Call Zo\xeb" in cli("tasks", "show", tmp_path, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout


def test_a_seed_gives_the_same_bytes_and_another_seed_fresh_ones():
    first, again, other = (cli("tasks", "show", "ehr/referral/1", "--json", "--seed", s).stdout for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.whole
def test_a_timed_task_is_shown_with_its_events_and_stands_alone_once_exported(tmp_path):
    (tmp_path / "task.json").write_text(json.dumps(recheck_task()))
    shown = cli("tasks", "show", tmp_path / "task.json").stdout
    assert all(line in shown for line in ("timezone: America/Chicago", "until: 8 h", "by: laboratory", "WAIT 6 h"))
    cli("tasks", "export", tmp_path / "task.json", "--out", tmp_path / "out")
    (tmp_path / "task.json").unlink()
    cli("run", "out", "--agent", "reference", "--population", "none", "--fail-under", 1, cwd=tmp_path)
