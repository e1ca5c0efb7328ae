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
from fhir_sandbox.fhir.personalities.setting import with_like_packed
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import Clock, Ids
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.view import Slice, View
from fhir_sandbox.language.models.asking import Asker
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.registry import open_model
from fhir_sandbox.sandbox.guards.policies import find_policy
from fhir_sandbox.sandbox.hooks.service import HookService
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.outages import Outages
from fhir_sandbox.sandbox.reactions import Reactions
from fhir_sandbox.sandbox.setups import replay, starting_view
from fhir_sandbox.sandbox.state import Progress, State, StateDecoder
from fhir_sandbox.sandbox.task_cache import TaskCache
from fhir_sandbox.tasks.settings import Settings, fixed_options, lasting_options, server_options, settings_type
from fhir_sandbox.tasks.task import Task

DEFAULT = "default"
MAX_FORK_DEPTH = 64


class Started(NamedTuple):
    id: str
    state: State
    prompt: str | None


@dataclass
class Sandboxes:
    """All the sandboxes of one server. It is safe to share between threads.

    Its methods raise FhirError, or InputError for a bad task or setting.
    """

    database: Database
    packs: Packs
    limits: Limits
    settings: dict[str, Json] = field(default_factory=dict)  # for every sandbox: above a task's, and below its own
    hook_service: HookService = field(default_factory=HookService)
    closing: threading.Event = field(default_factory=threading.Event)  # once set, no request waits any longer
    _models: dict[str, Model] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tasks = TaskCache(self.packs, self.limits)
        self._settings_type = settings_type(self.tasks.parts)
        self.states = StateDecoder(self._settings_type)
        self.outages = Outages(self.database, self.states)
        self.settings = self._given(self.settings)
        with self.database.writing(DEFAULT) as transaction:
            self.signing_key = transaction.fact("signing key") or secrets.token_hex(32)
            transaction.set_fact("signing key", self.signing_key)
            if transaction.sandbox(DEFAULT) is None:
                self._add(transaction, self._fresh(transaction, None, {}), DEFAULT)
            else:
                self._follow_options(self.load(transaction, DEFAULT))

    def _follow_options(self, default: LoadedSandbox) -> None:
        """The default sandbox is open to all, so it takes the options that the server has now."""
        its_own = self._settings_type.model_fields.keys() - server_options(self.tasks.parts)
        default.state.settings = self._settle(None, default.state.settings.model_dump(include=its_own) | self.settings)
        default.save()

    @contextmanager
    def enter(self, id: str, writes: bool = False) -> Iterator[LoadedSandbox]:
        """Loads the sandbox in a new transaction. Only one that writes can be open on a sandbox at a time."""
        with self.database.writing(id) if writes else self.database.reading() as transaction:
            yield self.load(transaction, id)

    def load(self, transaction: Transaction, id: str) -> LoadedSandbox:
        saved = transaction.sandbox(id)
        if saved is None:
            raise FhirError(404, f'there is no sandbox "{shorten(id)}"; it may have been deleted, or have expired')
        return LoadedSandbox(id, transaction, self.states.decode(saved), self.tasks, self.hook_service)

    def asker(self, model: str, seconds: float) -> Asker:
        """Returns a way to ask the model that a setting names. Raises InputError."""
        if model not in self._models:
            event_loop.may_be_slow()
            self._models[model] = open_model(model, stopping=self.closing)
        return Asker(self._models[model], seconds, self.closing)

    def open(self, task: Task | None = None, settings: Json = None) -> Started:
        with self.database.writing() as transaction:
            return self._add(transaction, self._fresh(transaction, task, self._given(settings)))

    def ensure(self, transaction: Transaction, name: str) -> None:
        """Opens a sandbox under a name that was chosen, for an agent whose URL is fixed, unless there is one."""
        if transaction.sandbox(name) is None:
            if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,63}", name, re.ASCII):
                raise FhirError(400, f'"{shorten(name)}" cannot name a sandbox; use letters, digits, - and _')
            self._add(transaction, self._fresh(transaction, None, {}), name)

    def fork(self, parent_id: str, settings: Json = None) -> Started:
        with self.enter(parent_id, writes=True) as sandbox:
            transaction = sandbox.transaction
            parent = sandbox.state
            given = self._given(settings)
            if parent.progress.hooks:
                parent.progress.hooks = parent.progress.hooks.forked()
            state = msgspec.structs.replace(parent, origin=parent.progress, overrides=parent.overrides | given)
            if given:
                inherited_settings = parent.settings.model_dump()
                for name in given.keys() & fixed_options(self.tasks.parts):
                    if given[name] != inherited_settings[name]:
                        raise FhirError(400, f"a fork has its parent's {name}; leave that setting out")
                state.settings = self._settle(sandbox.task, inherited_settings | given)

            top = parent.top._replace(log_head=transaction.log_head(parent.top.layer))
            if top.head or top.log_head:
                state.inherited = (*parent.inherited, top)
            if len(state.inherited) > MAX_FORK_DEPTH:
                state.inherited = _flattened(transaction, parent.start, state.inherited)
            state.top = Slice(transaction.new_layer(), 0)
            state.begin()
            return self._add(transaction, state)

    def reset(self, id: str, task: Task | None = None, settings: Json = None, blank: bool = False) -> Started:
        """Goes back to the start, or to the point of the fork; or to the start of `task`; or, if `blank`, to no task.

        `settings` last until another task is loaded.
        """
        if settings is not None and task is None:
            raise FhirError(400, "a reset takes settings only with a task")
        with self.enter(id, writes=True) as sandbox:
            transaction = sandbox.transaction
            state = sandbox.state
            view_before = state.view
            if task or blank:
                carried = state.settings.model_dump(include=lasting_options(self.tasks.parts))
                state = self._fresh(transaction, task, state.overrides, carried | self._given(settings))
            else:
                state.top = Slice(transaction.new_layer(), 0)
                state.progress = state.origin
                state.begin()
            transaction.hold(state.view, instead_of=view_before)
            return self._save(transaction, id, state)

    def delete(self, id: str) -> None:
        if id == DEFAULT:
            raise FhirError(409, "the default sandbox always exists; reset it instead")
        with self.enter(id, writes=True) as sandbox:
            _remove(sandbox)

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
                if any(row.used < since for row in transaction.last_used(id)):  # it is still idle, and still there
                    _remove(self.load(transaction, id))
        self.database.collect()

    def _given(self, settings: Json) -> dict[str, Json]:
        """Returns the settings that a caller gave, checked, and with no defaults filled in."""
        if settings is None:
            return {}
        given = read_shape(self._settings_type, settings, "settings").model_dump(exclude_unset=True)
        return with_like_packed(given, self.packs)

    def _settle(self, task: Task | None, given: dict[str, Json]) -> Settings:
        """Returns the whole settings, once all that they name is found, so that nothing is missed mid-episode."""
        settings = read_shape(self._settings_type, with_like_packed(given, self.packs), "settings")
        if settings.gate_policy:
            event_loop.may_be_slow()
            find_policy(self.packs, settings.gate_policy)
        stage = self.tasks.stage(task, settings)
        stage.require_fit()
        for model in (*stage.models, *settings.jurors):
            self.asker(model, 0)
        return settings

    def _fresh(
        self,
        transaction: Transaction,
        task: Task | None,
        overrides: dict[str, Json],
        for_this_task: dict[str, Json] | None = None,
    ) -> State:
        tasks_own = task.shape.settings.model_dump(exclude_unset=True) if task else {}
        settings = self._settle(task, tasks_own | self.settings | overrides | (for_this_task or {}))
        start = starting_view(transaction, task, settings)
        patient = (settings.smart_patient or "").removeprefix("Patient/")
        needs_patient = patient and (task or "smart_patient" in overrides)
        if needs_patient and not transaction.records(start).exists("Patient", patient):
            raise FhirError(400, f"smart_patient: this sandbox has no Patient/{patient}")
        if task:
            self.tasks.remember(task.digest, task)
            progress = Progress(Clock(task.now, frozen=True), Ids(task.shape.id_seed or task.digest))
        else:
            progress = Progress(Clock(0, frozen=False), Ids(secrets.token_hex(8)))
        return State(
            task=task.digest if task else None,
            task_id=task.id if task else None,
            task_zone=task.shape.timezone if task else "UTC",
            settings=settings,
            overrides=overrides,
            start=start,
            inherited=(),
            top=Slice(transaction.new_layer(), 0),
            progress=progress,
            origin=progress,
            began=time.time(),
        )

    def _add(self, transaction: Transaction, state: State, name: str | None = None) -> Started:
        if name != DEFAULT and transaction.count_sandboxes(+1) > self.limits.sandboxes:
            raise FhirError(429, f"{self.limits.sandboxes:,} sandboxes are live (--max-sandboxes); delete some")
        transaction.hold(state.view)
        return self._save(transaction, name or secrets.token_hex(16), state)

    def _save(self, transaction: Transaction, id: str, state: State) -> Started:
        transaction.save_sandbox(id, state.encode())
        task = self.tasks.of_sandbox(transaction, state)
        stage = self.tasks.stage(task, state.settings)
        must_begin = stage.must_begin or self.hook_service.subscriptions_of(task)
        if must_begin and not state.progress.timeline.has_begun:
            self._begin(self.load(transaction, id))  # on a copy, since a reset goes back to before this
        return Started(id, state, stage.prompt if state.task else None)

    def _begin(self, sandbox: LoadedSandbox) -> None:
        event_loop.may_be_slow()
        reactions = Reactions(sandbox)
        reactions.begin()
        reactions.save()


def _remove(sandbox: LoadedSandbox) -> None:
    sandbox.transaction.hold((), instead_of=sandbox.state.view)
    sandbox.transaction.delete_sandbox(sandbox.id)
    sandbox.transaction.count_sandboxes(-1)


def _flattened(transaction: Transaction, start: View, inherited: View) -> View:
    """Returns one layer with all that the ancestors wrote, so that depth never slows a search."""
    event_loop.may_be_slow()
    layer = transaction.new_layer()
    versions = [
        (version.reference, Written(version.author, version.method, version.updated, version.resource))
        for version in transaction.records(inherited).versions()
    ]
    records = transaction.records((*start, Slice(layer, 0)))
    replay(records, versions)
    transaction.append_log(layer, transaction.log(inherited) + transaction.held(inherited))
    return (records.view[-1],)
