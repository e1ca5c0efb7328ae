"""A disk that can be filled."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def small_disk(megabytes):
    """A real file system, and a function that makes it larger."""
    with tempfile.TemporaryDirectory() as folder:
        mount = ["mount", "-t", "tmpfs", "tmpfs", folder, "-o"]
        if sys.platform != "linux" or subprocess.run([*mount, f"size={megabytes}m"], capture_output=True).returncode:
            pytest.skip("a small file system needs Linux, and the right to mount")
        try:
            yield Path(folder), lambda: subprocess.run([*mount, "remount,size=200m"], check=True)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
