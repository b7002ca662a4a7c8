"""A challenge closes once and repeats once, whatever becomes of the bot or of Discord."""

import sqlite3

from bot.store import challenges
from tests.challenges.entrants import DAY, HOUR, begun, counted_up, crowd, down_for, played_out
from tests.challenges.entrants import public as posted

CLOSED = "has closed"


async def test_it_closes_on_time_with_a_podium_a_chart_and_the_season(chat, host):
    announcement = await host.slash("challenge create", closes="10 minutes")
    await crowd(chat, 1, [(1, "Ann", 12), (2, "Bob", -3), (3, "Cy", 12), (4, "Di", -20)])
    await chat.env.advance_time(590)
    assert not posted(host, CLOSED)
    await chat.env.advance_time(20)
    (results,) = posted(host, CLOSED)
    assert "**1st** Ann and Cy: **+12**\n**3rd** Bob: **−3**" in results
    assert "2 of 4 beat the automa" in results
    assert "`=1st` Ann **10 points**" in results
    assert [alt.split()[1:3] for alt in results.alts] == [["podium", "of"], ["bar", "chart"]]
    assert posted(host, "Closed:")[0].buttons == ["Leaderboard"]
    assert posted(host, "Closed:")[0].id == announcement.id
    await chat.restart()
    await chat.env.advance_time(HOUR)
    assert len(posted(host, CLOSED)) == 1


async def test_a_close_missed_while_down_happens_at_the_next_start_once(chat, host):
    await host.slash("challenge create")
    await down_for(chat, 6 * DAY)
    assert not posted(host, CLOSED)
    await down_for(chat, 2 * DAY)
    await chat.restart()
    (results,) = posted(host, CLOSED)
    assert "Nobody has a result" in results


async def test_a_failed_send_is_tried_again_across_a_restart(chat, host):
    await host.slash("challenge create", closes="5 minutes", repeat="weekly")
    chat.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await chat.env.advance_time(310)
    assert not posted(host, CLOSED)
    await chat.restart()
    await chat.env.advance_time(900)
    assert [each.text.split()[2] for each in posted(host, "## Challenge")] == ["1", "1", "2"]
    assert chat.sql("SELECT count(*) FROM challenges") == [(2,)]


async def test_a_message_that_arrived_unrecorded_is_not_sent_again(chat, host, monkeypatch):
    def crash(*_):
        raise sqlite3.OperationalError

    await host.slash("challenge create", closes="5 minutes", repeat="weekly")
    with monkeypatch.context() as patch:
        patch.setattr(challenges, "posted", crash)
        await chat.env.advance_time(310)
    assert len(posted(host, CLOSED)) == 1
    await down_for(chat, DAY)
    assert len(posted(host, CLOSED)) == len(posted(host, "Challenge 2")) == 1
    assert chat.sql("SELECT * FROM challenge_posts WHERE message_id IS NULL") == []


async def test_an_announcement_that_discord_dropped_is_posted_later(chat, host, caplog):
    chat.env.inject_error("POST", "/interactions/*", status=500)
    await host.actor.slash(chat.channel, "challenge create")
    await chat.env.advance_time(300)
    assert len(posted(host, "Challenge 1")) == 1
    caplog.clear()


async def test_after_long_downtime_a_repeat_opens_one_challenge_in_its_rhythm(chat, host):
    await host.slash("challenge create", repeat="weekly", undo="none", difficulty="hard")
    await down_for(chat, 60 * DAY)
    await chat.restart()
    (first, seed), (second, next_seed) = chat.sql("SELECT closes_at, seed FROM challenges")
    assert round(second - first) == 56 * DAY
    assert seed != next_seed
    (following,) = posted(host, "Challenge 2")
    assert all(words in following for words in ("hard", "not allowed", "weekly"))


async def test_a_series_whose_channel_is_gone_ends(chat, host):
    await host.slash("challenge create", repeat="weekly")
    await chat.bot.get_channel(chat.channel.id).delete()
    for _ in range(3):
        await down_for(chat, 8 * DAY)
    assert chat.sql("SELECT count(*), count(closed_at) FROM challenges") == [(2, 2)]
    assert chat.sql("SELECT * FROM timers") == []


async def test_an_unfinished_game_goes_on_unranked(chat, host, ann, bob):
    announcement = await host.slash("challenge create", closes="5 minutes", undo="none")
    player = await begun(ann, announcement)
    turn = player.last
    await chat.env.advance_time(310)
    assert "1 didn't finish in time" in posted(host, CLOSED)[0]
    assert "no longer ranked" in await player.press("Other action", on=turn)
    await player.press("Undo")
    await player.press("Take back")
    await played_out(player)
    await counted_up(player, 200)
    assert "Nobody finished" in await bob.slash("challenge leaderboard")


async def test_nothing_counts_between_the_closing_time_and_a_late_close(chat, host, ann, bob):
    announcement = await host.slash("challenge create", closes="5 minutes")
    player = await begun(ann, announcement)
    await played_out(player)
    await chat.bot.remove_cog("Clock")
    await chat.env.advance_time(310)
    await counted_up(player, 200)
    assert CLOSED in await bob.press("Play", on=announcement)
    await chat.restart()
    assert "Nobody has a result" in posted(host, CLOSED)[0]


async def test_closing_early_asks_first_and_acts_once(chat, host):
    await host.slash("challenge create", repeat="monthly", closes="5 minutes")
    first, second = [await host.slash("challenge close") for _ in range(2)]
    await host.press("Close, and open the next", on=first)
    assert "already closed" in await host.press("Close, and open the next", on=second)
    await chat.env.advance_time(600)
    assert len(posted(host, CLOSED)) == len(posted(host, "Challenge 2")) == 1
    await host.slash("challenge close")
    assert "won't repeat" in await host.press("Let it run, and stop repeating")
    await down_for(chat, 70 * DAY)
    assert chat.sql("SELECT count(*), count(closed_at) FROM challenges") == [(2, 2)]
