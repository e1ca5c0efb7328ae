"""Builds the Dockerfile, and shows that its server passes a right agent and fails a wrong one.

python scripts/check_image.py [docker|buildah]
"""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import psutil

ROOT = Path(__file__).resolve().parents[1]
IMAGE = "fhir-sandbox-check"
STRANGER = "54321:54321"
START_SECONDS = 120
NOTHING_IS_BUILT = """
import pathlib, sys, tempfile
import mcp, openai, psycopg, pydicom, skimage
from fhir_sandbox.tasks.population.recipe import Recipe
Recipe().copy_to(pathlib.Path(tempfile.mkdtemp(dir="."), "db"), lambda *_: sys.exit("the population was built again"))
"""


def call(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAIL {claim}")
    print(f"ok   {claim}", flush=True)


class Docker:
    def build(self) -> Any:
        """The image's configuration."""
        asked = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True)
        settings = dict(line.split("=", 1) for line in asked.stdout.splitlines())
        index = settings.get(":env:.index-url") or settings.get("global.index-url")
        own = os.environ | ({"PIP_INDEX_URL": index.strip("'")} if index else {})
        call("docker", "build", "--tag", IMAGE, "--build-arg", "PIP_INDEX_URL", ROOT, env=own)
        return json.loads(call("docker", "image", "inspect", IMAGE))[0]["Config"]

    @contextmanager
    def serving(self, config: Any, port: int, variables: list[str]) -> Iterator[list[str]]:
        """Gives the start of a command that runs in the container."""
        self.name = call("docker", "run", "--detach", f"--publish=127.0.0.1:{port}:{port}", *variables, IMAGE).strip()
        try:
            yield ["docker", "exec"]
        finally:
            subprocess.run(["docker", "logs", self.name])
            call("docker", "rm", "--force", self.name)


class Buildah:
    """Needs no engine and no registry: the base is the machine's own release of Debian, and pip reads a folder."""

    def __init__(self, work: Path) -> None:
        if missing := [name for name in ("buildah", "debootstrap") if not shutil.which(name)]:
            sys.exit(f"there is no Docker engine, and no {' or '.join(missing)}: start Docker, or install Debian's")
        if os.geteuid():
            sys.exit("there is no Docker engine, and debootstrap needs root: start Docker, or use sudo")
        self._work = work
        self._buildah = ["buildah", "--storage-driver=vfs", f"--root={work}/storage", f"--runroot={work}/state"]

    def build(self) -> Any:
        base, wheels = self._work / "base", self._work / "wheels"
        self._bootstrap(base)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())
        python = call("chroot", base, "/usr/bin/python3", "--version").split()[1]
        download = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", f"--python-version={python}"]
        (extras,) = re.findall(r"^ARG EXTRAS=(.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
        wanted = [f"{ROOT}[{extras}]", *project["build-system"]["requires"]]
        call(*download, "--constraint", ROOT / "constraints.txt", "--dest", wheels, *wanted)
        (base / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
        empty = call(*self._buildah, "from", "scratch").strip()
        call(*self._buildah, "add", empty, base, "/")
        call(*self._buildah, "config", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", empty)
        call(*self._buildah, "commit", "--rm", empty, "base")
        options = ["--isolation=chroot", "--pull-never", f"--volume={wheels}:/wheels:ro", "--build-arg=BASE=base"]
        call(*self._buildah, "build", *options, "--format=docker", "--tag", IMAGE, ROOT)  # OCI's has no health check
        self.name = call(*self._buildah, "from", "--pull-never", IMAGE).strip()
        return json.loads(call(*self._buildah, "inspect", "--type=image", IMAGE))["Docker"]["config"]

    def _bootstrap(self, base: Path) -> None:
        release = call("sh", "-c", '. /etc/os-release; echo "$VERSION_CODENAME"').strip()
        known = call("apt-get", "indextargets", "--format", "$(REPO_URI)", f"Release: {release}", "Component: main")
        if not known:
            sys.exit(f"apt knows no mirror of {release}: run apt-get update")
        call("debootstrap", "--variant=minbase", "--include=python3,python3-venv", release, base, known.split()[0])
        for folder in ("var/cache/apt", "var/lib/apt/lists", "usr/share/doc", "usr/share/locale"):
            shutil.rmtree(base / folder)

    @contextmanager
    def serving(self, config: Any, port: int, variables: list[str]) -> Iterator[list[str]]:
        # A chroot has the machine's own network, so it is kept to loopback.
        inside = [*self._buildah, "run", "--isolation=chroot", *variables, "--env=FHIR_SANDBOX_HOST=127.0.0.1"]
        command = [*inside, self.name, *config["Entrypoint"], *config["Cmd"]]
        server = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        try:
            yield inside
        finally:
            for process in server.children(recursive=True)[-1:]:  # the entrypoint, which buildah waits for
                process.terminate()
            server.wait(30)


def has_engine() -> bool:
    return bool(shutil.which("docker")) and subprocess.run(["docker", "info"], capture_output=True).returncode == 0


def wait_for(url: str) -> float:
    started = time.monotonic()
    with httpx.Client(trust_env=False) as client:
        while time.monotonic() < started + START_SECONDS:
            try:
                client.get(f"{url}/health").raise_for_status()
                return time.monotonic() - started
            except httpx.HTTPError:
                time.sleep(0.02)
    sys.exit(f"the server did not answer within {START_SECONDS} s")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def passes(url: str, token: str, out: Path, *agent: str) -> tuple[int, int]:
    """The episodes that passed, and all of them."""
    run = [sys.executable, "-m", "fhir_sandbox", "run", "ehr/replace-potassium"]
    call(*run, "--server", url, "--token", token, "--out", out, *agent)
    summary = json.loads((out / "summary.json").read_text())
    return summary["passed"], summary["episodes"]


def check(builder: Docker | Buildah, work: Path) -> None:
    started = time.monotonic()
    config = builder.build()
    print(f"Built in {time.monotonic() - started:.0f} s", flush=True)
    require("FHIR_SANDBOX_HOST=0.0.0.0" in config["Env"], "it binds every interface")
    port, token, health = free_port(), secrets.token_hex(16), config["Healthcheck"]["Test"][1:]
    url, given = f"http://127.0.0.1:{port}", [f"--env=FHIR_SANDBOX_PORT={port}", f"--env=FHIR_SANDBOX_TOKEN={token}"]
    with builder.serving(config, port, given) as inside:
        print(f"Answered {wait_for(url):.1f} s after its start", flush=True)
        size = call(*inside, "--user=0", builder.name, "du", "-smx", "--exclude=/tmp", "--exclude=/proc", "/")
        print(f"Its files take {size.split()[0]} MiB", flush=True)
        require(call(*inside, builder.name, "id", "-u").strip() != "0", "it is not root")
        for where, healthy in ((port, True), (free_port(), False)):
            command = [*inside, f"--env=FHIR_SANDBOX_PORT={where}", builder.name, *health]
            claim = "its health check passes" if healthy else "its health check fails on a port with no server"
            require((subprocess.run(command, capture_output=True).returncode == 0) == healthy, claim)
        stranger = subprocess.run([*inside, f"--user={STRANGER}", builder.name, "python", "-c", NOTHING_IS_BUILT])
        require(stranger.returncode == 0, "another user finds the extras, and the population built")
        rules = f'"{sys.executable}" "{ROOT / "examples/rule_agent.py"}"'
        passed, episodes = passes(url, token, work / "right", "--agent-cmd", rules)
        require(passed == episodes > 0, f"a right agent passes: {passed} of {episodes}")
        passed, episodes = passes(url, token, work / "wrong", "--agent", "noop")
        require(passed == 0 < episodes, f"one that does nothing fails: {passed} of {episodes} passed")
        passed, episodes = passes(url, token, work / "rash", "--agent", "always-act")
        require(0 < passed < episodes, f"one that always orders fails where it is wrong: {passed} of {episodes} passed")


def main() -> None:
    chosen = " ".join(sys.argv[1:]) or ("docker" if has_engine() else "buildah")
    if chosen not in ("docker", "buildah"):
        sys.exit(f'the builder is docker or buildah, not "{chosen}"')
    print(f"Building with {chosen}", flush=True)
    with tempfile.TemporaryDirectory(prefix="fhir-sandbox-image-") as folder:
        check(Docker() if chosen == "docker" else Buildah(Path(folder)), Path(folder))


if __name__ == "__main__":
    main()
