"""Frame times of a reveal on a phone whose CPU is slowed: python -m benchmarks.reveal

Each is taken beside the same page between reveals, in the same run.
"""

import argparse
import statistics
import tempfile

from playwright.sync_api import Browser, sync_playwright

from resistance.web.browser import TOKEN_COOKIE
from scripts.find_browser import find_browser
from tests.support.api import Table
from tests.support.phones import Phone
from tests.support.servers import Running, server_thread

RECORD = """() => {
    window.frames_ = [];
    let before;
    const note = (now) => {
        const scene = document.body.dataset.uiReveal ?? "between reveals";
        if (before) frames_.push([scene, now - before]);
        before = now;
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def frame_times(browser: Browser, server: Running, slowdown: int) -> dict[str, list[float]]:
    table = Table(server, 10).start()
    table.play_until("vote")
    phone = Phone(browser, server.url, (390, 780), reduced_motion="no-preference")
    phone.context.add_cookies(
        [{"name": TOKEN_COOKIE, "value": table.seats[9].token, "url": server.url}]
    )
    page = phone.open(f"/t/{table.code}").page
    throttle = phone.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(1000)
    page.evaluate(RECORD)
    while (phase := table.onlooker.view()["phase"]) != "over":
        table.answer()
        for state in ("visible", "hidden") if phase != "proposal" else ():
            phone("#spotlight").wait_for(state=state)
        page.wait_for_timeout(900)
    times: dict[str, list[float]] = {}
    for scene, milliseconds in page.evaluate("frames_"):
        times.setdefault(scene, []).append(milliseconds)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=4)
    with (
        tempfile.TemporaryDirectory() as scratch,
        server_thread(f"sqlite:///{scratch}/tables.db") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_browser())
        times = frame_times(browser, server, parser.parse_args().slowdown)
    print("| scene | frames | median, ms | p95 | longest | over 25 ms |\n|---|---|---|---|---|---|")
    for scene, each in times.items():
        median, p95 = statistics.median(each), statistics.quantiles(each, n=20)[-1]
        late = sum(milliseconds > 25 for milliseconds in each) / len(each)
        print(
            f"| {scene} | {len(each)} | {median:.1f} | {p95:.1f} | {max(each):.0f} | {late:.1%} |"
        )


if __name__ == "__main__":
    main()
