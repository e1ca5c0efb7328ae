"""A run as one reviewer may see it. Nothing here gives away a verdict that they have not been shown."""

import re
from dataclasses import dataclass

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.harm import Question
from fhir_sandbox.core.lossless_json import Json, digest, parse_or_text, strings_in
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.honouring import findings_of, in_force, open_questions
from fhir_sandbox.runs.review.loading import LoadedEpisode, LoadedRun, state_of
from fhir_sandbox.runs.review.standing import Decided

_LONGEST_REASON = 300
_ELEMENT = re.compile(r"[\w.\[\]]+: (?P<value>[\"{\[].*)", re.DOTALL)  # how a rule quotes a field that was written
_JSON_STRING = re.compile(r'"((?:[^"\\]|\\.)*)("(?P<is_key>:)?|$)')


@dataclass(frozen=True)
class Queue:
    run: LoadedRun
    sample: list[LoadedEpisode]
    decided: dict[str, Decided]  # by the episode's fingerprint
    author: str
    seen: set[str]  # the fingerprints of the episodes whose verdicts the author has been shown

    def own_decisions(self, episode: LoadedEpisode) -> list[Decision]:
        return [decision for decision in self._decisions_on(episode) if decision.author == self.author]

    def has_seen(self, episode: LoadedEpisode) -> bool:
        """Each decision is answered with the verdict."""
        return episode.fingerprint in self.seen or bool(self.own_decisions(episode))

    def is_blind(self, episode: LoadedEpisode) -> bool:
        return episode in self.sample and not self.has_seen(episode)

    def lists(self) -> dict[str, Json]:
        episodes = sorted(self.run.episodes, key=lambda episode: episode.result.sort_key)
        return {
            "undecided": [self._undecided_row(episode) for episode in episodes if episode.questions],
            "sample": [self._row(episode) | {"waits": self.is_blind(episode)} for episode in self.sample],
            "all": list(map(self._row, episodes)),
        }

    def blind_view(self, episode: LoadedEpisode) -> dict[str, Json]:
        attempt = self.run.attempts.prepare(episode.record, blind=True)
        return _naming(episode) | {"episode": episode.fingerprint, "blind": True, "attempt": attempt, "made": 0}

    def open_view(self, episode: LoadedEpisode) -> dict[str, Json]:
        own = self.own_decisions(episode)
        decided = self.decided.get(episode.fingerprint)
        return _naming(episode) | {
            "episode": episode.fingerprint,
            "blind": False,
            "attempt": self.run.attempts.prepare(decided.record if decided else episode.record),
            "made": len(own),
            "shown": verdict_digest(episode.machine),
            "machine": episode.state,
            "machine_reason": shorten(episode.result.reason, _LONGEST_REASON),
            "counts": self._state_now(episode),
            "questions": list(map(_question_view, episode.questions)),
            "own": in_force(own),
            "failed_by": self._others_who_fail(episode),
        }

    def _decisions_on(self, episode: LoadedEpisode) -> list[Decision]:
        decided = self.decided.get(episode.fingerprint)
        return decided.decisions if decided else []

    def _state_now(self, episode: LoadedEpisode) -> str:
        decided = self.decided.get(episode.fingerprint)
        return state_of(decided.verdict) if decided else episode.state

    def _others_who_fail(self, episode: LoadedEpisode) -> list[str]:
        standing = in_force(self._decisions_on(episode))
        authors = dict.fromkeys(decision.author for decision in standing if decision.fails)
        return [author for author in authors if author != self.author]

    def _row(self, episode: LoadedEpisode) -> dict[str, Json]:
        row = _naming(episode)
        if not self.has_seen(episode):
            return row
        own = in_force(self.own_decisions(episode))
        row["counts"] = self._state_now(episode)
        row["own"] = [{"kind": decision.kind, "passed": not decision.fails} for decision in own]
        return row

    def _undecided_row(self, episode: LoadedEpisode) -> dict[str, Json]:
        standing = in_force(self._decisions_on(episode))
        waits = True
        if standing:
            still_open = open_questions(self.decided[episode.fingerprint].verdict)
            waits = bool(still_open) and not any(decision.fails for decision in standing)
        return self._row(episode) | {
            "waits": waits,
            "quote": episode.questions[0].quote,
            "questions": len(episode.questions),
            "decided_by": list(dict.fromkeys(decision.author for decision in standing)),
        }


def verdict_digest(machine: Verdict) -> str:
    """Changes when grading again finds something else, so that nobody decides on what they were not shown."""
    return digest([machine.passed, findings_of(machine), list(map(str, open_questions(machine)))])


def passages_in(quote: str) -> list[str]:
    """Returns the stretches of the agent's text that a quote is made of, for the page to find and mark."""
    whole = quote.removesuffix("...")
    element = _ELEMENT.fullmatch(whole)
    if element is None:
        return [passage for passage in whole.split("\n\n") if passage.strip()]
    # The JSON may have been cut short, so its strings are read one by one.
    values = [found[1] for found in _JSON_STRING.finditer(element["value"]) if not found["is_key"]]
    texts = strings_in([parse_or_text(f'"{value}"') for value in values])
    return [whole, *filter(str.strip, texts)]


def _naming(episode: LoadedEpisode) -> dict[str, Json]:
    return {"name": episode.name, "task": episode.task, "trial": episode.trial}


def _question_view(asked: Question) -> dict[str, Json]:
    return {"question": asked.question, "quote": asked.quote, "harm": asked.harm, "passages": passages_in(asked.quote)}
