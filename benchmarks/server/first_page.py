"""The bytes that a phone with an empty cache takes to open a page, headers and socket included."""

from playwright.sync_api import Browser, sync_playwright

from benchmarks.server.processes import Server
from benchmarks.server.wire import HOST
from scripts.find_browser import find_browser


def first_pages(server: Server) -> dict[str, int]:
    origin = f"http://{HOST}:{server.port}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())

        def new_table(**form: str) -> str:
            return browser.new_context().request.post(origin, form={"name": "Ada", **form}).url

        links = {"the first page": origin, "a lobby": new_table(), "a game": new_table(bots="1")}
        return {name: _transferred(browser, link) for name, link in links.items()}


def _transferred(browser: Browser, link: str) -> int:
    """The socket's frames count at their full length: Chromium does not tell the compressed one."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, locale="cs")
    page, sizes = context.new_page(), []
    network = context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
    )
    network.send("Network.enable")
    page.goto(link, wait_until="networkidle")
    context.close()
    return round(sum(sizes))
