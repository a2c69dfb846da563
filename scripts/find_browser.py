"""Find a Chromium for the browser tests. With --install, supply one where that is allowed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.find_services import apt_install

INSTALL_HINT = "No Chromium was found. Get one with: .venv/bin/playwright install chromium"
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_browser() -> str | None:
    """The path of an installed Chromium; RESISTANCE_TEST_BROWSER names another."""
    for name in (os.environ.get("RESISTANCE_TEST_BROWSER"), *NAMES):
        if name and (path := shutil.which(name)):
            return path
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def install_browser() -> None:
    apt_install("chromium-headless-shell", "fonts-liberation")
    if not find_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    if "--install" in sys.argv and not find_browser():
        install_browser()
    print(f"Browser: {path}" if (path := find_browser()) else INSTALL_HINT)
