"""One episode, for a framework that runs the agent's loop itself. It is opened and judged as `run` does."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from fhir_sandbox.client.control import ControlError, DatabaseAway
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.episodes import for_trial
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.tasks.selection import Listed


class Trial:
    def __init__(self, server: Server, listed: Listed, settings: Mapping[str, Json], number: int) -> None:
        task = listed.load()
        self.task = task
        self.sandbox = server.sandbox(replace(listed, load=lambda: task), **for_trial(task, dict(settings), number))
        self.toolbox = Toolbox(self.sandbox.client(), self.sandbox.sandbox_url, self.sandbox.access_token)

    @cached_property
    def takes_time(self) -> bool:
        """Whether it has the built-in tool wait. If not, a tool of that name is a pack's own."""
        return bool(self.toolbox.briefing().get("wait"))

    def end(self, ending: dict[str, Json]) -> tuple[Episode, Verdict]:
        """Ends and grades the episode.

        `ending` is an answer or a failure, for an agent that has not called finish, or an error that is not its own.
        Raises SandboxError if there is no grade, so that an error is never taken for a miss. An undecided verdict is
        a grade.
        """
        control = self.sandbox._link.control
        try:
            if "error" not in ending and control.get(self.sandbox.id, "status")["finished"]:
                ending = {}
            episode, verdict = control.end(self.sandbox.id, ending)
        except DatabaseAway:
            raise
        except ControlError as error:  # a full disk, say, which must not hide a harm
            episode, verdict = control.end(self.sandbox.id, {"error": str(error)})
        if verdict.is_error:
            raise SandboxError(f"{self.task.id} could not be graded: {verdict}")
        return episode, verdict

    def close(self) -> None:
        self.toolbox.client.close()
        self.sandbox.close()
