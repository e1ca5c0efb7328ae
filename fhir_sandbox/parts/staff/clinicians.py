"""The clinicians. Each responds to the agent's messages and Tasks that are addressed to their Practitioner."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import get_args

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.references import read_reference, reference_to
from fhir_sandbox.parts.part import ResourceWrite, Scene
from fhir_sandbox.parts.staff.desk import Decision, Desk, DeskPart, Work
from fhir_sandbox.parts.staff.links import follow, link_to, patient_of, target_of, targets_of
from fhir_sandbox.parts.staff.rules import read_rule
from fhir_sandbox.parts.staff.spec import Clinician, ClinicianInput
from fhir_sandbox.parts.world import World, read_author

_OPEN_STATUSES = {
    "Communication": ("in-progress", "completed"),
    "CommunicationRequest": ("active",),
    "Task": ("requested", "received", "ready"),
}
_TASK_STATUSES = {"approve": "accepted", "decline": "rejected"}
_VERDICTS = {"approve": "Approved.", "decline": "Declined."}
_SENDERS = ("Device", "Organization", "Practitioner", "PractitionerRole")


class ClinicianDesk(Desk):
    keys: Clinician

    def __init__(self, keys: Clinician, location: Location, scene: Scene) -> None:
        with at(*location, "practitioner"):
            practitioner = read_reference(keys.practitioner, "Practitioner")
        types = get_args(ClinicianInput)
        rules = [
            read_rule(rule, (*location, "rules", position), [rule.type] if rule.type else types, scene)
            for position, rule in enumerate(keys.rules)
        ]
        usual_acts = dict.fromkeys(types, keys.do or "answer") | {"Task": keys.do or "approve"}
        author = keys.by or _name_in_setup(keys.practitioner, scene) or keys.practitioner
        super().__init__(practitioner.id, author, keys, rules, usual_acts, location, scene)


def _name_in_setup(reference: str, scene: Scene) -> str | None:
    names = [
        name for resource in scene.setup if reference_to(resource) == reference for name in resource.get("name", ())
    ]
    for name in names:
        words = [*name.get("prefix", ()), *name.get("given", ()), name.get("family")]
        with suppress(ValueError):
            return read_author(name.get("text") or " ".join(filter(None, words)))
    return None


class CliniciansPart(DeskPart):
    """Practitioners who answer, approve or decline what the agent sends them, after a while or never."""

    key = "clinicians"
    Spec = list[Clinician]
    spec: dict[str, ClinicianDesk]

    @classmethod
    def read(cls, spec: list[Clinician], written: Json, scene: Scene) -> dict[str, ClinicianDesk]:
        if not spec:
            raise ValueError("is empty; list each clinician, as in [{practitioner: Practitioner/rao}]")
        desks: dict[str, ClinicianDesk] = {}
        for position, keys in enumerate(spec):
            desk = ClinicianDesk(keys, (cls.key, position), scene)
            with at(cls.key, position, "practitioner"):
                if desks.setdefault(desk.name, desk) is not desk:
                    raise ValueError(f"{keys.practitioner} is listed twice; give one entry several rules")
        return desks

    @property
    def desks(self) -> Mapping[str, Desk]:
        return self.spec

    def needed_resources(self) -> Iterable[tuple[Location, str]]:
        return [((*desk.location, "practitioner"), desk.keys.practitioner) for desk in self.spec.values()]

    def react(self, state: Work, write: ResourceWrite, world: World) -> None:
        if write.type not in _OPEN_STATUSES or write.author != AGENT or write.resource is None:
            return
        had_it = _addressees(write.before, world) if write.before and _asks_the_same(write) else []
        for name in _addressees(write.resource, world):
            is_news = name not in had_it or not _has_responded(state, name, write.reference)
            if name in self.spec and is_news:
                self.take(state, self.spec[name], write.resource, world)

    def is_open(self, state: Work, desk: Desk, request: Resource, world: World) -> bool:
        return desk.name in _addressees(request, world)

    def respond(self, state: Work, desk: Desk, request: Resource, decision: Decision, world: World) -> str:
        clinician = f"Practitioner/{desk.name}"
        reference = reference_to(request)
        text = " ".join(filter(None, [_VERDICTS.get(decision.act), decision.says])) or "Noted, thank you."
        if request["resourceType"] == "Task":
            world.write(_answered_task(request, decision.act, text, clinician, world))
            return f"{desk.author} has responded to {reference}."

        link = "inResponseTo" if request["resourceType"] == "Communication" else "basedOn"
        reply: Resource = {"resourceType": "Communication", link: [link_to(reference)], "status": "completed"}
        patient = patient_of(request)
        if patient:
            reply["subject"] = link_to(patient)
        asker = target_of(request.get("sender"), *_SENDERS) or target_of(request.get("requester"), *_SENDERS)
        if asker:
            reply["recipient"] = [link_to(asker)]
        reply |= {"sent": world.instant, "sender": link_to(clinician), "payload": [{"contentString": text}]}
        return f"{desk.author} has responded to {reference}. See {reference_to(world.write(reply))}."


def _addressees(request: Resource, world: World) -> list[str]:
    """Returns the id of each Practitioner who is asked. A draft, or a request that was withdrawn, asks nobody."""
    if request.get("status") not in _OPEN_STATUSES[request["resourceType"]] or request.get("doNotPerform"):
        return []
    pointers = []
    for pointer in as_list(request.get("recipient") or request.get("owner")):
        role = follow(pointer, world, "PractitionerRole")
        pointers.append(role.get("practitioner") if role else pointer)
    return [reference.partition("/")[2] for reference in targets_of(pointers, "Practitioner")]


def _asks_the_same(write: ResourceWrite) -> bool:
    """A message is read again only if its words or its priority change, and a Task after any edit."""
    before = write.before or {}
    after = write.resource or {}
    return write.type != "Task" and all(before.get(key) == after.get(key) for key in ("payload", "priority"))


def _has_responded(state: Work, desk_name: str, reference: str) -> bool:
    return any(response.desk == desk_name and response.request == reference for response in state.responses)


def _answered_task(task: Resource, act: str, text: str, clinician: str, world: World) -> Resource:
    note = {"authorReference": link_to(clinician), "time": world.instant, "text": text}
    answered = task | {"note": [*task.get("note", ()), note]}
    if act in _TASK_STATUSES:
        answered |= {"status": _TASK_STATUSES[act], "statusReason": {"text": text}}
    return answered
