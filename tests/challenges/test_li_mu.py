"""Challenges against Li Mu, in Light and in Full."""

from tests.challenges.entrants import confirmed, entered, pressed, public, rows
from tests.challenges.test_designing import designed
from tests.cogs.test_tianxia import answered

OPPONENT = "opponent's score"
TURNS = ("Play his card", "End round", "Final scoring", "Pass")


async def to_round(player, number):
    """Pass in every round. Round 5 is the final scoring."""
    left = number - getattr(player, "round", 1)
    while left:
        buttons = (await answered(player)).buttons
        label = next(each for turn in TURNS for each in buttons if each.startswith(turn))
        await pressed(player, label)
        left -= label.startswith(("End round", "Final scoring"))
    await answered(player)
    player.round = number


async def begun(chat, name, announcement, way):
    player = await entered(chat.person(name), announcement)
    if way in player.last.buttons:
        await player.press(way)
    return player


async def ended(player, total, his=None):
    await to_round(player, 5)
    await player.slash("tianxia score", total=total, **{"other_total": his} if his else {})


async def results(host):
    await host.slash("challenge close")
    return public(host, "has closed")[0]


async def test_full_games_part_where_he_took_other_jade_for_the_same_prestige(chat, host):
    announcement = await host.slash("challenge create", game="li-mu")
    for name, total, figurine in (("Ann", 30, "1"), ("Bob", 25, "2"), ("Cy", 20, "1")):
        player = await begun(chat, name, announcement, "Full")
        await to_round(player, 2)
        await player.slash("tianxia move", what="jade", which=figurine)
        await ended(player, total)
        await confirmed(player)
    posted = await results(host)
    assert "Bob parted in round 2. Cy never parted." in posted
    assert not any("bar chart" in alt for alt in posted.alts), "the podium shows all three"


async def test_light_and_full_games_are_compared_in_what_the_bot_saw_of_both(chat, host):
    announcement = await host.slash("challenge create", game="li-mu")
    # With the only wall, he takes 7 for first place. The player's wall gives him nothing.
    entrants = [("Ann", 70, 50, "L"), ("Bob", 65, 50, "Y"), ("Cy", 60, 50, ""), ("Di", 60, 55, "L")]
    for name, total, his, wall in entrants:
        player = await begun(chat, name, announcement, "Light")
        await to_round(player, 3)
        if wall:
            await player.slash("tianxia battle", section=1, strength=1, walls=wall)
            await player.press("Confirm")
        await ended(player, total, his)
        await confirmed(player)
    player = await begun(chat, "Ed", announcement, "Full")
    await ended(player, 9)
    await confirmed(player)
    posted = await results(host)
    assert "Bob parted by round 3." in posted
    assert "Cy showed no difference, but the bot saw only part of the play." in posted
    assert "Di parted by the final scoring. Ed parted by the final scoring." in posted
    assert any("Di: ?, ?, ?, ?. Ed: 0, 0, 0, 0." in alt for alt in posted.alts)


async def test_a_goal_about_raids_is_checked_and_cant_be_met_unseen_in_light(chat, host):
    goals = "bronze: win in Light\nsilver: at least 7 battle Prestige\ngold: win with no raids"
    announcement = await designed(host, {"game": "li-mu"}, {"ranks": "score"}, goals=goals)
    assert "win in Light (checked by the bot)" in announcement
    assert "win with no raids (checked by the bot; it can be met only in Full)" in announcement
    ann = await begun(chat, "Ann", announcement, "Full")
    await ended(ann, 40)
    bob = await begun(chat, "Bob", announcement, "Full")
    await to_round(bob, 2)
    await bob.slash("tianxia battle", section=1, strength=1, walls="Y")
    await bob.press("Confirm")
    await bob.slash("tianxia move", what="raid")
    await ended(bob, 35)
    cy = await begun(chat, "Cy", announcement, "Light")
    await ended(cy, 30, 20)
    for player in (ann, bob, cy):
        await confirmed(player)
    assert "❌ 🥇 Gold" in cy.last
    for row, medal in zip(await rows(host), ("gold", "silver", "bronze"), strict=True):
        assert f"{medal} goal (checked)" in row


async def test_a_number_that_light_doesnt_see_is_typed_if_it_ranks(chat, host):
    ranking = {"ranks": "fewest raided governors"}
    player = await begun(chat, "Ann", await designed(host, {"game": "li-mu"}, ranking), "Light")
    await ended(player, 60, 50)
    await player.press("Confirm my result")
    assert "still needs your raided governors" in await player.press("Confirm")


async def test_a_slip_in_his_typed_total_is_asked_about_and_can_be_corrected(chat, host):
    announcement = await host.slash("challenge create", game="li-mu")
    for name, slip in (("Ann", 580), ("Bob", 5)):
        player = await begun(chat, name, announcement, "Light")
        await ended(player, 61, slip)
        assert f"opponent's score of **{slip}**" in await player.press("Confirm my result")
        await player.press("No, change it…")
        assert f"opponent's score from {slip} to 58" in await player.fill(**{OPPONENT: 58})
        assert "It stands" in await player.press("Confirm")
        assert "1 won" in await player.slash("stats")
    assert all("**+3**" in row for row in await rows(host))


async def test_his_typed_total_is_compared_with_everybody_elses(chat, host):
    announcement = await host.slash("challenge create", game="li-mu")
    for name, his in (("A", 50), ("B", 55), ("C", 60), ("D", 130)):
        player = await begun(chat, name, announcement, "Light")
        await ended(player, 61, his)
        assert ("Is it right?" in await player.press("Confirm my result")) == (his == 130)


async def test_the_bots_own_count_of_his_prestige_isnt_the_players_to_change(chat, host):
    player = await begun(chat, "Ann", await host.slash("challenge create", game="li-mu"), "Full")
    await ended(player, 20)
    await player.press("My result")
    await player.press("Change my numbers…")
    assert list(player.form) == ["score"]
