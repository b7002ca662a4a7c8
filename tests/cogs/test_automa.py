"""Playing presets, from what the messages offer."""

import discord
import pytest

from bot import catalogue
from tests.challenges.entrants import entered

PRESETS = [name for name in catalogue.pack_files("automa") if name != "example"]


def showing(person):
    return next(line for line in person.last.text.splitlines() if line.startswith("**Card"))


async def played_out(person, name):
    turns, newest = 0, "SELECT status FROM matches ORDER BY id DESC LIMIT 1"
    while person.chat.sql(newest) == [("open",)]:
        message = person.last_public
        assert "⚠️" not in message
        label = message.buttons[0]
        turns += label.endswith("'s turn")
        ending = [button for button in message.buttons if button.startswith("End the")]
        if message.menus:
            await person.choose(message.options[1], on=message)
        elif ending and turns % 7 == 0 and name != "welcome-to-the-moon":
            await person.press(ending[0], on=message)
        else:
            await person.press(label, on=message)
        if person.result.modal:
            await person.fill(**dict.fromkeys(person.form, 7))


@pytest.mark.parametrize("name", PRESETS)
async def test_a_preset_plays_to_its_end(ann, name):
    assert "**Reported**" in await ann.slash("automa start", name=name, seed=1)
    await played_out(ann, name)
    assert any(verdict in ann.last for verdict in ("You win", "You lose", "A draw"))
    assert "History" in await ann.slash("game history")


async def test_names_and_levels_are_suggested_and_a_wrong_one_is_explained(ann):
    (offered,) = await ann.suggestions("automa start", "name", "western")
    levels = await ann.suggestions("automa start", "level", name=offered["value"])
    assert [each["name"] for each in levels] == ["easy", "standard · default", "hard"]
    refusal = await ann.slash("automa start", name="great-western-trail", level="brutal")
    assert refusal.private
    assert "It has: easy, standard, hard" in refusal
    assert "great-western-trail" in await ann.slash("automa start", name="great-western-trial")
    assert "Did you mean “gaia-project”?" in await ann.slash("automa start", name="Gaia")


async def test_a_turn_is_one_tap_with_a_picture_and_undo_brings_the_same_card(chat, ann, bob):
    await ann.slash("automa start", name="great-western-trail", level="Hard")
    turn = await ann.press("The automa's turn")
    card = showing(ann)
    assert card.strip("*") in turn.alts[0]
    assert "belongs to Ann" in await bob.press("The automa's turn", on=turn)
    await ann.press("Undo", on=turn)
    await ann.press("Take back")
    await chat.restart()
    await ann.press("The automa's turn")
    assert showing(ann) == card


async def test_why_gives_the_tests_and_their_values(ann):
    await ann.slash("automa start", name="orleans")
    await ann.slash("automa fix", what="Round", value="7")
    await ann.slash("automa move", move="turn")
    why = await ann.press("Why?")
    assert "round \\>= 7? **Yes**: round is 7." in why
    assert "The middle sections count from round 7." in why


async def test_an_answer_about_a_card_is_asked_once_and_forgotten_by_undo(ann):
    async def main_action():
        await ann.slash("automa start", name="apiary", seed=5)
        await ann.press("The automa's turn")
        return await ann.press(ann.last.buttons[2])

    assert "What is its main action?" in await main_action()
    await ann.press("Explore")
    await ann.press("Undo")
    await ann.press("Take back")
    assert "What is its main action?" in await main_action()
    await ann.press("Grow")
    assert "that worker's strength" in await main_action()


async def test_an_export_replays_and_the_stats_name_the_automa(chat, ann, bob):
    await ann.slash("automa start", name="ark-nova", level="5")
    for move in ("turn", "appeal", "4", "end game", "score 12 3"):
        await ann.slash("automa move", move=move)
    assert "You win" in ann.last
    assert "· Ark Nova (level 5) · won: Ann 12, ARNO 3" in await ann.press("Log the play")
    assert "Ark Nova, level 5" in await ann.slash("stats")
    file = chat.download((await ann.slash("game export", game=1)).files[0])
    assert "You win" in await bob.slash("game import", file=("game.json", file))


async def test_a_challenge_deals_everybody_the_same_cards_and_allows_no_peek(chat, ann, bob):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    host = chat.person("Hana", roles=[role])
    options = {"game": "automa", "pack": "grand-austria-hotel", "difficulty": "hard"}
    announcement, dealt = await host.slash("challenge create", **options), []
    assert "Grand Austria Hotel" in announcement
    for person in (ann, bob):
        player = await entered(person, announcement)
        turn = await player.press("The automa's turn")
        dealt.append(showing(player))
        assert (await player.press("Undo", on=turn)).private
        await player.slash("automa fix", what="Round", value="7")
        await player.slash("automa move", move="end game")
    assert dealt[0] == dealt[1]
    assert chat.sql("SELECT count(*) FROM log") == [(2,)]


async def test_a_turn_is_one_message_however_many_questions_it_has(ann):
    await ann.slash("automa start", name="apiary")
    turn = await ann.press("The automa's turn")
    await ann.press(turn.buttons[2])
    await ann.press("Grow")
    done = await ann.press("4")
    assert (done.id, len(done.files)) == (turn.id, 1)
    assert "Action: Card" in done
    assert "scores 6 points" in done
    table = await ann.press("Show the table", on=done)
    assert "workers for level 1" in table
    assert "Points: **7**" in table


async def test_a_game_that_is_left_reminds_a_player_who_asked_for_that(chat, ann):
    await ann.slash("settings", solo_reminders=True)
    await ann.slash("automa start", name="orleans")
    await ann.press("The automa's turn")
    await chat.wait(hours=24.1)
    assert [each for each in ann.messages + ann.in_dm().messages if "a reminder" in each]
