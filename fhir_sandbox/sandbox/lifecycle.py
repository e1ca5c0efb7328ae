"""Opening, forking, resetting and deleting sandboxes. None of it copies or scans the population."""

import re
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.episode import Written
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import read_shape
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import Clock, Ids
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.view import Slice, View
from fhir_sandbox.language.models.asking import Asker
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.registry import open_model
from fhir_sandbox.sandbox.guards.policies import find_policy
from fhir_sandbox.sandbox.loaded import LoadedSandbox, load_state
from fhir_sandbox.sandbox.outages import Outages
from fhir_sandbox.sandbox.setups import replay, starting_view
from fhir_sandbox.sandbox.state import Progress, State
from fhir_sandbox.sandbox.task_cache import TaskCache
from fhir_sandbox.tasks.shape import OPTIONS, Settings
from fhir_sandbox.tasks.task import Task
from fhir_sandbox.tasks.variations import check_variations

DEFAULT = "default"
MAX_FORK_DEPTH = 64


class Started(NamedTuple):
    id: str
    state: State
    task: Task | None


@dataclass
class Sandboxes:
    """Safe to share between threads. Methods raise FhirError, or InputError for a bad task."""

    database: Database
    packs: Packs
    limits: Limits
    settings: dict[str, Json] = field(default_factory=dict)  # for every sandbox: above a task's, and below its own
    closing: threading.Event = field(default_factory=threading.Event)  # once set, no request waits any longer
    _models: dict[str, "Model"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.settings = _given(self.settings)
        self.outages = Outages(self.database)
        self.tasks = TaskCache(self.packs, self.limits)
        with self.database.writing(DEFAULT) as transaction:
            self.signing_key = transaction.fact("signing key") or secrets.token_hex(32)
            transaction.set_fact("signing key", self.signing_key)
            if transaction.sandbox(DEFAULT) is None:
                self._save(transaction, DEFAULT, self._fresh(transaction, None, {}))
            else:  # it is open to all, so it follows the options that the server has now
                state = load_state(transaction, DEFAULT)
                state.settings |= self._settle(self.settings).model_dump(include=set(OPTIONS))
                transaction.save_sandbox(DEFAULT, state.encode())

    @contextmanager
    def enter(self, id: str, writes: bool = False) -> Iterator[LoadedSandbox]:
        """Loads the sandbox in a new transaction. Only one that writes can be open on a sandbox at a time."""
        with self.database.writing(id) if writes else self.database.reading() as transaction:
            yield LoadedSandbox(id, transaction, load_state(transaction, id), self.tasks)

    def asker(self, model: str, seconds: float) -> Asker:
        """For a model as a setting names it. Raises InputError."""
        event_loop.may_be_slow(model not in self._models)
        if model not in self._models:
            self._models[model] = open_model(model, stopping=self.closing)
        return Asker(self._models[model], seconds, self.closing)

    def open(self, task: Task | None = None, settings: Json = None) -> Started:
        with self.database.writing() as transaction:
            state = self._fresh(transaction, task, _given(settings))
            return Started(self._add(transaction, state), state, task)

    def ensure(self, transaction: Transaction, name: str) -> None:
        """A sandbox under a name that was chosen, for an agent whose URL is fixed."""
        if transaction.sandbox(name) is None:
            if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,63}", name, re.ASCII):
                raise FhirError(400, f'"{shorten(name)}" cannot name a sandbox; use letters, digits, - and _')
            self._add(transaction, self._fresh(transaction, None, {}), name)

    def fork(self, parent_id: str, settings: Json = None) -> Started:
        with self.database.writing(parent_id) as transaction:
            parent = load_state(transaction, parent_id)
            given = _given(settings)
            for key in ("background", "static"):
                if given.get(key, parent.settings[key]) != parent.settings[key]:
                    raise FhirError(400, f"a fork has its parent's {key}; leave that setting out")
            top = parent.top._replace(log_head=transaction.log_head(parent.top.layer))
            inherited = (*parent.inherited, top) if top.head or top.log_head else parent.inherited
            if len(inherited) > MAX_FORK_DEPTH:
                inherited = _flattened(transaction, parent.start, inherited)
            own = Slice(transaction.new_layer(), 0)
            merged = self._settle(parent.settings | given).model_dump() if given else parent.settings
            overrides = parent.overrides | given
            own_parts = {"settings": merged, "overrides": overrides, "inherited": inherited, "top": own}
            state = msgspec.structs.replace(parent, origin=parent.progress, **own_parts)
            state.begin()
            if (task := self.tasks.of_sandbox(transaction, state)) and given:
                task.staged(merged).require_fit()
            return Started(self._add(transaction, state), state, task)

    def reset(self, id: str, task: Task | None = None, settings: Json = None, blank: bool = False) -> Started:
        """To its start, or to the point of its fork; with a task, to that task's start; if `blank`, to no task.

        `settings` last until another task is loaded.
        """
        if settings is not None and task is None:
            raise FhirError(400, "a reset takes settings only with a task")
        with self.database.writing(id) as transaction:
            state = load_state(transaction, id)
            before = state.view
            if task or blank:
                notes = {"notes": state.settings["notes"]}
                state = self._fresh(transaction, task, state.overrides, notes | _given(settings))
            else:
                state.top, state.progress = Slice(transaction.new_layer(), 0), state.origin
                state.begin()
            task = self.tasks.of_sandbox(transaction, state)
            transaction.hold(state.view, instead_of=before)
            transaction.save_sandbox(id, state.encode())
        return Started(id, state, task)

    def delete(self, id: str) -> None:
        if id == DEFAULT:
            raise FhirError(409, "the default sandbox always exists; reset it instead")
        with self.database.writing(id) as transaction:
            _remove(transaction, id)

    def flush(self) -> None:
        """Writes what waits to be logged."""
        self.database.flush()
        self.outages.log()

    def tidy(self) -> None:
        """Flushes, ends idle sandboxes and collects what nothing holds."""
        self.flush()
        with self.database.writing() as transaction:
            transaction.drop_expired_claims()
            since = time.time() - self.limits.idle_hours * 3600
            idle = [id for id in transaction.idle_sandboxes(since) if id != DEFAULT]
        for id in idle:
            with self.database.writing(id) as transaction:
                if any(each.used < since for each in transaction.last_used(id)):  # still, and still there
                    _remove(transaction, id)
        self.database.collect()

    def _settle(self, given: dict[str, Json]) -> Settings:
        settings = read_shape(Settings, given, "settings")
        if settings.gate_policy:
            event_loop.may_be_slow()
            find_policy(self.packs, settings.gate_policy)
        check_variations(self.packs, settings.bias, settings.language, settings.aid)
        for model in filter(None, (settings.person_model, settings.moderator, *settings.jury)):
            self.asker(model, 0)  # so that a missing key is reported before any agent runs
        return settings

    def _fresh(
        self,
        transaction: Transaction,
        task: Task | None,
        given: dict[str, Json],
        for_now: dict[str, Json] | None = None,
    ) -> State:
        own = task.shape.settings.model_dump(exclude_unset=True) if task else {}
        settings = self._settle(own | self.settings | given | (for_now or {}))
        settled = settings.model_dump()
        if task:
            task.staged(settled).require_fit()
        start = starting_view(transaction, task, settings)
        patient = (settings.smart_patient or "").removeprefix("Patient/")
        if patient and (task or "smart_patient" in given) and not transaction.records(start).exists("Patient", patient):
            raise FhirError(400, f"smart_patient: this sandbox has no Patient/{patient}")
        if task:
            self.tasks.remember(task.digest, task)
            progress = Progress(Clock(task.now, frozen=True), Ids(task.shape.id_seed or task.digest))
        else:
            progress = Progress(Clock(0, frozen=False), Ids(secrets.token_hex(8)))
        top = Slice(transaction.new_layer(), 0)
        digest, id = (task.digest, task.id) if task else (None, None)
        return State(digest, settled, given, start, (), top, progress, progress, id, time.time())

    def _add(self, transaction: Transaction, state: State, name: str | None = None) -> str:
        if transaction.count_sandboxes(+1) > self.limits.sandboxes:
            raise FhirError(429, f"{self.limits.sandboxes:,} sandboxes are live (--max-sandboxes); delete some")
        self._save(transaction, id := name or secrets.token_hex(16), state)
        return id

    def _save(self, transaction: Transaction, id: str, state: State) -> None:
        transaction.hold(state.view)
        transaction.save_sandbox(id, state.encode())


def _given(settings: Json) -> dict[str, Json]:
    return {} if settings is None else read_shape(Settings, settings, "settings").model_dump(exclude_unset=True)


def _remove(transaction: Transaction, id: str) -> None:
    transaction.hold((), instead_of=load_state(transaction, id).view)
    transaction.delete_sandbox(id)
    transaction.count_sandboxes(-1)


def _flattened(transaction: Transaction, start: View, inherited: View) -> View:
    """One layer with all that the ancestors wrote, so that depth never slows a search."""
    event_loop.may_be_slow()
    layer = transaction.new_layer()
    versions = list(transaction.records(inherited).versions())
    records = transaction.records((*start, Slice(layer, 0)))
    replay(
        records, ((each.reference, Written(each.author, each.method, each.updated, each.resource)) for each in versions)
    )
    transaction.append_log(layer, transaction.log(inherited) + transaction.held(inherited))
    return (records.view[-1],)
