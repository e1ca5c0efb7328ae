"""Forks that are left along the solution's play, so that a mutant is played only from where it differs."""

from collections.abc import Callable, Sequence

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.runs.checking.script import Edit, Read, Step, Wait
from fhir_sandbox.sandbox.lifecycle import Sandboxes

Act = Step | list[Edit]


class Checkpoints:
    def __init__(self, sandboxes: Sandboxes, untouched: str, solved: Sequence[Act]) -> None:
        self._sandboxes = sandboxes
        self._untouched = untouched
        self._solved = solved
        self._forks: dict[int, str] = {}  # by how many of the solution's acts have been made in each

    def lay(self, perform: Callable[[str, Act], bool]) -> None:
        """Plays the solution. `perform` makes one act in a sandbox, and returns whether the play can go on."""
        id = self._sandboxes.fork(self._untouched).id
        try:
            for done, act in enumerate(self._solved):
                if done and isinstance(act, list | Wait):
                    self._forks[done] = self._sandboxes.fork(id).id
                if not perform(id, act) or self._has_hooks(id):
                    return
        finally:
            self._sandboxes.delete(id)

    def fork_for(self, acts: Sequence[Act]) -> tuple[str, Sequence[Act]]:
        """Returns a new sandbox in which the first of these acts have been made, and the acts that are left."""
        alike = 0
        for act, solved in zip(acts, self._solved, strict=False):
            if not _is_same(act, solved):
                break
            alike += 1
        done = max((done for done in self._forks if done <= alike), default=0)
        if not done or any(map(_follows_a_link, acts[done:])):
            return self._sandboxes.fork(self._untouched).id, acts
        return self._sandboxes.fork(self._forks[done]).id, acts[done:]

    def close(self) -> None:
        for id in self._forks.values():
            self._sandboxes.delete(id)

    def _has_hooks(self, id: str) -> bool:
        """A fork does not get the calls that are on their way."""
        with self._sandboxes.enter(id) as sandbox:
            return sandbox.state.progress.hooks is not None


def _is_same(act: Act, solved: Act) -> bool:
    """Python takes 1.50 for 1.5, and FHIR does not."""
    return act is solved or (act == solved and dumps(act) == dumps(solved))


def _follows_a_link(act: Act) -> bool:
    """A link to a page or to an export works only in the sandbox that gave it."""
    return isinstance(act, Read) and ("_page=" in act.url or "$export" in act.url)
