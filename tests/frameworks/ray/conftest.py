"""A real cluster of two nodes, on loopback."""

import os
import secrets
import socket
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest

from fhir_sandbox.integrations.ray.connection import PRIVATE, without_dashboard

# While the file `doomed` lies beside this one, the next server that Ray Client starts dies at once, as one may by chance.
SITECUSTOMIZE = """
import os, sys
doomed = os.path.join(os.path.dirname(__file__), "doomed")
if "--mode=specific-server" in sys.orig_argv and os.path.exists(doomed):
    os.remove(doomed)
    os._exit(1)
"""


@pytest.fixture(scope="session")
def cluster(_own_environment):
    """Each node has one CPU, and a temporary folder of its own."""
    # Not pytest's folder, which is too long for the path of a socket.
    with tempfile.TemporaryDirectory(prefix="ray-") as folder:
        own = {"RAY_TMPDIR": folder, "RAY_AUTH_TOKEN": secrets.token_hex(32)}
        with patch.dict(os.environ, PRIVATE | own), without_dashboard():
            from ray.cluster_utils import Cluster

            made = Cluster()
            with socket.create_server(("127.0.0.1", 0)) as free:
                made.folder, made.client_port = Path(folder), free.getsockname()[1]

            def add(name, variables=(), **options):
                (temporary := Path(folder, name)).mkdir()
                with patch.dict(
                    os.environ, {"TMPDIR": str(temporary), "OPENAI_ORG_ID": "the-nodes-own"} | dict(variables)
                ):
                    return made.add_node(node_ip_address="127.0.0.1", resources={"TPU": 0}, **options)

            made.add = add
            made.site = Path(folder, "site")
            made.site.mkdir()
            (made.site / "sitecustomize.py").write_text(SITECUSTOMIZE)
            try:
                add(
                    "head",
                    {"PYTHONPATH": str(made.site)},
                    include_dashboard=False,
                    ray_client_server_port=made.client_port,
                )
                add("second")
                yield made
            finally:
                made.shutdown()
