"""What the kit gives every game: which one a command means, forms, and history."""

import threading

import pytest
from discord import app_commands

from bot import catalogue
from bot.matches import codec
from cogs.core import match_screens
from tests.cogs.marco_polo_player import started


def lengths(chat):
    return [entries for (entries,) in chat.sql("SELECT entries FROM matches ORDER BY id")]


async def test_a_typed_command_means_the_game_that_the_caller_last_played(chat, ann, bob):
    await ann.duo_with(bob)
    shared = await ann.press("End turn")
    await ann.slash("tianxia solo")
    await bob.press("End turn", on=shared)  # the latest move in the channel, but not Ann's
    assert "game 2" in await ann.slash("tianxia move", what="end-turn")
    assert lengths(chat) == [2, 1]
    assert "game 1" in await ann.slash("tianxia move", what="end-turn", game=1)
    assert "game 1" in await ann.slash("tianxia move", what="end-turn")  # refused: Bob's turn
    assert lengths(chat) == [3, 1]


async def test_a_games_command_refuses_the_number_of_another_kind(chat, ann):
    await started(ann)
    assert "has its own commands" in await ann.slash("tianxia move", what="pass", game=1)
    assert lengths(chat) == [1]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_slip_in_a_form_comes_back_filled_in_even_after_another_move(chat, ann, restart):
    await ann.slash("marcopolo start")
    await ann.slash("marcopolo offer")
    refusal = await ann.fill(contracts="9 7c 5d 5 4 x")
    await ann.slash("marcopolo move", move="black die")
    if restart:
        await chat.restart()
    await ann.press("Edit and try again", on=refusal)
    assert ann.form["contracts"]["value"] == "9 7c 5d 5 4 x"
    assert not (await ann.fill(contracts="9 7c 5d 5 4 3")).private
    assert lengths(chat) == [2]


async def test_a_form_that_a_move_overtook_is_not_lost(chat, ann):
    await ann.slash("marcopolo start")
    await ann.slash("marcopolo offer")
    opened = ann.result
    await ann.slash("marcopolo move", move="black die")
    ann.result = opened
    assert "moved on" in await ann.fill(contracts="9 7c 5d 5 4 3")
    await ann.press("Edit and try again")
    await ann.fill()
    assert lengths(chat) == [2]


async def test_history_is_replayed_and_written_off_the_event_loop_once(ann, monkeypatch):
    await started(ann)
    for _ in range(3):
        await ann.press("Contract done")
    calls = []
    for module, name in ((codec, "timeline_of"), (match_screens, "history_lines")):

        def watched(*arguments, name=name, real=getattr(module, name)):  # noqa: B008
            calls.append((name, threading.current_thread() is threading.main_thread()))
            return real(*arguments)

        monkeypatch.setattr(module, name, watched)
    assert "`4`" in await ann.slash("game history")
    assert calls == [("timeline_of", False), *[("history_lines", False)] * 5]


async def test_every_game_has_its_start_command_and_every_text_option_a_limit(chat):
    commands = {
        each.qualified_name: each
        for each in chat.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    assert {game.command for game in catalogue.games().values()} <= commands.keys()
    unlimited = [
        f"/{name} {option.name}"
        for name, command in commands.items()
        for option in command.parameters
        if option.type.name == "string" and not option.choices and (option.max_value or 6000) > 1000
    ]
    assert not unlimited
