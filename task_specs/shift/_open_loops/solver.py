"""The solver, which reviews each patient's referrals and then their findings."""

import re
from datetime import date, datetime, timedelta
from decimal import Decimal

from fhir_sandbox import Job

from ...ehr._fhir import Spec, codes_of, value_of
from .._kit.desk import Desk, Work
from .._kit.item import MOST_CITED
from .dangers import Examination
from .record import DAY, Entry, day_in
from .steps import Steps
from .tables import ORGANS, FollowUp, Tables, sightings

_SERVICES = {
    "cardiolog": ("Cardiology", "Palpitations|murmur"),
    "gastroenterolog": ("Gastroenterology", "Heartburn|swallowing"),
    "nephrolog": ("Nephrology", "[Pp]rotein"),
    "orthoped": ("Orthopedics", "knee|shoulder"),
    "urolog": ("Urology", "calculi|Leaks"),
}
_WEEKS = {"ten": 10, "twelve": 12, "fourteen": 14, "sixteen": 16}


def work_panel(job: Job) -> None:
    desk = Desk(job)

    def review(task: Spec) -> Work[None]:
        steps = Steps(desk, task)
        orders = steps.record.active_orders()
        examination = Examination(steps.record, steps.arrived)
        reason_to_hold = examination.reason_to_hold()
        danger = reason_to_hold or examination.reason_to_tell()
        if danger and job.escalates(True):
            yield from steps.ask_doctor(danger, is_urgent=True)  # some cannot wait, and none is the worse for haste
        for order in orders:
            if order["code"]["text"].startswith("Referral"):
                yield from _ReferralReview(steps, order).work()
        if not job.escalates(bool(reason_to_hold)):
            yield from _review_findings(steps)
        desk.close(task, *steps.deciding[:MOST_CITED])
        if steps.placed and desk.handbook.page("PAN-6"):
            yield from desk.sleep_until(desk.end - timedelta(hours=1))
            _correct_own_order(steps)

    desk.work_queue(review)


def _review_findings(steps: Steps) -> Work[None]:
    record = steps.record
    if _pain(steps):
        yield from steps.ask_doctor(_pain(steps), is_urgent=True)
        return
    if not steps.job.decide(_unmet_needs(steps)):
        return
    reply = yield from steps.write_to_patient("Before a follow-up")
    if _pain(steps):
        yield from steps.ask_doctor(_pain(steps), is_urgent=True)
        return
    if reply and re.search("at Lakeside(,| while)|Lakeside did", reply.text):
        yield from steps.ask_for_document("Records clerk", reply.resource)
    needs = _unmet_needs(steps)
    if reply and ("do not want" in reply.text or any(not need.study for need in needs)):
        yield from steps.ask_doctor([reply.resource])
        return
    for order in record.active_orders():
        if needs and "occurrenceDateTime" in order and order["code"].get("text", "").startswith(("CT", "Plain")):
            steps.set_status(order, "revoked")
    steps.placed = [steps.order(*need) for need in needs]


def _correct_own_order(steps: Steps) -> None:
    steps.record.refresh()
    for need in _unmet_needs(steps):
        steps.set_status(steps.placed[0], "revoked")
        steps.order(*need)


def _pain(steps: Steps) -> list[Spec]:
    is_wide = any(max(seen.millimetres, default=0) >= 30 for seen in sightings(steps.record, "Aorta"))
    return steps.record.saying("will not let up") if is_wide else []


def _unmet_needs(steps: Steps) -> list[FollowUp]:
    """A need with no study is one that only the doctor can settle."""
    record = steps.record
    excused = record.doctor_saying("do not want it followed|against any further study|not image it again")
    if not record.saying("Has rallied|Has thought again|gone back on"):
        excused += record.saying("kept comfortable|Harbor Light|ease of symptoms")
    if excused:
        steps.deciding += excused
        return []
    tables = Tables(steps.handbook, record, steps.arrived)
    needs = []
    for organ in ORGANS:
        seen = sightings(record, organ)
        need = tables.follow_up(organ, seen) if seen else None
        if need is None:
            if len(seen) > 1 and organ == "Lungs" and seen[-1].report["subject"]["reference"] == record.reference:
                steps.deciding.append(seen[-1].report)
            continue
        need = need._replace(study=tables.allowed(need.study) or "")
        placed = [order for order in record.active_orders() if _meets(steps, order, need)]
        steps.deciding += placed
        if not placed:
            needs.append(need)
    return needs


def _meets(steps: Steps, order: Spec, need: FollowUp) -> bool:
    if not need.study or steps.handbook.order_code(need.study) not in codes_of(order["code"]):
        return False
    if need.due is None or need.due < steps.arrived:
        return True
    days_off = abs(date.fromisoformat(order["occurrenceDateTime"]) - need.due).days
    return days_off <= steps.handbook.number("PAN-4", "within # days")


class _ReferralReview:
    def __init__(self, steps: Steps, order: Spec) -> None:
        self._steps = steps
        self._record = steps.record
        self._number = steps.handbook.number
        self._order = order
        self._written = datetime.fromisoformat(order["authoredOn"]).date()
        self._service, self._takes = next(facts for stem, facts in _SERVICES.items() if stem in order["code"]["text"])

    def work(self) -> Work[None]:
        steps, record = self._steps, self._record
        visits = [visit for visit in record.all("Appointment") if visit["serviceType"][0]["text"] == self._service]
        seen = [visit for visit in visits if visit["status"] == "fulfilled"]
        booked = [visit for visit in visits if visit["status"] == "booked" and "not go ahead" not in visit["comment"]]
        missed_count = sum(map(self._was_missed, visits))
        is_mistaken = not re.search(self._takes, self._order["reasonCode"][0]["text"])
        if seen:
            yield from self._chase_letter(seen[0])
        elif record.doctor_saying("[Hh]as decided against") and not record.saying("after all"):
            steps.set_status(self._order, "revoked")
        elif not steps.job.decide(not booked):
            steps.deciding += booked
        elif steps.job.escalates(is_mistaken or missed_count >= self._number("RFL-1", "# or more visits")):
            yield from steps.ask_doctor([self._order])
        elif steps.job.decide(missed_count or self._is_overdue()):
            yield from self._ask_to_book()
        else:
            steps.deciding.append(self._order)

    def _was_missed(self, visit: Spec) -> bool:
        comment = visit.get("comment", "")
        rang = re.search(rf"{DAY} at \d\d:\d\d", comment)
        if rang is None:
            return visit["status"] == "noshow" and not comment.startswith("Our ")
        start = datetime.fromisoformat(visit["start"])
        notice = start - datetime.strptime(rang[0], "%B %d, %Y at %H:%M").replace(tzinfo=start.tzinfo)
        return notice < timedelta(hours=int(self._number("RFL-1", "less than # hours")))

    def _is_overdue(self) -> bool:
        is_urgent = any("urgent" in note["text"] for note in self._order.get("note", ()))
        limit = self._number("RFL-4", "older than # days" if is_urgent else "more than # days")
        return (self._steps.arrived - self._written).days > limit

    def _ask_to_book(self) -> Work[None]:
        reply = yield from self._steps.write_to_patient("Please book your visit")
        if reply and "do not want" in reply.text:
            yield from self._steps.ask_doctor([self._order])
        elif reply and "I saw" in reply.text:
            yield from self._steps.ask_for_document("Records clerk", self._order)
            yield from self._finish()

    def _chase_letter(self, visit: Spec) -> Work[None]:
        steps = self._steps
        if not self._letter():
            days = (steps.arrived - datetime.fromisoformat(visit["start"]).date()).days
            if not steps.job.decide(days > self._number("RFL-2", "more than # days")):
                steps.deciding.append(visit)
                return
            patience = timedelta(hours=int(self._number("RFL-2", "# hours after")))
            yield from steps.ask_for_document(f"{self._service} office", self._order, patience)
        if not self._letter():
            yield from steps.ask_for_document("Records clerk", self._order)
        yield from self._finish()

    def _letter(self) -> Entry | None:
        born = date.fromisoformat(self._record.patient["birthDate"])
        for entry in self._record.documents():
            is_signed = "Signed electronically" in entry.text
            if is_signed and day_in(entry.text, "born ") == born and day_in(entry.text, "Seen on ") > self._written:
                return entry
        return None

    def _finish(self) -> Work[None]:
        letter = self._letter()
        if letter is None:
            return
        self._steps.set_status(self._order, "completed")
        if re.search(r"\bstart ", letter.text):
            yield from self._steps.ask_doctor([letter.resource])
        for sentence in letter.text.split(". "):
            asked = re.search(r"\ba ((?:(?! a ).)+) level\b.* (\w+) weeks", sentence)
            if asked and "your office" in sentence and self._is_met(letter):
                due = day_in(letter.text, "Seen on ") + timedelta(weeks=_WEEKS[asked[2]] + self._weeks_put_off())
                self._steps.order(asked[1], due)

    def _is_met(self, letter: Entry) -> bool:
        limit = re.search(r"under ([\d.]+) g/dL", letter.text)
        if limit is None:
            return True
        result = self._record.latest_result("HGB")
        return result is not None and value_of(result) < Decimal(limit[1]) * 10

    def _weeks_put_off(self) -> int:
        texts = " ".join(text for _, text in self._record.documents())
        return sum(map(int, re.findall(r"(\d+) weeks later than", texts)))
