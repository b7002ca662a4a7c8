"""Designed challenges of each kind, from the host's form to the podium."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from bot.challenges.conditions import read_conditions, read_measure
from games.core.design import Bound, Measure
from games.core.errors import Refusal
from tests.challenges.entrants import (
    DAY,
    begun,
    counted_up,
    crowd,
    down_for,
    entered,
    notices,
    played_out,
    public,
    rows,
)

SECRET = b"Taken at 51.5007N"


def photograph(colour="teal"):
    exif, file = Image.Exif(), BytesIO()
    exif[0x010E] = SECRET.decode()
    Image.new("RGB", (900, 600), colour).save(file, "JPEG", exif=exif, comment=SECRET)
    return [("table.jpg", file.getvalue())]


async def designed(host, options=None, ranking=None, **form):
    await host.slash("challenge design", **options or {})
    preview = await host.fill(**form)
    if ranking:
        await host.press("Ranking…")
        preview = await host.fill(**ranking)
    assert preview.private
    return await host.press("Post it")


async def test_a_built_in_game_from_its_form_to_its_podium(chat, host, ann, bob):
    await host.slash("challenge design", difficulty="1", route="2", proof=True)
    goals = "no post in Beijing\nbronze: reach 40 VP\nSilver - pet a camel\ngold: win as Berke Khan"
    words = "Stay west.\n\nGood luck!"
    preview = await host.fill(title="Homebody", words=words, goals=goals, picture=photograph("red"))
    assert preview.private
    for reading in ("score ≥ 40", "no post in Beijing", "win and as Berke Khan"):
        assert f"The bot will check: {reading}" in preview
    assert not public(ann, "Homebody")
    await chat.restart()
    announcement = await host.press("Post it", on=preview)
    for line in (
        "## Challenge 1 · Homebody\nStay west.\nGood luck!",
        "**Character:** Berke Khan",
        "**Route:** Route 2",
        "Required: no post in Beijing (checked by the bot)",
        "Silver: pet a camel (you tick it)",
    ):
        assert line in announcement
    assert announcement.alts == ["The host's picture."]

    for person, vp in ((ann, 160), (bob, 20)):
        player = await begun(person, announcement)
        await player.press("Other action" if person is bob else "Contract done")
        await played_out(player)
        await counted_up(player, vp)
        await player.press("Confirm my result")
        await player.press("Numbers and photograph…")
        await player.fill(**{"proof.": photograph()})
        await player.press("Tick: pet a camel")
        assert "It stands" in await player.press("Confirm")
    first, second = await rows(ann)
    assert "Ann" in first
    assert "gold goal (checked)" in first
    assert "silver goal (ticked)" in second
    images = [image for (image,) in chat.sql("SELECT image FROM challenge_photos")]
    assert len(images) == 3
    assert not any(SECRET in image for image in images)

    await chat.restart()
    await chat.wait(hours=7 * 24 + 0.1)
    (results,) = public(ann, "has closed")
    assert "**1st** Ann" in results
    assert "Goals met: 1 gold and 1 silver" in results
    assert "beside Ann's game: Bob" in results
    assert (await bob.press("Photographs", on=results)).alts == ["Ann's table."]

    notice = await host.slash("challenge amend", player=ann.actor, value=-50, reason="Miscounted")
    assert "to −50 (Miscounted)" in notice
    assert "amended your result" in notices(ann)[-1]
    (results,) = public(ann, "has closed")
    assert "**1st** Bob" in results
    assert "Ann (amended)" in results
    assert "`1st` Bob **10 points**" in results
    assert "Amended: score from 16" in await bob.slash("challenge leaderboard")
    record = await bob.slash("stats")
    assert "Podium medals: 1 gold\nGoal medals: 1 silver" in record
    assert "Best score -50" in await ann.slash("stats")


async def test_a_definition_from_its_form_to_its_podium(chat, host, ann, bob):
    options = {"game": "automa", "pack": "example", "difficulty": "Hard", "proof": True}
    levels = await host.suggestions("challenge design", "difficulty", game="automa", pack="example")
    assert [each["value"] for each in levels] == ["easy", "normal", "hard"]
    announcement = await designed(
        host, options, {"ranks": "score", "tie_break": "most coins"}, goals="gold: win by 5"
    )
    assert "## Challenge 1 · The Rival Merchant" in announcement
    for person, coins in ((ann, 3), (bob, 4)):
        await entered(person, announcement)
        while not person.result.modal:
            await person.press(person.last.buttons[0])
        await person.fill(your_score=40)
        await chat.restart()
        await person.press("Confirm my result")
        await person.press("Numbers and photograph…")
        await person.fill(coins=coins, **{"proof.": photograph()})
        assert "It stands" in await person.press("Confirm")
    assert [row[:16] for row in await rows(ann)] == ["`1st` Bob **40**", "`2nd` Ann **40**"]
    await host.slash("challenge close")
    (results,) = public(ann, "has closed")
    assert "Goals met: 2 gold" in results
    assert (
        "The play that the bot saw, round by round, beside Bob's game: Ann never parted." in results
    )
    await host.slash("challenge amend", player=ann.actor, what="coins", value=5, reason="Hidden")
    assert "**1st** Ann (amended): **40**" in public(ann, "has closed")[0]


async def test_a_challenge_of_an_automa_must_say_which(chat, host):
    assert "pack option" in await host.slash("challenge create", game="automa")
    assert chat.sql("SELECT * FROM challenges") == []
    announcement = await host.slash("challenge create", game="automa", pack="Ark Nova")
    assert announcement.text.count("Ark Nova") == 1
    assert "Challenge 2 · Ark Nova" in await host.slash("challenge create", copy=1, game="automa")


async def test_a_definition_with_no_opponents_score_ranks_by_score(host):
    await host.slash("challenge design", game="automa", pack="ultimate-railroads")
    assert "**Ranked by:** highest score" in await host.fill()
    await host.press("Ranking…")
    assert "Each entrant types in: trains" in await host.fill(tie_break="most trains")
    await host.press("Ranking…")
    assert "there is no margin" in await host.fill(ranks="margin")


async def test_an_outside_game_from_its_form_to_its_podium(chat, host, ann, bob):
    announcement = await designed(
        host,
        {"other_game": "Spirit Island", "proof": True, "repeat": "weekly"},
        {"ranks": "Fewest turns", "tie_break": "most fear"},
        goals="win\ngold: at most 6 turns",
    )
    assert "**Ranked by:** lowest turns, then highest fear" in announcement
    assert "seed" not in announcement
    cy = chat.person("Cy")
    for person, turns, fear, wins in ((ann, 7, 10, True), (bob, 7, 12, True), (cy, 3, 1, False)):
        await person.press("Submit a result", on=announcement)
        await person.fill(turns=turns, fear=fear, **{"proof.": photograph()})
        if wins:
            await person.press("Tick: win")
        await person.press("Confirm")
    assert await rows(ann) == [
        "`1st` Bob **7** · reported",
        "`2nd` Ann **7** · reported",
        "`missed` Cy: win",
    ]
    await chat.restart()

    await ann.press("Submit a result", on=announcement)
    await ann.press("Ask for an amendment…")
    await ann.fill(value=6, reason="I counted the setup")
    (request,) = public(host, "asks the hosts")
    assert "turns from 7 to 6" in request
    assert "needs Manage Channels" in await ann.press("Amend it", on=request)
    await host.press("Amend it", on=request)
    assert "already been dealt with" in await host.press("Amend it", on=request)
    await down_for(chat, 8 * DAY)
    (results,) = public(ann, "has closed")
    assert "**1st** Ann (amended): **6**\n**2nd** Bob: **7**" in results
    assert "Photographs" in results.buttons
    assert "Spirit Island" in public(ann, "## Challenge 2")[0]
    assert "Podium medals: 1 gold" in await ann.slash("stats")


async def test_a_result_needs_its_proof_before_it_stands(host, ann):
    player = await begun(ann, await host.slash("challenge create", proof=True))
    await played_out(player)
    await counted_up(player, 50)
    await player.press("Confirm my result")
    assert "still needs a photograph" in await player.press("Confirm")


async def test_a_proof_is_hidden_until_the_close(chat, host, ann):
    announcement = await host.slash("challenge create", other_game="Cascadia", proof=True)
    await ann.press("Submit a result", on=announcement)
    assert "isn't a JPEG" in await ann.fill(score=90, **{"proof.": [("table.jpg", b"no")]})
    await ann.press("Edit and try again")
    await ann.fill(**{"proof.": photograph()})
    await ann.press("Confirm")
    board = await host.slash("challenge leaderboard")
    assert "Photographs" not in board.buttons
    assert [alt.split()[0] for alt in board.alts] == ["Challenge"]


async def test_a_hosts_words_stay_text_and_the_longest_fit_one_message(chat, host, ann):
    hostile = "@everyone <@&1> https://example.com [a](b) `x` "
    goals = "\n".join(f"{n}{'_' * 79}" for n in range(8))
    ranking = {"ranks": "a" * 40, "tie_break": "b" * 40}
    announcement = await designed(
        host, None, ranking, title=(hostile * 2)[:80], words=hostile + "*" * 450, goals=goals
    )
    assert [each.id for each in ann.messages] == [announcement.id]
    for dangerous in ("@everyone", "<@&1>", "https://", "[a]("):
        assert dangerous not in announcement


async def test_words_can_always_be_edited_and_terms_only_until_somebody_starts(chat, host, ann):
    announcement = await designed(host, title="Frist", goals="gold: win")
    await host.slash("challenge edit", difficulty="2")
    assert host.form["goals"]["value"] == "gold: win"
    await host.fill(goals="gold: win by 10")
    await host.press("Save")
    (announcement,) = public(ann, "Frist")
    assert "**Difficulty:** 2" in announcement
    assert "win by 10" in announcement

    await host.slash("challenge edit")
    stale = await host.fill(goals="")
    await entered(ann, announcement)
    assert "its terms stand" in await host.press("Save", on=stale)
    assert "its terms stand" in await host.slash("challenge edit", difficulty="3")
    ((seed,),) = chat.sql("SELECT seed FROM challenges")
    await host.slash("challenge edit")
    assert list(host.form) == ["title", "words", "picture"]
    await host.fill(title="First")
    assert str(seed) not in str(chat.sql("SELECT * FROM challenge_drafts"))
    await host.press("Save")
    assert "win by 10" in public(ann, "First")[0]
    assert chat.sql("SELECT seed FROM challenges") == [(seed,)]


async def test_a_copy_has_the_same_design_and_a_new_seed(chat, host):
    await designed(host, {"pack": "house", "undo": "none"}, title="Again", picture=photograph())
    copy = await designed(host, {"copy": 1, "difficulty": "5"})
    for words in ("Challenge 2 · Again", "house components", "not allowed", "**Difficulty:** 5"):
        assert words in copy
    assert copy.alts
    assert chat.sql("SELECT count(DISTINCT seed) FROM challenges") == [(2,)]


async def test_a_draft_posts_once_and_a_discarded_one_leaves_nothing(chat, host):
    await host.slash("challenge design")
    await host.fill(picture=photograph())
    await host.press("Discard")
    assert chat.sql("SELECT * FROM challenge_photos") == []
    await host.slash("challenge design")
    await chat.at_once([(host, "Post it")] * 2, on=await host.fill(title="Once"))
    assert chat.sql("SELECT count(*) FROM challenges") == [(1,)]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "li-mu", "forecast": True}, "has no forecast"),
        ({"game": "silk-road", "character": "Berke"}, "has no character"),
        ({"character": "Khan"}, "no one character"),
        ({"other_game": "Chess", "undo": "none", "route": "1"}, "leave out undo and route"),
    ],
)
async def test_an_option_that_the_game_cant_use_is_refused(chat, host, options, reason):
    assert reason in await host.slash("challenge create", **options)
    assert chat.sql("SELECT * FROM challenges") == []


async def test_conditions_that_nobody_could_meet_are_refused(chat, host):
    await host.slash("challenge design", character="Kubilai")
    assert "can't be met" in await host.fill(title="Kept", goals="win as Berke Khan")
    await host.press("Edit and try again")
    assert host.form["title"]["value"] == "Kept"
    assert "is broken as soon as" in await host.fill(goals="no post in Beijing")


async def test_no_deal_starts_with_a_forbidden_post(chat, host, ann):
    await designed(host, goals="no post in Beijing")
    for number in range(2, 22):  # one deal in eight has Kubilai Khan, who starts in Beijing
        await host.slash("challenge create", copy=1)
        await crowd(chat, number, [(ann.id, "Ann", 0)])
    assert chat.sql("SELECT id FROM matches WHERE instr(CAST(snapshot AS TEXT), 'Kubilai')") == []


async def test_the_manuals_conditions_are_all_checked_by_the_bot(host):
    manual = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text(encoding="utf-8")
    announcement = await designed(host, goals=manual.split("```")[1])
    assert announcement.text.count("(checked by the bot)") == 4


NUMBERS, FACTS = (
    ["score", "margin", "undos", "contracts"],
    ["won", "post in Beijing", "as Nico and Matt"],
)


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("Reach 80 VP", [("score", 80)]),
        ("80+ points", [("score", 80)]),
        ("score more than 80", [("score", 81)]),
        ("Win the game!", [("won", 1)]),
        ("win by 10 or more", [("won", 1), ("margin", 10)]),
        (
            "win as Nico and Matt, with no undo",
            [("won", 1), ("as Nico and Matt", 1), ("undos", None, 0)],
        ),
        ("complete 3 contracts or fewer", [("contracts", None, 3)]),
        ("place a post in Beijing", [("post in Beijing", 1)]),
        ("win without a post in beijing", [("won", 1), ("post in Beijing", None, 0)]),
        ("win as Nico", [("won", 1), ("as Nico and Matt", 1)]),
        ("0 contracts", [("contracts", 0, 0)]),
        ("score < 80", []),
        ("reach 80 VP by round 3", []),
        ("win or reach 80 VP", []),
        ("don't win", []),
        ("win and juggle", []),
        ("win and " * 9 + "juggle", []),
    ],
)
def test_a_condition_is_checked_only_if_all_of_it_is_understood(text, bounds):
    (condition,) = read_conditions(text, NUMBERS, FACTS)
    assert condition.bounds == tuple(Bound(*each) for each in bounds)


@pytest.mark.parametrize(
    ("line", "medal", "text"),
    [
        ("Bronze pet a camel", "bronze", "pet a camel"),
        ("Silver 50 VP", "silver", "50 VP"),
        ("Gold medal - pet a camel", "gold", "pet a camel"),
        ("gold = win", "gold", "win"),
        ("**Gold:** win", "gold", "win"),
        ("3. Gold: win", "gold", "win"),
        ("🥈 pet a camel", "silver", "pet a camel"),
        ("🥇 Gold: win", "gold", "win"),
        ("Gold may not be spent", None, "Gold may not be spent"),
        ("Golden age: win", None, "Golden age: win"),
    ],
)
def test_a_goal_however_a_host_marks_it(line, medal, text):
    (condition,) = read_conditions(line, NUMBERS, FACTS)
    assert (condition.medal, condition.text) == (medal, text)


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        ("own score", Measure("score")),
        ("my total VP", Measure("score")),
        ("Fewest contracts", Measure("contracts", lowest=True)),
        ("Turns, lowest wins", Measure("turns", lowest=True, typed=True)),
    ],
)
def test_what_ranks(text, measure):
    assert read_measure(text, NUMBERS) == measure
    with pytest.raises(Refusal, match="names no number"):
        read_measure("lowest", NUMBERS)
