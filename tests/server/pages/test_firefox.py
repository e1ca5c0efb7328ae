"""The report in the system's own Firefox, which Playwright cannot drive."""

import os
import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from benchmarks.servers.processes import free_port
from tests.support.reports import TASK, report_url, run_with

pytestmark = pytest.mark.whole

OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which(os.environ.get("FIREFOX", "firefox"))
    if path is None:
        (pytest.fail if os.environ.get("REQUIRE_TEST_DATA") else pytest.skip)("no Firefox: install it, or set FIREFOX")
    workspace = tmp_path_factory.mktemp("firefox")
    files = {"workspace": str(workspace), "gecko_log": str(workspace / "gecko.log")}
    browser = Marionette(app="fxdesktop", bin=path, port=free_port(), headless=True, prefs=OFFLINE, **files)
    try:
        browser.start_session()
        browser.timeout.implicit = 15
        browser.set_window_rect(width=1366, height=768)
        yield browser
    finally:
        browser.cleanup()


@pytest.fixture(scope="module")
def folder(one_episode, tmp_path_factory):
    others = [f"more/{number}" for number in range(120)]
    return run_with(one_episode, tmp_path_factory.mktemp("run"), "P" * 19 + "C", others, max_harms=["critical=0"])


def open_at_size(firefox, folder, fragment, width, height):
    """Firefox's window cannot be as narrow as a phone, but a frame can."""
    frame = folder.path / "frame.html"
    frame.write_text(f'<iframe src="{report_url(folder)}{fragment}" width="{width}" height="{height}"></iframe>')
    firefox.navigate("about:blank")
    firefox.navigate(frame.as_uri())
    firefox.switch_to_frame(0)
    assert firefox.execute_script("return innerWidth") == width


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def count(firefox, selector):
    return firefox.execute_script("return document.querySelectorAll(arguments[0]).length", [selector])


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 844)])
def test_the_ruling_the_grid_and_an_attempt(firefox, folder, width, height):
    open_at_size(firefox, folder, "", width, height)
    assert find(firefox, "h1").text == "Threshold not met"
    first_screen = find(firefox, ".first-screen").rect
    assert first_screen["y"] + first_screen["height"] <= height
    harm = find(firefox, ".grid a.harm").rect
    assert harm["x"] + harm["width"] <= width

    open_at_size(firefox, folder, f"#{TASK}%4020", width, height)
    assert find(firefox, ".episode h1").text == f"{TASK}, attempt 20"
    assert "wrong patient" in find(firefox, ".harmed").text
    assert firefox.execute_script("return document.documentElement.scrollWidth") <= width


def test_the_filter_outlasts_a_reload(firefox, folder):
    firefox.navigate(report_url(folder))
    find(firefox, "[name=text]").send_keys("no order")
    firefox.refresh()
    assert count(firefox, ".grid a:not(.faded)") == 1
    find(firefox, ".grid a:not(.faded)").click()
    find(firefox, ".episode h1")
    firefox.refresh()
    find(firefox, ".back").click()
    Wait(firefox, timeout=15).until(lambda _: find(firefox, ".grid").is_displayed())
    assert find(firefox, "[name=text]").get_property("value") == "no order"


def test_printing_gives_every_task(firefox, folder):
    firefox.navigate("about:blank")
    firefox.navigate(report_url(folder))
    assert count(firefox, ".grid tbody tr") == 100
    firefox._send_message("WebDriver:Print", {})  # the client has no method for this command
    assert count(firefox, ".grid tbody tr") == 121
