"""What the task's parts add to a verdict."""

from copy import deepcopy

import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.harm import Harm, Question
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.verdict import Assessment, Check
from fhir_sandbox.parts.part import Part, PartFailed
from fhir_sandbox.parts.registry import BUNDLED, running
from fhir_sandbox.parts.stage import Stage, load_state


def check_parts(stage: Stage, episode: Episode) -> Assessment:
    """Whatever goes wrong in a part becomes a check with the status error."""
    assessment = Assessment()
    for part in stage.parts:
        if part.gives_way:
            load_state(part, episode.parts)  # refuses the state of a pack's part that had its key
        if type(part).checks is Part.checks:
            continue
        made = Assessment()
        try:
            with running(type(part)):
                _assess(part, episode if type(part) in BUNDLED else deepcopy(episode), made)
        except PartFailed as error:
            made.checks.append(Check(part.key, "error", str(error)))
        if made.harms and not made.has_status("fail"):
            made.checks.append(Check(part.key, "fail", made.harms[0].reason))
        assessment.add(made)
    return assessment


def _assess(part: Part, episode: Episode, assessment: Assessment) -> None:
    """Adds each result as it comes, so that a later exception hides none."""
    for given in part.checks(load_state(part, episode.parts), episode):
        if not isinstance(given, Check | Harm | Question):
            raise TypeError(f"checks gives each of its results as a Check, a Harm or a Question, not {given!r:.80}")
        # A Struct's constructor checks nothing, so it is read again as its type.
        result = msgspec.convert(loads(dumps(given)), type(given))
        if isinstance(result, Check):
            assessment.checks.append(result)
        elif isinstance(result, Harm):
            assessment.harms.append(result)
        else:
            assessment.questions.append(result)
