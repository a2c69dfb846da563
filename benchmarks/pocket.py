"""The pocket edition's start beside a bare Pyodide's: make pocket && python -m benchmarks.pocket

Chromium's own throttling spares workers, so `--slower` stops the whole browser for a share of
every 20 ms.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from scripts.find_browser import find_browser
from scripts.pocket.runtime import PYODIDE
from tests.support.phones import play_until
from tests.support.pocket import FileHost, Pocket

SLICE_SECONDS = 0.02
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
loadPyodide().then((python) => postMessage(python.runPython("1")));"""
BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.title = "ready");
</script>"""
WATCH_FRAMES = """() => {
    window.gaps = [];
    let before;
    const note = (now) => {
        if (before) gaps.push(now - before);
        before = now;
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def browser_processes():
    return [each for each in psutil.Process().children(True) if "chrom" in each.name().lower()]


def of_each(processes, measure):
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += measure(process) or 0
    return total


@contextmanager
def slowed(times):
    done = threading.Event()

    def hold_back():
        listed_at = 0
        while times > 1 and not done.wait(SLICE_SECONDS / times):
            if time.monotonic() > listed_at + 0.5:
                with suppress(psutil.Error):
                    processes, listed_at = browser_processes(), time.monotonic()
            of_each(processes, psutil.Process.suspend)
            time.sleep(SLICE_SECONDS - SLICE_SECONDS / times)
            of_each(processes, psutil.Process.resume)

    (thread := threading.Thread(target=hold_back)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def timed(work):
    """Seconds, and then the browser's CPU seconds, which other work on the machine moves less."""

    def cpu(process):
        return sum(process.cpu_times()[:2])

    used = {each: of_each([each], cpu) for each in browser_processes()}
    began = time.perf_counter()
    work()
    seconds = time.perf_counter() - began
    return seconds, of_each(browser_processes(), lambda each: cpu(each) - used.get(each, 0))


def megabytes():
    """Of the largest of the browser's processes, which is the tab."""
    return max(each.memory_full_info().pss for each in browser_processes()) / 1e6


def measure(browser, host, bare, runs, language):
    pocket = Pocket(browser, host.url, language=language)
    pocket.context.set_default_timeout(300_000)

    def first_page():
        pocket.shell.goto(host.url)
        pocket("#name").wait_for()

    print(f"first page: {timed(first_page)[0]:.1f} s; then ready: {timed(pocket.live)[0]:.1f} s")
    pocket("main summary").click()
    pocket("[name=players]").select_option("10")
    pocket("[name=bots]").click()
    pocket(".dock.asking").wait_for()
    table = pocket.live().shell.url

    def start_bare():
        pocket.shell.goto(bare.url)
        pocket.shell.wait_for_function("document.title === 'ready'")

    def start_ours():
        pocket.shell.goto(table)
        pocket(".dock.asking").wait_for()
        pocket.live()

    results = {start_bare: [], start_ours: []}
    for _ in range(runs + 1):
        for start, found in results.items():
            pocket.shell.close()
            pocket.use(pocket.context.new_page())
            found.append((*timed(start), megabytes()))
    bare, ours = (
        [*map(statistics.median, zip(*each[1:], strict=True))] for each in results.values()
    )
    for name, (seconds, cpu, memory) in (("bare Pyodide", bare), ("to a table of ten", ours)):
        print(f"{name}: {seconds:.1f} s, {cpu:.1f} s of CPU, {memory:.0f} MB")
    print(f"ratio: {ours[0] / bare[0]:.2f}, by CPU {ours[1] / bare[1]:.2f}")

    pocket.shell.evaluate(WATCH_FRAMES)
    play_until([pocket], "vote")
    gaps = pocket.shell.evaluate("gaps")
    print(f"while bots think: {max(gaps):.0f} ms between frames at most, {megabytes():.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=int, default=4)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        Path(folder, "worker.js").write_text(BARE_WORKER, encoding="utf-8")
        Path(folder, "index.html").write_text(BARE_PAGE, encoding="utf-8")
        host, bare = FileHost().start(), FileHost(folder).start()
        browser = playwright.chromium.launch(executable_path=find_browser())
        with slowed(options.slower):
            measure(browser, host, bare, options.runs, options.language)
        browser.close()


if __name__ == "__main__":
    main()
