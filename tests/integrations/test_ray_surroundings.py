"""What a worker on another machine meets, which a cluster on this one cannot show."""

from dataclasses import replace

import pytest

from fhir_sandbox.errors import InputError
from fhir_sandbox.integrations.ray.surroundings import Surroundings


def test_another_machine_keeps_its_own_paths_and_takes_the_rest_from_the_driver():
    around = Surroundings("driver", "/", {}, {"PATH": "/driver", "MODE": "careful", "SSH_AUTH_SOCK": "/s"})
    own = {"PATH": "/node", "MODE": "rash", "OTHER": "1", "RAY_AUTH_TOKEN": "secret"}
    assert around.environment("node", own) == {"PATH": "/node", "MODE": "careful"}
    assert around.environment("driver", own) == around.variables


def test_a_node_must_have_the_folder_and_the_same_script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (script := tmp_path / "my agent.py").write_text("print(1)")
    around = Surroundings.here('python "my agent.py" --save later.py')
    around.require()
    with pytest.raises(InputError, match="run from a folder that nodes have"):
        replace(around, folder=str(tmp_path / "absent")).require()
    script.write_text("print(2)")
    with pytest.raises(InputError, match="which differs"):
        around.require()
    script.unlink()
    with pytest.raises(InputError, match="which is not there"):
        around.require()
