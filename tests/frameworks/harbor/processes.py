"""A Harbor environment with no container engine: each container is a folder, and its commands are local processes.

It follows the exported Compose file and each Dockerfile's COPY, with the containers' paths and the address of `ehr` replaced.
"""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities

PATHS = re.compile(r"(?<![\w./-])/(logs/\w+|(?:ehr|data|tests|logs|solution)\b)")


class Container:
    def __init__(self, root, context, mounts=()):
        self.root, self.mounts = root, {each["target"]: each["source"] for each in mounts}
        self.variables = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "FHIR_SANDBOX_HOST": "127.0.0.1"}
        self.variables["FHIR_SANDBOX_CACHE"] = os.environ["FHIR_SANDBOX_CACHE"]
        (root / "data").mkdir(parents=True)
        for target in re.findall(r"^COPY .*\. (/\S+)$", (context / "Dockerfile").read_text(), re.MULTILINE):
            self.receive(context, target)

    def local(self, text):
        return PATHS.sub(lambda found: self.mounts.get(found[0], f"{self.root}{found[0]}"), str(text))

    def receive(self, folder, target):
        shutil.copytree(folder, self.local(target), dirs_exist_ok=True)
        for script in Path(self.local(target)).glob("*.sh"):
            script.write_text(self.local(script.read_text()))

    def run(self, *command):
        done = subprocess.run(
            list(map(self.local, command)), env=self.variables, cwd=self.root, capture_output=True, text=True
        )
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)


class Processes(BaseEnvironment):
    capabilities = EnvironmentCapabilities(docker_compose=True, mounted=True)
    server = None

    def __init__(self, **given):
        super().__init__(**given | {"auto_mounting": True})

    @staticmethod
    def type():
        return "processes"

    def _validate_definition(self):
        pass

    async def start(self, force_build):
        self.root = Path(tempfile.mkdtemp(dir=self.trial_paths.trial_dir))
        self.containers = {"main": Container(self.root / "main", self.environment_dir, self._host_mounts)}
        if (compose := self.environment_dir / "docker-compose.yaml").exists():
            services = yaml.safe_load(compose.read_text())["services"]
            url = await self._start_ehr(services["ehr"])
            told = {
                name: value.replace("http://ehr:8080", url) for name, value in services["main"]["environment"].items()
            }
            self.containers["main"].variables |= told

    async def _start_ehr(self, service):
        ehr = self.containers["ehr"] = Container(self.root / "ehr", self.environment_dir / service["build"]["context"])
        assert service["environment"] == {"FHIR_SANDBOX_PORT": "8080"}
        command = list(map(ehr.local, service["entrypoint"] + service["command"]))
        self.server = subprocess.Popen(command, env=ehr.variables | {"FHIR_SANDBOX_PORT": "0"}, cwd=ehr.root)
        while ehr.run(*service["healthcheck"]["test"][1:]).return_code:
            assert self.server.poll() is None
            await asyncio.sleep(0.05)
        self.session = json.loads(Path(ehr.local(service["healthcheck"]["test"][-1])).read_text())
        return self.session["url"]

    async def stop(self, delete):
        if self.server:
            self.server.terminate()
            self.server.wait()
        shutil.rmtree(self.root)

    async def stop_service(self, service):
        pass

    async def exec(self, command, **_):
        return await self.service_exec(command)

    async def service_exec(self, command, *, service=None, **_):
        return await asyncio.to_thread(self.containers[service or "main"].run, "sh", "-c", command)

    async def upload_file(self, source_path, target_path):
        shutil.copy(source_path, self.containers["main"].local(target_path))

    async def upload_dir(self, source_dir, target_dir):
        self.containers["main"].receive(source_dir, target_dir)

    async def download_file(self, source_path, target_path):
        await self.service_download_file(source_path, target_path)

    async def service_download_file(self, source_path, target_path, *, service=None):
        shutil.copy(self.containers[service or "main"].local(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self.containers["main"].local(source_dir), target_dir, dirs_exist_ok=True)
