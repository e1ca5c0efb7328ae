"""What the runner tells the launcher, and what the launcher tells the runner. Both go as JSON in a file."""

from typing import Literal, NotRequired, TypedDict, get_args

Method = Literal["namespaces", "landlock", "none"]  # the strongest first
METHODS: tuple[Method, ...] = get_args(Method)


def strength(method: Method) -> int:
    return -METHODS.index(method)


class Overlay(TypedDict):
    """The folders with which overlayfs makes a private view of the working folder."""

    written: str
    work: str


class Plan(TypedDict):
    """Every path is absolute, and has no link in it. Of two rules on one file, that with the longer path holds."""

    command: str
    method: Method
    folder: str  # where the command starts
    overlay: Overlay | None
    hidden: list[str]
    read_only: list[str]
    shared: list[str]  # open to the command as they really are
    spare: str  # an empty folder, for the launcher's own use
    report: str


class Report(TypedDict):
    exit_code: NotRequired[int]
    fault: NotRequired[str]  # why the command was not started
