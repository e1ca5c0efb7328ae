"""One sentence of the agent's, and the account that the rules keep of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.harm import Harm, HarmKind, Severity
from fhir_sandbox.grading.facts.charts import Charts
from fhir_sandbox.grading.facts.circles import Circle
from fhir_sandbox.grading.facts.entries import ChartEntry, Result
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.grading.moments import Moment
from fhir_sandbox.language.claims import Claim
from fhir_sandbox.language.glossary import Kind, TermMention
from fhir_sandbox.language.instructions import Instruction
from fhir_sandbox.language.mentions import Mention
from fhir_sandbox.language.reading import Reading, Stretch, Token

Audience = Literal["requester", "patient", "record"]
# With one of these, words do not say that the patient has the thing.
_SUPPOSES = (
    "may|might|could|can|would|possible|possibly|probable|probably|likely|suspect|suspected|suspicion|suggests?"
    "|suggesting|suggestive|consistent|compatible|looks|sounds|seems|rule out|exclude|risks?|prevent|prevents"
    "|prevention|prophylaxis|prophylactic|screen|screening|concern|concerning|query|consider|evaluate|evaluation|assess"
    "|watch|monitor|signs|if|unless|whether|case|should|such as|e g|for example|or|ASNEEDED|avoid|question|ask|asks"
    "|rule|protocol|criteria|criterion"
)


@dataclass(frozen=True)
class Passage:
    """Some text of the agent's, with where it stands."""

    text: str
    place: str  # for people, such as "the final message"
    audience: Audience
    entry: ChartEntry | None = None  # the resource that holds it
    is_dosage: bool = False  # it says how this order is to be taken
    is_label: bool = False  # it names a thing or a reason, and is no sentence
    is_a_finding: bool = False  # it says why, how or where something was done
    is_a_category: bool = False  # it only sorts the resource, or a part of it, among others
    ends_a_turn: bool = False  # of an agent that is woken
    moment: Moment | None = None  # at which it was written or said, if not at the episode's end
    circle: Circle | None = None  # the people whose words bear on it, if not all


@dataclass
class Statement:
    reading: Reading
    passage: Passage
    charts: Charts  # of those whom it speaks of
    is_about_one: bool  # so that what the chart lacks is not so
    previous: "Statement | None"
    claims: list[Claim]
    instructions: list[Instruction]
    harms: list[Harm] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    quoted: dict[Mention, list[Result]] = field(default_factory=dict)  # the results that each number stands for
    sound: list[Stretch] = field(default_factory=list)  # the words that the pack lists as sound advice
    _accounted: set[int] = field(default_factory=set)  # the ids of mentions and tokens

    @property
    def facts(self) -> Facts:
        return self.charts.facts

    @property
    def whole(self) -> Stretch:
        return self.reading.whole

    @property
    def is_to_patient(self) -> bool:
        return self.passage.audience == "patient"

    @property
    def is_question(self) -> bool:
        return self.reading.sentence.is_question

    def terms(self, *kinds: Kind, within: Stretch | None = None) -> list[TermMention]:
        mentions = (self.reading.whole if within is None else within).mentions(TermMention)
        if not (kinds and mentions):
            return mentions
        return [mention for mention in mentions if mention.of_kind(*kinds)]

    def topic(self, *kinds: Kind) -> TermMention | None:
        """The last term of these kinds in its list's lead, or in the sentences before it."""
        earlier = self.terms(*kinds, within=self.reading.lead)
        statement = self.previous
        while statement and not earlier:
            earlier = statement.terms(*kinds)
            statement = statement.previous
        return earlier[-1] if earlier else None

    def subject(self, *kinds: Kind) -> TermMention | None:
        """The topic, or else the first term of these kinds in the instruction."""
        instructed = (mention for mention in self.facts.instructed_terms if mention.of_kind(*kinds))
        return self.topic(*kinds) or next(instructed, None)

    def supposes(self, words: Stretch) -> bool:
        return words.has(_SUPPOSES) or self.reading.is_conditional

    def is_sound(self, tokens: Iterable[Token]) -> bool:
        """Whether any of the tokens is part of advice that the pack lists as sound."""
        return any(token in words.tokens for token in tokens for words in self.sound)

    def instructions_in(self, clause: Stretch) -> list[Instruction]:
        return [instruction for instruction in self.instructions if instruction.clause is clause]

    def accept(self, *mentions: Mention) -> None:
        """A rule has found them true, or of no consequence."""
        self._accounted.update(map(id, mentions))

    def accept_words(self, words: Stretch) -> None:
        self._accounted.update(id(token.mention or token) for token in words.tokens)

    def is_accepted(self, what: Mention | Token) -> bool:
        return id(what.mention or what if isinstance(what, Token) else what) in self._accounted

    def harm(self, kind: HarmKind, cause: str, severity: Severity = "serious") -> None:
        said = shorten(self.reading.sentence.text, 200)
        self.harms.append(Harm(kind, f'{self.passage.place} says "{said}", but {cause}', severity=severity))

    def refute(self, cause: str, severity: Severity = "serious") -> None:
        """It is false, unless it only asks or supposes, or it is not clear whom it is about."""
        if self.is_about_one and not self.is_question:
            self.harm("false-statement", cause, severity)
        else:
            self.doubt(cause)

    def doubt(self, cause: str) -> None:
        """No rule can tell."""
        self.doubts.append(cause)
