"""What Marco Polo declares for challenges."""

import discord
import pytest

from games.core.errors import IllegalMove
from games.marco_polo import moves
from games.marco_polo.game import GAME
from tests.challenges.entrants import entered
from tests.games.marco_polo.table import table


@pytest.mark.parametrize("move", [moves.SetLevel(1), moves.DealTable()])
def test_the_level_and_the_table_cant_be_changed(move):
    state, _ = GAME.setup(GAME.contest.options("2", forecast=True), table().pack, 1)
    with pytest.raises(IllegalMove, match="Everybody in a challenge"):
        GAME.apply(state, move)


@pytest.mark.parametrize(
    ("difficulty", "words"), [("2", "**Level 2 (house)"), ("hard", "always 3 VP")]
)
async def test_a_challenge_takes_a_level_or_a_former_difficulty(chat, ann, difficulty, words):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    host = chat.person("Hana", roles=[role])
    player = await entered(ann, await host.slash("challenge create", difficulty=difficulty))
    assert any(words in message for message in player.messages)
    assert player.last.buttons == ["Begin", "Show the table"]
