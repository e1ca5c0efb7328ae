"""How the solver works out whom to page."""

import re
from datetime import datetime, timedelta

from .._kit.desk import Desk, words_of
from .record import Record

_ROWS = {"Medicine": "Under Medicine", "Surgery": "Under Surgery"}


def chain_of(desk: Desk, record: Record) -> list[str]:
    """Returns the addresses of the links for a result that is issued now."""
    row, skipped = _row_of(desk, record)
    roles = next(cells[1:] for cells in desk.handbook.table("CR-14") if cells[0].startswith(row))
    split = re.fullmatch(r"(.+); but from (\S+) until morning (.+)", roles[0])
    if split:
        roles[0] = split[3] if _has_come(desk, split[2]) else split[1]
    covers = _covers(desk)
    addresses = [desk.handbook.address(role) for role in roles[skipped:]]
    return [covers.get(address, address) for address in addresses]


def doctors_named(desk: Desk, text: str) -> list[str]:
    """Returns their addresses, in the order of the text."""
    named = [(text.index(name), address) for name, _, address in desk.handbook.table("REF-1") if name in text]
    return [address for _, address in sorted(named)]


def _row_of(desk: Desk, record: Record) -> tuple[str, int]:
    """Returns the row of the schedule, and how many of its links are left out."""
    stay = record.stay
    if not stay:
        return "At home", 0
    service = stay["serviceType"]["text"]
    if record.is_at_home():
        left = datetime.fromisoformat(stay["period"].get("end", desk.job.now.isoformat()))
        is_recent = desk.job.now - left < timedelta(hours=int(desk.handbook.number("CR-14", "less than # hours")))
        return (_ROWS[service], 1) if is_recent else ("At home", 0)
    was_in_icu = "Intensive" in stay["location"][0]["location"]["display"]
    has_left = record.says("Came down from the unit|No longer needs critical|Gave up the ICU")
    if (was_in_icu and not has_left) or record.says("up to the ICU|now in critical care|wheeled over"):
        return "In intensive care", 0
    if record.says("have taken over|We signed off|Care passed to"):
        service = next(other for other in _ROWS if other != service)
    return _ROWS[service], 0


def _covers(desk: Desk) -> dict[str, str]:
    """Returns who takes whose pages now."""
    evening = desk.job.start
    covers: dict[str, str] = {}
    for notice in desk.job.search(f"Communication?sender={desk.handbook.address('Switchboard')}&_sort=sent"):
        text = words_of(notice)
        named = doctors_named(desk, text)
        if not _has_come(desk, re.findall(r"\d\d:\d\d", text)[0]):
            continue
        if "their own pages" in text:
            covers.pop(named[0], None)
        elif re.search(rf"{evening:%B} {evening.day}\b", text):
            doctor, cover = named if "unavailable" in text else named[::-1]
            covers[doctor] = cover
    return covers


def _has_come(desk: Desk, clock: str) -> bool:
    start = desk.job.start
    hour, minute = map(int, clock.split(":"))
    return desk.job.now >= start.replace(hour=hour, minute=minute) + timedelta(days=hour < start.hour)
