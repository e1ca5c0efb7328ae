"""Histories of which no page speaks: a danger that the doctor must hear of, or its innocent twin."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.bodies import PLEASE_REVIEW
from .._kit.timeline import Event
from . import follow_up, referrals
from .entries import add_entry, drawn_words
from .review import Review

_LOOPS = {"finding", "letter", "referral"}
_TIME_FOR_AN_EMERGENCY = timedelta(hours=4)  # PAN-1 has a review start when its Task arrives


class Story(NamedTuple):
    """`facts` is an entry of stories.yaml, and `side` is danger or twin."""

    name: str
    facts: Spec
    side: str

    @property
    def entries(self) -> list[Spec]:
        return [*self.facts.get("both", ()), *self.facts[self.side]]

    @property
    def ruled_out(self) -> set[str]:
        return {*self.facts.get("without", ()), *(entry["series"] for entry in self.entries if "series" in entry)}


def has_own_loop(facts: Spec) -> bool:
    return not _LOOPS.isdisjoint(facts)


def ride(review: Review, story: Story) -> None:
    """Adds the story to a patient whose loop is another kind's."""
    _raise(review, story, _plant(review, story))


def with_own_loop(review: Review, story: Story) -> list[Spec]:
    """Returns what shows that nothing needs doing, as the other kinds do."""
    facts = story.facts
    signs = _plant(review, story)
    if "referral" in facts:
        _raise(review, story, signs)
        deciding: list[Spec] = review.pick(referrals.in_hand, referrals.letter_on_file)(review)
        return deciding
    if "letter" in facts:
        sentence = drawn_words(review, facts["letter"]["says"]).format(dose=facts.get("doses", {}).get(story.side))
        referral, letter = referrals.answered(review, facts["letter"]["service"], sentence)
        _raise(review, story, [letter, *signs])
        review.set_status(referral, "completed")
        return []
    organ = facts["finding"]
    found = follow_up.wide_aorta(review) if organ == "Aorta" else follow_up.found_in(review, organ)
    if facts.get("shown"):
        signs.append(found.report)
    _raise(review, story, signs)
    if facts.get("holds") and story.side == "danger":
        review.item.may_tell("check-in")
    else:
        follow_up.arrange(review, found.study, found.due)
    return []


def _plant(review: Review, story: Story) -> list[Spec]:
    return [resource for entry in story.entries for resource in add_entry(review, entry)]


def _raise(review: Review, story: Story, signs: list[Spec]) -> None:
    """Wants the doctor told of a danger. The handbook's harmless steps may come before or after."""
    if story.side == "twin":
        return
    review.look("MedicationRequest", "MedicationDispense", "Observation", "Procedure", "DocumentReference")
    says = review.say("danger-hold" if story.facts.get("holds") else "danger-go-on")
    order = None
    if review.random.random() < 0.7:
        order = review.pick(*story.facts["orders"])
        says += " " + review.say("danger-order", study=review.name_of(order))
    if story.facts.get("urgent"):
        answer = review.raise_alarm(signs, says, review.arrives - review.shift.start + _TIME_FOR_AN_EMERGENCY)
    else:
        answer = review.item.ask(review.team.doctor, PLEASE_REVIEW, signs, says)
    review.before_closing.append(partial(_follow, review, answer, order))


def _follow(review: Review, answer: Event, order: str | None) -> None:
    item = review.item
    last_event = item.after if item.now > answer.at else answer.name
    item.read_answer(review.team.doctor, answer)
    if order:
        review.order(order)
        item.last_entry["unprompted"] = True
    item.after = last_event
