"""What a worker on another machine meets, which a cluster on this one cannot show."""

from dataclasses import replace
from pathlib import Path

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.integrations.ray.command import PortableCommand
from fhir_sandbox.runs.launchers.command import CommandLauncher
from fhir_sandbox.runs.launchers.confinement.workspace import Boundary


def launcher_in(folder, environment):
    return CommandLauncher(
        'python "my agent.py" --save later.py', boundary=Boundary(folder, list), environment=environment
    )


def test_another_machine_keeps_its_own_paths_and_takes_the_rest_from_the_driver():
    command = PortableCommand(
        "driver", launcher_in(Path("/"), {"PATH": "/driver", "MODE": "careful", "SSH_AUTH_SOCK": "/s"}), {}
    )
    own = {"PATH": "/node", "MODE": "rash", "OTHER": "1", "RAY_AUTH_TOKEN": "secret"}
    assert command.environment("node", own) == {"PATH": "/node", "MODE": "careful"}
    assert command.environment("driver", own) == command.launcher.environment


def test_a_node_must_have_the_folder_and_the_same_script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (script := tmp_path / "my agent.py").write_text("print(1)")
    command = PortableCommand.here(launcher_in(tmp_path, {}))
    command.on_this_node()
    with pytest.raises(InputError, match="run from a folder that nodes have"):
        replace(command, launcher=launcher_in(tmp_path / "absent", {})).on_this_node()
    script.write_text("print(2)")
    with pytest.raises(InputError, match="which differs"):
        command.on_this_node()
    script.unlink()
    with pytest.raises(InputError, match="which is not there"):
        command.on_this_node()
