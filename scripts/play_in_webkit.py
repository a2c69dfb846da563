"""Play a whole game by taps in WebKit, the engine of every iPhone's browser.

Needs Debian's webkit2gtk-driver and xvfb:

    xvfb-run .venv/bin/uv run --inexact --group webkit python -m scripts.play_in_webkit [FOLDER]

With a folder, it saves a screenshot of each phase there. With --pocket, it plays the built pocket
edition, after a reload with its file host stopped.
"""

import argparse
import os
import shutil
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.webkitgtk.service import Service

from tests.support.pocket import FileHost
from tests.support.servers import eventually, server_thread

# The page moves on by itself, so any element may go before it is tapped.
OUTRUN = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
NEXT_TAP = """
    const first = (selector) => document.querySelector(selector);
    if (!first("#spotlight").hidden) return ["reveal", null];
    const shown = first("dialog[open] .curtain[data-ui-lifted] [data-close]");
    const ready = first(".asking:not([data-ui-busy])");
    const tap = ready && (
        first(".curtain.asking:not([data-ui-lifted]) [data-lift]")
        ?? first(".asking button[data-command]")
        ?? first("[data-submit]:enabled")
        ?? first(".hand [data-key=success] input, .seats input:not(:checked)"));
    return [first(".dock").dataset.phase, shown || tap || null];
"""
IS_LIVE = """
    const page = document.querySelector("iframe")?.contentDocument;
    const halt = document.querySelector("aside:not([hidden]) .halt[data-said]");
    return halt?.textContent ?? (page?.URL.includes("/app/") && page.readyState === "complete");
"""


def open_pocket(browser, host):
    def wait():
        state = eventually(lambda: browser.execute_script(IS_LIVE), 180)
        assert state is True, state

    browser.get(host.url)
    wait()
    host.stop()
    browser.refresh()
    wait()
    browser.switch_to.frame(0)


def play(browser, folder, *, framed):
    def find(selector):
        return eventually(lambda: browser.find_elements("css selector", selector))[0]

    def text(selector):
        return " ".join(find(selector).get_property("textContent").split())

    find("#name").send_keys("Premysl")
    find("form .primary").click()
    if framed:
        # The driver loses the frame as its page changes.
        browser.switch_to.default_content()
        eventually(lambda: "#/t/" in browser.execute_script("return location.href"), 60)
        browser.switch_to.frame(0)
    find("#tab-players:not([hidden])").click()
    browser.execute_script("document.getElementById('add-here').open = true")
    find("#guest-name").send_keys("Dana")
    find("#add-here button").click()
    eventually(lambda: "Dana" in text("#bar .me"))
    browser.execute_script("""
        window.faults = [];
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
        addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
    """)
    time.sleep(0.7)
    find("[data-key=start]").click()
    find(".curtain.asking")
    time.sleep(0.7)
    find(".asking [data-lift]").click()
    time.sleep(0.7)
    webdriver.ActionChains(browser).click_and_hold(find(".asking [data-peek]")).perform()
    print(text("#role-card .role-name"))
    webdriver.ActionChains(browser).release().perform()
    eventually(lambda: not text("#role-card"))

    phase, seen, deadline = None, set(), time.monotonic() + 600
    while phase != "over":
        assert time.monotonic() < deadline, f"stuck in {phase}"
        # Slower than the guard against second taps.
        time.sleep(0.7)
        with suppress(*OUTRUN):
            phase, target = browser.execute_script(NEXT_TAP)
            if folder and phase not in seen:
                time.sleep(1.2)
                browser.save_screenshot(str(folder / f"{phase}.png"))
            seen.add(phase)
            if target:
                target.click()
    print(text(".ending"))
    faults = browser.execute_script("return faults")
    assert not faults, faults
    print("WebKit", browser.capabilities["browserVersion"], "played to the end with no fault.")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--pocket", action="store_true")
    given = parser.parse_args()
    os.environ.setdefault("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = Service(shutil.which("WebKitWebDriver"))
    with ExitStack() as stack:
        browser = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        browser.set_window_size(390, 844)
        if given.pocket:
            open_pocket(browser, FileHost().start())
        else:
            database = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/tables.db"
            browser.get(stack.enter_context(server_thread(database, bot_delay=0.5)).url)
        play(browser, given.folder, framed=given.pocket)


if __name__ == "__main__":
    main()
