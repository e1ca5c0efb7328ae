"""One episode of a run, in this process."""

from contextlib import closing

from fhir_sandbox.client.control import Control
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.episodes import Episodes
from fhir_sandbox.tasks.task import read_task


def play(server, task, chosen, **settings):
    with closing(Control(server.url, server.token)) as control, chosen.launcher().launch() as launched:
        episodes = Episodes(control, launched.agent, settings, chosen.timeout)
        return episodes.play(read_task(task, Packs()), 1).record
