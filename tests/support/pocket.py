"""The built pocket edition, on a file host that can stop, and phones that open it."""

from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.support.phones import Phone

BUILT = Path(__file__).parents[2] / "dist" / "pocket"
SUB_PATH = "/friends/resistance/"


class FileHost:
    """Serves a folder under a sub-path, as GitHub Pages does. `refuses` may break off a request."""

    def __init__(self, folder=BUILT, under=SUB_PATH):
        self.folder, self.under, self.port = folder, under, 0
        self.served, self.missed = Counter(), []
        self.refuses = lambda path: False
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.under}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, self))
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self._host = host
        super().__init__(*args, directory=host.folder)

    def do_GET(self):
        if not self.path.startswith(self._host.under):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(self._host.under)
        del self.headers["If-Modified-Since"]
        if not self._host.refuses(self.path):
            self._host.served[self.path] += 1
            super().do_GET()
        return None

    def send_error(self, *args):
        self._host.missed.append(self.path)
        super().send_error(*args)

    def log_message(self, *args):
        pass


class _Framed:
    """The frame, with what `Phone` asks of a whole page."""

    def __init__(self, tab):
        self._tab = tab

    def __getattr__(self, name):
        frame = self._tab.locator("iframe").element_handle().content_frame()
        return getattr(frame if hasattr(frame, name) else self._tab, name)


class Pocket(Phone):
    """`shell` is the tab, and `page` the page in its frame."""

    def __init__(self, browser, url, **options):
        super().__init__(browser, url, **options)
        self.logged = []
        self.context.on("console", lambda message: self.logged.append(message.text))
        self.use(self.page)

    def use(self, tab):
        self.shell, self.page = tab, _Framed(tab)

    def __call__(self, selector):
        return self.shell.frame_locator("iframe").locator(selector)

    def says(self, message):
        return self.shell.locator(f"aside:not([hidden]) [data-says={message}]")

    def launch(self, path=""):
        self.shell.goto(self.origin + (path and f"#{path}"))
        return self.live()

    def live(self):
        """Waits for a page that the application has drawn."""
        self.shell.wait_for_function(
            """() => {
                const page = document.querySelector("iframe")?.contentDocument;
                if (page?.URL.includes("/app/") && page.readyState === "complete") return true;
                return Boolean(document.querySelector(".halt[data-said]"));
            }""",
            timeout=200_000,
        )
        assert not self.shell.locator(".halt:visible").count(), self.logged
        return self

    def open(self, path):
        """As by a link."""
        with self.page.expect_navigation():
            self.page.evaluate(
                """href => document.body.appendChild(
                    Object.assign(document.createElement("a"), { href })).click()""",
                path,
            )
        return self

    def python(self, code):
        """The value of its last expression, in the game's own interpreter."""
        run = "async code => (await (await import('./python.js')).python).runPython(code)"
        return self.shell.workers[-1].evaluate(run, code)
