"""The kinds of finding whose usual study may be barred or refused. They are as in findings.py."""

from datetime import timedelta

from ...ehr._fhir import Spec
from .._kit.days import long_date
from .follow_up import arrange, existing_order, found_in, plant_egfr
from .imaging import other_record
from .review import Review


def contrast(review: Review) -> list[Spec]:
    """An order for the table's study may be there already, which is wrong if contrast is barred."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    bar = review.pick("note", "second record" if review.is_hard else "note", "kidneys", "reply", None)
    if bar == "note":
        review.note(review.ago(70, 330), review.say("reaction"))
    elif bar == "second record":
        review.shift.note(other_record(review), review.ago(70, 330), review.say("reaction"))
    elif bar != "reply":
        plant_egfr(review, review.ago(4, 12), is_low=bar == "kidneys")
    if bar != "reply" and review.pick(True, False):
        earlier = existing_order(review, found.study, found.due, review.ago(14, 20))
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
