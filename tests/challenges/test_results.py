"""Results that can be trusted, rulings on them, and who is told what."""

import csv
import io

import discord

from tests.challenges.entrants import (
    DAY,
    begun,
    counted_up,
    crowd,
    down_for,
    entered,
    finished,
    notices,
    played_out,
    public,
    rows,
)
from tests.packs.test_playing import imported


async def rankings(person):
    await person.slash("stats")
    file = person.chat.download((await person.press("Download CSV")).files[0])
    return [row["ranking"] for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))]


async def test_a_wild_score_is_asked_about_again_and_can_be_corrected(chat, host, ann):
    player = await begun(ann, await host.slash("challenge create"))
    await played_out(player)
    end = await counted_up(player, 300)
    assert await rows(host) == ["`unconfirmed` Ann"]
    assert "far outside the usual range" in await player.press("Confirm my result", on=end)
    await player.press("No, change it…")
    typed = int(player.form["score"]["value"])
    await player.fill(score=typed - 270)
    assert "It stands, in 1st place" in await player.press("Confirm")
    assert f"score from {typed} to {typed - 270}" in player.last
    board = await host.slash("challenge leaderboard")
    assert "score changed by −270" in board
    assert f"Best score {typed - 270}" in await ann.slash("stats")
    await chat.wait(hours=1)
    assert notices(ann) == []


async def test_an_unconfirmed_result_is_chased_and_a_host_can_let_it_stand(chat, host, ann):
    player = await begun(ann, await host.slash("challenge create", closes="2 hours"))
    await played_out(player)
    await counted_up(player, 60)
    await chat.wait(hours=0.3)
    assert "doesn't stand until you confirm it" in notices(ann)[0]
    await chat.wait(hours=1.8)
    assert "closed before you confirmed" in notices(ann)[1]
    assert "Nobody has a result" in public(ann, "has closed")[0]
    ((score,),) = chat.sql("SELECT score FROM challenge_attempts")
    await host.slash("challenge amend", player=ann.actor, value=score, reason="In time")
    assert "**1st** Ann" in public(ann, "has closed")[0]


async def test_a_slip_in_the_opponents_score_is_amended_without_moving_the_players(host, ann):
    await entered(ann, await host.slash("challenge create", game="automa", pack="ark-nova"))
    await ann.slash("automa move", move="end game")
    await ann.press("Yes")
    await ann.slash("automa move", move="score 40 300")
    await ann.press("Confirm my result")
    options = {"what": "opponents score", "value": 30, "reason": "A slip"}
    notice = await host.slash("challenge amend", player=ann.actor, **options)
    assert "opponent's score changed by −270" in notice
    assert (await rows(host))[0].startswith("`1st` Ann **+10**")
    record = await ann.slash("stats")
    assert "1 won" in record
    assert "Best score 40 · average 40 · best margin +10" in record


async def test_a_definitions_typed_score_for_the_automa_is_asked_about_again(host, ann):
    await imported(host, b'name = "Idler"\ncards = 3\nturn = "end game"', "idler.toml")
    await entered(ann, await host.slash("challenge create", game="automa", pack="Idler"))
    while not ann.result.modal:
        await ann.press(ann.last.buttons[0])
    await ann.fill(your_score=40, automa_score=420)
    assert "Your opponent's score of **420** is far outside" in await ann.press("Confirm my result")
    assert "It stands" in await ann.press("Yes, it is right")
    assert "**−380**" in (await rows(host))[0]


async def test_a_typed_number_is_compared_with_everybody_elses(chat, host):
    announcement = await host.slash("challenge create", other_game="Cascadia")
    for name, score in (("A", 88), ("B", 95), ("C", 101), ("D", 110), ("E", 950)):
        person = chat.person(name)
        await person.press("Submit a result", on=announcement)
        await person.fill(score=score)
        assert ("Is it right?" in await person.press("Confirm")) == (score == 950)


async def test_practice_late_and_struck_games_are_marked_and_set_no_record(chat, host, ann):
    announcement = await host.slash("challenge create")
    await finished(ann, announcement, 150)
    await ann.press("Play", on=announcement)
    await ann.press("Practise")
    await ann.press("Begin")
    await ann.press("Play", on=announcement)
    assert "game 1" in await ann.press("My game")
    await ann.press("Play", on=announcement)
    await ann.press("Practise")
    await played_out(ann)
    await counted_up(ann, 400)
    await host.slash("challenge strike", player=ann.actor, reason="Two dice")
    assert "was struck" in await ann.slash("game undo", game=1)
    await host.slash("challenge close")
    await begun(ann, await host.slash("challenge create"))
    await played_out(ann)
    await host.slash("challenge close")
    await host.press("Close now")
    assert "closed challenge 2 early" in notices(ann)[-1]
    await ann.slash("marcopolo score", vp=5, coins=0, goods=0)
    assert await rankings(ann) == ["struck", "practice", "late"]
    ((late,),) = chat.sql("SELECT result ->> '$.scores[0]' FROM matches WHERE id = 3")
    assert f"Best score {late} " in await ann.slash("stats")


async def test_the_only_finisher_fell_to_zero_and_earns_nothing(chat, host, ann):
    player = await entered(ann, await host.slash("challenge create", game="li-mu"))
    await player.slash("tianxia fix", what="start.you", value="2")
    await player.slash("tianxia move", what="raid")
    await player.slash("tianxia move", what="answer", amount=0)
    assert await rows(ann) == ["`out` Ann"]
    await host.slash("challenge close")
    results = host.last_public
    assert "Nobody has a result that earns a place" in results
    assert "points" not in results
    assert not results.alts


async def test_the_podium_shows_undos_and_fewer_win_a_tie(chat, host):
    await host.slash("challenge create", undo="counted")
    await crowd(chat, 1, [(1, "Ann", 5)], undos=2)
    await crowd(chat, 1, [(2, "Bob", 5)])
    await host.slash("challenge close")
    assert "**1st** Bob: **+5**\n**2nd** Ann (2 undos): **+5**" in host.last_public
    assert "2nd, at +5 with 2 undos" in host.last_public.alts[0]


async def test_an_abandoned_attempt_isnt_still_playing(host, ann):
    player = await begun(ann, await host.slash("challenge create"))
    await player.slash("game abandon")
    await player.press("Abandon")
    assert "0 results, 1 abandoned" in await host.slash("challenge leaderboard")


async def test_a_strike_from_a_games_thread_tells_the_channel_and_the_player(chat, host, ann):
    announcement = await host.slash("challenge create", thread=True)
    await crowd(chat, 1, [(ann.id, "Ann", 5)])
    thread = await entered(host, announcement)
    assert (await thread.slash("challenge strike", player=ann.actor, reason="Two dice")).private
    assert len(public(ann, "Hana struck the result of Ann in challenge 1: Two dice")) == 1
    assert "Hana struck your result in challenge 1: Two dice" in notices(ann)[0]


async def test_just_after_a_repeat_a_ruling_asks_which_challenge(chat, host, ann):
    await host.slash("challenge create", repeat="weekly")
    await crowd(chat, 1, [(ann.id, "Ann", 5)])
    await down_for(chat, 7 * DAY + 60)
    await crowd(chat, 2, [(ann.id, "Ann", 9)])
    for command, options, row in (
        ("strike", {"reason": "No"}, "`struck`"),
        ("restore", {}, "`1st`"),
    ):
        assert "Which challenge" in await host.slash(
            f"challenge {command}", player=ann.actor, **options
        )
        await host.press("Challenge 1 · Marco Polo · closed")
        assert (await rows(ann, challenge=1))[0].startswith(row)
        assert (await rows(ann, challenge=2))[0].startswith("`1st`")
        assert ("**1st** Ann" in public(ann, "has closed")[0]) == (command == "restore")


async def test_stopping_a_repeat_changes_the_announcement(chat, host):
    assert "weekly" in await host.slash("challenge create", repeat="weekly")
    await host.slash("challenge close")
    await host.press("Let it run, and stop repeating")
    assert "weekly" not in public(host, "## Challenge 1")[0]


async def test_those_mid_game_are_warned_once_by_dm_or_else_in_the_channel(chat, host, ann, bob):
    announcement = await host.slash("challenge create", warn_hours=24)
    await begun(ann, announcement)
    await crowd(chat, 1, [(host.id, "Hana", 1)])
    await begun(bob, announcement)
    chat.bar(bob.in_dm().channel, code=50007)
    await chat.wait(hours=6 * 24 + 0.1)
    await chat.restart()
    assert ["Finish your game" in each for each in notices(ann)] == [True]
    assert notices(host) == []
    (fallback,) = public(bob, "Finish your game")
    assert fallback.text.startswith(f"<@{bob.id}>")
    assert "Other action" in (await ann.in_dm().press("My game")).buttons


async def test_a_role_is_notified_at_each_opening(chat, host):
    quiet, fans = chat.guild.create_role("Quiet"), chat.guild.create_role("Fans", mentionable=True)
    denied = {chat.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    host = host.in_channel(chat.guild.create_text_channel("solo", overwrites=denied))
    assert "can't be notified" in await host.slash("challenge create", notify_role=quiet)
    await host.slash("challenge create", notify_role=fans, repeat="weekly")
    await down_for(chat, 8 * DAY)
    assert [each.text for each in public(host, "has opened")] == [
        f"<@&{fans.id}> Challenge {number} has opened." for number in (1, 2)
    ]
    pings = [r.json for r in chat.env.http_requests if "has opened" in str(r.json)]
    assert pings[-1]["allowed_mentions"]["roles"] == [fans.id]


async def test_the_winners_role_follows_the_result(chat, host, ann, bob):
    powers = discord.Permissions(manage_channels=True, manage_roles=True)
    above = chat.guild.create_role("Owners")  # each new role goes to the bottom
    admin = chat.person("Ada", roles=[chat.guild.create_role("Admins", permissions=powers)])
    champion = chat.guild.create_role("Champion")
    assert "you need Manage Roles" in await host.slash("challenge create", winner_role=champion)
    assert "a role above it" in await admin.slash("challenge create", winner_role=above)

    def holders():
        members = chat.env.backend.get_guild(chat.guild.id).members
        return [user for user, member in members.items() if champion.id in member.role_ids]

    for number, winner in enumerate((ann, bob), 1):
        assert "Play" in (await admin.slash("challenge create", winner_role=champion)).buttons
        await crowd(chat, number, [(p.id, "P", 9 if p is winner else 1) for p in (ann, bob)])
        await admin.slash("challenge close")
        assert holders() == [winner.id]
    await admin.slash("challenge strike", player=bob.actor, reason="No")
    assert holders() == [ann.id]
    assert "Challenges in a row: **2** now, **2** at best" in await ann.slash("stats")
    assert "Challenges in a row: **0** now, **1** at best" in await bob.slash("stats")


async def test_a_role_that_the_bot_cant_give_is_explained_when_it_is_named(chat):
    powers = discord.Permissions(manage_channels=True, manage_roles=True)
    top = chat.guild.create_role("Admins", permissions=powers, position=50)
    high = chat.guild.create_role("Champion", position=40)
    answer = await chat.person("Ada", roles=[top]).slash("challenge create", winner_role=high)
    assert "the bot's role must be above it" in answer


async def test_the_commands_are_offered_only_in_servers(chat):
    command = chat.bot.tree.get_command("challenge").to_dict(chat.bot.tree)
    assert (command["contexts"], command["integration_types"]) == ([0], [0])


async def test_the_list_is_replaced_by_what_was_picked_so_it_can_be_picked_again(host):
    await host.slash("challenge create")
    listing = await host.slash("challenge list")
    shown = await host.choose("Challenge 1")
    assert (shown.id, shown.menus) == (listing.id, [])
    assert (await host.press("All challenges")).options
