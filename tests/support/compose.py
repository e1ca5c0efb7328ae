"""Docker Compose as the reader of a Compose file. It needs no engine."""

import json
import os
import shutil
import subprocess

import pytest


def read_services(folder, *files, **variables):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    if not shutil.which(compose[0]) or subprocess.run([*compose, "version"], capture_output=True).returncode:
        pytest.skip("Docker Compose is not installed")
    command = [
        *compose,
        "--project-directory",
        folder,
        *(f"--file={each}" for each in files),
        "config",
        "--format=json",
    ]
    given = os.environ | variables | {"DOCKER_HOST": f"unix://{folder}/none"}
    done = subprocess.run(command, env=given, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]
