"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil


def programs():
    """The folder of initdb, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self, folder, settings):
        self.folder, self._settings, self._names = folder, settings, count()
        self._as = {"user": "nobody", "cwd": folder} if os.geteuid() == 0 else {}  # it refuses to run as root
        self.give(folder)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        # A collation that is not the order of bytes, as most users have.
        options = (
            "--no-sync --auth=trust --username=ehr --encoding=UTF8 --locale=C --locale-provider=icu --icu-locale=en"
        )
        command = [programs() / "initdb", *options.split(), folder / "data"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as)

    def give(self, folder):
        if self._as:
            shutil.chown(folder, "nobody")

    def url(self, name="postgres"):
        return f"postgresql://ehr:sesame@127.0.0.1:{self.port}/{name}"

    def run(self, sql, url=None):
        import psycopg  # the environments of the frameworks lack it

        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        self.run(f"CREATE DATABASE {(name := f'ehr{next(self._names)}')} {options}")
        return self.url(name)

    def dump(self, url):
        lines = subprocess.run([programs() / "pg_dump", url], check=True, capture_output=True).stdout.splitlines()
        return [each for each in lines if b"restrict " not in each]  # a random key

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""} | self._settings
        command = [programs() / "postgres", "-D", self.folder / "data", *(f"--{k}={v}" for k, v in settings.items())]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stderr=log, **self._as)
        while self.process.poll() is None:
            with suppress(Exception):
                return self.run("SELECT 1")
            time.sleep(0.05)
        raise AssertionError((self.folder / "log").read_text())

    def kill(self):
        """All its processes at once, as in a crash."""
        (main := psutil.Process(self.process.pid)).suspend()
        children = main.children()
        for each in (*children, main):
            with suppress(psutil.NoSuchProcess):
                each.kill()
        self.process.wait()
        psutil.wait_procs(children, 10)

    def stop(self):
        self.process.send_signal(2)  # its fast shutdown
        self.process.wait()


@contextmanager
def cluster(**settings):
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        (own := Cluster(Path(folder), settings)).start()
        try:
            yield own
        finally:
            own.stop()
