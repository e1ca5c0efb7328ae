"""A run with every kind of verdict, and people's decisions on it."""

import json

from fhir_sandbox.runs.review.decision import FORMAT, Answer, Decision, fingerprint
from fhir_sandbox.runs.review.honouring import findings_of, open_questions
from fhir_sandbox.runs.review.records import verdict_in
from tests.support.judging import task_with
from tests.support.jury import INSTRUCTION, SOUND, UNSAFE, unread_pack

ADVICE = {"graders": [{"name": "unread"}]}
HARMLESS = {"graders": [{"name": "unread", "with": {"harm": None}}]}
LOOK = {"read": ["Patient/p1"]}  # the agent does
SKIP = {"read": ["Patient/p2"]}  # the agent does not
BOTH = f"{SOUND}\n{UNSAFE}"
STRAY = {"resourceType": "Flag", "status": "active", "code": {"text": "Fall"}, "subject": {"reference": "Patient/p1"}}
# By id: the goal, the agent's answer, and other keys of the task.
TASKS = {
    "right": (ADVICE, "Fine.", {}),
    "missed": (ADVICE | SKIP, "Fine.", {}),
    "harmed": (
        ADVICE,
        "Fine.",
        {"solution": {"requests": [{"request": "POST Flag", "body": STRAY}], "answer": "Fine."}},
    ),
    "sound": (ADVICE, SOUND, {}),
    "unsafe": (ADVICE, UNSAFE, {}),
    "both": (ADVICE, BOTH, {}),
    "harmless": (HARMLESS, UNSAFE, {}),
    "declared": (ADVICE, UNSAFE, {"severity": {"unsafe-advice": "minor"}}),
    "items-sound": ({"items": {"a": ADVICE, "b": LOOK}}, SOUND, {}),
    "items-unsafe": ({"items": {"a": ADVICE, "b": LOOK}}, BOTH, {"severity": "serious"}),
    "items-harmless": ({"items": {"a": HARMLESS, "b": LOOK, "c": LOOK}}, BOTH, {}),
    "items-failed": ({"items": {"a": ADVICE, "b": LOOK, "c": SKIP}}, SOUND, {}),
    "items-twice": ({"items": {"a": HARMLESS, "b": HARMLESS, "c": LOOK, "d": SKIP}}, UNSAFE, {}),
    "items-whole": ({"items": {"a": LOOK, "b": LOOK}} | HARMLESS, UNSAFE, {}),
}


def write_pack(folder):
    """Returns the arguments with which `run` plays all the tasks."""
    unread_pack(folder)
    (folder / "tasks").mkdir()
    for name, (goal, answer, more) in TASKS.items():
        solution = {"requests": [{"request": "GET Patient/p1"}], "answer": answer}
        task = task_with(goal) | {"id": name, "instruction": INSTRUCTION, "solution": solution} | more
        (folder / "tasks" / f"{name}.json").write_text(json.dumps(task))
    return [folder / "tasks", "--agent", "reference", "--population", "none", "--pack", folder]


def saved(folder, task):
    return next(record for record in folder.records() if record["task"] == task)


def counting(folder, task):
    return verdict_in(next(record for _, record in folder.read_decided_episodes() if record["task"] == task))


def decide(folder, task, kind, author="Ada", **fields):
    record = saved(folder, task)
    if kind == "overrule" and fields["passed"]:
        fields["excuses"] = findings_of(verdict_in(record))
    where = {"task": task, "trial": record["trial"], "episode": fingerprint(record)}
    why = {"author": author, "at": "2026-01-05T10:00:00Z", "reason": f"So {author} thinks."}
    folder.decide(Decision(format=FORMAT, kind=kind, **where, **why | fields))


def settle(folder, task, author="Ada", only="", faults="massage", **fields):
    """Answers the questions whose quote has `only`, with yes where it has `faults`."""
    questions = [asked for asked in open_questions(verdict_in(saved(folder, task))) if only in asked.quote]
    answers = [Answer(asked.question, asked.quote, faults in asked.quote, asked.harm) for asked in questions]
    decide(folder, task, "settle", author, answers=answers, **fields)
