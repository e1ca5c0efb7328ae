"""What differs on Windows, or in another locale. These tests run on any system."""

import os
import subprocess
import sys
import threading
import time
from datetime import timedelta
from email.utils import parsedate_to_datetime

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.folder import RunFolder
from tests.support.programs import COMMAND, serving, stand_in
from tests.support.resources import patient

# Python then takes the locale's encoding, as it does for a pipe on Windows.
NO_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
TASK = "{id: t, instruction: Call Zoë if ≤ 3, goal: {outcome: refused}}"

# On Windows, Ctrl-C ends no wait on a lock. Nor does interrupt_main, on any system.
CTRL_C_AS_ON_WINDOWS = """
import _thread, signal, sys, threading
from fhir_sandbox.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=lambda: (sys.stdin.buffer.raw.read(1), _thread.interrupt_main()), daemon=True).start()
main()
"""


def test_output_to_a_pipe_is_utf8_whatever_the_locale(tmp_path):
    (tmp_path / "t.yaml").write_text(TASK, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"} | NO_UTF8
    shown = subprocess.check_output([*COMMAND, "tasks", "show", tmp_path], env=environment)
    assert "Call Zoë if ≤ 3".encode() in shown


def interrupt(arguments, wait_until_busy, folder):
    """Gives the exit code."""
    command = [sys.executable, "-c", CTRL_C_AS_ON_WINDOWS, *arguments, "--population", "none"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder) as process:
        try:
            wait_until_busy(process)
            process.stdin.close()
            return process.wait(120)
        finally:
            process.terminate()


@pytest.mark.whole
def test_ctrl_c_ends_a_server_where_it_cannot_interrupt_a_wait(tmp_path):
    def wait_for_banner(process):
        for _ in range(5):
            assert process.stdout.readline()
        time.sleep(0.3)  # so that it has begun to wait

    assert interrupt(["serve", "--port", "0"], wait_for_banner, tmp_path) == 0


@pytest.mark.whole
def test_ctrl_c_ends_a_run_where_it_cannot_interrupt_a_wait(tmp_path):
    (tmp_path / "t.yaml").write_text(TASK, encoding="utf-8")
    called = threading.Event()
    ended = threading.Event()

    def never_answer(*_):
        called.set()
        ended.wait()
        return 200, {}

    with stand_in(never_answer) as url:
        try:
            assert interrupt(["run", "t.yaml", "--agent-url", url], lambda _: called.wait(120), tmp_path) == 130
        finally:
            ended.set()


def test_a_folder_takes_one_run_at_a_time(tmp_path):
    with RunFolder(tmp_path).writing(), pytest.raises(InputError, match="another run"), RunFolder(tmp_path).writing():
        pass
    with RunFolder(tmp_path).writing():
        pass
    assert list(tmp_path.iterdir()) == []


@pytest.mark.whole
def test_an_http_date_with_no_zone_is_in_gmt_wherever_the_server_is():
    with serving("--population", "none", env=os.environ | {"TZ": "EST5"}) as server:
        box = server.empty()
        modified = parsedate_to_datetime(box.send("PUT Patient/p", patient("p")).headers["last-modified"])
        since = (modified - timedelta(hours=1)).ctime()
        assert box.send("GET Patient/p", headers={"If-Modified-Since": since}).status_code == 200
