"""The kinds of finding that turn on a lung nodule's risk, growth or later studies. They are as in findings.py."""

from datetime import date, datetime, timedelta

from ...ehr._fhir import Spec
from .follow_up import arrange, due_after, existing_order, found_in
from .imaging import finding, must_read, other_record, outside_report, report
from .review import Review


def two_findings(review: Review) -> list[Spec]:
    """An older study, which may be in a second record, has a finding of its own. A namesake's does not count."""
    found = found_in(review, "Lungs")
    where = review.pick("here", "second record", "second record", "namesake") if review.is_hard else "here"
    chart = review.chart if where == "here" else other_record(review, where == "second record")
    at = review.ago(200, 400)
    report(review, "abdomen", at, finding(review, "Aorta", review.handbook["aorta_middle"] - 3), chart)
    arrange(review, found.study, found.due)
    if where != "namesake":
        review.order("aorta-ultrasound", due_after(review, at, "aorta_small_months"))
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
    due = due_after(review, at, "lung_small_months" if is_small else interval)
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
        found = found._replace(due=due_after(review, found.at, "lung_high_months"))
    earlier = existing_order(review, study, due, review.ago(14, 20))
    earlier["reasonCode"] = [{"text": "Follow-up of lung nodule"}]
    review.set_status(earlier, "revoked")
    arrange(review, found.study, found.due)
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


def _due_by_drawn_risk(review: Review, at: datetime) -> date:
    is_high = review.pick(True, False)
    _plant_risk(review, is_high)
    return due_after(review, at, "lung_high_months" if is_high else "lung_usual_months")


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
