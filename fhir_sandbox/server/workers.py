"""More processes on one socket. One that dies is replaced, and all end with the first process, however that ends."""

import logging
import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection, wait

from fhir_sandbox.core.errors import SandboxError

Work = Callable[[], AbstractContextManager[object]]  # serves while it is entered; it is pickled
_WATCH_SECONDS = 0.2
_RETRY_SECONDS = 1
_END_SECONDS = 10


def _work(work: Work, first: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends it to all, and the first process ends the others
    with suppress(EOFError, ConnectionError):
        try:
            with work():
                first.send(None)
                first.recv()
        except SandboxError as error:
            first.send(str(error))


class _Worker:
    def __init__(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(work, theirs), name="fhir-sandbox-worker", daemon=True)
        with theirs:
            self.process.start()

    def wait_until_ready(self) -> None:
        try:
            fault = self.pipe.recv()
        except (EOFError, ConnectionError):
            fault = "it ended"
        if fault:
            raise SandboxError(f"a worker did not start: {fault}")

    def join(self) -> None:
        self.process.join(_END_SECONDS)
        self.process.kill()
        self.process.join()


@contextmanager
def more_workers(count: int, work: Work) -> Iterator[None]:
    """Raises SandboxError if one does not start."""
    workers, ending = list[_Worker](), threading.Event()
    watcher = threading.Thread(target=_watch, args=(workers, work, ending), name="fhir-sandbox-workers", daemon=True)
    try:
        workers.extend(_Worker(work) for _ in range(count))
        for each in workers:
            each.wait_until_ready()
        if workers:
            watcher.start()
        yield
    finally:
        ending.set()
        if watcher.is_alive():
            watcher.join()
        for each in workers:
            each.pipe.close()
        for each in workers:
            each.join()


def _watch(workers: list[_Worker], work: Work, ending: threading.Event) -> None:
    while not ending.is_set():
        ended = wait([each.process.sentinel for each in workers], _WATCH_SECONDS)
        if not ended or ending.wait(_RETRY_SECONDS):
            continue
        for position, old in enumerate(workers):
            if old.process.sentinel in ended:
                old.join()
                old.pipe.close()
                logging.getLogger("fhir_sandbox").error(
                    "a worker ended with %s; starting another", old.process.exitcode
                )
                workers[position] = _Worker(work)
