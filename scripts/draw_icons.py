"""Draw the home screen's icons from icon.svg: python -m scripts.draw_icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.find_browser import find_browser

FOLDER = Path(__file__).parents[1] / "src/resistance/web/pages/common"
# Phones cut an icon to their own shape, and keep only its middle for sure.
STYLE = "<style>body { margin: 14vw; background: #0d1017 } svg { display: block }</style>"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(STYLE + (FOLDER / "icon.svg").read_text(encoding="utf-8"))
            page.screenshot(path=FOLDER / f"icon-{size}.png")
