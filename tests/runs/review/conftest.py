import shutil

import pytest

from fhir_sandbox.runs.folder import RunFolder
from tests.support.decisions import write_pack
from tests.support.programs import cli


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """The pack, the arguments of `run`, and the folder that it wrote."""
    root = tmp_path_factory.mktemp("decided")
    arguments = write_pack(root / "pack")
    cli("run", *arguments, "--out", root / "run")
    return root / "pack", arguments, root / "run"


@pytest.fixture
def pack(played):
    return played[0]


@pytest.fixture
def run(played, tmp_path):
    return RunFolder(shutil.copytree(played[2], tmp_path / "run"))
