import json

import pytest

from tests.cogs.marco_polo_player import Rounds, answered, finished, started


def position(chat, match=1):
    return chat.sql("SELECT snapshot FROM matches WHERE id = ?", match)[0][0]


async def exported(person):
    message = await person.slash("game export")
    assert message.private
    return person.chat.download(message.files[0])


async def test_undo_says_what_it_takes_back_and_deals_the_same_card_again(chat, ann):
    await started(ann)
    before = position(chat)
    first = await ann.press("Other action")
    after = position(chat)
    offer = await ann.press("Undo")
    assert offer.private
    assert "You took an action. The automa" in offer
    assert position(chat) == after
    assert "Took back 1 move" in await ann.press("Take back")
    assert position(chat) == before
    again = await ann.press("Other action")
    assert (again.text, again.alts) == (first.text, first.alts)
    assert "An undo took back 1 move" in await ann.slash("game history")


async def test_undo_goes_back_any_distance_even_from_the_end(chat, ann):
    await finished(ann)
    await ann.slash("game undo")
    assert "`3`" in await ann.choose("3.")
    offer = await ann.slash("game undo", move=1)
    assert "You set up the table" in offer
    assert "Set up the table" in await ann.press("Take back")
    assert chat.sql("SELECT status, result FROM matches") == [("open", None)]
    assert "nothing to undo" in await ann.slash("game undo")


async def test_undo_of_a_move_that_was_never_made(ann):
    await started(ann)
    assert "no move 99" in await ann.slash("game undo", move=99)


async def test_a_second_press_moves_nothing_and_shows_the_position(chat, ann):
    turn = await started(ann)
    await chat.at_once([(ann, "Contract done")] * 2, on=turn)
    after, stale = position(chat), ann.last
    assert chat.sql("SELECT entries FROM matches") == [(2,)]
    assert stale.private
    assert "moved on" in stale
    assert position(chat) == after
    assert "The automa's 2nd turn" in await ann.press("Other action", on=stale)


async def test_somebody_elses_buttons_do_nothing(chat, ann, bob):
    turn = await started(ann)
    before = position(chat)
    for label in ("Other action", "Travel…", "Undo"):
        refusal = await bob.press(label, on=turn)
        assert refusal.private
        assert "belongs to Ann" in refusal
    assert "isn't one of yours" in await bob.slash("game export", game=1)
    assert position(chat) == before


async def test_buttons_work_after_a_restart_and_a_month(chat, ann):
    turn = await started(ann)
    await ann.press("Map")
    await chat.env.advance_time(20 * 60)  # past the life of a private message's view
    await chat.restart()
    chat.env.backend.advance_clock(31 * 86400)
    assert "The automa's 2nd turn" in await ann.press("Other action", on=turn)


async def test_commands_mean_the_callers_game_in_this_channel(chat, ann, bob):
    elsewhere = ann.in_channel(chat.guild.create_text_channel("other"))
    for person in (ann, bob, elsewhere, ann.in_dm()):
        await person.slash("marcopolo start")
    for number, person in enumerate((ann, bob, elsewhere, ann.in_dm()), 1):
        status = await person.slash("game status")
        assert f"game {number} " in status
        assert "Begin" in status.buttons
        assert not status.private
    listing = await ann.slash("game list")
    assert [f"game {n}]" in listing for n in (1, 2, 3, 4)] == [True, False, True, True]
    assert "no game in this channel" in await bob.in_channel(elsewhere.channel).slash("game undo")


async def test_a_game_in_a_thread(chat, ann):
    setup = await ann.slash("marcopolo start")
    await chat.bot.get_channel(chat.channel.id).create_thread(name="solo", message=setup.raw)
    await chat.env.settle()
    inside = ann.in_channel(chat.channel.threads[0])
    await started(inside)
    assert "game 2 " in await inside.slash("game status")
    assert "game 1 " in await ann.slash("game status")


async def test_a_solo_game_follows_its_player_to_another_channel(ann):
    await started(ann)
    alone = ann.in_dm()
    await alone.slash("game list")
    assert "Your turn" in await alone.choose("Marco Polo · game 1")
    assert not (await alone.slash("marcopolo move", move="other")).private


async def test_a_long_history_and_a_long_list_are_paged_whole(chat, ann):
    await started(ann)
    await Rounds(ann).until("Final scoring")
    page = await ann.slash("game history")
    texts = [page.text]
    while "Earlier" in page.buttons:
        page = await ann.press("Earlier")
        texts.append(page.text)
    ((moves,),) = chat.sql("SELECT count(*) FROM log")
    assert len(texts) > 1
    assert all("".join(texts).count(f"`{n}` ") == 1 for n in range(1, moves + 1))

    for _ in range(10):
        await ann.slash("marcopolo start")
    assert "game 1]" not in await ann.slash("game list")
    assert "game 1]" in await ann.press("Older")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_export_and_import_give_the_same_game(chat, ann, bob, encoding):
    await started(ann)
    await ann.press("Pass")
    await answered(ann)
    await ann.press("Undo")
    await ann.press("Take back")
    file = await exported(ann)
    saved = file.decode().replace("\n", "\r\n").encode(encoding)
    opened = await bob.slash("game import", file=("game.json", saved))
    assert "game 2 · Bob" in opened
    assert "Took back" not in opened
    assert position(chat, 2) == position(chat, 1)
    assert await exported(bob) == file


async def test_an_import_shows_the_position_and_gives_no_old_instruction_again(ann):
    await started(ann)
    opened = await ann.slash("game import", file=("game.json", await exported(ann)))
    assert "Last time:" in opened
    assert "- Put" not in opened
    await ann.press("Other action")
    assert "- Put" in ann.last


def changed(**fields):
    return lambda file: json.dumps(json.loads(file) | fields).encode()


DAMAGE = [
    (lambda file: file[: len(file) // 2], "damaged"),
    (lambda file: b"", "isn't an exported game"),
    (lambda file: b"\x89PNG\r\n\x1a\n\xff", "isn't an exported game"),
    (lambda file: b"[" * 100_000, "isn't an exported game"),
    (lambda file: file + b" " * 2**21, "over 2 MiB"),
    (changed(format=3), "newer release"),
    (changed(rules_version=9), "version 9"),
    (changed(game="chess"), "no game “chess”"),
    (changed(seed=-1), "seed"),
    (changed(options={"colour": "mauve"}), "mauve"),
    (changed(pack={"name": "x", "cards": [], "routes": []}), "0 cards"),
    (changed(moves=[{"type": "move", "seat": 0, "move": {"type": "pass"}}]), "Move 1"),
    (changed(moves=[{"type": "undo", "seat": 0, "keep": 5}]), "Move 1"),
    (changed(result={"scores": [200], "opponent": 1, "winners": [0]}), "result"),
    (changed(computers=["hard"]), "computer"),
    (changed(pack={"name": "x" * 4001, "cards": [], "routes": []}), "4,000 characters"),
    (changed(moves=[{"type": "move", "seat": 0, "move": {"place": "!" * 4001}}]), "4,000"),
    (changed(pack={"name": "x", "cards": [{}] * 501, "routes": []}), "500 items"),
    (changed(moves=[{"type": "undo", "seat": 0, "keep": 0}] * 3001), "3000"),
]


async def test_a_damaged_import_names_the_cause_and_stores_nothing(chat, ann):
    await started(ann)
    file = await exported(ann)
    for damage, cause in DAMAGE:
        refusal = await ann.slash("game import", file=("game.json", damage(file)))
        assert refusal.private
        assert cause in refusal
    assert chat.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_abandoning_asks_first_and_can_be_taken_back(chat, ann):
    turn = await started(ann)
    await ann.slash("game abandon")
    assert chat.sql("SELECT status FROM matches") == [("open",)]
    notice = await ann.press("Abandon")
    assert "was abandoned" in await ann.press("Other action", on=turn)
    assert "Your turn" in await ann.press("Resume", on=notice)


async def test_an_unreadable_snapshot_is_rebuilt_from_the_log(chat, ann):
    await started(ann)
    chat.sql("UPDATE matches SET snapshot = x'ff00'")
    assert "The automa's 2nd turn" in await ann.press("Other action")


async def test_a_damaged_game_can_be_closed_and_harms_no_other(chat, ann):
    await started(ann)
    await started(ann)
    chat.sql("UPDATE matches SET snapshot = x'00' WHERE id = 2")
    chat.sql("UPDATE log SET entry = x'00' WHERE match_id = 2")
    assert "damaged" in await ann.slash("game status")
    assert "can't be opened" in await ann.slash("game list")
    await ann.slash("game abandon")
    await ann.press("Abandon")
    assert "game 1 " in await ann.slash("game status")


async def test_a_name_is_only_text(chat):
    setup = await chat.person("x", nick="@everyone *[a](b)*").slash("marcopolo start")
    assert "@\u200beveryone \\*\\[a\\](b)\\*" in setup


async def test_help_lists_every_command(chat, ann):
    intro = await ann.slash("help")
    assert intro.private
    assert "/marcopolo start" in intro
    families = [option for option in intro.options if option.startswith("/")]
    texts = "".join([(await ann.choose(option)).text for option in families])
    for name in ann.actor.available_commands(chat.channel):
        assert name == "help" or f"`/{name}`" in texts
