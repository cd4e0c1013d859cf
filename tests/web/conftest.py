import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import serving

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True},
}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "log"


@pytest.fixture(scope="session")
def client(log):
    with serving(log, "--workers", "2") as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not installed; CHROMIUM may give its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(browser, client):
    """Opens pages. Afterwards, none may have logged an error or asked anything of another host."""
    contexts, faults = [], []
    allowed = (str(client.base_url), "file:", "blob:", "data:")

    def opened(address, screen="desktop", refusals=False, **settings):
        def logged(message):
            if message.type == "error" and not (refusals and "status of 422" in message.text):
                faults.append(message.text)

        settings.setdefault("reduced_motion", "reduce")  # confetti is slow without a graphics card
        contexts.append(browser.new_context(base_url=str(client.base_url), **SCREENS[screen], **settings))
        page = contexts[-1].new_page()
        page.on("console", logged)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(allowed) or faults.append(request.url))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
