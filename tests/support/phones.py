"""Real Chromium, as phones at a table."""

import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from scripts.find_browser import INSTALL_HINT, find_browser
from tests.support.servers import eventually

# Not localhost, so not a secure context: just like an address on a home network.
HOME_HOST = "kitchen.test"
SMALL, USUAL, TV = (320, 568), (390, 844), (1920, 1080)
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Each tap seems to come a second after the last, so that no test waits out the guard of taps.js.
_UNHURRIED = """{
    let waited = 0;
    const get = () => performance.now() + (waited += 1000);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get });
}"""

_OVERLAPS = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")

expect.set_options(timeout=20_000)


class Phone:
    """One browser context. Script errors and breaches of the content policy fail its test."""

    def __init__(self, browser, origin, size=USUAL, language="en", *, hasty=False, **options):
        self.origin = origin
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=size[0] < 700,
            **{"reduced_motion": "reduce"} | options,
        )
        self.context.set_default_timeout(20_000)
        if not hasty:
            self.context.add_init_script(_UNHURRIED)
        self.problems = []
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._note_breach)
        self.page = self.context.new_page()

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open(self, path):
        self.page.goto(self.origin + path)
        return self

    def host(self, name):
        """Open a table from the first page. Returns its code."""
        self.open("/")
        self("#name").fill(name)
        self("form[method=post] .primary").click()
        self.page.wait_for_url("**/t/*")
        return self.page.url.rpartition("/")[2]

    def join(self, code, name):
        self.open(f"/t/{code}")
        self("#dock #name").fill(name)
        self("#dock form button").click()
        expect(self("#bar .me")).to_have_text(name)
        return self

    def tab(self, name):
        self(f"#tab-{name}").click()
        return self

    def add_player(self, name):
        self.tab("players")
        self("#add-here").evaluate("details => details.open = true")
        self("#guest-name").fill(name)
        self("#add-here button").click()
        expect(self("#bar .me")).to_contain_text(name)
        # The frame may come before the answer, and until that the form takes no other name.
        self.page.wait_for_function("() => !document.getElementById('guest-name')?.value")

    def command(self, kind, root="body"):
        """The control that sends this command."""
        return self(f"""{root} [data-command*='"type":"{kind}"']""")

    def start(self):
        self.command("start").locator("button").click()

    def state(self):
        """The phase shown, and the key of the question asked, if any. Skips any reveal."""
        return self.page.evaluate("""() => {
            const spotlight = document.getElementById("spotlight");
            if (!spotlight.hidden) { spotlight.click(); return ["reveal", null]; }
            const dock = document.querySelector(".dock");
            const open = dock.matches(".asking:not([data-ui-busy])");
            return [dock.dataset.phase, open ? dock.dataset.key : null];
        }""")

    def reach(self, phase):
        """Wait until the page has caught up with moves that were made elsewhere."""
        eventually(lambda: self.state()[0] == phase)

    def role_card(self, root="#bar"):
        """What the card says while its button is held."""
        self(f"{root} [data-peek]:visible").hover()
        self.page.mouse.down()
        expect(self("#role-card .holder")).to_be_visible()
        text = self("#role-card").inner_text()
        self.page.mouse.up()
        expect(self("#role-card")).to_be_empty()
        return text

    def secret(self):
        """What the player who is called to a secret sees. They then say nothing of it."""
        eventually(lambda: self.state() and self("#secret-dialog").is_visible())
        if self("#secrets [data-lift]:visible").count():
            self.tap("#secrets [data-lift]:visible")
        text = self.role_card("#secrets")
        self.tap("#secrets .behind:visible > [data-close]")
        return text

    def answer(self, phase, key, *, approve=True, sabotage=False):
        """Answer the open question by taps."""
        dock = f".dock[data-key='{key}']"
        if self(f"{dock} [data-lift]").is_visible():
            self.tap(f"{dock} [data-lift]")
        if phase == "briefing":
            self.tap(f"{dock} [data-command]")
        elif phase == "vote":
            self.tap(f"{dock} .ballot-button >> nth={0 if approve else 1}")
        else:
            if self("#tab-table").is_visible():
                self.tab("table")
            if phase == "mission":
                self.tap(f"{dock} [data-key={'fail' if sabotage else 'success'}] input")
            elif self(f"{dock} .target").count():
                self.tap(f"{dock} .target input >> nth=-1")
            while self(f"{dock} [data-submit]").is_disabled():
                self(".seats input:not(:checked)").first.click()
            self.tap(f"{dock} [data-submit]")
        if phase == "check":
            self.finding = self.secret()
        self.page.wait_for_function(
            "dock => !document.querySelector(dock) || !document.getElementById('spotlight').hidden",
            arg=dock,
        )

    def tap(self, selector):
        self(selector).click()

    @contextmanager
    def time_stopped(self):
        """The page's timers wait, so that what lasts a moment lasts until it has been seen."""
        self.page.clock.install()
        self.page.clock.pause_at(time.time() + 60)
        yield
        self.page.clock.resume()

    @contextmanager
    def still_loading(self, path):
        """The page shows, but its script arrives only afterwards, as on a slow link."""
        held = []
        self.page.route("**/*.js", lambda request: held.append(request))
        self.page.goto(self.origin + path, wait_until="commit")
        self.page.wait_for_function("() => document.readyState === 'interactive'")
        eventually(lambda: self.page.evaluate("true") and held)
        yield
        for request in held:
            request.continue_()

    def check_access(self):
        self.page.wait_for_load_state()
        results = Axe().run(self.page, options={"runOnly": _WCAG, "resultTypes": ["violations"]})
        assert results.violations_count == 0, results.generate_report()

    def check_fit(self):
        """Nothing scrolls sideways, targets are 44 px, and the action is in view."""
        self.page.wait_for_load_state()
        faults = self.page.evaluate("""() => {
            const faults = [];
            const root = document.documentElement;
            if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
            const shown = (each) => each.checkVisibility() && !each.matches(".on-focus");
            const targets = "button, .button, select, summary, input[type=text], label.seat";
            for (const each of [...document.querySelectorAll(targets)].filter(shown)) {
                const box = each.getBoundingClientRect();
                if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${each.outerHTML}`);
                if (each.closest(".dock") && (box.top < 0 || box.bottom > innerHeight + 0.5))
                    faults.push(`out of view: ${each.outerHTML}`);
            }
            for (const each of document.querySelectorAll(".who, .dock"))
                if (each.scrollWidth > each.clientWidth + 1) faults.push(`wide: ${each.outerHTML}`);
            return faults;
        }""")
        assert faults == []

    def check_table(self):
        """No two seats, names, pieces or buttons overlap, and none leaves the screen."""
        faults = self.page.evaluate(_OVERLAPS)
        assert not faults, "; ".join(faults)

    def check_reach(self):
        """No seat that can be picked is covered. Call it before any tap, since taps may scroll."""
        seats = self(".seat:has(input)")
        assert seats.count() > 0
        covered = seats.evaluate_all("""(seats) => seats.filter((seat) => {
            const { left, width, top, bottom } = seat.getBoundingClientRect();
            const shows = (y) => seat.contains(document.elementFromPoint(left + width / 2, y));
            return !(shows(top + 1) && shows(bottom - 1));
        }).map((seat) => seat.querySelector(".name").textContent)""")
        assert covered == []


def play_until(phones, goal="over", *, look=lambda phone, phase: None, **choices):
    """Answer every question on these phones until all show the phase. `look` sees each first.

    Only these phones may answer for their seats. After a timer or the API has, a page may still
    show the old question: use `Phone.reach`.
    """
    deadline = time.monotonic() + 200
    while True:
        assert time.monotonic() < deadline, f"no {goal} came"
        arrived = 0
        for phone in phones:
            phase, key = phone.state()
            if phase == goal:
                arrived += 1
            elif key:
                look(phone, phase)
                phone.answer(phase, key, **choices)
        if arrived == len(phones):
            return
        time.sleep(0.02)


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps a loop running, and `asyncio.run` refuses then."""
    path = find_browser()
    if path is None:
        pytest.skip(INSTALL_HINT)
    with sync_playwright() as playwright:
        # Every other name fails to resolve, so nothing can leave this machine.
        hosts = f"MAP {HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        arguments = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu"]
        chromium = playwright.chromium.launch(executable_path=path, args=arguments)
        yield chromium
        chromium.close()


@pytest.fixture
def phones(browser):
    """Makes phones that reach a server by a made-up home-network name."""
    made = []

    def new_phone(server, *, origin=None, **options):
        made.append(Phone(browser, origin or f"http://{HOME_HOST}:{server.port}", **options))
        return made[-1]

    yield new_phone
    problems = [problem for phone in made for problem in phone.problems]
    for phone in made:
        phone.context.close()
    assert problems == []
