"""The check on every request can fail."""

import json

import discord
import pytest
import simcord

from tests import limits
from tests.limits import Request, check_limits, check_schema, checked

POST, ANSWER = "/channels/1/messages", "/interactions/1/token/callback"
ORIGINAL = "/webhooks/1/token/messages/@original"
QUIET = {"allowed_mentions": {"parse": []}}
needs_schema = pytest.mark.skipif(not limits.OPENAPI.exists(), reason="Discord's schema is absent")


def request(path, body, files=None, method="POST"):
    return Request(method, path, json.dumps(body), files or {})


def message(*parts):
    return request(POST, QUIET | {"components": parts})


def row(*parts):
    return {"type": 1, "components": parts}


def button(custom_id="a", label="A"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def menu(values):
    return {"type": 3, "custom_id": "a", "options": [{"label": "A", "value": v} for v in values]}


def numbers(count):
    return [str(number) for number in range(count)]


def suggestions(names):
    choices = [{"name": name, "value": "a"} for name in names]
    return request(ANSWER, {"type": 8, "data": {"choices": choices}})


def form(title="A", label="A", fields=1):
    boxes = [{"type": 4, "style": 1, "custom_id": name} for name in numbers(fields)]
    labelled = [{"type": 18, "label": label, "component": box} for box in boxes]
    data = {"title": title, "custom_id": "a", "components": labelled}
    return request(ANSWER, {"type": 9, "data": data})


def command(options):
    return request("/applications/1/commands", [{"name": "a", "options": options}], method="PUT")


def long_command(size):
    """The name is one character, and each subcommand 400."""
    option = {"name": "a", "description": "b" * 99}
    return command(
        [option | {"options": [option] * 3}] * 19
        + [option] * 3
        + [{"name": "a", "description": "b" * (size - 7902)}]
    )


# Each makes a request of a size, and gives the largest size that Discord takes.
SIZES = {
    "components": (lambda n: message(*[{"type": 14}] * n), 40),
    "text": (
        lambda n: message({"type": 10, "content": "a"}, {"type": 10, "content": "a" * n}),
        3999,
    ),
    "content": (lambda n: request(POST, QUIET | {"content": "a" * n}), 2000),
    "row": (lambda n: message(row(*map(button, numbers(n)))), 5),
    "same id": (lambda n: message(row(*[button()] * n)), 1),
    "id": (lambda n: message(row(button("a" * n))), 100),
    "label": (lambda n: message(row(button(label="a" * n))), 80),
    "options": (lambda n: message(row(menu(numbers(n)))), 25),
    "option value": (lambda n: message(row(menu(["a" * n]))), 100),
    "alt text": (lambda n: message({"type": 12, "items": [{"description": "a" * n}]}), 1024),
    "upload": (lambda n: request(POST, {}, {"a.png": n}), 10 * 2**20),
    "nonce": (lambda n: request(POST, {"nonce": "a" * n}), 25),
    "suggestions": (lambda n: suggestions(numbers(n)), 25),
    "suggestion": (lambda n: suggestions(["a" * n]), 100),
    "form title": (lambda n: form(title="a" * n), 45),
    "form label": (lambda n: form(label="a" * n), 45),
    "form fields": (lambda n: form(fields=n), 5),
    "command options": (lambda n: command([{"name": name} for name in numbers(n)]), 25),
    "command": (long_command, 8000),
    "thread": (lambda n: request("/channels/1/threads", {"name": "a" * n}), 100),
}


@pytest.mark.parametrize("what", SIZES)
def test_each_limit_is_held_exactly(what):
    make, largest = SIZES[what]
    check_limits(make(largest))
    with pytest.raises(AssertionError):
        check_limits(make(largest + 1))


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("9. a\n10. b\n\nThen\n1. c", "9. a\n10. b\n   1. c"),
        ("`1` a\n`3` b", "1. a\n3. b"),
        ("- a\n\n-# b", "- a\n-# b"),
    ],
)
def test_a_list_must_show_as_it_was_written(good, bad):
    check_limits(message({"type": 10, "content": good}))
    with pytest.raises(AssertionError):
        check_limits(message({"type": 10, "content": bad}))


@needs_schema
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (message(row(button())), message(row(button() | {"style": 99}))),
        (suggestions(["a"]), suggestions([1])),
        (form(), form(label=1)),
        (
            request(ANSWER, {"type": 4, "data": {}}),
            request(ANSWER, {"type": 4, "data": {"tts": 1}}),
        ),
        (request(ORIGINAL, {}, method="PATCH"), request(ORIGINAL, {"flags": ""}, method="PATCH")),
        (request(ORIGINAL, None, method="DELETE"), request(ORIGINAL, {}, method="DELETE")),
        (request(POST, {}), request("/channels/1/massages", {})),
    ],
)
def test_the_schema_refuses_a_wrong_body_or_route(good, bad):
    check_schema(good)
    with pytest.raises(AssertionError):
        check_schema(bad)


async def test_a_bot_that_a_test_starts_for_itself_is_checked_too(requests_made):
    client = discord.Client(intents=discord.Intents(guilds=True))
    async with simcord.run(client) as env:
        channel = client.get_partial_messageable(env.create_guild().create_text_channel("a").id)
        with pytest.raises(AssertionError), checked():
            await channel.send("This doesn't turn mentions off.")
    assert "mentions off" in requests_made.pop().body


def test_a_picture_must_be_uploaded_or_kept():
    def edit(attachment_id, files=None):
        item = {"media": {"url": "attachment://a.png"}, "description": "A"}
        listed = [{"id": attachment_id, "filename": "a.png"}]
        body = {"components": [{"type": 12, "items": [item]}], "attachments": listed}
        return request(ORIGINAL, body, files, "PATCH")

    check_limits(edit(0, {"a.png": 1}))
    check_limits(edit("123456789012345678"))
    with pytest.raises(AssertionError):
        check_limits(edit(0))
