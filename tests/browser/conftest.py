"""Real Chromium, which may reach nothing but files and our own JupyterLab."""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tools import lessons

SITE = lessons.ROOT / "build" / "site"


@pytest.fixture(scope="session")
def browser():
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    assert found, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=found, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


@pytest.fixture
def lenient_page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    yield context.new_page()
    context.close()


@pytest.fixture
def page(lenient_page):
    """A page that fails its test on any console error, failed request or request to a host."""
    page, faults = lenient_page, []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on("request", lambda request: urlsplit(request.url).hostname and faults.append(request.url))
    yield page
    assert not faults


@pytest.fixture
def site():
    assert SITE.exists(), "Run these through make test-browser, which builds the site."
    return SITE
