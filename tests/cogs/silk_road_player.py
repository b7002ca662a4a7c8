"""People who play Silk Road by pressing what they are shown."""

import re

import discord
import pytest


@pytest.fixture(autouse=True)
def fixed_deal(monkeypatch):
    """Returns a function that sets the seed of the games begun from then on."""

    def deal(seed):
        monkeypatch.setattr("bot.matches.service.secrets.randbelow", lambda _: seed)

    deal(3)
    return deal


def threadless(chat, name="no-threads"):
    denied = {chat.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    return chat.guild.create_text_channel(name, overwrites=denied)


async def begun(chat, *people, traders=()):
    """The people, at a game that has begun in a channel of its own."""
    channel = threadless(chat)
    host, *guests = seated = [person.in_channel(channel) for person in people]
    await host.slash("silkroad start")
    for guest in guests:
        await guest.press("Join")
    for level in traders:
        await host.choose(level)
    await host.press("Begin")
    return seated


def mover(people):
    """Whoever the last message asks to move, or None at the end."""
    asked = re.search(r"▶️ \*\*(.+?)\*\*", people[0].last_public.text)
    return asked and next(each for each in people if each.actor.name == asked[1])


def moves_made(chat):
    return chat.sql("SELECT count(*) FROM log")[0][0]


async def take_turn(person, rng):
    """One decision, by any of the controls on offer. A choice that the hand forbids is refused."""
    before = moves_made(person.chat)
    message = live = person.last_public
    while moves_made(person.chat) == before:
        buttons = message.buttons
        buttons = buttons[: buttons.index("Hand")] if "Hand" in buttons else buttons
        buttons = [label for label in buttons if label != "Start again"]
        if message.options and (rng.random() < 0.7 or not buttons):
            message = await person.choose(rng.choice(message.options), on=message)
        else:
            message = await person.press(rng.choice(buttons), on=message)
        if "⚠️" in message:
            assert message.private
            assert re.search("you have|supply has", message.text)
            message = live


async def play_until(people, rng, stop=lambda message: False):
    while (person := mover(people)) and not stop(person.last_public):
        await take_turn(person, rng)
    return person
