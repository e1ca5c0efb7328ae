"""Makes the files that every later release must open: runs, a database, exported tasks and a pack.

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE python -P scripts/pin_release.py tests/released/VERSION

It uses only the commands and the documented Python names, so the release's own code writes every file.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from fhir_sandbox import Sandbox, Server

EHR = [
    "ehr/allergy-conflict/1",
    "ehr/allergy-conflict/2",
    "ehr/ct-follow-up/1",
    "ehr/ct-follow-up/2",
    "ehr/existing-order/1",
    "ehr/find-patient/2",
    "ehr/influenza-vaccine/2",
    "ehr/latest-glucose/1",
    "ehr/replace-potassium/1",
    "ehr/stop-medication/1",
]
CONVERSATIONS = ["patient/scenario/1", "patient/scenario/2", "clinic/neurology/6"]
RUNS = {
    "reference": [*EHR, *CONVERSATIONS, "analysis/report-correction/1"],
    "always-act": EHR[:4],
    "never-act": EHR[:4],
}
# Each sandbox stops before the last request of its task's solution.
SANDBOXES: dict[str, tuple[str, dict[str, Any]]] = {
    "orders": ("ehr/replace-potassium/1", {}),
    "evidence": ("ehr/allergy-conflict/1", {}),
    "conversation": ("patient/scenario/1", {}),
    "held": ("ehr/replace-potassium/1", {"gate": True, "gate_wait": 0}),
}
OBSERVATIONS = "Observation?_sort=-date,_id"


def command(folder: Path, *arguments: str) -> str:
    program = [sys.executable, "-m", "fhir_sandbox", *arguments]
    return subprocess.run(program, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def make_runs(folder: Path) -> None:
    for agent, tasks in RUNS.items():
        command(folder, "run", *tasks, "--agent", agent, "--population", "none", "--jobs", "1", "--out", agent)
        for report in ("report.html", "junit.xml"):
            (folder / agent / report).unlink(missing_ok=True)


def make_exports(folder: Path) -> None:
    command(folder, "tasks", "export", *EHR, *CONVERSATIONS, "--out", "exported")


def make_pack(folder: Path) -> None:
    command(folder, "tasks", "new", "mine")


def make_database(folder: Path) -> None:
    """sandboxes.json says what each sandbox held, and what is left of its solution."""
    saved = {}
    with Server("none", db=folder / "state.db", listen=False) as server:
        for name, (task, settings) in SANDBOXES.items():
            shown = json.loads(command(folder, "tasks", "show", task, "--json"))
            solution = shown["solution"]
            box = server.sandbox(task, **settings)
            next_page = browse(box)
            for step in solution["requests"][:-1]:
                send(box, step)
            saved[name] = {
                "id": box.id,
                "log": box.log(),
                "next_page": next_page,
                "changed": [change.resource for change in box.diff()],
                "observations": [resource["id"] for resource in box.after.search(OBSERVATIONS)],
                "rest": solution | {"requests": solution["requests"][-1:]},
            }
    (folder / "sandboxes.json").write_text(json.dumps(saved, indent=1))


def browse(box: Sandbox) -> str:
    """Reads the first page of a search, and one of its resources by id. Returns the query of the next page."""
    with box.client() as client:
        page = client.get(f"{OBSERVATIONS}&_count=5").json()
        client.get(page["entry"][0]["fullUrl"]).raise_for_status()
    [url] = [link["url"] for link in page["link"] if link["relation"] == "next"]
    return str(url).removeprefix(box.fhir_url)


def send(box: Sandbox, step: dict[str, Any]) -> None:
    method, _, target = step["request"].partition(" ")
    if method == "SAY":
        box.say(target)
        return
    with box.client() as client:
        client.request(method, target, json=step.get("body"), headers=step.get("headers")).raise_for_status()


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    out = Path(sys.argv[1])
    out.mkdir(parents=True)
    makers = {"runs": make_runs, "database": make_database, "exports": make_exports, "pack": make_pack}
    for name, make in makers.items():
        with tempfile.TemporaryDirectory() as folder, tarfile.open(out / f"{name}.tar.xz", "w:xz") as archive:
            make(Path(folder))
            for path in sorted(Path(folder).iterdir()):
                archive.add(path, path.name, filter=without_owner)


if __name__ == "__main__":
    main()
