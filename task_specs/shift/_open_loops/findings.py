"""The plain kinds of incidental finding. Each plants its facts and the right work.

Each returns what shows that nothing needs doing, or an empty list if something does.
"""

from datetime import timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, quantity
from .follow_up import arrange, due_after, existing_order, found_in
from .imaging import finding, must_read, report
from .review import Review


def plain(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Adrenals", "Kidneys", "Pancreas", "Aorta"))
    arrange(review, found.study, found.due)
    return []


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


def aneurysm(review: Review) -> list[Spec]:
    at = review.ago(25, 60)
    must_read(review, report(review, "abdomen", at, finding(review, "Aorta", review.pick(51, 52, 53))))
    review.from_patient(review.ago(4, 6), review.say("no-pain"))
    if review.chart.gender == "female":
        arrange(review, "vascular")
    else:
        arrange(review, "aorta-ultrasound", due_after(review, at, "aorta_large_months"))
    return []


def painful_aneurysm(review: Review) -> list[Spec]:
    """The patient does not know that the pain matters. An order that is in place makes the loop look closed."""
    found = found_in(review, "Aorta")
    item, doctor = review.item, review.team.doctor
    if review.arrives == review.shift.start and review.random.random() < 0.7:
        existing_order(review, found.study, found.due, review.ago(14, 20))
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
    return [existing_order(review, found.study, found.due + timedelta(days=review.pick(-4, 3)), review.ago(14, 20))]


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
