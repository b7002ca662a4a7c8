import re

import discord

from rendering.silk_road import presenter
from tests.challenges.entrants import entered
from tests.cogs.silk_road_player import begun, fixed_deal, mover, moves_made

__all__ = ["fixed_deal"]


async def test_a_hint_is_private_and_its_button_makes_the_move(chat, ann, bob):
    await ann.slash("silkroad start", seed=5, difficulty="expert")
    for _ in range(8):
        before = moves_made(chat)
        hint = await ann.press("Hint", on=ann.last_public)
        assert hint.private
        assert moves_made(chat) == before
        assert hint.buttons == re.findall(r"would choose \*\*“(.+)”\*\*", hint.text)
        await ann.press(hint.buttons[0], on=hint)
        assert moves_made(chat) > before
    assert "belongs to Ann" in await bob.press("Hint", on=ann.last_public)


async def status(person):
    await person.slash("game status")
    return next(each for each in reversed(person.messages) if "Hand" in each.buttons)


async def has_no_hint(person, monkeypatch, reason):
    assert "Hint" not in (await status(person)).buttons
    monkeypatch.setattr(presenter, "UNDO", presenter.HINT)  # as if one had been posted anyway
    assert reason in await person.press("Hint", on=await status(person))


async def test_a_game_with_other_people_has_no_hints(chat, ann, bob, monkeypatch):
    await has_no_hint(mover(await begun(chat, ann, bob)), monkeypatch, "solo games only")


async def test_a_challenge_has_no_hints(chat, ann, monkeypatch):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    host = chat.person("Hana", roles=[role])
    announcement = await host.slash("challenge create", game="silk-road", difficulty="expert")
    await has_no_hint(await entered(ann, announcement), monkeypatch, "off in challenges")
