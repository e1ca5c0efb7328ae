import gc
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Server  # noqa: E402
from tests.support.postgres import cluster, programs  # noqa: E402
from tests.support.programs import ROOT  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """The workers share one cache, and the user's own settings and cache are left alone."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("FHIR_SANDBOX_")]:
            patch.delenv(name)
        patch.setenv(
            "FHIR_SANDBOX_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
        )
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each command would compile the package again
        patch.setenv("NO_PROXY", "127.0.0.1,localhost")
        yield


def pytest_configure():
    gc.set_threshold(100_000)  # as the command does


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Keep each server's state in PostgreSQL.")


def pytest_collection_modifyitems(config, items):
    other = "sqlite" if config.getoption("postgres") else "postgres"
    config.hook.pytest_deselected(items=[each for each in items if each.get_closest_marker(other)])
    items[:] = [each for each in items if not each.get_closest_marker(other)]


@pytest.fixture(scope="session")
def postgres(request):
    """None without --postgres."""
    if not request.config.getoption("postgres"):
        yield None
        return
    if not programs():
        pytest.fail("--postgres needs PostgreSQL's initdb, on the PATH or where Debian puts it")
    with cluster(fsync="off") as running:
        yield running


@pytest.fixture
def db(postgres, tmp_path):
    """A new value for --db."""
    return postgres.new_database() if postgres else str(tmp_path / "state.db")


@contextmanager
def _hosting(recipe, public_url=None, db=None):
    with host(recipe, Address(public_url=public_url), db=db) as hosted:
        server = Server(hosted.url, hosted.token, hosted.sandboxes)
        with server.http:
            yield server


@pytest.fixture(scope="session")
def server(_own_environment, postgres):
    """With the default population."""
    with _hosting(Recipe(), db=postgres and postgres.new_database()) as running:
        yield running


@pytest.fixture
def box(server):
    """A sandbox with nothing beneath it."""
    return server.empty()


@pytest.fixture
def start(postgres):
    """Starts another server, by default with no population. Other keywords are limits."""
    with ExitStack() as stack:

        def started(population="none", load=(), skip_invalid=False, packs=(), public_url=None, db=None, **limits):
            recipe = Recipe(population, tuple(load), skip_invalid, Packs.of(packs), Limits(**limits))
            return stack.enter_context(_hosting(recipe, public_url, db or (postgres and postgres.new_database())))

        yield started


@pytest.fixture(scope="session")
def data():
    """Public files that are not part of the project: see docs/guides/development.md."""
    folder = Path(os.environ.get("TEST_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        (pytest.fail if os.environ.get("REQUIRE_TEST_DATA") else pytest.skip)(f"no public test data in {folder}")
    return folder
