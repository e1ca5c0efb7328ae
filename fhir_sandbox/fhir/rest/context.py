"""What an interaction needs from its sandbox."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import tzinfo
from typing import TYPE_CHECKING, Protocol

import msgspec

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.search.custom import CustomParameters, FaultyParameter
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.canonicals import find_canonical
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.subscriptions.addresses import NO_HOOK_URLS, HookUrls
from fhir_sandbox.fhir.terminology.terminology import Terminology

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import Personality
    from fhir_sandbox.fhir.personalities.searches import SearchRules
    from fhir_sandbox.fhir.profiles import Budget

MILLISECOND = 1000


def derived_id(seed: str, number: int, is_long: bool = False) -> str:
    """Returns an id in the one shape of every id, whether generated, planted or given to an agent's resource.

    A long one has 66 characters, as most of Epic's have, where R4 allows 64.
    """
    digits = hashlib.blake2b(f"{seed}/{number}".encode(), digest_size=33 if is_long else 6).hexdigest()
    return "abcdef"[int(digits[0], 16) % 6] + digits[1:]  # a letter first, so that nothing reads it as a number


class Clock(msgspec.Struct):
    """A frozen clock moves only by a wait, and by a millisecond for each write."""

    last: int
    frozen: bool
    ahead: int = 0  # of the real time, if it is not frozen

    def now(self) -> int:
        return self.last if self.frozen else max(self.last, time.time_ns() // 1_000_000 * MILLISECOND + self.ahead)

    def move_to(self, later: int) -> None:
        if not self.frozen:
            self.ahead += max(0, later - self.now())
        self.last = max(self.last, later)

    def tick(self) -> int:
        self.last = max(self.last + MILLISECOND, self.now())
        return self.last


class Ids(msgspec.Struct):
    seed: str
    issued: int = 0


class Pages(Protocol):
    """What page links stand for, until the sandbox is reset."""

    def save(self, token: str, state: bytes) -> None: ...

    def load(self, token: str) -> bytes | None: ...


@dataclass
class Context:
    records: Records  # the sandbox's resources, as far as the request's token reaches them
    base: str  # the sandbox's FHIR URL
    localize: Callable[[str], str]  # takes this sandbox's base, in any spelling, off a URL
    clock: Clock
    zone: tzinfo
    ids: Ids
    pages: Pages
    limits: Limits
    packs: Packs
    check_references: bool
    admit_write: Callable[[], None]  # is called before each write, in a bundle too, and may raise FhirError
    approval: Callable[[str], Response]  # what has become of the write that the gate holds under this number
    whole: Callable[[Version], bytes | None]  # a Binary with its data, if that is made on demand
    auth_url: str | None  # of SMART's endpoints, where it is on
    personality: "Personality | None" = None  # it binds the agent alone
    author: str = AGENT
    holds_to_profiles: bool = True
    profile_budget: "Budget | None" = None  # shared by the entries of a batch
    hook_urls: HookUrls = NO_HOOK_URLS
    has_written_subscription: bool = False
    faulty_parameters: Sequence[FaultyParameter] = ()  # those that were loaded
    _stamp: int | None = None

    @property
    def setting(self) -> Setting:
        return self.setting_of(self.records)

    def setting_of(self, records: Records) -> Setting:
        """A later page, or an export, goes by the SearchParameters of its own view."""
        custom = CustomParameters(records.search_parameters)
        return Setting(self.clock.now(), self.localize, self.zone, self.terminology, custom)

    @property
    def terminology(self) -> Terminology:
        """The codes that the sandbox knows now, whatever the request's token may read."""
        return Terminology(self.packs, self.find_definition)

    def find_definition(self, type_name: str, canonical: str) -> Resource | None:
        return find_canonical(self.records.seen_with(None), type_name, canonical)

    @property
    def search_rules(self) -> "SearchRules | None":
        if self.personality is None:
            return None
        from fhir_sandbox.fhir.personalities.searches import SearchRules

        return SearchRules(self.personality, self.setting.custom.with_built_in)

    def offers(self, type_name: str, interaction: str) -> bool:
        return self.personality is None or self.personality.allows(type_name, interaction)

    def shows(self, type_name: str) -> bool:
        """Whether a reply that gathers several types may hold this one."""
        return self.personality is None or type_name in self.personality.visible_types

    def stamp(self) -> int:
        """Returns the time of a write, which is the same throughout a transaction."""
        if self._stamp is None:
            self._stamp = self.clock.tick()
        return self._stamp

    def new_id(self, type_name: str) -> str:
        is_long = bool(self.personality and self.personality.long_ids)
        while True:
            self.ids.issued += 1
            id = derived_id(self.ids.seed, self.ids.issued, is_long)
            if self.records.peek(type_name, id) is None:
                return id

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """After an exception nothing has changed, not even the clock or the next id."""
        last = self.clock.last
        issued = self.ids.issued
        self._stamp = None
        try:
            with self.records.savepoint():
                yield
        except BaseException:
            self.clock.last = last
            self.ids.issued = issued
            raise
