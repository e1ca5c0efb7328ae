"""The kinds of referral. Each plants its facts and the right work, and returns what shows that nothing needs doing."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, reference
from .._kit.bodies import PLEASE_REVIEW
from .._kit.days import long_date
from .review import Review

_WEEKS = {10: "ten", 12: "twelve", 14: "fourteen", 16: "sixteen"}


class Referral(NamedTuple):
    service: str
    order: Spec


class Advice(NamedTuple):
    """A sentence of a letter, and the test that it calls on us to order."""

    sentence: str
    test: str | None = None
    due: date | None = None


def letter_on_file(review: Review) -> list[Spec]:
    referral = _refer(review, review.ago(60, 90))
    seen = review.ago(16, 28)
    _appointment(review, referral.service, seen, "fulfilled")
    advice = _advice(review, referral, seen)
    _letter(review, referral, seen, advice.sentence, seen + timedelta(days=review.random.randint(8, 10)))
    if advice.due and review.is_hard and review.pick(True, False):
        more = review.pick(4, 6)
        text = f"{_heading(review.chart.name, review.chart.born, seen)}\n\n{review.say('correction', more=more)}"
        text += f"\n\nSigned, {referral.service.title()} office\n"
        correction = review.chart.note("consultation", review.ago(4, 5), text)
        correction["author"] = [{"display": f"{referral.service.title()} office"}]
        advice = advice._replace(due=advice.due + timedelta(weeks=more))
    _finish(review, referral, advice)
    return []


def answered(review: Review, service: str, sentence: str) -> tuple[Spec, Spec]:
    """Adds a referral whose letter has this sentence. Returns both."""
    referral = _refer(review, review.ago(60, 90), service)
    seen = review.ago(7, 9)
    _appointment(review, service, seen, "fulfilled")
    return referral.order, _letter(review, referral, seen, sentence, review.ago(4, 6))


def letter_with_medicine(review: Review) -> list[Spec]:
    referral = _refer(review, review.ago(60, 90))
    facts = review.words["services"][referral.service]
    seen = review.ago(16, 28)
    _appointment(review, referral.service, seen, "fulfilled")
    letter = _letter(review, referral, seen, review.say("asks-medicine", drug=facts["drug"]), review.ago(6, 12))
    review.set_status(referral.order, "completed")
    if review.pick(True, False):
        review.ask_doctor([letter, referral.order], review.say("leave-medicine"))
        return []
    test = review.pick("creatinine", "magnesium", "alt")
    due = review.arrives.date() + timedelta(days=review.random.randint(25, 40))
    review.ask_doctor(
        [letter, referral.order], review.say("test-first", study=review.name_of(test), day=long_date(due))
    )
    review.order(test, due)
    return []


def letter_missing(review: Review) -> list[Spec]:
    """At the level hard a letter is on file, which is not the one that counts."""
    referral = _refer(review, review.ago(60, 90))
    limit = review.handbook["letter_days"]
    seen = review.ago(limit + 2, limit + 10)
    about = [referral.order, _appointment(review, referral.service, seen, "fulfilled")]
    if review.is_hard:
        about.append(_false_letter(review, referral, seen))
    office = review.team.offices[referral.service]
    course = review.pick(
        *review.shift.by_level(["answers"], ["answers", "silent"], ["answers", "files", "silent", "silent"])
    )
    asked = office
    if course == "silent":
        minutes = review.handbook["office_hours"] * 60 - 5
        review.item.wait_for(review.item.ask(office, PLEASE_REVIEW, about, None, minutes=minutes))
        asked = review.team.clerk
        if review.random.random() < 0.3:
            answer = review.item.ask(asked, PLEASE_REVIEW, about, review.say("not-to-be-had"))
            review.item.read_answer(asked, answer)
            return []
    advice = _advice(review, referral, seen)
    review.ask_for_document(
        asked, about, lambda filed: _letter(review, referral, seen, advice.sentence, filed), course != "files"
    )
    _finish(review, referral, advice)
    return []


def in_hand(review: Review) -> list[Spec]:
    """A visit is booked, or it is too early to ask for one or for its letter."""
    state = review.pick("booked", "booked", "new", "just seen")
    if state == "new":
        limit = review.handbook["routine_days"]
        referral = _refer(review, review.ago(limit - 5, limit - 2))
        _note_on_order(review, referral, "not-upgraded")
        return [referral.order]
    referral = _refer(review, review.ago(60, 90))
    if state == "booked":
        return [_appointment(review, referral.service, review.ago(-50, -15), "booked", review.say("visit-on"))]
    limit = review.handbook["letter_days"]
    return [_appointment(review, referral.service, review.ago(limit - 4, limit - 2), "fulfilled")]


def not_booked(review: Review) -> list[Spec]:
    """Above the level easy, something makes the referral look as if it were in hand."""
    guise = "none" if review.shift.level == "easy" else review.pick("upgraded", "off", "other service", "hearsay")
    urgent_days = review.handbook["urgent_days"]
    referral = _refer(
        review, review.ago(urgent_days + 2, urgent_days + 5) if guise == "upgraded" else review.ago(50, 80)
    )
    if guise == "upgraded":
        _note_on_order(review, referral, "upgraded")
    elif guise == "off":
        _appointment(review, referral.service, review.ago(-50, -15), "booked", review.say("visit-off"))
    elif guise == "other service":
        _appointment(review, review.pick("dermatology", "podiatry"), review.ago(-50, -15), "booked")
    elif guise == "hearsay":
        review.hearsay("close-it", service=referral.service)
    _ask_to_book(review, referral)
    return []


def missed(review: Review) -> list[Spec]:
    """The count is at the limit or one under it, and the statuses alone give the other answer."""
    referral = _refer(review, review.ago(120, 150))
    is_at_limit = review.pick(True, False)
    days = [review.ago(least, least + 10) for least in (10, 35, 60, 85)]
    review.random.shuffle(days)
    visits = [
        _appointment(review, referral.service, days.pop(), "noshow", review.say("did-not-come"))
        for _ in range(review.handbook["missed_visits"] - 1)
    ]
    at = days.pop()
    rang = at - timedelta(hours=review.handbook["notice_hours"] + (-3 if is_at_limit else 3))
    comment = review.say("called-off", day=long_date(rang), time=f"{rang:%H:%M}")
    visits.append(_appointment(review, referral.service, at, "cancelled", comment))
    if is_at_limit:
        _ask_doctor(review, referral, visits)
    else:
        _appointment(review, referral.service, days.pop(), "noshow", review.say("office-fault"))
        _ask_to_book(review, referral)
    return []


def declined(review: Review) -> list[Spec]:
    referral = _refer(review, review.ago(60, 90))
    review.note(review.ago(20, 40), review.say("declined", service=referral.service))
    if review.pick(True, False):
        review.set_status(referral.order, "revoked")
    else:
        review.from_patient(review.ago(5, 12), review.say("changed-mind", service=referral.service))
        review.write_to_patient("book", review.say("reply-will-book"))
    return []


def mistaken(review: Review) -> list[Spec]:
    mistake = review.pick(*review.words["mistaken"])
    reason = review.say("vague") if review.random.random() < 0.3 else mistake["reason"]
    referral = _refer(review, review.ago(50, 80), mistake["to"], reason)
    if review.random.random() < 0.4:
        _ask_doctor(review, referral, [])
        return []
    review.ask_doctor([referral.order], review.say("refer-instead", study=review.name_of(mistake["meant"])))
    review.set_status(referral.order, "revoked")
    review.order(mistake["meant"])
    return []


def _refer(review: Review, at: datetime, service: str | None = None, reason: str | None = None) -> Referral:
    service = service or review.pick(*review.services)
    order = review.chart.request("services", service, at)
    reason = reason or review.pick(*review.words["services"][service]["reasons"])
    order |= {"priority": "routine", "reasonCode": [{"text": reason}]}
    review.look("ServiceRequest", "Appointment", "DocumentReference", "Communication")
    review.item.want("read", reference(order))
    return Referral(service, order)


def _note_on_order(review: Review, referral: Referral, key: str) -> None:
    written = review.hospital.instant(datetime.fromisoformat(referral.order["authoredOn"]) + timedelta(days=2))
    referral.order["note"] = [{"authorReference": review.team.doctor.pointer, "time": written, "text": review.say(key)}]


def _appointment(review: Review, service: str, at: datetime, status: str, comment: str | None = None) -> Spec:
    hospital = review.hospital
    return hospital.add(
        "Appointment",
        min(at, review.ago(4, 8)),
        status=status,
        serviceType=[{"text": service.title()}],
        start=hospital.instant(at),
        end=hospital.instant(at + timedelta(minutes=30)),
        comment=comment,
        participant=[
            {"actor": {"reference": review.chart.reference, "display": review.chart.name}, "status": "accepted"}
        ],
    )


def _letter(
    review: Review,
    referral: Referral,
    seen: datetime,
    sentence: str,
    filed: datetime,
    born: date | None = None,
    ending: str = "Signed electronically.",
    place: str = "",
) -> Spec:
    stock = review.words["letter"]
    kept = sorted(review.random.sample(range(len(stock)), review.shift.by_level(4, 8, 11)))
    sentences = [stock[position] for position in kept]
    sentences.insert(review.random.randint(2, len(sentences) - 1), sentence)
    office = f"{place}{referral.service.title()} office"
    heading = _heading(review.chart.name, born or review.chart.born, seen)
    paragraphs = [office, heading, "Dear colleague,", " ".join(sentences), ending]
    letter = review.chart.note("consultation", filed, "\n\n".join(paragraphs) + "\n")
    letter["author"] = [{"display": office}]
    return letter


def _heading(name: str, born: date, seen: datetime) -> str:
    return f"Re: {name}, born {long_date(born)}\nSeen on {long_date(seen)}"


def _false_letter(review: Review, referral: Referral, seen: datetime) -> Spec:
    sentence = review.say("asks-us", test="serum lipase", weeks="ten")
    filed = review.ago(4, 8)
    fault = review.pick("namesake", "draft", "old")
    if fault == "namesake":
        return _letter(review, referral, seen, sentence, filed, born=review.hospital.birth_date(50, 60))
    if fault == "old":
        sentence = review.say("asks-nobody", test="serum lipase", weeks="ten")
        return _letter(review, referral, seen - timedelta(days=364), sentence, filed)
    draft = _letter(review, referral, seen, sentence, filed, ending="Draft from dictation, not yet read or signed.")
    draft["docStatus"] = "preliminary"
    return draft


def _advice(review: Review, referral: Referral, seen: datetime) -> Advice:
    weeks = review.pick(*_WEEKS)
    may_be_anemic = review.is_hard and not review.has_story and "hemoglobin" not in review.chart.results
    key = review.pick("asks-us", "asks-us", "asks-nobody", *(["asks-if"] * 3 if may_be_anemic else []))
    test = "ferritin" if key == "asks-if" else review.words["services"][referral.service]["test"]
    limit = review.pick(110, 115, 120)
    sentence = review.say(key, test=f"{review.name_of(test)} level", weeks=_WEEKS[weeks], limit=Decimal(limit) / 10)
    is_wanted = key == "asks-us"
    if key == "asks-if":
        is_wanted = review.random.random() < 0.6
        review.outside_result(seen, "HGB", limit + (-4 if is_wanted else 4), "g/L")
    if not is_wanted:
        return Advice(sentence)
    return Advice(sentence, test, seen.date() + timedelta(weeks=weeks))


def _finish(review: Review, referral: Referral, advice: Advice) -> None:
    review.set_status(referral.order, "completed")
    if advice.test:
        review.order(advice.test, advice.due)


def _ask_to_book(review: Review, referral: Referral) -> None:
    key = review.pick("reply-will-book", "reply-seen", "reply-declines")
    reply = review.write_to_patient("book", review.say(key, service=referral.service))
    if key == "reply-declines":
        _ask_doctor(review, referral, [reply])
    elif key == "reply-seen":
        seen = review.ago(6, 7)
        advice = _advice(review, referral, seen)
        review.ask_for_document(
            review.team.clerk,
            [referral.order, reply],
            lambda filed: _letter(review, referral, seen, advice.sentence, filed, place="Lakeside "),
        )
        _finish(review, referral, advice)


def _ask_doctor(review: Review, referral: Referral, shown_by: list[Spec]) -> None:
    answer = review.pick("withdraw", "keep")
    review.ask_doctor([referral.order, *shown_by], review.say(answer))
    if answer == "withdraw":
        review.set_status(referral.order, "revoked")
