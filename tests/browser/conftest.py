import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import serving
from tabs import SCREENS, ChromiumTab, WebKitTab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server") / "log", "--workers", "2") as client:
        yield client


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not installed; CHROMIUM may give its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="session")
def webkit(display):
    if not (path := shutil.which("WebKitWebDriver")):
        pytest.skip("webkit2gtk-driver is not installed")
    from selenium import webdriver

    environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(path, env=environment)) as driver:
        yield driver


@pytest.fixture
def base_url(client):
    return str(client.base_url)


@pytest.fixture
def open_page(browser, request):
    """Opens pages. Afterwards, none may have logged an error or asked anything of another host."""
    contexts, faults = [], []

    def opened(address, screen="desktop", refusals=False, **settings):
        base = None if address.startswith("file:") else request.getfixturevalue("base_url")
        allowed = (base or "file:", "file:", "blob:", "data:")

        def logged(message):
            if message.type == "error" and not (refusals and "Failed to load resource" in message.text):
                faults.append(message.text)

        settings.setdefault("reduced_motion", "reduce")  # confetti is slow without a graphics card
        settings |= {"has_touch": True, "is_mobile": True} if screen != "desktop" else {}
        viewport = dict(zip(("width", "height"), SCREENS[screen], strict=True))
        contexts.append(context := browser.new_context(base_url=base, viewport=viewport, **settings))
        context.on("console", logged)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda asked: asked.url.startswith(allowed) or faults.append(asked.url))
        (page := context.new_page()).goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=["chromium", "webkit"])
def open_tab(request):
    """Opens a file in a browser that has stored nothing."""
    if request.param == "chromium":
        open_page = request.getfixturevalue("open_page")
        yield lambda address, screen: ChromiumTab(open_page(address, screen))
        return
    driver = request.getfixturevalue("webkit")
    tab = WebKitTab(driver)

    def opened(address, screen):
        tab.resize(*SCREENS[screen])
        tab.go(address)
        return tab

    yield opened
    tab.run("() => localStorage.clear()")
    for handle in set(driver.window_handles) - {tab.driver.current_window_handle}:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(driver.window_handles[0])
