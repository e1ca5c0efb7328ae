import os
import socket
import sqlite3
from contextlib import closing

from tests.support.client import Box
from tests.support.judging import assert_verdict, task_with
from tests.support.programs import cli, serving
from tests.support.resources import observation


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("serve", code=2, env=os.environ | {"FHIR_SANDBOX_PORT": str(port)})
    assert done.stderr == f"port {port} is in use on 127.0.0.1; choose another with --port\n"


def test_with_db_a_sandbox_outlives_a_killed_server(tmp_path):
    with serving("--population", "none", "--db", tmp_path / "state.db") as server:
        box = server.open(task=task_with("{read: [Patient/p1], create: [{type: Observation}]}"))
        box.ok("GET Patient/p1")
        made = box.ok("POST Observation", observation())
        server.process.kill()
    with serving("--db", tmp_path / "state.db") as server:
        url = f"{server.url}/s/{box.id}"
        box = Box(server, {"id": box.id, "prompt": None, "sandbox_url": url, "fhir_url": f"{url}/fhir"})
        assert box.ok(f"GET Observation/{made['id']}") == made
        assert_verdict(box.grade(), True)
    assert server.process.returncode == 0


def test_a_file_that_is_not_ours_or_is_newer_is_refused_and_left_alone(tmp_path):
    notes, newer = tmp_path / "notes.txt", tmp_path / "newer.db"
    notes.write_text("keep me")
    with closing(sqlite3.connect(newer)) as connection:
        connection.executescript("CREATE TABLE fact (name, value); INSERT INTO fact VALUES ('format', '99')")
    for path, message in ((notes, "not a fhir-sandbox database"), (newer, "upgrade fhir-sandbox")):
        before = path.read_bytes()
        assert message in cli("serve", "--port", 0, "--db", path, code=2).stderr
        assert path.read_bytes() == before
