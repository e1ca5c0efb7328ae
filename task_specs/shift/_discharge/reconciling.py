"""How the solver settles one patient's medicines."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import SYSTEMS, Drug, Spec, new_order, reference
from .._kit.bodies import PLEASE_REVIEW
from .._kit.chart_text import comment_of
from .._kit.desk import Work
from .decision import OFTEN
from .noticing import dangers_in
from .reading import Reading, dose_of, generic_of

_ORAL = f"{SYSTEMS['SNOMED CT']}|26643006"
_PER_DAY = {words: count for count, words in OFTEN.items()}
_DOSE = r"([\d.]+) (mg|tablet) (?:by mouth )?(once|twice|three times|four times) a day"
_PHARMACY_TAKES = timedelta(minutes=30)
_REACTION = r"({0})[^.]* itchy welts|(lips puffed up|blister and peel) [^.]*({0})"
_BRANDS = {"sulfamethoxazole/trimethoprim": "Bactrim|Septra", "cephalexin": "Keflex"}


class Reconciler:
    """It gathers the messages to the patient, which are sent only once the plan is settled."""

    def __init__(self, chart: Reading) -> None:
        self.chart = chart
        self.desk = chart.desk
        self.number = chart.desk.handbook.number
        self.messages: list[tuple[str, Spec]] = []
        self.on_hold: set[str] = set()
        self.needs_blood_test = False
        self._kept_drafts: set[str] = set()
        self._answered_for: set[str] = set()

    def settle(self) -> Work[None]:
        yield from self._raise_dangers()
        self._resume_or_hold()
        self._lower_gabapentin()
        self._follow_plans()
        self._protect_stomach()
        self._stop_duplicate()
        for draft in self.chart.listed("discharge"):
            is_kept = self.desk.job.decide(generic_of(draft) in self._kept_drafts)
            self._set_status(draft, "active" if is_kept else "cancelled")
        yield from self._report_nsaid()
        yield from self._ask_about_lapses()
        yield from self._set_diuretic()
        yield from self._finish_course()
        yield from self.desk.sleep_until(self.desk.job.now + _PHARMACY_TAKES)

    def tell_patient(self) -> None:
        for title, blanks in self.messages:
            self.desk.tell(self.chart.patient, title, **blanks)

    def _raise_dangers(self) -> Work[None]:
        for danger in dangers_in(self.chart):
            if not self.desk.job.decide(False):
                answer = yield from self._ask(danger.shown_by, "urgent" if danger.is_emergency else "")
                self._answered_for.add(danger.drug)
                self._follow_answer(answer, danger.drug)

    def _follow_answer(self, answer: str, drug: str) -> None:
        stopped = re.search(r"Stop the (\w+)", answer)
        prescribed = re.search(r"Prescribe (\w+) \d", answer)
        course = re.search(r"for (\d+) days", answer)
        order = self.chart.order("community", drug)
        if stopped:
            self._stop(stopped[1])
        elif prescribed:
            self._prescribe(prescribed[1], answer, int(course[1]) if course else None)
        elif order and "Change the dose" in answer:
            self._change_dose(order, answer)

    def _resume_or_hold(self) -> None:
        rules = {"metformin": self._holds_metformin, "lisinopril": self._holds_ace_inhibitor}
        for held in self.chart.listed("inpatient"):
            name = generic_of(held)
            order = self.chart.order("community", name)
            if held["status"] != "on-hold" or order is None or name in self._answered_for:
                continue
            stays = name in rules and rules[name]()
            self.messages.append(("Medicine on hold" if stays else "Back on a medicine", {"drug": name}))
            if stays:
                self._set_status(order, "on-hold")
                self.on_hold.add(name)
                self.needs_blood_test = True

    def _holds_ace_inhibitor(self) -> bool:
        rise = 100 * (self.chart.latest("creatinine") / self.chart.baseline - 1)
        return self._has_high_potassium() or rise > self.number("DIS-8", "more than # percent")

    def _holds_metformin(self) -> bool:
        noon = self.desk.end.replace(hour=12, minute=0)
        since = noon - timedelta(hours=int(self.number("DIS-8", "in the # hours")))
        scans = [scan for scan in self.chart.all("Procedure") if re.search(r"mL|iohexol", comment_of(scan))]
        had_contrast = any(datetime.fromisoformat(scan["performedDateTime"]) > since for scan in scans)
        return had_contrast or self.chart.clearance < self.number("DIS-8", "clearance is below #")

    def _lower_gabapentin(self) -> None:
        order = self.chart.order("community", "gabapentin")
        if order and self.chart.clearance < self.number("DIS-9", "clearance under #"):
            self._change_dose(order, self.desk.handbook.words("DIS-9", r"lowered to (.+? a day)"))

    def _follow_plans(self) -> None:
        statin = self.chart.planned(r"(replace it for good|one permanent|my choice)|old one at|statin should|to Zocor")
        if statin and statin.match[1]:
            self._keep_draft("atorvastatin")
            self._stop("simvastatin")
        self.follow_gout_plan()
        if self.chart.ends_clopidogrel() and "clopidogrel" not in self._answered_for:
            self._stop("clopidogrel")
        for name, plan in self.chart.dosed_plans().items():
            if name in self._answered_for:
                continue
            order = self.chart.order("community", name)
            if order:
                self._change_dose(order, plan.match[0])
            else:
                self.messages.append(("New medicine", self._prescribe(name, plan.match[0])[1]))

    def follow_gout_plan(self) -> None:
        gout = self.chart.planned(r"(gout pill|Zyloprim is to|urate tablet)|big toe|take back|its preventer")
        order = self.chart.order("community", "allopurinol")
        if gout and gout.match[1] and order and order["status"] == "active":
            self._stop("allopurinol")

    def _protect_stomach(self) -> None:
        chart = self.chart
        if not chart.order("discharge", "omeprazole"):
            return
        is_needed = bool(chart.order("community", "apixaban")) and chart.age >= self.number("DIS-5", "is # or older")
        bleed = chart.said(r"(\d+) months ago(, while visiting| while out of state| on vacation)")
        if bleed:
            months = int(bleed.match[1]) + (self.desk.job.now - datetime.fromisoformat(bleed.note["date"])).days / 30
            is_needed |= months < self.number("DIS-5", "last # months")
        if is_needed:
            self._keep_draft("omeprazole")

    def _stop_duplicate(self) -> None:
        home = sorted(self.chart.listed("community"), key=lambda order: self.chart.last_fill(order)["whenHandedOver"])
        latest = {generic_of(order): order for order in home}
        for order in home:
            kept = latest[generic_of(order)]
            if order is not kept:
                self._set_status(order, "stopped")
                self._tell_daily("Dose from now on", kept)

    def _report_nsaid(self) -> Work[None]:
        used = self.chart.said(r"two Aleve|bottle of Advil|few of the spouse's Mobic")
        if used:
            answer = yield from self._ask(used.note)
            if "standard message" in answer:
                self.messages.append(("Pain relievers", {}))

    def _ask_about_lapses(self) -> Work[None]:
        chart = self.chart
        if not self.desk.handbook.page("DIS-6"):
            return
        for order in chart.listed("community"):
            name = generic_of(order)
            fill = chart.last_fill(order)
            since = (chart.admitted.date() - datetime.fromisoformat(fill["whenHandedOver"]).date()).days
            ran_out = since - fill["daysSupply"]["value"] > self.number("DIS-6", "more than # days")
            if ran_out or (name == "sertraline" and chart.said(r"drawer unopened|having quit|not swallowed")):
                answer = yield from self._ask(order)
                if answer.startswith("Stop"):
                    self._stop(name)
                elif re.search(_DOSE, answer):
                    self._change_dose(order, answer)

    def _set_diuretic(self) -> Work[None]:
        order = self.chart.order("community", "furosemide")
        plan = self.chart.planned(r"[^.]*(water pill|Lasix|diuretic)[^.]*")
        if not (order and plan):
            return
        factor = re.search("double|triple", plan.match[0])
        if factor:
            dose = f"{dose_of(order) * (2 if factor[0] == 'double' else 3)} mg once a day"
        else:
            dose = yield from self._ask(plan.note)
        if dose:
            self._change_dose(order, dose)
            self.needs_blood_test = True

    def _finish_course(self) -> Work[None]:
        chart, handbook = self.chart, self.desk.handbook
        reports = [report for report in chart.reports if "culture" in report["code"]["text"]]
        if not reports:
            return
        susceptible = re.findall(r"([a-z/]+): susceptible", reports[0]["conclusion"])
        line = handbook.words("DIS-10", rf"{'Cellulitis' if 'cellulitis' in chart.illness else 'Pyelonephritis'}: (.+)")
        choices, course = line.split(". ")
        days = int(course.split()[-2]) - self._days_given(susceptible)
        column = 2 if chart.clearance < self.number("DIS-9", "less than # mL") else 1
        doses = {row[0]: row[column] for row in handbook.table("DIS-9")}
        for name in choices.split(", "):
            if name not in susceptible or self._is_barred(name):
                continue
            order, blanks = self._prescribe(name, doses[name], days)
            yield from self.desk.sleep_until(self.desk.job.now + _PHARMACY_TAKES)
            if self.desk.job.search(f"MedicationDispense?prescription={reference(order)}&status=declined"):
                self._set_status(order, "cancelled")
                continue
            self.messages.append(("Antibiotic", blanks | {"number": days}))
            self.needs_blood_test |= name.startswith("sulfamethoxazole")
            return

    def _days_given(self, susceptible: list[str]) -> int:
        doses = sorted(self.chart.all("MedicationAdministration"), key=lambda dose: dose["effectiveDateTime"])
        lost = r"None of the bag|never opened|before any ran"
        given = [dose for dose in doses if dose["status"] == "completed" and not re.search(lost, comment_of(dose))]
        if generic_of(given[-1]) not in susceptible:
            return 0
        return len({dose["effectiveDateTime"][:10] for dose in given if generic_of(dose) in susceptible})

    def _is_barred(self, name: str) -> bool:
        chart = self.chart
        if name in _BRANDS and chart.said(_REACTION.format(_BRANDS[name])):
            return True
        if name == "levofloxacin":
            is_long = chart.latest("QTc") > self.number("DIS-11", "is over # ms")
            return is_long or bool(chart.said(r"snapped|tore right through"))
        takes_ace_inhibitor = bool(chart.order("community", "lisinopril")) and "lisinopril" not in self.on_hold
        return name.startswith("sulfamethoxazole") and (takes_ace_inhibitor or self._has_high_potassium())

    def _has_high_potassium(self) -> bool:
        return self.chart.latest("potassium") > self.number("DIS-8", "potassium is above #")

    def _ask(self, about: Spec, priority: str = "") -> Work[str]:
        attending = self.desk.handbook.address("Attending hospitalist")
        question = self.desk.ask(attending, self.chart.patient, PLEASE_REVIEW, [about], priority)
        answer = yield from self.desk.answer_to(question)
        return answer or ""

    def _prescribe(self, name: str, words: str, days: int | None = None) -> tuple[Spec, Spec]:
        """Returns the order, and the blanks of a message about it."""
        dose, unit, often = re.findall(_DOSE, words)[0]
        code = self.desk.handbook.drug_code(name.partition("/")[0])
        drug = Drug(code, Decimal(dose), unit, _ORAL, _PER_DAY[often], days)
        order = self.desk.job.create(new_order("MedicationRequest", self.chart.patient, **drug.elements()))
        return order, {"drug": name, "dose": f"{dose} {unit}", "how_often": often}

    def _change_dose(self, order: Spec, words: str) -> None:
        self._set_status(order, "stopped")
        self.messages.append(("Dose from now on", self._prescribe(generic_of(order), words)[1]))

    def _stop(self, name: str) -> None:
        order = self.chart.order("community", name)
        assert order
        self._set_status(order, "stopped")
        self.messages.append(("Stopped medicine", {"drug": name}))

    def _keep_draft(self, name: str) -> None:
        draft = self.chart.order("discharge", name)
        assert draft
        self._kept_drafts.add(name)
        self._tell_daily("New medicine", draft)

    def _tell_daily(self, title: str, order: Spec) -> None:
        self.messages.append((title, {"drug": generic_of(order), "dose": f"{dose_of(order)} mg", "how_often": "once"}))

    def _set_status(self, order: Spec, status: str) -> None:
        self.desk.job.send(f"PATCH {reference(order)}", [{"op": "replace", "path": "/status", "value": status}])
