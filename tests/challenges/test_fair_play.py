"""Undo policies, what is counted, and a first result that nothing improves."""

import random
import re

import pytest

from games.core.errors import Refusal
from games.silk_road.choices import choices
from tests.challenges.entrants import (
    aloud,
    begun,
    confirmed,
    counted_up,
    entered,
    finished,
    followed,
    played_out,
    pressed,
    rows,
)
from tests.cogs.silk_road_player import take_turn


async def undone(player, **options):
    answer = await player.slash("game undo", **options)
    return await player.press("Take back") if "Take back" in answer.buttons else answer


async def test_undos_and_corrections_are_counted_even_if_taken_back(chat, host, ann):
    player = await begun(ann, await host.slash("challenge create", undo="counted"))
    await player.press("Other action")
    await player.slash("marcopolo fix", what="your-completed", value="2")
    await undone(player, move=2)
    await chat.restart()
    await player.slash("marcopolo fix", what="your-completed", value="1")
    await undone(player)
    await played_out(player)
    await counted_up(player, 60)
    await confirmed(player)
    assert (await rows(ann))[0].endswith("reported, 3 undos, 2 corrections")


async def test_by_default_seen_cards_can_be_replayed_only_unranked(chat, host, ann, bob):
    announcement = await host.slash("challenge create")
    await finished(bob, announcement, 10)
    player = await begun(ann, announcement)
    await played_out(player)
    refusal = await player.slash("game undo", move=1)
    assert "no undo past a card" in refusal
    assert "now unranked" in await player.press("Go on unranked")
    await chat.restart()
    assert "Took back" in await undone(player, move=1)
    await player.press("Begin")
    await played_out(player)
    await counted_up(player, 200)
    first, second = await rows(bob)
    assert (first[:9], second) == ("`1st` Bob", "`unranked` Ann")
    assert "still playing" not in bob.last
    record = await ann.slash("stats")
    assert "1 unranked" in record
    assert "Best score" not in record


@pytest.mark.parametrize("policy", ["none", "last-move"])
async def test_a_player_may_go_on_unranked_under_any_policy(host, ann, policy):
    player = await begun(ann, await host.slash("challenge create", undo=policy))
    await pressed(player, "Other action")
    await player.slash("game undo", move=1)
    await player.press("Go on unranked")
    assert "Took back 2 moves" in await undone(player, move=1)


async def test_a_result_that_is_in_cant_be_given_up(host, ann):
    player = await begun(ann, await host.slash("challenge create"))
    turn, refusal = player.last, await player.slash("game undo")
    await player.press("Other action", on=turn)
    await played_out(player)
    await counted_up(player, 60)
    assert "can't be given up" in await player.press("Go on unranked", on=refusal)


@pytest.mark.parametrize(
    ("options", "command", "what", "value"),
    [
        ({}, "marcopolo fix", "automa-vp", "0"),
        ({"game": "li-mu", "pack": "example"}, "tianxia fix", "round", "3"),
    ],
)
async def test_a_correction_that_gives_an_edge_is_made_only_unranked(
    chat, host, ann, options, command, what, value
):
    player = await entered(ann, await host.slash("challenge create", undo="counted", **options))
    assert "can't correct" in await player.slash(command, what=what, value=value)
    assert chat.sql("SELECT entries FROM matches") == [(0,)]
    await player.press("Go on unranked")
    assert "no longer ranked" in await player.slash(command, what=what, value="3")
    assert await rows(ann) == ["`unranked` Ann"]


async def test_a_mis_tap_that_revealed_nothing_is_undone_and_stays_ranked(host, ann):
    player = await begun(ann, await host.slash("challenge create"))
    await player.press("Contract done")
    answer = await undone(player)
    assert "Took back 1 move" in answer
    assert "no longer ranked" not in answer


@pytest.mark.parametrize("game", ["marco-polo", "li-mu"])
async def test_pass_asks_first_while_the_game_is_ranked(chat, host, ann, game):
    player = await entered(ann, await host.slash("challenge create", game=game, undo="none"))
    turn = await player.press("Begin" if game == "marco-polo" else "End my turn")
    assert (await player.press("Pass")).buttons == ["Yes"]
    assert chat.sql("SELECT entries FROM matches") == [(1,)]
    await player.slash("game undo")
    await player.press("Go on unranked")
    await player.press("Pass", on=turn)
    assert chat.sql("SELECT entries FROM matches") == [(2,)]


async def test_with_no_undo_the_referee_itself_refuses(chat, host, ann):
    announcement = await host.slash("challenge create", undo="none")
    assert "**Undo:** not allowed" in announcement
    player = await begun(ann, announcement)
    assert "allows no undo" in await player.press("Undo")
    async with chat.bot.matches.referee(1) as referee:
        with pytest.raises(Refusal, match="allows no undo"):
            await referee.undo(ann.id, 0)


async def test_last_move_allows_one_step_back_and_never_a_second(host, ann):
    player = await begun(ann, await host.slash("challenge create", undo="last-move"))
    await player.press("Other action")
    await player.press("Other action")
    assert "never the one before" in await undone(player, move=2)
    assert "Took back 1 move" in await undone(player)
    assert "never the one before" in await undone(player)
    await player.slash("marcopolo move", move="other")
    assert "Took back 1 move" in await undone(player)


async def test_nothing_changes_a_first_result(chat, host, ann):
    announcement = await host.slash("challenge create")
    player = await finished(ann, announcement, 60)
    before = await rows(ann)
    assert len(before) == 1
    assert "is final" in await undone(player)
    assert "is final" in await player.slash("marcopolo fix", what="automa-vp", value="1")
    assert "is final" in await player.slash("marcopolo score", vp=200, coins=0)
    assert "already finished" in await player.slash("game abandon")
    assert "until the challenge closes" in await player.slash("game export")
    for vp in (200, 60, 1):
        await ann.press("Play", on=announcement)
        practice = followed(ann, await ann.press("Practise"))
        assert "isn't ranked" in await practice.press("Begin")
        await played_out(practice)
        await counted_up(practice, vp)
        assert "until the challenge closes" in await practice.slash("game export")
        assert await rows(ann) == before

    await host.slash("challenge close")
    closed = await rows(ann)
    assert "You win, 200" in await player.slash("marcopolo score", vp=200, coins=0)
    file = chat.download((await player.slash("game export")).files[0])
    assert "game 5" in await ann.slash("game import", file=("game.json", file))
    assert await rows(ann) == closed


async def test_abandoning_gives_no_fresh_start(chat, host, ann):
    announcement = await host.slash("challenge create")
    player = await begun(ann, announcement)
    await player.slash("game abandon")
    await player.press("Abandon")
    assert (await ann.press("Play", on=announcement)).buttons == ["Resume"]
    assert "Other action" in (await ann.press("Resume")).buttons
    assert chat.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_a_tie_is_no_chance_to_count_again_and_camels_win_it(host, ann, bob):
    announcement = await host.slash("challenge create")
    await finished(ann, announcement, 200)
    margin = int(re.search(r"\*\*\+(\d+)", (await rows(ann))[0])[1])
    player = await begun(bob, announcement)
    await played_out(player)
    await counted_up(player, 200 - margin)
    assert "they stand" in await player.slash("marcopolo score", vp=200, coins=0)
    await player.slash("marcopolo score", camels=1)
    await confirmed(player)
    assert "Bob **0** · won the tie" in (await rows(ann))[1]
    await host.slash("challenge close")
    assert "2 of 2 beat the automa" in host.last_public


async def test_the_forecast_is_off_unless_the_host_allows_it(chat, host, ann):
    for allowed in (False, True):
        announcement = await host.slash("challenge create", forecast=allowed)
        assert f"**Forecast:** {'allowed' if allowed else 'off'}" in announcement
        player = await begun(ann, announcement)
        assert ("%" in await player.press("Map")) == allowed


async def test_li_mu_shares_his_die_and_no_entrant_can_choose_it(chat, host, ann, bob):
    await ann.slash("tianxia solo")
    await ann.slash("tianxia fix", what="real-die", value="1")
    announcement = await host.slash("challenge create", game="li-mu", difficulty="Hard")
    assert "Li Mu's die only" in announcement
    dice = []
    for person in (ann, bob):
        player = await entered(person, announcement)
        assert "Li Mu on Hard" in player.last
        turns = [await player.press("End my turn") for _ in range(3)]
        dice.append([re.search("🎲 (.)", turn.text)[1] for turn in turns])
        assert "the bot rolls" in await player.slash("tianxia move", what="end-turn", amount=6)
        assert "⚠️" in await player.slash("tianxia fix", what="real-die", value="1")
        assert "can't correct" in await player.slash("tianxia fix", what="difficulty", value="1")
    assert dice[0] == dice[1]


async def test_li_mu_shares_his_deck_too_when_there_is_a_pack(host, ann, bob):
    announcement = await host.slash("challenge create", game="li-mu", pack="example")
    assert "his deck" in announcement
    assert "(house components)" in announcement
    seen = []
    for person in (ann, bob):
        player = await entered(person, announcement)
        opening = player.last
        assert "can't correct" in await player.slash("tianxia fix", what="round", value="2")
        turn = await player.press("End my turn", on=opening)
        seen.append(turn.alts)
        assert "can't correct" in await player.slash("tianxia fix", what="die.1", value="2")
        await player.press("More…", on=turn)
        await player.press("Map his die")
        assert "change Li Mu's luck" in await player.fill(first="1-4", second="5", deck="6")
    assert seen[0] == seen[1] != []


async def test_silk_road_is_one_deal_and_its_scores_are_verified(chat, host, ann, bob):
    announcement = await host.slash(
        "challenge create", game="silk-road", difficulty="easy", thread=True
    )
    assert "verified by the bot" in announcement
    players = [await entered(person, announcement) for person in (ann, bob)]
    hands = [(await player.slash("silkroad hand")).text for player in players]
    assert hands[0].replace("Ann", "Bob").replace("game 1", "game 2") == hands[1]
    rng = random.Random(1)
    await take_turn(players[0], rng)
    while chat.sql("SELECT status FROM matches WHERE id = 1") == [("open",)]:
        with chat.env.time_context():  # the rest, without drawing it
            await chat.bot.matches.play_computer(1)
            async with chat.bot.matches.referee(1) as referee:
                if referee.match.status == "open" and not referee.match.computers_due:
                    await referee.play(ann.id, [rng.choice(choices(await referee.view(0)))])
    ((result,),) = chat.sql("SELECT result ->> 'scores' FROM matches WHERE id = 1")
    own, *traders = map(int, result.strip("[]").split(","))
    margin = f"{own - max(traders):+}".replace("-", "−")
    assert await rows(ann) == [f"`1st` Ann **{margin}** · verified"]
    assert aloud(ann) == [announcement.id]


async def test_a_marco_polo_entrant_cant_skip_to_a_later_round(host, ann):
    player = await begun(ann, await host.slash("challenge create"))
    refusal = await player.slash("marcopolo fix", what="round", value="5")
    assert "can't correct" in refusal
    assert "Round 1 of 5" in await player.slash("game status")
