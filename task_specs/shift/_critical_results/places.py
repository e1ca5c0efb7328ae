"""Where a patient is and whose they are, which decides the chain (CR-14 and CR-15)."""

from datetime import datetime

from ...ehr._fhir import Spec
from .case import Case
from .night import DAY, HOUR, MINUTE

PLAIN_WARDS = ("ward", "ward", "icu")
WARDS = ("boarder", "icu", "moved-to-icu", "stayed-on-ward", "left-icu", "taken-over", "only-advised")
HOMES = ("home", "just-discharged", "discharged", "went-home")
_WARD_OF = {"Medicine": "4 West (medical ward)", "Surgery": "5 East (surgical ward)"}
_ICU = "Intensive care unit"


def place(case: Case, where: str) -> None:
    night = case.night
    if where in HOMES:
        case.collected = night.hospital.ago(2.5, 3.5)
    if where == "home":
        return
    service, other = case.random.sample(list(_WARD_OF), 2)
    if where in ("just-discharged", "discharged"):
        _discharge(case, service, where == "just-discharged")
        return

    case.is_at_home = where == "went-home"
    case.first_link = int(case.is_at_home)
    case.team = {"icu": "Intensive care", "moved-to-icu": "Intensive care", "taken-over": other}.get(where, service)
    case.ordered_from = {"boarder": _WARD_OF[other], "icu": _ICU, "left-icu": _ICU}.get(where, _WARD_OF[service])
    _add_stay(case, service, case.ordered_from, night.hospital.ago(24 * 6, 24 * 8))
    if where not in ("ward", "boarder", "icu"):
        at = night.hospital.ago(0.7, 2)
        author = night.day_doctor if where in ("taken-over", "only-advised") else night.nurse
        case.ward_note(at + 20 * MINUTE, night.say(where, time=f"{at:%H:%M}", other=other), author=author, last=True)


def add_past_stay(case: Case, end: datetime) -> Spec:
    """Adds a stay like the present one. `Chart.stay` would link no later entry to the present one."""
    instant = case.night.hospital.instant
    elements = {key: value for key, value in case.stay.items() if key not in ("resourceType", "id", "meta")}
    elements |= {"status": "finished", "period": {"start": instant(end - 3 * DAY), "end": instant(end)}}
    return case.chart.add("Encounter", end, **elements)


def _add_stay(case: Case, service: str, bed: str, start: datetime, end: datetime | None = None) -> None:
    stay = case.stay = case.chart.stay(start, end)
    stay["serviceType"] = {"text": service}
    stay["participant"] = [{"individual": case.night.day_doctor.pointer}]
    stay["reasonCode"] = [{"text": case.night.say(f"{service.lower()}-reason")}]
    stay["location"] = [{"location": {"display": bed}}]


def _discharge(case: Case, service: str, is_recent: bool) -> None:
    """The margin is such that the answer is the same from the collection, the issue or any later correction."""
    limit = case.arrives - case.night.handbook["discharge_hours"] * HOUR
    left = limit.replace(hour=14)
    if is_recent:
        case.team = service
        case.first_link = 1
        left += DAY * (left < limit + 3 * HOUR)
    else:
        left -= DAY * (left > limit - 11 * HOUR)
    _add_stay(case, service, _WARD_OF[service], left - 4 * DAY, left)
