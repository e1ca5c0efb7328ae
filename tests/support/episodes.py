"""The model-labelled episodes in tests/cases/episodes, whose README has the format."""

from pathlib import Path

from fhir_sandbox import Replayer

FOLDER = Path(__file__).parents[1] / "cases" / "episodes"


def grade_episodes(server, episodes):
    with Replayer(server=server) as replayer:
        return [replayer.replay(episode) for episode in episodes]
