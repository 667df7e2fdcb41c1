"""Open a report in headless Chromium, as a reader would, and notice what goes wrong."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

WIDE, NARROW = 1280, 380
HOSTILE = """</script><script>document.title="hacked"</script><img src=x onerror=alert(1)> $\\frac{1$ {{7*7}} & "'"""

_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
]


@dataclass
class Tab:
    """``page`` is Playwright's. ``problems`` has console errors, dialogs, and requests for anything but the file."""

    page: object
    problems: list = field(default_factory=list)

    @property
    def text(self):
        return self.page.inner_text("body")

    def scrolls_sideways(self, width=NARROW):
        self.page.set_viewport_size({"width": width, "height": 800})
        return self.page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")

    def broken_images(self):
        return self.page.evaluate("[...document.images].filter(image => !image.naturalWidth).map(image => image.alt)")


@contextmanager
def chromium():
    """Yields a function from an HTML file to its ``Tab``. Skips the test if there is no browser."""
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            yield lambda path, **options: _open(browser, path, options)
        finally:
            browser.close()


def _open(browser, path, options):
    page = browser.new_page(viewport={"width": WIDE, "height": 800}, offline=True, **options)
    tab, address = Tab(page), path.resolve().as_uri()
    note = tab.problems.append
    page.on("console", lambda message: message.type == "error" and note(message.text))
    page.on("pageerror", lambda error: note(str(error)))
    page.on("dialog", lambda dialog: (note(f"dialog: {dialog.message}"), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith((address, "data:")) or note(request.url))
    page.goto(address)
    return tab
