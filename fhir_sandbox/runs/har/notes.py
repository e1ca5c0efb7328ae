"""What an import left out or changed, and why."""

_ENTRIES_SHOWN = 8


class Notes:
    """A note names entries by their numbers, and quotes no value of the recording."""

    def __init__(self) -> None:
        self._entries: dict[str, set[int]] = {}

    def add(self, note: str, *entries: int) -> None:
        self._entries.setdefault(note, set()).update(entries)

    def lines(self) -> list[str]:
        return [f"  {note}{_listed(sorted(entries))}" for note, entries in self._entries.items()]


def _listed(entries: list[int]) -> str:
    if not entries:
        return ""
    shown = ", ".join(map(str, entries[:_ENTRIES_SHOWN]))
    if len(entries) > _ENTRIES_SHOWN:
        shown += f" and {len(entries) - _ENTRIES_SHOWN:,} more"
    return f" (entry {shown})" if len(entries) == 1 else f" (entries {shown})"
