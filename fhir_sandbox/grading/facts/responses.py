"""What the pharmacy, the clinicians and the payer did in an episode."""

from typing import NamedTuple

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.parts.staff.desk import Desk, DeskPart, StaffResponse
from fhir_sandbox.parts.stage import load_state
from fhir_sandbox.tasks.task import Task


class Staff(NamedTuple):
    """One desk, with its responses in order."""

    part: str  # its key
    desk: Desk
    responses: list[StaffResponse]


def staff_of(task: Task, episode: Episode, until: int) -> list[Staff]:
    """Responses from `until` on have not been given yet. To ignore a request is no response."""
    if not any(part.gives_way and part.key in task.scene.specs for part in task.parts):
        return []
    staff = []
    for part in task.stage_of(episode).parts:
        if not isinstance(part, DeskPart):
            continue
        responses = load_state(part, episode.parts).responses
        so_far = [response for response in responses if response.time < until and response.act != "ignore"]
        for name, desk in part.desks.items():
            staff.append(Staff(part.key, desk, [response for response in so_far if response.desk == name]))
    return staff
