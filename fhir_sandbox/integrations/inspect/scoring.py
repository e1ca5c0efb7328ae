"""The verdict as Inspect's score."""

from anyio import to_thread
from inspect_ai.log import transcript
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import TaskState
from msgspec import json

from fhir_sandbox.integrations.inspect.samples import running
from fhir_sandbox.r4.lossless import Json, as_text, dumps
from fhir_sandbox.runs.command import answer_in

_CUT_OFF = ("max_tokens", "model_length", "content_filter")


def verdict() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if any(each.event == "error" for each in transcript().events):  # with --score-on-error
            return Score.unscored(explanation="the sample ended in an error")
        episode, found = await to_thread.run_sync(running(state.store).trial.end, _ending(state))
        return Score(
            value=CORRECT if found.passed else INCORRECT,
            answer=as_text(episode.answer) if episode.answered else None,
            explanation=str(found),
            metadata=json.decode(dumps(found)) | {"outcome": episode.outcome},
        )

    return scorer([accuracy()], name="verdict")(lambda: score)()


def _ending(state: TaskState) -> dict[str, Json]:
    """An agent that was stopped fails, or it would pass each task in which it is right to write nothing."""
    # A model call after a limit means that the limit was a part's, such as a subagent's, and the solver went on.
    last = next((each for each in reversed(transcript().events) if each.event in ("model", "sample_limit")), None)
    if last and last.event == "sample_limit":
        return {"failure": f"the agent was stopped before it finished: {last.message}"}
    if state.output.choices and state.output.stop_reason in _CUT_OFF:
        return {"failure": f"the model's last reply was cut off ({state.output.stop_reason})"}
    return answer_in(state.output.completion)
