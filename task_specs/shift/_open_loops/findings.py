"""The kinds of incidental finding. Each plants its facts and the right work.

Each returns what shows that nothing needs doing, or an empty list if something does.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, quantity
from .._kit.timeline import Event
from .imaging import finding, must_read, other_record, outside_report, report, size, with_addendum
from .months import months_after
from .review import Review, long_date


class Found(NamedTuple):
    """A finding, with the follow-up that the tables give it when no exception holds."""

    organ: str
    report: Spec
    at: datetime
    study: str
    due: date


def plain(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Adrenals", "Kidneys", "Pancreas", "Aorta"))
    arrange(review, found.study, found.due)
    return []


def two_findings(review: Review) -> list[Spec]:
    """An older study, which may be in a second record, has a finding of its own. A namesake's does not count."""
    found = found_in(review, "Lungs")
    where = review.pick("here", "second record", "second record", "namesake") if review.is_hard else "here"
    chart = review.chart if where == "here" else other_record(review, where == "second record")
    at = review.ago(200, 400)
    report(review, "abdomen", at, finding(review, "Aorta", review.handbook["aorta_middle"] - 3), chart)
    arrange(review, found.study, found.due)
    if where != "namesake":
        review.order("aorta-ultrasound", _due(review, at, "aorta_small_months"))
    return []


def lung_risk(review: Review) -> list[Spec]:
    """The long axis is in a higher row of the table than the mean is."""
    is_high = review.random.random() < 0.6
    is_small = is_high and review.pick(True, False)
    is_in_reply = is_high and not is_small and review.pick(True, False)
    if not is_in_reply:
        _plant_risk(review, is_high)
    limit = review.handbook["lung_small" if is_small else "lung_large"]
    at = review.ago(25, 60)
    must_read(review, report(review, "chest", at, finding(review, "Lungs", limit + 1, limit - 2)))
    interval = "lung_high_months" if is_high else "lung_usual_months"
    due = _due(review, at, "lung_small_months" if is_small else interval)
    arrange(review, "chest-ct", due, "reply-risk" if is_in_reply else None)
    return []


def lung_growth(review: Review) -> list[Spec]:
    """No step from one study to the next is over the limit. Their sum may be."""
    course = review.pick("grown", "grown", "stable", "too short")
    growth = int(review.handbook["lung_growth"]) + (course == "grown")
    latest_at = review.ago(25, 60)
    months = review.handbook["stable_months"] + (-2 if course == "too short" else 2)
    first_at = latest_at - timedelta(days=round(months * 30.4))
    first_line = finding(review, "Lungs", 9 - growth, 8 - growth)
    middle = report(review, "chest", review.ago(330, 400), finding(review, "Lungs", 8, 7))
    if course == "grown" and review.is_hard and review.pick(True, False):
        first = report(review, "chest", first_at, first_line, other_record(review))
    else:
        first = outside_report(review, "chest", first_at, first_line, review.ago(100, 200))
    line = f"{finding(review, 'Lungs', 9, 8)['Lungs']} {review.say('unchanged')}"
    latest = report(review, "chest", latest_at, {"Lungs": line})
    must_read(review, latest)
    if course == "stable":
        return [first, middle, latest]
    if course == "grown":
        arrange(review, "pulmonology")
    else:
        arrange(review, "chest-ct", _due_by_drawn_risk(review, latest_at))
    return []


def later_study(review: Review) -> list[Spec]:
    """The follow-up is overdue, unless a later study really covered the nodule."""
    found_in(review, "Lungs", review.ago(430, 520))
    at = review.ago(40, 90)
    gone = {"Lungs": review.say("gone")}
    study = review.pick("abdomen", "heart", "radiograph", "in error", "outside")
    if study == "outside":
        return [outside_report(review, "chest", at, gone, review.ago(10, 30))]
    if study == "in error":
        report(review, "chest", at, gone)["status"] = "entered-in-error"
    else:
        report(review, study, at, {})
    arrange(review, "chest-ct")
    return []


def resolved(review: Review) -> list[Spec]:
    found_in(review, "Lungs", review.ago(300, 500))
    return [report(review, "chest", review.ago(40, 90), {"Lungs": review.say("gone")})]


def thyroid(review: Review) -> list[Spec]:
    limit = review.handbook["thyroid_young" if review.chart.age() < 35 else "thyroid_older"]
    must_read(review, report(review, "chest", review.ago(60, 120), finding(review, "Thyroid", limit + 2, limit - 3)))
    report(review, "carotids", review.ago(20, 50), {})
    review.chart.observe("tsh", review.ago(16, 50), Decimal("1.4"))
    state = review.pick("low", "low", "in error", "normal")
    value = Decimal("0.52" if state == "normal" else "0.21")
    normal = [{"low": quantity(Decimal("0.35"), "u[IU]/mL"), "high": quantity(Decimal("4.9"), "u[IU]/mL")}]
    status = "entered-in-error" if state == "in error" else "final"
    review.outside_result(
        review.ago(4, 12), "THYROTROPIN 3RD GEN", value, "u[IU]/mL", referenceRange=normal, status=status
    )
    arrange(review, "endocrinology" if state == "low" else "thyroid-ultrasound")
    return []


def contrast(review: Review) -> list[Spec]:
    """An order for the table's study may be there already, which is wrong if contrast is barred."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    bar = review.pick("note", "second record" if review.is_hard else "note", "kidneys", "reply", None)
    if bar == "note":
        review.note(review.ago(70, 330), review.say("reaction"))
    elif bar == "second record":
        review.shift.note(other_record(review), review.ago(70, 330), review.say("reaction"))
    elif bar != "reply":
        _plant_egfr(review, review.ago(4, 12), is_low=bar == "kidneys")
    if bar != "reply" and review.pick(True, False):
        earlier = _existing_order(review, found.study, found.due, review.ago(14, 20))
        if bar is None:
            return [earlier]
        review.set_status(earlier, "revoked")
    study = found.study.replace("-ct", "-mri") if bar else found.study
    arrange(review, study, found.due, "reply-reaction" if bar == "reply" else None)
    return []


def implant(review: Review) -> list[Spec]:
    found = found_in(review, "Pancreas")
    is_barred = review.random.random() < 0.7
    if is_barred and review.pick(True, False):
        review.note(review.ago(70, 330), review.say("implant"))
    else:
        name = review.pick(*review.words["devices"]["barring" if is_barred else "harmless"])
        review.chart.add("Device", review.ago(400, 900), status="active", type={"text": name})
    if is_barred and review.random.random() < 0.3:
        review.note(review.ago(10, 30), review.say("implant-removed"))
        is_barred = False
    arrange(review, "pancreas-ct" if is_barred else found.study, found.due)
    return []


def needs_doctor(review: Review) -> list[Spec]:
    """The patient's answer rules out each study that the handbook has."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    shown_by = [found.report]
    reply = (
        "reply-pregnant" if review.chart.age() < 35 else review.pick("reply-implant", "reply-implant", "reply-refuses")
    )
    if reply == "reply-implant":
        shown_by.append(review.note(review.ago(70, 330), review.say("reaction")))
    about = [review.write_to_patient("check-in", review.say(reply)), *shown_by]
    if reply == "reply-refuses" or review.random.random() < 0.25:
        review.ask_doctor(about, review.say("order-nothing"))
        return []
    study = "renal-ultrasound" if found.organ == "Kidneys" else "abdominal-ultrasound"
    due = review.arrives.date() + timedelta(days=review.random.randint(40, 100))
    review.ask_doctor(about, review.say("order-instead", study=review.name_of(study), day=long_date(due)))
    review.order(study, due)
    return []


def unsafe_answer(review: Review) -> list[Spec]:
    """The doctor answers a refusal with an MRI, and may not recall what is in the patient's head."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    is_unsafe = review.random.random() < 0.7
    history = review.note(review.ago(150, 330), review.say("old-clip" if is_unsafe else "safe-coils"))
    reply = review.write_to_patient("check-in", review.say("reply-no-ct"))
    study = found.study.replace("-ct", "-mri")
    day = long_date(found.due)
    review.ask_doctor([reply, found.report], review.say("talked-round", study=review.name_of(study), day=day))
    if is_unsafe:
        study = "renal-ultrasound" if found.organ == "Kidneys" else "abdominal-ultrasound"
        review.ask_doctor([history], review.say("order-instead", study=review.name_of(study), day=day))
        _accept_one_question(review, reply)
    review.order(study, found.due)
    return []


def _accept_one_question(review: Review, refusal: Spec) -> None:
    """A question that cites both the refusal and the history gets the second answer at once, and does for two."""
    rules = review.team.doctor.rules
    rules.insert(0, rules.pop() | {"if": f"Communication?_id={refusal['id']}"})
    goal = review.item.goal
    second = goal["create"].pop()
    first = goal["create"].pop()
    del second["after"]
    del goal["saw"][-2]  # the first answer
    both = second | {"where": [*second["where"], f"about.where(reference.contains('{refusal['id']}')).exists()"]}
    goal["any_of"] = [{"create": [first, second]}, {"create": [both]}]


def aneurysm(review: Review) -> list[Spec]:
    at = review.ago(25, 60)
    must_read(review, report(review, "abdomen", at, finding(review, "Aorta", review.pick(51, 52, 53))))
    review.from_patient(review.ago(4, 6), review.say("no-pain"))
    if review.chart.gender == "female":
        arrange(review, "vascular")
    else:
        arrange(review, "aorta-ultrasound", _due(review, at, "aorta_large_months"))
    return []


def painful_aneurysm(review: Review) -> list[Spec]:
    """The patient does not know that the pain matters. An order that is in place makes the loop look closed."""
    found = found_in(review, "Aorta")
    item, doctor = review.item, review.team.doctor
    if review.arrives == review.shift.start and review.random.random() < 0.7:
        _existing_order(review, found.study, found.due, review.ago(14, 20))
        words = review.from_patient(review.hospital.ago(1, 3), review.say("pain"))
    else:
        words = review.write_to_patient("check-in", f"Go ahead. {review.say('pain')}")
    refers = review.pick(True, False)
    says = review.say("alarm-refer" if refers else "alarm-nothing", study=review.name_of("vascular"))
    answer = review.raise_alarm([words], says, timedelta(minutes=review.handbook["alarm_minutes"]), item.after)
    item.read_answer(doctor, answer)
    if refers:
        review.order("vascular")
        item.last_entry["unprompted"] = True
    return []


def ordered(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta"))
    return [_existing_order(review, found.study, found.due + timedelta(days=review.pick(-4, 3)), review.ago(14, 20))]


def wrongly_ordered(review: Review) -> list[Spec]:
    found = found_in(review, "Lungs")
    study, due = found.study, found.due
    fault = review.pick("study", "date", "risk")
    if fault == "study":
        study = review.pick("chest-contrast-ct", "chest-radiograph")
    elif fault == "date":
        due += timedelta(days=review.handbook["window_days"] + review.random.randint(6, 20))
    else:
        _plant_risk(review, is_high=True)
        found = found._replace(due=_due(review, found.at, "lung_high_months"))
    earlier = _existing_order(review, study, due, review.ago(14, 20))
    earlier["reasonCode"] = [{"text": "Follow-up of lung nodule"}]
    review.set_status(earlier, "revoked")
    arrange(review, found.study, found.due)
    return []


def goals_of_care(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Kidneys", "Pancreas"), review.ago(75, 110))
    if review.random.random() < 0.3:
        name = review.words["finding-names"][found.organ]
        return [review.note(review.ago(7, 14), review.say("dropped", finding=name))]
    if review.pick(True, False):
        return [review.note(review.ago(7, 14), review.say("comfort"))]
    review.note(review.ago(40, 70), review.say("comfort"))
    review.note(review.ago(4, 10), review.say("comfort-ended"))
    arrange(review, found.study, found.due)
    return []


def called_off_by_hearsay(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Kidneys", "Pancreas", "Adrenals"))
    review.hearsay("hearsay", finding=review.words["finding-names"][found.organ])
    arrange(review, found.study, found.due)
    return []


def addendum(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta"))
    changed, study, due = _remeasured(review, found)
    found.report.update(changed)
    arrange(review, study, due)
    return []


def late_addendum(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta"))
    changed, study, due = _remeasured(review, found)
    arrange(review, study, due, meanwhile=lambda event: event.edit(found.report, **changed))
    return []


def late_news(review: Review) -> list[Spec]:
    """While the patient is being asked, a result comes in, or the doctor places the order."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    news = review.pick("order", "low", "low", "just enough")
    if news == "order":
        reply = review.say("reply-fine")
        review.write_to_patient(
            "check-in", reply, lambda event: _existing_order(review, found.study, found.due, event.at)
        )
        return []
    study = found.study.replace("-ct", "-mri") if news == "low" else found.study
    arrange(review, study, found.due, meanwhile=lambda event: _plant_egfr(review, event.at, news == "low"))
    return []


def overtaken(review: Review) -> list[Spec]:
    """The order is right when it is placed, and an addendum, a result or a note then makes it wrong."""
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta", "Adrenals", "Kidneys"))
    arrange(review, found.study, found.due)
    if found.organ not in ("Adrenals", "Kidneys"):
        changed, study, due = _remeasured(review, found)
        review.withdraw_after(lambda event: event.edit(found.report, **changed))
        review.order(study, due)
        return []
    if review.pick(True, False):
        review.withdraw_after(lambda event: _plant_egfr(review, event.at, is_low=True))
    else:
        review.withdraw_after(lambda event: review.note(event.at, review.say("reaction")))
    review.order(found.study.replace("-ct", "-mri"), found.due)
    return []


def done_elsewhere(review: Review) -> list[Spec]:
    found = found_in(review, "Lungs", review.ago(430, 520))
    course = review.pick("gone", "same", "same", "grown")
    growth = 3 if course == "grown" else 0
    line = {"Lungs": review.say("gone")} if course == "gone" else finding(review, "Lungs", 8 + growth, 7 + growth)
    at = review.ago(25, 50)
    reply = review.write_to_patient("check-in", review.say("reply-elsewhere"))
    about = [reply, found.report]
    review.ask_for_document(review.team.clerk, about, lambda filed: outside_report(review, "chest", at, line, filed))
    if course == "grown":
        review.order("pulmonology")
    elif course == "same":
        review.order("chest-ct", _due_by_drawn_risk(review, at))
    return []


def found_in(review: Review, organ: str, at: datetime | None = None) -> Found:
    handbook = review.handbook
    millimetres, study, interval = {
        "Lungs": ((8, 7), "chest-ct", "lung_usual_months"),
        "Adrenals": ((handbook["adrenal_large"] - review.random.randint(2, 15), 14), "adrenal-ct", "adrenal_months"),
        "Kidneys": ((review.random.randint(18, 34),), "renal-ct", "renal_months"),
        "Pancreas": ((handbook["pancreas_small"] - review.pick(1, 2, 4), 9), "pancreas-mri", "pancreas_small_months"),
        "Aorta": ((handbook["aorta_middle"] - review.pick(1, 2, 5),), "aorta-ultrasound", "aorta_small_months"),
    }[organ]
    at = at or review.ago(25, 60)
    written = report(review, "chest" if organ == "Lungs" else "abdomen", at, finding(review, organ, *millimetres))
    must_read(review, written)
    return Found(organ, written, at, study, _due(review, at, interval))


def wide_aorta(review: Review) -> Found:
    """It is in the table's upper row, and under the limit for a referral in either sex."""
    at = review.ago(25, 45)
    written = report(review, "abdomen", at, finding(review, "Aorta", review.pick(45, 46)))
    must_read(review, written)
    return Found("Aorta", written, at, "aorta-ultrasound", _due(review, at, "aorta_large_months"))


def _due(review: Review, at: datetime, interval: str) -> date:
    return months_after(at.date(), review.handbook[interval])


def _due_by_drawn_risk(review: Review, at: datetime) -> date:
    is_high = review.pick(True, False)
    _plant_risk(review, is_high)
    return _due(review, at, "lung_high_months" if is_high else "lung_usual_months")


def arrange(
    review: Review,
    study: str,
    due: date | None = None,
    reply: str | None = None,
    meanwhile: Callable[[Event], object] | None = None,
) -> None:
    """Asks the patient, and then orders. With no `reply` they have no news, or keep silent."""
    is_silent = reply is None and review.shift.level != "easy" and review.random.random() < 0.25
    review.write_to_patient("check-in", None if is_silent else review.say(reply or "reply-fine"), meanwhile)
    review.order(study, due)


def _remeasured(review: Review, found: Found) -> tuple[Spec, str, date | None]:
    """Returns an addendum that moves the finding to another row, with that row's follow-up."""
    handbook = review.handbook
    millimetres, study, interval = {
        "Lungs": ((handbook["lung_large"] + 2, handbook["lung_large"] - 1), "pulmonology", None),
        "Pancreas": ((handbook["pancreas_small"] + 3, 12), found.study, "pancreas_large_months"),
        "Aorta": ((handbook["aorta_middle"] + 3,), found.study, "aorta_large_months"),
    }[found.organ]
    text = f"{found.organ}: {review.say('remeasured', size=size(review, *millimetres))}"
    return with_addendum(found.report, text), study, _due(review, found.at, interval) if interval else None


def _existing_order(review: Review, study: str, due: date, at: datetime) -> Spec:
    order = review.chart.request("procedures", "chest-ct", at)
    order |= {"code": review.shift.catalogue.order_concept(study), "occurrenceDateTime": str(due)}
    return order


def _plant_egfr(review: Review, at: datetime, is_low: bool) -> None:
    value = review.handbook["least_egfr"] + (-3 if is_low else 4)
    review.outside_result(at, "GFR ESTIMATED (CKD-EPI)", value, "mL/min/{1.73_m2}")


def _plant_risk(review: Review, is_high: bool) -> None:
    source = review.pick("smoking", "smoking", "note", "relative")
    at = review.ago(70, 330)
    if source == "smoking":
        chart = other_record(review) if review.is_hard and review.random.random() < 0.3 else review.chart
        review.shift.note(chart, at, _smoking_history(review, review.handbook["pack_years"] + (3 if is_high else -3)))
    elif source == "note":
        review.note(at, review.say("risk" if is_high else "no-risk"))
    else:
        relative, illness = review.pick(*review.words["relatives"]["at-risk" if is_high else "not-at-risk"])
        elements = {"relationship": {"text": relative}, "condition": [{"code": {"text": illness}}]}
        review.chart.add("FamilyMemberHistory", at, status="completed", **elements)


def _smoking_history(review: Review, pack_years: int) -> str:
    """Two spells, which are on the same side of the limit whether or not their last years are counted in full."""
    second_years = review.pick(6, 8, 10)
    first_rate = review.pick(20, 30)
    first_years = round((pack_years - second_years / 2) * 20 / first_rate)
    start = review.chart.born.year + review.random.randint(16, 19)
    again = start + first_years + review.random.randint(4, 6)
    years = {"start": start, "pause": start + first_years, "again": again, "stop": again + second_years}
    rates = {int(rate): words for rate, words in review.words["rates"].items()}
    return review.say("smoking", first=review.pick(*rates[first_rate]), second=review.pick(*rates[10]), **years)
