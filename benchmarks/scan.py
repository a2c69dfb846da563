"""From the scan of a QR code to a seat, on a slow link: python -m benchmarks.scan [CHECKOUT...]

Each checkout's server runs beside this one's, and cold phones visit them in turn.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.find_browser import find_browser
from tests.support.phones import Phone
from tests.support.servers import ServerProcess

# 1.6 Mbit/s down, 750 kbit/s up, and a round trip of 150 ms.
LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}


def visit(browser: Browser, server: ServerProcess) -> tuple[float, int, float]:
    """Seconds until the seat shows, with the name typed at once; requests; and kilobytes."""
    code = server.http.post("/api/tables", json={"name": "Host"}).json()["code"]
    phone = Phone(browser, server.url)
    network, sizes = phone.context.new_cdp_session(phone.page), []
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", LINK)
    began = time.perf_counter()
    phone.page.goto(f"{server.url}/t/{code}", wait_until="commit")
    phone("#dock #name").fill("Olga")
    phone("#dock #name").press("Enter")
    phone.page.wait_for_function("() => document.querySelector('#bar .me')")
    seconds = time.perf_counter() - began
    phone.page.wait_for_load_state("networkidle")
    phone.context.close()
    return seconds, len(sizes), sum(sizes) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--visits", type=int, default=5)
    given = parser.parse_args()
    checkouts = [Path(__file__).parents[1], *(each.resolve() for each in given.checkouts)]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        servers = {
            each: ServerProcess(
                f"sqlite:///{folder}/{number}.db",
                Path(folder, f"{number}.log"),
                PYTHONPATH=str(each / "src"),
            )
            for number, each in enumerate(checkouts)
        }
        try:
            for server in servers.values():
                server.start()
            rounds = [
                [visit(browser, server) for server in servers.values()] for _ in range(given.visits)
            ]
        finally:
            for server in servers.values():
                server.kill()
    for name, visits in zip(servers, zip(*rounds, strict=True), strict=True):
        seconds, requests, kilobytes = map(statistics.median, zip(*visits, strict=True))
        print(f"{name}: {seconds:.2f} s, {requests:.0f} requests, {kilobytes:.0f} kB")


if __name__ == "__main__":
    main()
