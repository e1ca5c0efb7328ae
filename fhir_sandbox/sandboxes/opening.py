"""Bringing up the sandboxes of one database, with the thread that tidies it."""

import logging
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.population.recipe import Progress, Recipe
from fhir_sandbox.r4.lossless import Json, loads
from fhir_sandbox.sandboxes.lifecycle import Sandboxes
from fhir_sandbox.store.database import Database, read_facts

_TIDY_SECONDS = 1


@contextmanager
def open_sandboxes(
    recipe: Recipe, db: str | None = None, progress: Progress = lambda *_: None, settings: Json = None
) -> Iterator[Sandboxes]:
    """Without `db`, all is gone at the end. Raises InputError."""
    with ExitStack() as stack:
        path = (
            _path_of(db)
            if db
            else Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fhir-sandbox-")), "state.db")
        )
        try:
            if not path.exists() or path.stat().st_size == 0:
                path.parent.mkdir(parents=True, exist_ok=True)
                recipe.copy_to(path, progress)
            elif (recipe.population != "default" or recipe.load) and loads(
                read_facts(path)["population"]
            ) != recipe.describe():
                raise InputError(
                    f"{path} holds another population; leave out --population and --load, or name a new file"
                )
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        database = Database(path, durable=bool(db), limits=recipe.limits)
        stack.callback(database.close)
        sandboxes = Sandboxes(database, recipe.packs, recipe.limits, settings or {})
        tidier = threading.Thread(target=_tidy, args=(sandboxes,), name="fhir-sandbox-tidy", daemon=True)
        tidier.start()
        stack.callback(tidier.join)
        stack.callback(sandboxes.closing.set)
        yield sandboxes


def _path_of(db: str) -> Path:
    if "://" in db and not db.startswith("sqlite:///"):
        raise InputError(f"--db takes a file or a sqlite:/// URL; {db.partition('://')[0]} is not supported")
    return Path(db.removeprefix("sqlite:///"))


def _tidy(sandboxes: Sandboxes) -> None:
    told = ""
    while not sandboxes.closing.wait(_TIDY_SECONDS):
        try:
            sandboxes.tidy()
            told = ""
        except Exception as error:
            if told != (told := str(error)):  # once, and not each second that a disk stays full
                logger, is_known = logging.getLogger("fhir_sandbox"), isinstance(error, SandboxError)
                logger.error("tidying failed, and will be tried again: %s", error, exc_info=not is_known)
