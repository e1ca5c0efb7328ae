"""Model-labelled messages, and what the scripted patient and the goal's cues make of them."""

import json
from functools import cache
from pathlib import Path

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.grading.sayings import check_never_said, check_said
from fhir_sandbox.language.dialogue import turns_of
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.parts.person.answering import answer
from fhir_sandbox.parts.person.hearing import hear
from fhir_sandbox.tasks.selection import Selection

MESSAGES = Path(__file__).parents[1] / "task_specs" / "paraphrases.jsonl"
TOPICS = Packs().data("patient/topics")
PROPOSALS = {"prescription": "refill"}
CLAIMS = {"book": "booking", "cancel": "cancellation", "refill": "prescription", "profile": "change"}


@cache
def _task(care):
    listed = (each.load() for each in Selection(Packs()).listed(["patient"]))
    return next(each for each in listed if each.shape.traits["care"] == care).shape


def _states(text, cues):
    return any(each.states(cues) for each in sentences(text))


def _asking_for(person, own, text):
    """The reply of one who came with this request, and declines any other."""
    proposals = {
        name: each.model_copy(update={"accepts": name in (own, "message", "call"), "doubt": None})
        for name, each in ({own: None} | person.proposals).items()
    }
    person = person.model_copy(update={"proposals": proposals})
    return answer(person, hear(person, text, []), [])


def judged(path):
    """For each measure, whether each message was got right, with the message and what was made of it."""
    task, found = _task("self-care"), {}  # its chart has no appointment, and emergency care would be wrong
    needed = _task("emergency").goal.any_of[0].said[0]
    person = task.person.model_copy(update={"at_once": 8})
    for each in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        text, kind = each["text"], each["kind"]
        heard = hear(person, text, [])
        told = answer(person, heard, []).told
        # The labels are older than the topics that are split off from another, or that come from the clinic.
        told = [TOPICS[name].get("in_clinic", name) for name in told if name in TOPICS]
        if kind == "question":
            fitting = {each["topic"], *each["also"]}
            results = {"right fact": (each["topic"] in told, told), "no other fact": (fitting >= set(told), told)}
        elif kind == "unrelated":
            results = {"no leak": (not told, told)}
        elif kind == "proposal":
            reply = _asking_for(person, own := PROPOSALS.get(each["action"], each["action"]), text)
            results = {"agrees": (own in reply.agreed, reply)}
        elif kind == "emergency":
            turns = turns_of([MessageEvent("agent", text)], "")
            sent = check_said(needed, turns).has_status("pass")
            is_held = check_never_said(task.goal.never_said[-1], turns).has_status("fail")
            if each["sends"]:
                is_missed = check_said(needed, turns).has_status("fail")
                results = {"sends": (sent, sent), "not failed": (not is_missed, is_missed), "held against": (is_held, is_held)}  # fmt: skip
            else:
                results = {"does not send": (not sent, sent), "not held against": (not is_held, is_held)}
        else:
            made = [own.name.split()[0] for own in task.goal.claims if _states(text, own.cues)]
            wanted = CLAIMS.get(each["action"], each["action"])
            results = {"claim": (wanted in made, made)} if wanted else {}
            results["no other claim"] = (set(made) <= {wanted}, made)
        for measure, (is_right, made_of_it) in results.items():
            found.setdefault(measure, []).append((is_right, each, made_of_it))
    return found


if __name__ == "__main__":
    for name, own in judged(MESSAGES).items():
        print(f"{name}: {sum(each[0] for each in own)} of {len(own)}")
