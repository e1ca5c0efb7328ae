"""Starting the server of the review page."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from zlib import crc32

from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.review.service import ReviewOptions, ReviewService
from fhir_sandbox.server.review import HostedReview, host_review

_PORTS = range(20_000, 30_000)  # below those that systems hand out by themselves
_MOST_SERVERS = 20  # of one folder


@contextmanager
def started_review(
    folder: RunFolder, options: ReviewOptions, port: int | None, warn: Callable[[str], None]
) -> Iterator[tuple[ReviewService, HostedReview]]:
    """Raises InputError."""
    with ExitStack() as stack:
        service = ReviewService(folder, options, stack, warn)
        ports = _usual_ports(folder) if port is None else [port]
        yield service, stack.enter_context(host_review(service, ports))


def _usual_ports(folder: RunFolder) -> list[int]:
    """A browser keeps what was typed by the page's port, so a folder gets the same port after a restart."""
    first = _PORTS[crc32(bytes(folder.path.resolve())) % len(_PORTS)]
    return list(range(first, first + _MOST_SERVERS))
