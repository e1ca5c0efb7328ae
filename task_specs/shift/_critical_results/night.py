"""The night itself: its hours, its wordings, and who is on call."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from fhir_sandbox import Hospital

from .._kit.bodies import ASSISTANT
from .._kit.shift import Shift
from .._kit.staff import Colleague
from .._kit.wordings import draw_wording

MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
# Results come in three waves. The schedule changes only as one begins, so that no result is near a change.
WAVE = 3 * HOUR
_CHAINS = {
    "Medicine": ["Medicine resident, evening", "Medicine attending"],
    "Surgery": ["Surgery resident", "Surgery attending"],
    "Intensive care": ["Intensive care fellow", "Intensive care attending"],
    "Clinic": ["Clinic doctor on call", "Clinic backup doctor"],
}
_LATE_RESIDENT = "Medicine resident, late"
_DIRECTOR = "Medical director"


class Swap(NamedTuple):
    doctor: Colleague
    cover: Colleague
    start: datetime
    end: datetime


class Night(Shift):
    def __init__(self, hospital: Hospital) -> None:
        super().__init__(hospital, "critical_results", time(20), 10 * HOUR)
        hire = self.staff.hire
        roles = [*(role for chain in _CHAINS.values() for role in chain), _LATE_RESIDENT, _DIRECTOR]
        self._on_call = {role: hire(role, minutes=5) for role in roles}
        self._relief = [hire("Relief doctor", minutes=5) for _ in range(3)]
        self.specialist = hire("Consulting doctor", minutes=5)
        self.day_doctor = hire("Ward doctor, days", minutes=5)
        self.nurse = hire("Ward nurse", minutes=5, prefix="")
        self._switchboard = hire("Switchboard", minutes=5, prefix="")
        self.own_doctor = self.staff.hire_doctor("Primary care doctor", minutes=5)
        self._swaps: list[Swap] = []

    def wordings(self, name: str) -> list[str]:
        return list(self.hospital.entries("shift/critical_results/wordings")[name])

    def say(self, name: str, **blanks: object) -> str:
        text = draw_wording(self.hospital, "critical_results", name, **blanks)
        return text[0].upper() + text[1:]

    def minutes(self, name: str) -> timedelta:
        return timedelta(minutes=self.handbook[f"{name}_minutes"])

    def chain(self, team: str, at: datetime) -> list[Colleague]:
        """Returns who takes a team's pages at a time, in order."""
        roles = [*_CHAINS[team], _DIRECTOR]
        handover = self.start + {"23:00": 1, "02:00": 2}[self.handbook["handover"]] * WAVE
        if team == "Medicine" and at >= handover:
            roles[0] = _LATE_RESIDENT
        return [self._standing_in(self._on_call[role], at) for role in roles]

    def announce_swaps(self, first_pages: list[tuple[Colleague, datetime]]) -> None:
        """Changes the schedule for some of the doctors who would be paged, and for one of them on another night."""
        if self.level == "easy":
            return
        self.random.shuffle(first_pages)
        self._announce(first_pages[-1][0], self._relief[0], self.start + self.random.choice([-1, 1]) * DAY)

        doctor, paged_at = first_pages[0]
        self._announce(doctor, self._relief[1], self.start)
        self._swaps.append(Swap(doctor, self._relief[1], self.start, self.end))
        if self.level != "hard":
            return
        if paged_at < self.start + 2 * WAVE and self.random.random() < 0.5:
            self._end_swap(self._wave_of(paged_at) + WAVE)

        later = [(other, at) for other, at in first_pages if other is not doctor and at >= self.start + WAVE]
        for other, at in later[:1]:
            start = self._wave_of(at)
            with self.timeline.event("swap", start - 20 * MINUTE, "switchboard") as event:
                self._announce(other, self._relief[2], start, event.at)
            self._swaps.append(Swap(other, self._relief[2], start, self.end))

    def _end_swap(self, end: datetime) -> None:
        swap = self._swaps.pop()
        self._swaps.append(swap._replace(end=end))
        with self.timeline.event("swap-ends", end - 15 * MINUTE, "switchboard") as event:
            self._notice(event.at, self.say("swap-ends", doctor=swap.doctor.name, time=f"{end:%H:%M}"))

    def _wave_of(self, at: datetime) -> datetime:
        return self.start + (at - self.start) // WAVE * WAVE

    def _standing_in(self, doctor: Colleague, at: datetime) -> Colleague:
        return next(
            (swap.cover for swap in self._swaps if swap.doctor is doctor and swap.start <= at < swap.end), doctor
        )

    def _announce(self, doctor: Colleague, cover: Colleague, start: datetime, sent: datetime | None = None) -> None:
        evening = start - 12 * HOUR
        day = f"{evening:%A, %B} {evening.day}"
        text = self.say("swap", doctor=doctor.name, cover=cover.name, day=day, time=f"{start:%H:%M}")
        self._notice(sent or self.hospital.ago(26, 34), text)

    def _notice(self, at: datetime, text: str) -> None:
        self.hospital.add(
            "Communication",
            at,
            status="completed",
            sent=self.hospital.instant(at),
            sender=self._switchboard.pointer,
            recipient=[{"reference": ASSISTANT}],
            payload=[{"contentString": text}],
        )
