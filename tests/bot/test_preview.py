"""`caravan preview` in a real browser, at a phone's width."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.preview import previewing
from bot.privacy import REWRITE_TIMER
from bot.store import timers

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
        tab = browser.new_page(viewport={"width": 360, "height": 740}, color_scheme="light")
        tab.set_default_timeout(TIMEOUT_MS)
        yield tab
        browser.close()


def latest(page):
    return page.get_by_role("article").last


@contextmanager
def answered(page):
    """Waits for a new message or an edit, and until the page has drawn it."""
    timeline = page.get_by_role("log")
    before = timeline.text_content()
    yield
    expect(timeline).not_to_have_text(before)
    page.wait_for_function("() => window.simcordPreview.ready")


def press(page, label):
    with answered(page):
        latest(page).get_by_role("button", name=label, exact=True).click()


def slash(page, name, **options):
    """Sent with Enter, once Send is seen to be on the screen too."""
    page.get_by_role("textbox", name="Message").press_sequentially(f"/{name}")
    page.get_by_role("option", name=f"/{name}").first.click()
    for option, value in options.items():
        page.get_by_role("option", name=option).first.click()
        page.keyboard.type(value)
        page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_in_viewport(ratio=1)
    with answered(page):
        page.keyboard.press("Enter")


def step(page):
    """Pass, or give the plainest answer to the automa's question. False at the final scoring."""
    buttons = latest(page).locator(".component-button").all_inner_texts()
    if "Final scoring" in latest(page).inner_text():
        return False
    press(page, next((each for each in ("Pass", "Something else") if each in buttons), buttons[0]))
    return True


def test_a_whole_game_is_played_on_a_phone_and_kept_between_runs(page, tmp_path):
    with preview(tmp_path) as address:
        page.goto(address)
        slash(page, "marcopolo start", seed="1")
        expect(latest(page).get_by_role("heading", name="Set up the table")).to_be_in_viewport()
        expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
        press(page, "Begin")
        picture = latest(page).get_by_role("img", name=re.compile("turn 1")).first
        expect(picture).to_have_js_property("naturalWidth", 720)
        expect(picture).to_be_in_viewport(ratio=1)
        assert not all(step(page) for _ in range(30))
        page.reload()
        expect(latest(page)).to_be_in_viewport()
        expect(page.get_by_role("article").first).not_to_be_in_viewport()

    with preview(tmp_path) as address:
        page.goto(address)
        expect(latest(page)).to_contain_text("game 1")
        latest(page).get_by_role("combobox").first.click()
        for route in ("Moscow–Xian", "Karachi–Anxi"):
            page.get_by_role("option", name=route).click()
        with answered(page):
            page.get_by_role("button", name="Apply").click()
        latest(page).get_by_role("button", name="Count up…").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        for box in page.get_by_role("dialog").get_by_role("textbox").all():
            box.fill("5")
        with answered(page):
            page.get_by_role("dialog").get_by_role("button", name="Submit").click()
    with closing(sqlite3.connect(tmp_path / "preview.db")) as db:
        assert db.execute("SELECT status FROM matches").fetchall() == [("finished",)]


def test_skipping_ahead_brings_a_reminder(page, tmp_path):
    with preview(tmp_path) as address:
        page.goto(address)
        slash(page, "settings", solo_reminders="true")
        slash(page, "marcopolo start")
        page.get_by_label("Skip ahead").select_option("day")
        expect(latest(page)).to_contain_text("a reminder")
        expect(latest(page)).to_be_in_viewport()


async def test_the_clock_keeps_real_time_and_what_was_skipped(tmp_path):
    (tmp_path / "preview.db.skipped").write_text("86400")
    async with previewing(tmp_path / "preview.db") as shown, asyncio.timeout(30):
        bot = shown.env.bot
        assert shown.env.now().timestamp() == pytest.approx(time.time() + 86_400, abs=30)
        await bot.db.write(timers.schedule, REWRITE_TIMER, "", shown.env.now().timestamp() + 1)
        while await bot.db.read(timers.earliest):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
