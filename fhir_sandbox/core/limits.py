"""What one request, file or server may cost."""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024
EPISODE_SECONDS = 300  # unless --timeout says otherwise
EPISODE_WAKES = 100  # unless --max-wakes says otherwise
LONG_TASK_REQUESTS = 40  # from here on, the default limits on an agent grow with the task
REQUESTS_PER_DEFAULT = 5  # of a long task's solution; an agent explores, and so makes several times as many
HOOK_QUIET_SECONDS = 90  # unless --hook-quiet says otherwise; a model may think for a minute between two requests


@dataclass(frozen=True)
class Limits:
    """Each field is the option `--max-<field>`."""

    body_mb: int = 128
    reply_mb: int = 64
    bundle_entries: int = 50_000
    nesting: int = 100
    count: int = 10_000
    search_seconds: float = 10
    task_mb: int = 64
    sandboxes: int = 100_000
    idle_hours: float = 24
    requests: int = 10_000


DEFAULT_LIMITS = Limits()
ANSWER_NESTING = DEFAULT_LIMITS.nesting // 2
