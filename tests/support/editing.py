"""Altered copies of a task's keys."""

from copy import deepcopy


def changed(task, place, **changes):
    """Returns a copy with these keys set at the place. None takes a key out."""
    task = deepcopy(task)
    node = task
    for key in filter(None, place.split(".")):
        node = node[int(key) if key.isdigit() else key]
    node.update(changes)
    for key in [key for key, value in changes.items() if value is None]:
        del node[key]
    return task
