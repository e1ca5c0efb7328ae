"""More processes on one socket. One that dies is replaced, and all end with the first process, however that ends.

uvicorn's own supervisor does not serve here. Its workers outlive a supervisor that is killed. It also takes over the
main thread and its signals, and serves nothing itself, while a run needs its server in its own process.
"""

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


def _worker_main(work: Work, parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends it to all, and the first process ends the others
    with suppress(EOFError, ConnectionError):
        try:
            with work():
                parent.send(None)
                parent.recv()  # fails once the first process closes the pipe, or dies
        except SandboxError as error:
            parent.send(str(error))


class _Worker:
    def __init__(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, childs_end = context.Pipe()
        self.process = context.Process(
            target=_worker_main, args=(work, childs_end), name="fhir-sandbox-worker", daemon=True
        )
        with childs_end:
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
    """Keeps this many workers running while it is entered. Raises SandboxError if one does not start."""
    workers: list[_Worker] = []
    ending = threading.Event()
    watcher = threading.Thread(
        target=_replace_dead, args=(workers, work, ending), name="fhir-sandbox-workers", daemon=True
    )
    try:
        workers.extend(_Worker(work) for _ in range(count))
        for worker in workers:
            worker.wait_until_ready()
        if workers:
            watcher.start()
        yield
    finally:
        ending.set()
        if watcher.is_alive():
            watcher.join()
        for worker in workers:
            worker.pipe.close()
        for worker in workers:
            worker.join()


def _replace_dead(workers: list[_Worker], work: Work, ending: threading.Event) -> None:
    while not ending.is_set():
        ended = wait([worker.process.sentinel for worker in workers], _WATCH_SECONDS)
        if not ended or ending.wait(_RETRY_SECONDS):
            continue
        for position, worker in enumerate(workers):
            if worker.process.sentinel in ended:
                worker.join()
                worker.pipe.close()
                logging.getLogger("fhir_sandbox").error(
                    "a worker ended with %s; starting another", worker.process.exitcode
                )
                workers[position] = _Worker(work)
