"""Bringing up the sandboxes of one database, with the thread that tidies it."""

import logging
import re
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from fhir_sandbox.core.errors import InputError, SandboxError, require_extra
from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.fhir.store.backend import Backend, Unavailable
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.location import is_postgres_url, sqlite_path
from fhir_sandbox.fhir.store.migration import migrate
from fhir_sandbox.fhir.store.sqlite import Sqlite, place
from fhir_sandbox.sandbox.hooks.service import HookService
from fhir_sandbox.sandbox.hooks.starting import LazyCourier
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.tasks.population.recipe import Progress, Recipe

_TIDY_SECONDS = 1


@contextmanager
def temporary_file() -> Iterator[Path]:
    with temporary_folder() as folder:
        yield Path(folder, "state.db")


@contextmanager
def open_sandboxes(
    recipe: Recipe,
    db: str | Path | None = None,
    progress: Progress = lambda *_: None,
    settings: Json = None,
    hooks: HookService | None = None,
) -> Iterator[Sandboxes]:
    """`db` is as `--db` takes it, or the path of a temporary file that workers share. Raises InputError.

    Without it, all is gone at the end.
    """
    if recipe.load and settings and settings.get("timezone"):
        recipe = replace(recipe, timezone=str(settings["timezone"]))
    with ExitStack() as stack:
        backend = _open(recipe, db or stack.enter_context(temporary_file()), progress)
        database = stack.enter_context(closing(Database(backend, recipe.limits, shared=bool(db))))
        is_asked_for = db and (recipe.population != "default" or recipe.load)
        if is_asked_for and loads(database.facts["population"]) != recipe.describe():
            fix = "leave out --population and --load, or name a new one"
            raise InputError(f"{backend.name} holds another population; {fix}")
        migrate(backend, progress)
        database.find_faulty_parameters()
        sandboxes = Sandboxes(database, recipe.packs, recipe.limits, settings or {}, hooks or HookService())
        stack.enter_context(closing(LazyCourier(sandboxes)))
        tidier = threading.Thread(target=_tidy, args=(sandboxes,), name="fhir-sandbox-tidy", daemon=True)
        tidier.start()
        stack.callback(tidier.join)
        stack.callback(sandboxes.closing.set)
        yield sandboxes


def _open(recipe: Recipe, db: str | Path, progress: Progress) -> Backend:
    """Opens the database, and gives a new one the population."""
    if is_postgres_url(db):
        require_extra("postgres", "psycopg", "PostgreSQL")
        from fhir_sandbox.fhir.store.postgres import Postgres

        def populate(built: Path) -> None:
            recipe.copy_to(built, progress)
            progress("Copying the population to PostgreSQL", 0, None)

        return Postgres(str(db), populate)
    if isinstance(db, str) and "://" in db and not db.startswith("sqlite:///"):
        raise InputError(f"--db takes a file, or a postgresql:// URL; {db.partition('://')[0]} is not supported")
    path = sqlite_path(db)
    # It is not shown, since it may hold a password.
    if isinstance(db, str) and re.search(r"^postgres(ql)?:|(^|\s)(host|hostaddr|dbname|service|password)\s*=", db):
        raise InputError("--db must look like postgresql://USER:PASSWORD@HOST/NAME, or name a file")
    if str(path) == ":memory:":
        raise InputError("--db cannot be :memory:; leave it out, and the state is temporary")
    if path.is_dir():
        raise InputError(f"--db takes a file, and {path} is a folder; name a file in it")
    try:
        if not path.exists() or path.stat().st_size == 0:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".building-") as folder:
                built = Path(folder, "population.db")
                recipe.copy_to(built, progress)
                place(built, path, durable=isinstance(db, str))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return Sqlite(path, durable=isinstance(db, str))


def _tidy(sandboxes: Sandboxes) -> None:
    logger = logging.getLogger("fhir_sandbox")
    last_failure = ""
    while not sandboxes.closing.wait(_TIDY_SECONDS):
        try:
            sandboxes.tidy()
            last_failure = ""
        except Exception as error:
            sandboxes.outages.see()
            if str(error) != last_failure:  # once, and not each second that a disk stays full
                last_failure = str(error)
                cause = "; ".join(getattr(error, "__notes__", [last_failure]))
                is_known = isinstance(error, SandboxError)
                logger.error("tidying failed, and will be tried again: %s", cause, exc_info=not is_known)
    with suppress(Unavailable):
        sandboxes.outages.log()
    lost = len(sandboxes.outages)
    if lost:
        logger.error("%d sandboxes met an outage that their logs will not show", lost)
