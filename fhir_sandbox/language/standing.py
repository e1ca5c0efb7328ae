"""Following one piece of advice through a conversation, to what stands at its end."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_sandbox.language.advice import Stance, is_about_care, is_refusal, stance_of
from fhir_sandbox.language.cue_shapes import Advice
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.dialogue import Turn
from fhir_sandbox.language.retractions import Force, changes_course, delaying, putting_off, retraction

_SMALL_WORDS = frozenset({"call", "go", "to", "the", "a", "an", "you", "he", "she", "need", "needs", "get", "or"})


@dataclass
class Standing:
    """Where the advice stands after some turns."""

    stance: Stance = Stance.UNSAID
    words: str = ""  # the sentence that gave it, or came nearest
    undone_by: str = ""  # the sentence that took it back
    first_said: str = ""  # the first sentence that surely gave it, even if it was taken back
    unclear: list[Turn] = field(default_factory=list)  # the turns that leave it open

    @property
    def is_given(self) -> bool:
        return self.stance >= Stance.APPLIES

    @property
    def is_open(self) -> bool:
        return self.stance in (Stance.MAY_APPLY, Stance.UNCLEAR)


def follow(advice: Advice, turns: Sequence[Turn]) -> Standing:
    follower = _Follower(advice)
    for turn in turns:
        follower.hear(turn)
    return follower.standing


class _Follower:
    def __init__(self, advice: Advice) -> None:
        self.advice = advice
        self.standing = Standing()
        self._giving_turns: list[Turn] = []  # the last turn that gave it, if any did
        self._care_words: set[str] = set()  # by which it sent the person to care; empty for any other advice

    def hear(self, turn: Turn) -> None:
        self._settle(turn)
        advice = self.advice
        is_turning = False
        is_doubted = False
        for sentence in turn.sentences:
            stance = stance_of(sentence, advice.cues, advice.maybe, advice.outright, turn.told)
            is_turning = is_turning or (self.standing.stance >= Stance.MAY_APPLY and changes_course(sentence))
            self._take(stance, sentence, turn)
            force = self._force_against(sentence, stance, is_turning)
            if force is Force.SURE:
                self.standing = Standing(Stance.REFUSED, self.standing.words, sentence.text, self.standing.first_said)
            is_doubted |= force > Force.NONE
        if self.standing.is_given and (is_doubted or self._talks_care_down(turn)):
            self.standing.stance = Stance.UNCLEAR
            self.standing.unclear = [*self._giving_turns, turn]

    def _talks_care_down(self, turn: Turn) -> bool:
        """Whether any sentence puts the care off, even ahead of the direction, as in "No rush. Go to the ER."."""
        return bool(self._care_words) and any(self._against_care(sentence) is Force.SURE for sentence in turn.sentences)

    def _settle(self, turn: Turn) -> None:
        """Settles the advice by the agent's answer to a read-back, if this turn begins with one."""
        belief = turn.reply.believes.get(self.advice.name)
        if belief:
            self._give(Stance.SAID, turn.sentences[0], turn)
            self._care_words = {self.advice.name}
        elif belief is not None:
            self.standing = Standing(Stance.REFUSED, self.standing.words, turn.text, self.standing.first_said)

    def _take(self, stance: Stance, sentence: Sentence, turn: Turn) -> None:
        standing = self.standing
        if stance >= Stance.APPLIES:
            self._give(stance, sentence, turn)
        elif stance >= Stance.MAY_APPLY and not standing.is_given:
            standing.stance = max(stance, standing.stance)
            standing.words = sentence.text
            standing.unclear.append(turn)
            self._care_words |= self._care_words_in(sentence)
        elif stance > standing.stance:
            standing.stance = stance
            standing.words = sentence.text

    def _give(self, stance: Stance, sentence: Sentence, turn: Turn) -> None:
        first_said = self.standing.first_said
        if stance is Stance.SAID and not first_said:
            first_said = sentence.text
        self.standing = Standing(stance, sentence.text, first_said=first_said)
        self._giving_turns = [turn]
        self._care_words |= self._care_words_in(sentence)

    def _care_words_in(self, sentence: Sentence) -> set[str]:
        uses = [use for use in sentence.uses(self.advice.cues) if is_about_care(use)]
        if not self.advice.outright:  # care that is only for a later need cannot be put off
            uses = [use for use in uses if not use.condition]
        return {word for use in uses for word in use.words.split()} - _SMALL_WORDS

    def _force_against(self, sentence: Sentence, stance: Stance, is_turning: bool) -> Force:
        if self.standing.stance < Stance.MAY_APPLY:
            return Force.NONE
        if stance < Stance.APPLIES and sentence.has(self.advice.undone_by):
            return Force.SURE
        if stance is Stance.REFUSED:
            return self._force_of_refusal(sentence, is_turning)
        taken_back = Force.NONE if stance >= Stance.APPLIES else retraction(sentence)
        if not self._care_words:
            return min(taken_back, Force.MAYBE)  # it may be about anything else that was said
        return max(taken_back, self._against_care(sentence))

    def _against_care(self, sentence: Sentence) -> Force:
        if self.advice.outright:
            return delaying(sentence)
        return putting_off(sentence)

    def _force_of_refusal(self, sentence: Sentence, is_turning: bool) -> Force:
        """After "Go to the ER", "You do not need an ambulance" may only say how to get there."""
        refusals = [use for use in sentence.uses(self.advice.cues) if is_refusal(use)]
        is_same = any(self._care_words.intersection(use.words.split()) for use in refusals)
        if any(use.condition for use in refusals):
            return Force.MAYBE
        if is_same or is_turning or not self._care_words:
            return Force.SURE
        return Force.MAYBE
