"""Whole games at the stand-in for Discord, played by the controls that its messages have."""

from collections import defaultdict
from itertools import takewhile

import pytest

from bot import catalogue
from bot.bench.scripts import scripted
from bot.effort import Effort
from bot.stand_in.payloads import DM, walk
from bot.store.matches import Seat
from cogs.core import match_screens
from rendering.core.screen import Button, Form, Option
from tests.cogs.test_live_message import MOVE_CONTROL
from tests.real_clock import live

__all__ = ["live"]

# The event that each of the opponent's turns has, or each new city.
TURNS = {
    "automa": "TurnBegan",
    "marco-polo": "CardDrawn",
    "li-mu": "CardTurn",
    "tianxia-duo": "BotTurn",
    "silk-road": "Travelled",
}


def offers(message, control):
    if isinstance(control, Button | Option):
        return control.label in (
            message.buttons if isinstance(control, Button) else message.options
        )
    return any(menu["placeholder"] == control.placeholder for menu in message.menus)


async def use(person, control, move):
    """Returns the taps that it took, and the fields that were typed."""
    if isinstance(control, Form):
        wanted = {name: str(getattr(move, name)) for name in person.form}
        typed = {n: text for n, text in wanted.items() if person.form[n].get("value", "") != text}
        await person.fill(**typed)
        return 1, len(typed)
    holder = next(each for each in reversed(person.messages) if offers(each, control))
    if isinstance(control, Button):
        await person.press(control.label, on=holder)
        return 1, 0
    if isinstance(control, Option):
        labels = [control.label]
    else:
        by_value = {choice.value: choice.label for choice in control.choices}
        labels = [by_value[value] for value in getattr(move, move.__struct_fields__[0])]
    await person.choose(*labels, on=holder)
    return 1 + len(labels), 0


def has_move_controls(payload):
    return any(MOVE_CONTROL.match(p.get("custom_id", "")) for p in walk(payload["components"]))


async def play(live, person, script, between_moves=lambda: None, partner=None):
    """The script's game, with its moves for the computers too. Returns what it really cost."""

    async def as_scripted(deal, log, levels):
        return list(takewhile(lambda entry: levels[entry.seat], script.log[len(log) :]))

    def watched(*request):
        record(*request)
        with_controls.append(sum(map(has_move_controls, live.discord.messages.values())))

    effort, record, with_controls = Effort(script), live.discord.on_request, []
    live.discord.on_request, live.bot.matches.computers.moves = watched, as_scripted
    people = defaultdict(lambda: person, {1: partner or person})  # by seat
    seats = [
        Seat(None if level else people[seat].id, f"Player {seat + 1}", level)
        for seat, level in enumerate(effort.computers)
    ]
    await live.bot.matches.start(
        script.game.id, script.options, person.place, seats, pack=script.pack, seed=script.seed
    )
    await person.slash("game status")
    taps = typed = 0
    for step, way in effort.ways():
        assert way.controls, f"{step.move} has no control"
        between_moves()
        for control in way.controls:
            more_taps, more_typed = await use(people[step.seat], control, step.move)
            taps, typed = taps + more_taps, typed + more_typed
    assert live.sql("SELECT status, entries, announced FROM matches") == [
        ("finished", script.moves, script.moves)
    ]
    assert 0 < max(with_controls) <= 2
    public = sum(not each.private for each in person.messages)
    return {"taps": taps, "typed_fields": typed, "messages": public}


@pytest.mark.parametrize("game_id", catalogue.games())
async def test_a_game_is_refused_nothing_and_costs_what_simulate_counts(live, game_id):
    script = scripted(1, game_id)
    cost = await play(live, live.person("Ann"), script)
    assert cost == Effort(script).counts()
    events = [type(event).__name__ for step in script.steps for event in step.events]
    assert cost["messages"] <= events.count(TURNS[game_id]) + 12


@pytest.mark.parametrize("game_id", catalogue.games())
async def test_a_message_made_during_the_commit_is_the_one_made_after(live, game_id, monkeypatch):
    announcement, made_ahead = match_screens.announcement, []

    async def both_ways(bot, referee, *note, **since):
        _, ready = match_screens._DRAWN_AHEAD.get(referee, (None, None))
        screen, address = await announcement(bot, referee, *note, **since)
        if screen is ready:
            made_ahead.append(((screen, address), await announcement(bot, referee, *note, **since)))
        return screen, address

    monkeypatch.setattr(match_screens, "announcement", both_ways)
    await play(live, live.person("Ann"), scripted(2, game_id))
    assert made_ahead
    for ahead, after in made_ahead:
        assert ahead == after


async def test_two_people_play_tianxia_with_their_turn_notices(live):
    ann, bob = live.person("Ann"), live.person("Bob")
    await play(live, ann, scripted(1, "tianxia-duo"), partner=bob)
    assert any(each.raw.content.startswith(f"<@{bob.id}>") for each in bob.messages)


@pytest.mark.parametrize("place", ["DM", "user install", "user install, all private"])
async def test_a_solo_game_needs_only_the_interaction_in_hand(live, place):
    ann = live.person("Ann", type=DM) if place == "DM" else live.person("Ann", user_install=True)
    ann.channel.members.add(ann.id)
    ann.permissions.use_external_apps = "private" not in place
    script = scripted(1, "marco-polo")
    await play(live, ann, script, between_moves=live.expire_tokens)
    assert len(ann.messages) == Effort(script).messages()
    assert {each.private for each in ann.messages} == {"private" in place}


async def test_traders_are_announced_within_a_user_installs_follow_ups(live):
    ann, script = live.person("Ann", user_install=True), scripted(1, "silk-road")
    assert await play(live, ann, script) == Effort(script).counts()


@pytest.mark.parametrize("game_id", ["marco-polo", "silk-road"])
async def test_the_quiet_setting_makes_a_whole_game_one_message(live, game_id):
    ann = live.person("Ann")
    assert "one for each game" in await ann.slash("settings", quiet=True)
    assert (await play(live, ann, scripted(1, game_id)))["messages"] == 1
