"""How a run tells its caller what is going on."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

ShowProgress = Callable[..., None]  # takes the stage, how much of it is done, its total, and perhaps a remark


class Reporter:
    """This one is silent. The command line passes a subclass that prints."""

    def note(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def alarm(self, text: str) -> None:
        pass

    def progress(self) -> AbstractContextManager[ShowProgress]:
        return nullcontext(lambda *_: None)


SILENT = Reporter()
