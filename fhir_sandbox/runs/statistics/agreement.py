"""What people have decided in a run, and how often people, rules and jury agree."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.intervals import interval

if TYPE_CHECKING:
    from fhir_sandbox.runs.review.opinions import Opinions

Matches = list[bool]  # of one episode: whether each pair of opinions is the same
# A reviewer's sample takes passes and failures in unequal shares, so a figure over both would not be the run's.
_STRATA = {"passes": True, "failures": False}


def review_document(results: Sequence[Result]) -> dict[str, Json] | None:
    """Returns the summary's `review`, or None if no person has decided anything and no jury has checked the rules."""
    opinions = [result.opinions for result in results if result.opinions]
    agreement = _agreement(opinions)
    decided = [episode for episode in opinions if episode.reviewers]
    if not decided and not agreement:
        return None
    changed = [result for result in results if result.is_changed_by_people]
    return {
        "decided": len(decided),
        "changed": len(changed),
        "changed_to_pass": sum(result.passed is True for result in changed),
        "changed_to_fail": sum(result.passed is False for result in changed),
        "lapsed": sum(episode.has_lapsed for episode in opinions),
        "reviewers": sorted({author for episode in decided for author in episode.reviewers}),
        "agreement": agreement,
    }


def _agreement(opinions: Sequence["Opinions"]) -> dict[str, dict[str, Json]]:
    """Returns the figures by who is compared, and then by what about. Those with nothing to count are left out."""
    matches: dict[str, dict[str, list[Matches]]] = {"people_rules": {}, "people_jury": {}, "people_people": {}}
    for stratum, passed in _STRATA.items():
        episodes = [episode for episode in opinions if episode.passed is passed]
        for judge in ("rules", "jury"):
            judged = [episode for episode in episodes if episode.decided_by == judge]
            matches[f"people_{judge}"][stratum] = [_against(passed, episode.labels) for episode in judged]
        matches["people_people"][stratum] = [_among(episode.labels) for episode in episodes]
    matches["people_jury"]["questions"] = [_answers_against_jury(episode) for episode in opinions]
    matches["people_people"]["questions"] = [_answers_among_people(episode) for episode in opinions]
    rest = [episode.jury_passed_the_rest for episode in opinions]
    matches["rules_jury"] = {"passes": [[passed] for passed in rest if passed is not None]}

    agreement: dict[str, dict[str, Json]] = {}
    for pair, by_subject in matches.items():
        for subject, by_episode in by_subject.items():
            if any(by_episode):
                agreement.setdefault(pair, {})[subject] = _figure(by_episode)
    return agreement


def _against(machines: bool, peoples: Iterable[bool]) -> Matches:
    return [given == machines for given in peoples]


def _among(peoples: Iterable[bool]) -> Matches:
    return [first == second for first, second in combinations(peoples, 2)]


def _answers_against_jury(episode: "Opinions") -> Matches:
    matches = []
    for answers in episode.questions:
        if answers.jury is not None:
            matches += _against(answers.jury, answers.people)
    return matches


def _answers_among_people(episode: "Opinions") -> Matches:
    return [match for answers in episode.questions for match in _among(answers.people)]


def _figure(by_episode: Sequence[Matches]) -> dict[str, Json]:
    """The interval counts episodes, since several opinions on one episode are not independent."""
    units = [matches for matches in by_episode if matches]
    agreed = sum(map(sum, units))
    total = sum(map(len, units))
    low, high = interval(units)
    return {"agreed": agreed, "total": total, "rate": agreed / total, "low": low, "high": high}
