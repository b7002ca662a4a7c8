"""`caravan preview` in a real browser, at a phone's width."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
TIMEOUT_MS = 60_000


@contextmanager
def preview(folder):
    command = [sys.executable, "-m", "bot", "preview", "--no-open"]
    env = os.environ | {"CARAVAN_DATA": str(folder)}
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def page():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH or in CHROMIUM")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        tab = browser.new_page(viewport={"width": 360, "height": 800})
        tab.set_default_timeout(TIMEOUT_MS)
        yield tab
        browser.close()


def press(page, label):
    messages = page.get_by_role("article")
    before = messages.count()
    messages.last.get_by_role("button", name=label).click()
    expect(messages).to_have_count(before + 1)
    return messages.last


def answer(page):
    latest = page.get_by_role("article").last
    while "Your turn" not in latest.inner_text():
        if "Which one is that?" in latest.inner_text():
            latest.get_by_role("combobox").click()
            page.get_by_role("option", name=" VP").first.click()
            expect(latest).to_contain_text("Its top contract")
        else:
            press(page, "Something else")


def test_turns_are_played_in_the_browser_and_kept_between_runs(page, tmp_path):
    with preview(tmp_path) as address:
        page.goto(address)
        page.get_by_role("textbox", name="Message").press_sequentially("/marcopolo start")
        page.get_by_role("option", name="/marcopolo start").click()
        page.get_by_role("button", name="Send", exact=True).click()
        expect(page.get_by_role("article").last).to_contain_text("Set up the table")
        for label, turn in (("Begin", "1st"), ("Other action", "2nd")):
            message = press(page, label)
            expect(message).to_contain_text(f"The automa's {turn} turn")
            picture = message.get_by_role("img", name=re.compile(f"turn {turn[0]}")).first
            expect(picture).to_have_js_property("naturalWidth", 720)
            answer(page)

    with preview(tmp_path) as address:
        page.goto(address)
        expect(page.get_by_role("article").last).to_contain_text("game 1")
        expect(press(page, "Contract done")).to_contain_text("to your 1")
