import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.reports import sampled_run

expect.set_options(timeout=15_000)

SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test could start an event loop."""
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        (pytest.fail if os.environ.get("REQUIRE_TEST_DATA") else pytest.skip)(
            "no Chromium: install it, or set CHROMIUM"
        )
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-pings",
        "--no-proxy-server",
        "--host-resolver-rules=MAP *.example 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def page(browser):
    """It keeps the URLs that it asks for in `asked`. Any error in its console fails the test, but for a refused request."""
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.asked = []
        page.on("request", lambda request: page.asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        yield page
        assert [each for each in errors if "the server responded with a status of 4" not in each] == []
        assert page.evaluate("window.hacked") is None
        assert page.locator("img:not(.pictures img), main script").count() == 0


@pytest.fixture(params=SIZES)
def sized_page(page, request):
    """The page at the size of a desktop, and then of a phone."""
    page.set_viewport_size(SIZES[request.param])
    return page


@pytest.fixture(scope="session")
def one_episode(tmp_path_factory):
    """A real run, from which tests.support.reports makes others."""
    return sampled_run(tmp_path_factory.mktemp("one-episode") / "run")
