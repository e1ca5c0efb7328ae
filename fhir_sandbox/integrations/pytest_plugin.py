"""The `fhir_server` fixture. Every pytest run loads this file, so it imports nothing until the fixture is used."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from fhir_sandbox.server.api.server import Server

_POPULATION = "default, us-core, dense, none, or a definition file."
_PACK = "A folder with task_specs/, graders/, policies/, tools/ or seed_data/."
_LIKE = "Offer the agent only what this server has: a personality's name, a CapabilityStatement or an overlay."
_URL = "Use this running server, whose control token is in FHIR_SANDBOX_TOKEN."


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fhir-sandbox")
    group.addoption("--fhir-sandbox-population", metavar="NAME|FILE", help=_POPULATION)
    group.addoption("--fhir-sandbox-pack", metavar="DIR", action="append", default=[], help=_PACK)
    group.addoption("--fhir-sandbox-like", metavar="NAME|FILE", help=_LIKE)
    group.addoption("--fhir-sandbox-url", metavar="URL", help=_URL)
    parser.addini("fhir_sandbox_population", _POPULATION, default="default")
    parser.addini("fhir_sandbox_packs", _PACK, type="paths")
    parser.addini("fhir_sandbox_like", _LIKE)
    parser.addini("fhir_sandbox_url", _URL)


@pytest.fixture(scope="session")
def fhir_server(pytestconfig: pytest.Config) -> Iterator["Server"]:
    """A started fhir_sandbox.Server. A test that fails shows the diff and the verdict of each sandbox it opened."""
    from fhir_sandbox.core.errors import SandboxError
    from fhir_sandbox.integrations.pytest_failures import Failures

    try:
        server = _server(pytestconfig).start()
    except SandboxError as error:
        raise pytest.fail.Exception(f"fhir_server: {error}", pytrace=False) from None
    with server:
        failures = Failures(is_verbose=pytestconfig.getoption("verbose") > 1)
        server._watchers.append(failures.watch)
        pytestconfig.pluginmanager.register(failures)
        yield server
        pytestconfig.pluginmanager.unregister(failures)
        server._watchers.remove(failures.watch)
        for sandbox in failures.still_open:  # a remote server would keep them
            sandbox.close()


def _server(config: pytest.Config) -> "Server":
    from fhir_sandbox.core.errors import InputError
    from fhir_sandbox.server.api.server import Server, connect

    here = config.invocation_params.dir
    beside_ini = config.inipath.parent if config.inipath else config.rootpath
    packs = [*config.getini("fhir_sandbox_packs"), *(here / pack for pack in config.getoption("fhir_sandbox_pack"))]

    def name_or_file(key: str) -> "str | Path":
        option = config.getoption(key)
        name: str = option or config.getini(key)
        file = (here if option else beside_ini) / name
        return file if file.is_file() else name

    like = name_or_file("fhir_sandbox_like")
    if url := config.getoption("fhir_sandbox_url") or config.getini("fhir_sandbox_url"):
        if like:
            raise InputError(f"--fhir-sandbox-like cannot change a running server; give --like to the serve of {url}")
        token = os.environ.get("FHIR_SANDBOX_TOKEN")
        if not token:
            raise InputError(f"set FHIR_SANDBOX_TOKEN to the control token of {url}")
        return connect(url, token, packs=packs)
    return Server(name_or_file("fhir_sandbox_population"), packs=packs, settings={"like": like} if like else None)
