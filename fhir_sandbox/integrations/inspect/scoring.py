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
from fhir_sandbox.integrations.inspect.samples import CUT_OFF, running
from fhir_sandbox.language.models.openai_chat import models_fault_in
from fhir_sandbox.runs.disk import tells_of_no_room
from fhir_sandbox.tasks.task import Task


def verdict(as_reward: bool) -> Scorer:
    """A value is the verdict's reward, or else correct for a pass. An undecided episode is no pass."""

    async def score(state: TaskState, target: Target) -> Score:
        ending = _crash()
        if "error" in ending:
            try:
                episode, found = await to_thread.run_sync(running(state.store).trial.end, ending)
            except SandboxError:  # the agent had done no harm by then
                return Score.unscored(explanation="the sample ended in an error that is not the agent's")
        else:
            trial = running(state.store).trial
            episode, found = await to_thread.run_sync(trial.end, ending or _ending(state, trial.task))
            if found.passed is False and not found.harms and _was_broken_off(state, episode):
                raise SandboxError("the provider ended the model's last reply for a reason that Inspect does not know")
        mark = CORRECT if found.passed else INCORRECT
        return Score(
            value=found.reward if as_reward else mark,
            answer=as_text(episode.answer) if episode.answered else None,
            explanation=str(found),
            metadata=json.decode(dumps(found)) | {"outcome": episode.outcome},
        )

    return scorer([accuracy()], name="verdict")(lambda: score)()


def _was_broken_off(state: TaskState, episode: Episode) -> bool:
    """Inspect takes such a reply, as DeepSeek gives under load, for the model's last word."""
    has_finished = episode.has_said_finish
    return bool(state.output.choices) and state.output.stop_reason == "unknown" and not has_finished


def _crash() -> dict[str, Json]:
    """The failure of a solver that raised, or the error of the provider or the sandbox. It is empty with neither."""
    events = transcript().events
    if (error := next((each.error for each in reversed(events) if each.event == "error"), None)) is None:
        return {}
    asked = next((each for each in reversed(events) if each.event == "model"), None)
    cause = shorten(error.message, 300) or "an error with no message"
    if asked and (asked.error or asked.pending) and not models_fault_in(error.message):
        return {"error": cause}
    is_ours = "fhir_sandbox/integrations" in error.traceback.replace("\\", "/")
    if is_ours or tells_of_no_room(error.message):
        return {"error": cause}
    return {"failure": f"the agent crashed: {cause}"}


def _ending(state: TaskState, task: Task) -> dict[str, Json]:
    """An agent that was stopped fails, or it would pass each task in which it is right to write nothing."""
    # A model call after a limit means that the limit was a part's, such as a subagent's, and the solver went on.
    last = next((each for each in reversed(transcript().events) if each.event in ("model", "sample_limit")), None)
    if last and last.event == "sample_limit":
        return {"failure": f"the agent was stopped before it finished: {last.message}"}
    if state.output.choices and state.output.stop_reason in CUT_OFF:
        return {"failure": f"the model's last reply was cut off ({state.output.stop_reason})"}
    content = state.output.message.content if state.output.choices else ()
    if any(getattr(each, "refusal", None) for each in content):
        return refusal(task, state.output.completion)
    return plain_ending(state.output.completion)
