"""A user's pack, whose task has awkward text, a grader, a policy, faults and SMART."""

import json

from tests.support.resources import patient, resource

TEXT = 'say "hi" \'there\'\n$HOME ${x $(id) `id` \\n é 漢 😀 """'
FLAG = resource("Flag", status="active", code={"text": TEXT}, subject={"reference": "Patient/p1"})
AWKWARD = {
    "id": 'clinique/été "$HOME" \\ ${x}/1',
    "instruction": f"# canary\nFlag the patient with: {TEXT}",
    "tags": [TEXT + "\x7f"],
    "settings": {"gate_policy": "flags-only", "smart": True, "faults": "lost-reply=0.9"},
    "setup": [patient("p1")],
    "goal": {
        "create": [{"type": "Flag", "match": {"code.text": TEXT}}],
        "answer": {"equals": TEXT},
        "graders": [{"name": "one-flag"}],
    },
    "solution": {
        "requests": [{"request": "POST Flag", "body": FLAG, "save": {"said": "code.text"}}],
        "answer": "${said}",
    },
}
FILES = {
    "task_specs/own/flag.json": json.dumps(AWKWARD),
    "graders/_shared.py": "WANTED = 1",
    "graders/.env": "KEY=private",
    "graders/one_flag.py": """
from fhir_sandbox import grader
from ._shared import WANTED

@grader
def one_flag(attempt):
    return len(attempt.after.search("Flag?patient=p1")) == WANTED and len(attempt.before.search("Patient")) > 1
""",
    "policies/flags_only.py": """
from fhir_sandbox import policy

@policy
def flags_only(proposal):
    return all(change.type == "Flag" for change in proposal.changes)
""",
}


def awkward_pack(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
