import json
from copy import deepcopy

import pytest

from bot.hosting.sync import differ


def syncs(chat):
    requests = chat.env.http_requests
    return sum(each.method == "PUT" and each.path.endswith("/commands") for each in requests)


async def test_commands_are_sent_only_when_discords_differ(chat, ann):
    await chat.restart()
    assert syncs(chat) == 1
    chat.env.backend.commands.clear()
    await chat.restart()
    assert syncs(chat) == 2
    assert "Caravanserai" in await ann.slash("help")


async def test_discords_own_way_of_listing_them_is_no_change(chat):
    def without_defaults(part):
        return {k: v for k, v in part.items() if v is not False and v != []}

    ours = [command.to_dict(chat.bot.tree) for command in chat.bot.tree.get_commands()]
    theirs = json.loads(json.dumps(ours[::-1]), object_hook=without_defaults)
    assert not differ(ours, [each | {"id": "1", "version": "2"} for each in theirs])


@pytest.mark.parametrize(
    "change",
    [
        lambda command: command.update(default_member_permissions=0),
        lambda command: command.update(contexts=[0]),
        lambda command: command["options"].reverse(),
        lambda command: command["options"].pop(),
        lambda command: command["options"][0].pop("min_value"),
        lambda command: command["options"][0].update(required=True),
        lambda command: command["options"][1].update(description="New"),
        lambda command: command["options"][1]["choices"][0].update(value="hard"),
    ],
)
def test_any_change_is_seen(change):
    level = {"type": 3, "name": "level", "choices": [{"name": "Easy", "value": "easy"}]}
    options = [{"type": 4, "name": "seed", "min_value": 0}, level]
    before = {"type": 1, "name": "start", "contexts": [0, 1], "options": options}
    after = deepcopy(before)
    change(after)
    assert differ([after], [before])
