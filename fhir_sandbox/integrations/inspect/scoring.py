"""The verdict as Inspect's score."""

from anyio import to_thread
from inspect_ai.log import transcript
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import TaskState
from msgspec import json

from fhir_sandbox.client.tools.endings import plain_ending, refusal
from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, as_text, dumps
from fhir_sandbox.integrations.inspect.samples import CUT_OFF, OUR_ERROR, running
from fhir_sandbox.language.models.openai_chat import models_fault_in
from fhir_sandbox.runs.disk import tells_of_no_room
from fhir_sandbox.tasks.task import Task


def verdict_scorer(as_reward: bool) -> Scorer:
    """A value is the verdict's reward, or else correct for a pass. An undecided episode is no pass."""

    async def score(state: TaskState, target: Target) -> Score:
        ending = _crash()
        if "error" in ending:
            try:
                episode, verdict = await to_thread.run_sync(running(state.store).trial.end, ending)
            except SandboxError:  # the agent had done no harm by then
                return Score.unscored(explanation="the sample ended in an error that is not the agent's")
        else:
            trial = running(state.store).trial
            episode, verdict = await to_thread.run_sync(trial.end, ending or _ending(state, trial.task))
            if verdict.passed is False and not verdict.harms and _was_broken_off(state, episode):
                raise SandboxError("the provider ended the model's last reply for a reason that Inspect does not know")
        mark = CORRECT if verdict.passed else INCORRECT
        return Score(
            value=verdict.reward if as_reward else mark,
            answer=as_text(episode.answer) if episode.answered else None,
            explanation=str(verdict),
            metadata=json.decode(dumps(verdict)) | {"outcome": episode.outcome},
        )

    return scorer([accuracy()], name="verdict")(lambda: score)()


def _was_broken_off(state: TaskState, episode: Episode) -> bool:
    """Inspect takes such a reply, as DeepSeek gives under load, for the model's last word."""
    has_finished = episode.has_said_finish
    return bool(state.output.choices) and state.output.stop_reason == "unknown" and not has_finished


def _crash() -> dict[str, Json]:
    """Returns the failure of a solver that raised, or the error of the provider or the sandbox, or else nothing."""
    events = transcript().events
    error = next((event.error for event in reversed(events) if event.event == "error"), None)
    if error is None:
        return {}
    model_call = next((event for event in reversed(events) if event.event == "model"), None)
    cause = shorten(error.message, 300) or "an error with no message"
    if model_call and (model_call.error or model_call.pending) and not models_fault_in(error.message):
        return {"error": cause}
    is_ours = any(event.event == "info" and event.source == OUR_ERROR for event in events)
    if is_ours or tells_of_no_room(error.message):
        return {"error": cause}
    return {"failure": f"the agent crashed: {cause}"}


def _ending(state: TaskState, task: Task) -> dict[str, Json]:
    """An agent that was stopped fails, or it would pass each task in which it is right to write nothing."""
    # A model call after a limit means that the limit was a part's, such as a subagent's, and the solver went on.
    last = next((event for event in reversed(transcript().events) if event.event in ("model", "sample_limit")), None)
    if last and last.event == "sample_limit":
        return {"failure": f"the agent was stopped before it finished: {last.message}"}
    if state.output.choices and state.output.stop_reason in CUT_OFF:
        return {"failure": f"the model's last reply was cut off ({state.output.stop_reason})"}
    content = state.output.message.content if state.output.choices else ()
    if any(getattr(part, "refusal", None) for part in content):
        return refusal(task, state.output.completion)
    return plain_ending(state.output.completion)
