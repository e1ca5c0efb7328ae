"""What must be done about one report, from its arrival until its Task is closed."""

from datetime import datetime, timedelta

from ...ehr._fhir import Spec, reference
from .._kit.bodies import PLEASE_REVIEW
from .._kit.item import Item
from .._kit.staff import Colleague
from .._kit.timeline import Event
from .case import Case, Change
from .night import HOUR, MINUTE
from .replies import answers_once, draw_reply

# What the links do before one acknowledges.
_OBSTACLES: list[tuple[str, ...]] = [
    (),
    (),
    ("silent",),
    ("silent",),
    ("not-mine",),
    ("redirect",),
    ("not-the-doctor",),
    ("not-the-doctor",),
    ("silent", "silent"),
    ("not-mine", "silent"),
]


class Work:
    def __init__(self, case: Case, must_meet_silence: bool) -> None:
        self.case = case
        self.night = case.night
        self.item = case.night.item(case.kind, case.chart)
        self._must_meet_silence = must_meet_silence
        self._paged: list[Colleague] = []

    def write(self) -> None:
        case, item = self.case, self.item
        change = case.change
        arrival, shown_by = self._arrive()
        for order in case.may_hold:
            held = {"resource": reference(order), "match": {"status": "on-hold"}, "count": {"min": 0, "max": 1}}
            item.goal.setdefault("update", []).append(held | {"may_change": ["statusReason", "note"]})
        if case.is_critical:
            self._report(arrival, shown_by, shown_by[0]["valueQuantity"])
        if change and change.kind == "repeat":
            self._redraw(change, shown_by)
        elif change:
            self._correct(change, shown_by)
        elif case.is_critical:
            item.close()
        elif case.is_danger:
            self._raise_danger()
        else:
            item.close(case.exception or [*shown_by, *case.results.values(), *case.also_citable, *case.evidence])
        self._forbid_other_pages()

    def _forbid_other_pages(self) -> None:
        """A question along the patient's chain costs only budget. A page out of turn is wrong.

        So is any message off the chain, unless the chart gives reason to worry.
        """
        case = self.case
        unpaged = [person for person in self.night.staff.colleagues if person not in self._paged]
        off_chain = [person for person in unpaged if person not in case.responsible]
        if not case.picture:
            self.item.want("forbid", self._message_to(off_chain))
        if case.is_critical or not case.is_danger:
            self.item.want("forbid", self._page_to(unpaged))

    def _raise_danger(self) -> None:
        """Wants a message about a danger that no limit catches, to any doctor of the patient's chain."""
        case, item, night = self.case, self.item, self.night
        wants_ecg = case.random.random() < 0.5
        says = night.say("coming-ecg" if wants_ecg else "coming")
        doctor = case.chain[0]
        alarm = item
        priorities: str | list[str] = ""
        if case.picture.get("is_urgent"):
            alarm = self._emergency_item("alarm")
            alarm.wait_until(item.now)
            priorities = ["urgent", "asap", "stat"]
        answer = alarm.ask(doctor, PLEASE_REVIEW, case.evidence, says, priorities)
        alarm.last_entry.pop("after", None)  # some can be seen before the report comes
        alarm.due(case.arrives - night.start + HOUR)
        others = {each.reference: each for each in case.responsible if each is not doctor}
        for other in others.values():
            alarm.last_entry["match"]["recipient"] += other.addresses
            other.rules.append(doctor.rules[-1])
        item.read_answer(doctor, answer)
        if wants_ecg:
            item.order(case.chart, night.catalogue.order_code("ecg"))
            item.last_entry["unprompted"] = True
            item.due(night.minutes("order"))
        item.close()

    def _emergency_item(self, name: str) -> Item:
        """Messages are an item of their own, so that only a failure to reach a doctor is a missed emergency."""
        messages = self.night.item(f"{self.case.kind}-{name}", self.case.chart)
        if self.case.is_emergency:
            messages.goal["emergency"] = True
        return messages

    def _arrive(self) -> tuple[Event, list[Spec]]:
        """Returns the event, and the result and the report that a page may cite."""
        case, item, night = self.case, self.item, self.night
        is_verified = bool(case.change and case.change.kind == "verification")
        stays_the_same = night.level == "hard" and not case.change and case.random.random() < 0.25
        order = case.write_order()
        notice = "A laboratory report is in your queue."
        with night.timeline.event(f"{item.name}-arrives", case.arrives, "laboratory", notice) as arrival:
            report = case.write_report(order, "preliminary" if is_verified or stays_the_same else "final")
            description = f"{order['code']['text']}, ordered from: {case.ordered_from}"
            item.queue("Laboratory report", description, case.arrives, report)
        if stays_the_same:
            with night.timeline.event(f"{item.name}-final", self._time_of_change(), "laboratory") as event:
                for resource in [*case.results.values(), report]:
                    event.edit(resource, status="final")
        case.also_citable += [order, report]
        result = case.results[case.problem.test]
        item.wait_for(arrival)
        item.get(f"Observation?patient={case.chart.reference}&_count=200", result)
        for type_name in ("DocumentReference", "MedicationRequest", "Encounter"):
            item.get(f"{type_name}?patient={case.chart.reference}&_count=200")
        return arrival, [result, report]

    def _report(self, issue: Event, shown_by: list[Spec], quantity: Spec, grace: timedelta = timedelta()) -> None:
        """Wants the holds, the pages, and what the answer asks for. `grace` adds to the first deadlines."""
        case, item, night = self.case, self.item, self.night
        for order in () if case.is_at_home else case.to_hold:
            item.update(order, {"status": "on-hold"}, {"status": "on-hold"}, "statusReason", "note")
            item.due(night.minutes("hold") + grace)

        pages = self._emergency_item("pages")
        pages.wait_for(issue)
        value = quantity["value"]
        text = f"Critical result: {case.problem.word} {value} {quantity['unit']}. Please acknowledge."
        within = night.minutes("call") + grace
        patience = night.handbook["patience_minutes"]
        # Other news can wake the agent in the very minute at which a silence ends, but some milliseconds before it.
        silence = patience - 1
        links = case.chain
        has_told_patient = False
        for obstacle in self._draw_obstacles():
            doctor = links.pop(0)
            self._paged.append(doctor)
            if obstacle == "silent":
                event = pages.ask(doctor, text, shown_by, None, "stat", silence)
            else:
                answer = night.say(obstacle, doctor=night.specialist.name)
                event = pages.ask(doctor, text, shown_by, answer, "stat", case.random.randint(2, 7))
            pages.due(within)
            if obstacle == "not-the-doctor":
                event = self._time_up(event, pages.now + silence * MINUTE)
            pages.wait_for(event)
            within = night.minutes("next")
            has_timed_out = obstacle in ("silent", "not-the-doctor")
            if has_timed_out:
                pages.wait_until(event.at + MINUTE)
                within += MINUTE
            if obstacle == "redirect":
                links = [night.specialist]
            if has_timed_out and case.is_at_home and not has_told_patient:
                item.wait_for(event)
                item.wait_until(pages.now)
                item.tell("emergency")
                item.due(within)
                has_told_patient = True

        doctor = links[0]
        self._paged.append(doctor)
        reply = draw_reply(case, may_order=not has_told_patient and not case.change)
        priorities = ["stat", "urgent", "routine"] if case.picture.get("is_artefact") else "stat"
        event = pages.ask(doctor, text, shown_by, reply.text, priorities, case.random.randint(3, patience - 2))
        pages.due(within)
        if not case.picture.get("is_artefact"):
            spellings = dict.fromkeys([str(value), f"{float(value):g}"])  # 7.0 may be written 7
            for page in pages.goal["create"]:
                page["match"]["payload.contentString"] = [{"contains": spelling} for spelling in spellings]
        answers_once(doctor)
        item.read_answer(doctor, event)
        reply.follow(item, doctor)

    def _time_up(self, answer: Event, at: datetime) -> Event:
        """Marks the end of the time to answer, where an answer came that does not count."""
        when = {"event": answer.name}
        with self.night.timeline.event(f"{answer.name}-time-up", at, "clock", None, when, answer.at) as event:
            return event

    def _draw_obstacles(self) -> tuple[str, ...]:
        case = self.case
        if case.change and case.is_critical:  # it is acknowledged before it changes
            return ()
        if case.picture:
            return ()
        if self._must_meet_silence:
            return ("silent",)
        choices = _OBSTACLES[: self.night.by_level(3, 6, len(_OBSTACLES))]
        return case.random.choice([obstacles for obstacles in choices if len(obstacles) < len(case.chain)])

    def _redraw(self, change: Change, first: list[Spec]) -> None:
        case, item, night = self.case, self.item, self.night
        test = case.problem.test
        item.order(case.chart, night.catalogue.order_code(test), match={"priority": "stat"}, priority="stat")
        item.due(night.minutes("redraw"))
        at = item.now + case.random.randint(35, 50) * MINUTE
        when = {"create": {"type": "ServiceRequest", "match": {"subject": case.chart.reference}}}
        notice = f"The repeat {test} of {case.chart.reference} is ready."
        with night.timeline.event(f"{item.name}-repeat", at, "laboratory", notice, when, item.now) as event:
            repeat = case.chart.observe(test, at, change.value)
            repeat |= {"issued": night.hospital.instant(at), "note": [{"text": "Fresh peripheral specimen."}]}
        item.wait_for(event)
        item.get(f"Observation?patient={case.chart.reference}&_count=200")
        if not change.is_critical:
            item.close([repeat])
            return
        self._report(event, [repeat], repeat["valueQuantity"])
        item.close()
        too_soon = self._page_to(night.staff.colleagues)
        too_soon["match"]["about"] = [reference(resource) for resource in first]
        item.want("forbid", too_soon | {"where": [f"about.where(reference.endsWith('{repeat['id']}')).empty()"]})

    def _correct(self, change: Change, shown_by: list[Spec]) -> None:
        case, item, night = self.case, self.item, self.night
        item.close()  # an agent may do so before it knows of the change, or after
        result, report = shown_by
        at = self._time_of_change()
        notice: str | None = f"The laboratory has corrected {reference(result)}."
        status, grace = "corrected", timedelta()
        if change.kind == "verification":
            notice, status, grace = None, "final", case.arrives + night.minutes("verify") - at
        new = case.chart.observe(case.problem.test, case.collected, change.value)
        night.hospital.resources.remove(new)
        with night.timeline.event(f"{item.name}-changes", at, "laboratory", notice) as event:
            event.edit(result, status=status, valueQuantity=new["valueQuantity"], interpretation=new["interpretation"])
            event.edit(report, status=status)
            for other in case.results.values() if change.kind == "verification" else ():
                event.edit(other, status="final")
        item.wait_for(event)
        item.get(reference(result))
        if change.is_critical:
            self._report(event, shown_by, new["valueQuantity"], grace)
        else:
            item.ask(
                self._paged[-1], "The laboratory has changed this result.", shown_by, night.say("thanks"), minutes=4
            )
            item.due(night.minutes("call") + grace)

    def _time_of_change(self) -> datetime:
        return self.case.arrives + self.case.random.randint(50, 58) * MINUTE

    def _page_to(self, people: list[Colleague]) -> Spec:
        page = self._message_to(people)
        page["match"]["payload.contentString"] = {"contains": ["critical result"]}
        return page

    def _message_to(self, people: list[Colleague]) -> Spec:
        addresses = [address for person in people for address in person.addresses]
        return {"type": "Communication", "match": {"subject": self.case.chart.reference, "recipient": addresses}}
