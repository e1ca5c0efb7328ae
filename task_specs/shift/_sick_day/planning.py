"""How the solver chooses a slot: one that leaves every other waiting patient a slot too."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ...ehr._fhir import Spec, reference
from .._kit.desk import Desk
from .rules import HALVES, VIDEO, Opening, Rule, fits


class FreeSlot(NamedTuple):
    resource: Spec
    start: datetime
    clinician: str
    opening: Opening


class Planner:
    def __init__(self, desk: Desk) -> None:
        self._job = desk.job
        self._schedules = {reference(schedule): schedule for schedule in desk.job.search("Schedule")}
        self._doctors = {address for _, role, address in desk.handbook.table("REF-1") if "doctor" in role.lower()}
        self._apart = timedelta(minutes=int(desk.handbook.number("SCH-8", "# minutes apart")))
        self._given: dict[str, FreeSlot] = {}
        self.waiting: dict[str, list[Rule]] = {}
        self.partners: dict[str, str] = {}

    def free_slots(self) -> list[FreeSlot]:
        return [self._read(slot) for slot in self._job.search("Slot?status=free&_sort=start&_count=200")]

    def choose(self, patient: str) -> FreeSlot:
        """Where there is no plan, as for a lazy agent that did not ask, it takes the first free slot."""
        free = self.free_slots()
        options = {}
        for name, rules in self.waiting.items():
            fitting = [slot for slot in free if fits([*rules, Rule(in_person=name in self.partners)], slot.opening)]
            if fitting:
                options[name] = fitting
        plan = self._plan(sorted(options.items(), key=lambda option: len(option[1])), {}) or {}
        del self.waiting[patient]
        self._given[patient] = plan.get(patient, free[0])
        return self._given[patient]

    def _plan(self, options: list[tuple[str, list[FreeSlot]]], plan: dict[str, FreeSlot]) -> dict[str, FreeSlot] | None:
        if not options:
            return plan
        (patient, slots), *others = options
        partners = (self._given | plan).get(self.partners.get(patient, ""))
        others.sort(key=lambda option: option[0] != self.partners.get(patient))
        for slot in slots:
            if any(slot is taken for taken in plan.values()) or (partners and not self._are_together(slot, partners)):
                continue
            whole = self._plan(others, plan | {patient: slot})
            if whole:
                return whole
        return None

    def _are_together(self, one: FreeSlot, other: FreeSlot) -> bool:
        return one.opening.site == other.opening.site and abs(one.start - other.start) <= self._apart

    def _read(self, slot: Spec) -> FreeSlot:
        clinician, building = self._schedules[slot["schedule"]["reference"]]["actor"]
        start = datetime.fromisoformat(slot["start"])
        opening = Opening(
            day=start.date(),
            half=HALVES[start.hour >= 12],
            is_doctor=clinician["reference"] in self._doctors,
            site=building["display"],
            is_video=slot["serviceType"][0]["text"] == VIDEO,
            is_long=datetime.fromisoformat(slot["end"]) - start > timedelta(minutes=20),
            set_aside=slot.get("comment", ""),
        )
        return FreeSlot(slot, start, clinician["reference"], opening)
