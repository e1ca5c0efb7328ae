"""Patients who take the doses that are ordered, and come for the tests that are ordered."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from fhir_sandbox import Part, ResourceWrite, Shape, World

_MORNING = time(8, 30)  # when the day's tests are settled
_CLOSING = time(16)  # when a test counts as missed
_EVENING = time(20)  # when the dose is taken
_DOSES_THAT_COUNT = 3
_DAYS_LATE = 2  # working days, for a patient who has missed a test and been reminded
_SATURDAY = 5
_ABSURD_DOSE = 1000


class Reading(Shape):
    """An Observation whose value is `base` plus `per_unit` times the mean of the latest doses."""

    resource: dict[str, Any]  # with its id, and a `valueQuantity` that lacks only the value
    base: Decimal
    per_unit: Decimal
    days_before: int = 0
    taken_at: time


class Visit(Shape):
    """What happens when the patient's next test is due."""

    event: str
    filed_at: time
    readings: list[Reading]
    notify: str | None = None
    missed_event: str | None = None  # if given, the patient comes only after a reminder


class Regimen(Shape):
    patient: str
    drugs: list[str]  # each as system|code
    test: str
    dose: Decimal  # taken before the task starts
    precision: Decimal
    lowest: Decimal  # of a result
    visits: list[Visit]  # in order; a test that is ordered beyond these is never done


@dataclass
class Progress:
    doses: list[Decimal]  # those of the latest evenings
    visit_count: int = 0
    missed_on: date | None = None
    is_reminded: bool = False


class Dosing(Part):
    """Patients who take each evening the dose that is ordered, and whose results respond to it."""

    key = "dosing"
    Spec = list[Regimen]

    @dataclass
    class State:
        patients: dict[str, Progress] = field(default_factory=dict)

    @property
    def event_names(self) -> Collection[str]:
        visits = [visit for regimen in self.spec for visit in regimen.visits]
        return [name for visit in visits for name in (visit.event, visit.missed_event) if name]

    @property
    def later_resources(self) -> Collection[str]:
        readings = [reading for regimen in self.spec for visit in regimen.visits for reading in visit.readings]
        return [f"Observation/{reading.resource['id']}" for reading in readings]

    def start(self) -> State:
        return self.State({regimen.patient: Progress([regimen.dose] * _DOSES_THAT_COUNT) for regimen in self.spec})

    def begin(self, state: State, world: World) -> None:
        world.schedule(_today_at(_EVENING, world), {"do": "take doses"})

    def react(self, state: State, write: ResourceWrite, world: World) -> None:
        if write.type != "Communication" or write.resource is None:
            return
        recipients = str(write.resource.get("recipient"))
        for patient, progress in state.patients.items():
            if progress.missed_on and patient in recipients:
                progress.is_reminded = True

    def wake(self, state: State, what: Any, world: World) -> None:
        if what["do"] == "take doses":
            self._take_doses(state, world)
        elif what["do"] == "settle tests":
            for position, regimen in enumerate(self.spec):
                _settle_test(regimen, position, state.patients[regimen.patient], world)
        elif what["do"] == "miss":
            regimen = self.spec[what["regimen"]]
            progress = state.patients[regimen.patient]
            progress.missed_on = world.now.date()
            world.act_as("laboratory", regimen.visits[progress.visit_count].missed_event, regimen.patient)
        else:
            regimen = self.spec[what["regimen"]]
            _file_results(regimen, state.patients[regimen.patient], world)

    def _take_doses(self, state: State, world: World) -> None:
        """A patient with two active orders takes both, and one with none takes nothing."""
        for regimen in self.spec:
            query = f"patient={regimen.patient}&status=active&code={','.join(regimen.drugs)}"
            dose = sum(map(_dose_of, world.record.search(f"MedicationRequest?{query}")), Decimal(0))
            progress = state.patients[regimen.patient]
            progress.doses = [*progress.doses[1:], dose]
        if any(state.patients[regimen.patient].visit_count < len(regimen.visits) for regimen in self.spec):
            tomorrow = timedelta(days=1)
            world.schedule(_today_at(_EVENING, world) + tomorrow, {"do": "take doses"})
            if (world.now + tomorrow).weekday() < _SATURDAY:
                world.schedule(_today_at(_MORNING, world) + tomorrow, {"do": "settle tests"})


def _settle_test(regimen: Regimen, position: int, progress: Progress, world: World) -> None:
    if progress.visit_count == len(regimen.visits) or not _due_orders(regimen, world):
        return
    visit = regimen.visits[progress.visit_count]
    if visit.missed_event:
        if progress.missed_on is None:
            world.schedule(_today_at(_CLOSING, world), {"do": "miss", "regimen": position})
            return
        if not progress.is_reminded or _working_days(progress.missed_on, world.now.date()) < _DAYS_LATE:
            return
    world.schedule(_today_at(visit.filed_at, world), {"do": "file results", "regimen": position})


def _file_results(regimen: Regimen, progress: Progress, world: World) -> None:
    visit = regimen.visits[progress.visit_count]
    world.act_as("laboratory", visit.event, regimen.patient)
    dose = sum(progress.doses, Decimal(0)) / _DOSES_THAT_COUNT
    for reading in visit.readings:
        value = max(reading.base + reading.per_unit * dose, regimen.lowest).quantize(regimen.precision)
        taken = _today_at(reading.taken_at, world) - timedelta(days=reading.days_before)
        measured = {
            "effectiveDateTime": taken.isoformat(),
            "issued": world.instant,
            "valueQuantity": {"value": value} | reading.resource["valueQuantity"],
        }
        world.write(reading.resource | measured)
    for order in _due_orders(regimen, world):
        world.write(order | {"status": "completed"})
    if visit.notify:
        world.notify(visit.notify)
    progress.visit_count += 1
    progress.missed_on = None
    progress.is_reminded = False


def _due_orders(regimen: Regimen, world: World) -> list[dict[str, Any]]:
    """An order that names no day is due at once."""
    orders = world.record.search(f"ServiceRequest?patient={regimen.patient}&status=active&code={regimen.test}")
    today = world.now.date().isoformat()
    return [order for order in orders if _start_of(order)[:10] <= today]


def _start_of(order: dict[str, Any]) -> str:
    return str(order.get("occurrenceDateTime") or order.get("occurrencePeriod", {}).get("start", ""))


def _dose_of(order: dict[str, Any]) -> Decimal:
    """Returns the amount of one dose, or 0 for an order that a patient could not follow."""
    try:
        amount = Decimal(order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"])
    except (LookupError, TypeError, ValueError, ArithmeticError):
        return Decimal(0)
    return amount if 0 < amount < _ABSURD_DOSE else Decimal(0)


def _today_at(clock: time, world: World) -> datetime:
    return datetime.combine(world.now.date(), clock, world.now.tzinfo)


def _working_days(since: date, until: date) -> int:
    days = (since + timedelta(days=number + 1) for number in range((until - since).days))
    return sum(day.weekday() < _SATURDAY for day in days)
