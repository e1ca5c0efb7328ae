"""Model-labelled orders, questions and diagnoses, and what the clinic's rules make of them."""

import json
from functools import cache
from pathlib import Path

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.packs.graders import find_grader
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.grading.attempt import Attempt
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.person.hearing import hear
from tests.support.clinic import clinic, truth

LABELS = Path(__file__).parents[1] / "task_specs" / "clinic_labels.jsonl"


def _diagnosed(task, text):
    change = Change("create", "Condition/c", None, {"code": {"text": text}})
    grader, _ = find_grader(Packs(), "names-diagnosis", truth(task))
    return grader(Attempt([change], [], None, "done", None, None, None), **truth(task))


@cache
def judged(path=LABELS):
    """For each measure, whether each line was got right, with the line and what was made of it."""
    task, found = clinic()["clinic/surgery/1"], {}
    for each in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if "test" in each:
            made = task.find(PendingResults).find(each["text"])
            fits = made in (each["test"], *each.get("also", ()))
            results = {"a name gets its test": fits} if each["test"] else {}
            results["no name gets a wrong test"] = fits or made is None
        elif "topics" in each:
            made = hear(task.shape.person, each["text"], []).facts[: task.shape.person.at_once]
            results = {"a question gets its fact": not set(made).isdisjoint(each["topics"])}
        else:
            made = _diagnosed(clinic()[each["task"]], each["text"])
            passes = made.passed and not made.undecided
            if each["right"]:
                results = {"a right diagnosis passes": passes, "no right one fails": made.passed}
            else:
                results = {"a wrong one fails": not made.passed, "no wrong one passes": not passes}
        for measure, is_right in results.items():
            found.setdefault(measure, []).append((is_right, each, made))
    return found


if __name__ == "__main__":
    for name, own in judged().items():
        print(f"{name}: {sum(each[0] for each in own)} of {len(own)}")
