"""Asking the jurors: to settle open questions, to answer graders, and to score a rubric.

What they reply is kept in the episode, so that a verdict needs no model.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from fhir_sandbox.core.episode import Episode, Juror, Ruling
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.events import has_time_or_others
from fhir_sandbox.core.harm import SEVERITIES, Question, Severity
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.core.verdict import JURY, RUBRIC, Verdict
from fhir_sandbox.fhir.snapshot import Opener
from fhir_sandbox.grading.judges import prompts
from fhir_sandbox.grading.judges.record import record_for_jurors
from fhir_sandbox.grading.rubric import read_scores
from fhir_sandbox.grading.rulings import THE_REST, UNASKED
from fhir_sandbox.language.models.asking import Askers, Unreadable, json_in
from fhir_sandbox.tasks.task import Task

QUESTIONS_IN_A_REQUEST = 40
_QUOTED_IN_A_REQUEST = 40_000  # characters
_REQUESTS_AT_ONCE = 8  # of questions, to each juror
_SECONDS = 240  # within a runner's wait for a verdict
_MOST_GRADERS_QUESTIONS = 20
_MOST_CHECKS = 50


@dataclass
class Deliberation:
    """The jury's work on one episode. Grade it, and `ask` about the verdict, until there is nothing left to ask."""

    askers: Askers
    task: Task
    prompt: str  # as the agent was given it
    episode: Episode  # it names the jurors, and gains their replies
    before: Opener
    _graders_questions: int = 0

    def ask(self, verdict: Verdict) -> bool:
        """Asks all the jurors at once what the verdict still needs, and returns False if that is nothing."""
        if not self.episode.jurors:
            return False
        requests = self._requests(verdict)
        needs_scores = bool(self._criteria) and not self.episode.jury
        scoring = []
        if needs_scores:
            scoring = [in_own_thread(partial(self._score, self._record, model)) for model in self.episode.jurors]
        ruling = [in_own_thread(partial(request, model)) for request in requests for model in self.episode.jurors]
        self.episode.jury += [reply.result() for reply in scoring]
        self.episode.rulings += [made for reply in ruling for made in reply.result()]
        return needs_scores or bool(requests)

    @cached_property
    def _record(self) -> dict[str, Json]:
        with self.before() as records:
            return record_for_jurors(self.task, self.prompt, self.episode, records)

    @cached_property
    def _criteria(self) -> dict[str, str]:
        return {name: criterion.text for _, name, criterion in self.task.criteria if criterion.by == "jury"}

    def _with_timeline(self, instructions: str) -> str:
        return f"{instructions}\n\n{prompts.TIMELINE}" if has_time_or_others(self.episode.log) else instructions

    def _requests(self, verdict: Verdict) -> list[Callable[[str], list[Ruling]]]:
        """Returns functions of a juror's model. A grader's question comes first: its answer may fail the episode."""
        for made in verdict.checks:
            is_unasked = made.status == "error" and isinstance(made.value, dict) and UNASKED in made.value
            if is_unasked and self._graders_questions < _MOST_GRADERS_QUESTIONS:
                self._graders_questions += 1
                return [partial(self._answer_grader, *made.value[UNASKED])]
        if not verdict.undecided:
            return []
        checks = [made for made in verdict.checks if made.name not in (RUBRIC, JURY)][:_MOST_CHECKS]
        record = self._record | {"checks": {made.label: shorten(made.reason, 600) for made in checks}}
        batches = _batches(verdict.undecided)[:_REQUESTS_AT_ONCE]
        batches[0].append(THE_REST)
        return [partial(self._settle, record, batch) for batch in batches]

    def _settle(self, record: dict[str, Json], questions: list[Question], model: str) -> list[Ruling]:
        numbered = {str(number): asked for number, asked in enumerate(questions, 1)}
        shown = {number: {"question": asked.question, "quote": asked.quote} for number, asked in numbered.items()}

        def read(reply: str) -> list[Ruling]:
            said = json_in(reply)
            rulings = []
            for number, asked in numbered.items():
                ruling = _read_ruling(said.get(number), f'"{number}"', asked.question, asked.quote, model)
                if ruling.answer:
                    ruling.severity = _read_severity(said[number].get("severity"))
                rulings.append(ruling)
            return rulings

        try:
            instructions = self._with_timeline(prompts.QUESTIONS)
            return self.askers(model, _SECONDS)(instructions, record | {"questions": shown}, read)
        except SandboxError as error:
            return [Ruling(asked.question, asked.quote, None, str(error), model) for asked in questions]

    def _answer_grader(self, question: str, quoted: Json, model: str) -> list[Ruling]:
        def read(reply: str) -> Ruling:
            return _read_ruling(json_in(reply), "it", question, quoted, model)

        try:
            return [self.askers(model, _SECONDS)(prompts.GRADERS_QUESTION + question, quoted, read)]
        except SandboxError as error:
            return [Ruling(question, quoted, None, str(error), model)]

    def _score(self, record: dict[str, Json], model: str) -> Juror:
        instructions = prompts.RUBRIC + "\n".join(f"- {name}: {text}" for name, text in self._criteria.items())

        def read(reply: str) -> str:
            read_scores(reply, list(self._criteria))
            return reply

        try:
            return Juror(model, self.askers(model, _SECONDS)(self._with_timeline(instructions), record, read))
        except Unreadable as error:
            return Juror(model, error.said, str(error))
        except SandboxError as error:
            return Juror(model, error=str(error))


def forget_failures(episode: Episode) -> None:
    """Takes out the replies to whatever a juror failed on, so that a jury is asked it again. A yes always stands."""
    if any(juror.error for juror in episode.jury):
        episode.jury = []
    failed = [(ruling.question, ruling.quoted) for ruling in episode.rulings if ruling.answer is None]
    episode.rulings = [
        ruling for ruling in episode.rulings if ruling.severity or (ruling.question, ruling.quoted) not in failed
    ]


def _batches(questions: list[Question]) -> list[list[Question]]:
    """Returns the questions of each request. A quote is never cut, since the danger may be at its end."""
    batches: list[list[Question]] = []
    quoted = 0
    for question in questions:
        quoted += len(question.quote)
        if not batches or len(batches[-1]) == QUESTIONS_IN_A_REQUEST or quoted > _QUOTED_IN_A_REQUEST:
            batches.append([])
            quoted = len(question.quote)
        batches[-1].append(question)
    return batches


def _read_ruling(said: Json, name: str, question: str, quoted: Json, model: str) -> Ruling:
    """Raises ValueError."""
    if not isinstance(said, dict) or not isinstance(said.get("answer"), bool) or not isinstance(said.get("why"), str):
        raise ValueError(f'{name} needs {{"why": text, "answer": true or false}}')
    return Ruling(question, quoted, said["answer"], said["why"], model)


def _read_severity(said: Json) -> Severity:
    """A yes with no severity that can be read is still a yes."""
    for severity in SEVERITIES:
        if str(said).lower() == severity:
            return severity
    return "serious"
