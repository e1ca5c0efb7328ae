"""The hardware and versions that the figures belong to."""

import os
import platform
import re
import sqlite3
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import psutil

from benchmarks.options import ROOT, Options
from benchmarks.servers.databases import kind_of


def describe(options: Options) -> dict[str, str]:
    packages = [f"{name} {_version(name)}" for name in ("fastapi", "uvicorn", "uvloop", "httptools")]
    return {
        "Hardware": f"{_processor()}, {_cores()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB",
        "System": f"{platform.system()} {platform.machine()}, load {psutil.getloadavg()[0]:.1f} at the start",
        "Versions": ", ".join([f"Python {platform.python_version()}", f"SQLite {sqlite3.sqlite_version}", *packages]),
        "fhir-sandbox": f"{_commit()}; validation and logging on; {kind_of(options.db)}; workers: {options.workers}",
    }


def _processor() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.processor() or platform.machine()


def _cores() -> int | None:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "absent"


def _commit() -> str:
    command = ["git", "describe", "--always", "--dirty"]
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return _version("fhir-sandbox")
