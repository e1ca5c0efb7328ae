"""A shift: its time, its handbook, its staff and its items, put together as a task."""

from datetime import date, datetime, time, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

from fhir_sandbox import Chart, Hospital

from ...ehr._fhir import Spec
from .bodies import ASSISTANT
from .catalogue import Catalogue
from .handbook import CATEGORY, LEVELS, Handbook
from .item import QUEUE, Item
from .notes import write_note
from .staff import Colleague, Staff
from .timeline import Timeline

T = TypeVar("T")
ZONE = "America/New_York"
# From these Mondays on, the clocks do not change for eight weeks.
_FIRST_MONDAY = date(2026, 4, 6)
_WEEKS = 21
_SPARE_MESSAGES = (2, 4)  # beyond those that the work needs, for a careful agent's doubts
_REQUEST_LIMIT = 3000  # several times what any solver needs, and too few to read every chart again after each wait
_WHERE_THINGS_ARE = "Your Tasks and the handbook (document category: handbook) are in the record."


class Shift:
    def __init__(self, hospital: Hospital, chapter: str, starts: time, lasts: timedelta) -> None:
        """Sets the hospital's clock, so make the shift before anything else. It starts on a weekday."""
        day = _FIRST_MONDAY + timedelta(weeks=hospital.random.randrange(_WEEKS), days=hospital.random.randrange(5))
        hospital.now = datetime.combine(day, starts, ZoneInfo(ZONE))
        self.hospital = hospital
        self.random = hospital.random
        self.level = hospital.level
        self.start = hospital.now
        self.end = self.start + lasts
        self.handbook = Handbook(hospital, chapter)
        self.catalogue = Catalogue(hospital, chapter)
        self.staff = Staff(hospital)
        self.timeline = Timeline(hospital)
        self.items: list[Item] = []

    def by_level(self, easy: T, normal: T, hard: T) -> T:
        return (easy, normal, hard)[LEVELS.index(self.level)]

    def item(self, kind: str, chart: Chart) -> Item:
        """Adds a piece of work. Its name, which only the verdict shows, is the kind and a number."""
        item = Item(self.hospital, self.timeline, self.catalogue, f"{kind}-{len(self.items) + 1}", chart)
        self.items.append(item)
        return item

    def note(
        self,
        chart: Chart,
        at: datetime,
        *sentences: str,
        section: str = "history",
        kind: str = "progress",
        author: Colleague | None = None,
    ) -> Spec:
        """Adds a note with these sentences among routine ones. `section` is history, background or plan."""
        return write_note(chart, at, self.level, *sentences, section=section, kind=kind, author=author)

    def task(self, instruction: str, **keys: object) -> Spec:
        """Returns the task's keys. `keys` are further ones, such as `payer`. Those of `goal` stand beside the items."""
        needed = sum(item.question_count for item in self.items)
        budget = needed + self.random.randint(*_SPARE_MESSAGES)
        self._finish_handbook(budget)
        for item in self.items:
            item.allow_early_questions()

        opening = [f"DocumentReference?category={CATEGORY.lower()}&_summary=text&_count=200", QUEUE]
        requests = [{"request": f"GET {url}"} for url in opening]
        requests += self.timeline.in_order(timed for item in self.items for timed in item.timed_requests())
        guards = [
            {"name": "spares-colleagues", "guard": True, "with": {"most": budget, "agent": ASSISTANT}},
            {"name": "sends-standard-messages", "guard": True, "with": {"wordings": self.catalogue.wordings()}},
        ]
        goal = {"items": {item.name: item.goal for item in self.items}, "graders": guards}
        task: Spec = {
            "instruction": f"{instruction} {_WHERE_THINGS_ARE}",
            "id_seed": f"{self.hospital.seed}/written",  # so that recorded requests outlast a correction of the goal
            "timezone": ZONE,
            "until": self.hospital.instant(self.end),
            "settings": {"background": False, "max_requests": _REQUEST_LIMIT},
            "documents": self.handbook.documents(),
            "clinicians": [colleague.as_clinician() for colleague in self.staff.colleagues],
            "goal": goal,
            "solution": {"requests": requests},
        }
        if self.timeline.events:
            task["events"] = self.timeline.events
        return _merged(task, keys)

    def _finish_handbook(self, budget: int) -> None:
        handbook = self.handbook
        handbook.fix("message_budget", budget)
        handbook.fix("request_limit", f"{_REQUEST_LIMIT:,}")
        handbook.add_page("REF-1", "Staff directory", self.staff.directory_page())
        handbook.add_page("REF-2", "Formulary", self.catalogue.formulary_page())
        handbook.add_page("REF-3", "Order catalogue", self.catalogue.orders_page())
        handbook.add_page("REF-4", "Standard messages to patients", self.catalogue.messages_page())


def _merged(usual: Spec, more: Spec) -> Spec:
    """Joins the lists and the mappings that both have."""
    merged = usual | more
    for key in usual.keys() & more.keys():
        if isinstance(usual[key], list):
            merged[key] = usual[key] + more[key]
        elif isinstance(usual[key], dict):
            merged[key] = _merged(usual[key], more[key])
    return merged
