"""Where the real Discord is stricter than the simulator, at the stand-in that is as strict."""

import pytest

from bot.stand_in.payloads import PUBLIC_THREAD
from bot.store import notes
from cogs.core import reply
from rendering.core.screen import Screen
from tests.cogs.marco_polo_player import started
from tests.cogs.test_live_message import with_controls
from tests.real_clock import Person, live

__all__ = ["live"]


@pytest.mark.parametrize("answer", ["a new message", "an edit"])
async def test_a_photograph_that_is_slow_to_upload_is_deferred_first(live, answer):
    ann = live.person("Ann")
    turn = await started(ann)
    await live.bot.db.write(notes.add, 1, ann.id, 0, "My side", bytes(2_000_000))
    holder = turn if answer == "a new message" else await ann.press("Bonus post…")
    live.discord.upload_rate = 2_000_000 / live.discord.deadline
    table = {"component_type": 2, "custom_id": "look:1:1:table"}
    await ann.interact(3, table, holder.raw.payload)
    assert 2_000_000 in [file.size for each in ann.messages for file in each.files]


async def test_a_list_can_be_used_again_whatever_answered_it(live):
    """`choose` fails if its list is left selected."""
    ann, bob = live.person("Ann"), live.person("Bob")
    await ann.slash("tianxia solo")
    turn = await ann.press("His board agrees")
    await ann.choose("More…")  # a public list that opens a form
    assert ann.form
    await ann.press("More…", on=turn)
    await ann.press("Correct…")
    await ann.choose("Your Prestige")  # and a private one
    assert "value" in ann.form
    lobby = await ann.slash("silkroad start")
    assert "⚠️" in await bob.choose("Easy", on=lobby)
    await ann.slash("game list")
    await ann.choose("Tianxia")
    await ann.slash("challenge create")
    await ann.slash("challenge list")
    await ann.choose("")


async def test_a_long_answer_in_a_user_install_loses_nothing(live):
    @live.bot.tree.command(name="long")
    async def long(interaction):
        await reply.reply_to(interaction).send_private(Screen([text]))

    ann, text = live.person("Ann", user_install=True), "A line of a long turn.\n" * 1500
    (file,) = (await ann.slash("long")).files
    assert file.size == len(text)


async def test_a_typed_move_edits_the_live_message_after_its_token(live):
    ann = live.person("Ann")
    turn = await started(ann)
    live.expire_tokens()
    await ann.slash("marcopolo move", move="contract done")
    (edited,) = with_controls(ann)
    assert edited.id == turn.id
    assert "You completed a contract" in edited


async def test_in_a_user_install_it_gets_a_new_message_and_the_old_one_gives_way(live):
    ann = live.person("Ann", user_install=True)
    turn = await started(ann)
    live.expire_tokens()
    following = await ann.slash("marcopolo move", move="contract done")
    assert "You completed a contract" in following
    assert set(live.codes()) == {50001}, "only an interaction can reach the old message"
    assert "has moved on" in await ann.press("Other action", on=turn)
    assert [each.id for each in with_controls(ann) if not each.private] == [following.id]


async def test_a_move_from_a_panel_outlives_the_deletion_of_the_live_message(live):
    ann = live.person("Ann")
    turn = await started(ann)
    await ann.press("Bonus post…")
    del live.discord.messages[turn.id]
    again = await ann.press("Anxi")
    assert "post in Anxi" in again
    assert [(each.id, each.private) for each in with_controls(ann)] == [(again.id, False)]
    assert set(live.codes()) == {10008}


async def test_a_games_thread_needs_only_the_invitations_permissions(live):
    ann = live.person("Ann")
    turn = await started(ann)
    await ann.interact(3, {"component_type": 2, "custom_id": "to-thread:1"}, turn.raw.payload)
    await ann.slash("silkroad start")
    await ann.press("Begin")
    threads = [each for each in live.discord.channels.values() if each.type == PUBLIC_THREAD]
    assert len(threads) == 2
    for number, thread in enumerate(threads, 1):
        assert ann.id in thread.members
        assert with_controls(Person(live, "Bob", thread))
        thread.archived = True
        await ann.slash("game status", game=number)
        assert any(f"This game is in <#{thread.id}>" in each for each in ann.messages)
