"""People at a simulated Discord, who know only what the bot's messages show them."""

import sqlite3
from contextlib import closing

from bot.client import create_bot
from tests.limits import walk


class Message:
    def __init__(self, message, components):
        self.raw = message
        self.id = message.id
        self.private = message.flags.ephemeral
        self.components = components
        self.parts = list(walk(components))
        self.text = "\n".join([message.content or "", *self._of(10, "content")]).strip()
        self.buttons = self._of(2, "label")
        self.menus = [part for part in self.parts if part["type"] == 3]
        self.options = [option["label"] for menu in self.menus for option in menu["options"]]
        self.alts = [item["description"] for items in self._of(12, "items") for item in items]
        self.files = message.attachments

    def _of(self, kind, key):
        return [part[key] for part in self.parts if part["type"] == kind]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.buttons}>"


class Person:
    """Each action returns the message that the person would then look at: see `last`."""

    def __init__(self, chat, actor, channel):
        self.chat, self.actor, self.channel = chat, actor, channel
        self.id = actor.id
        self.result = None
        self._where = (channel,) if channel.guild else ()

    def in_channel(self, channel):
        return Person(self.chat, self.actor, channel)

    def in_dm(self):
        return Person(self.chat, self.actor.user, self.actor.user.dm_channel)

    def _shown(self, message):
        stored = self.chat.env.backend.get_message(self.channel.id, message.id)
        return Message(message, stored.components)

    @property
    def messages(self):
        return [self._shown(each) for each in self.channel.history(viewer=self.actor)]

    @property
    def received(self):
        """The messages, with those that have been deleted since."""
        from simcord.results import to_discord_message

        deleted = [
            Message(to_discord_message(self.chat.env, each), each.components)
            for each in self.chat.env.backend.deleted
            if each.channel_id == self.channel.id and each.visible_to(self.id)
        ]
        return sorted([*self.messages, *deleted], key=lambda each: each.id)

    @property
    def last(self):
        """The one that was last sent or rewritten, other than a pointer to the live message."""
        return self._newest(lambda stored: stored.visible_to(self.id) and not _points(stored))

    @property
    def last_public(self):
        return self._newest(lambda stored: stored.visible_to(None) and not _points(stored))

    def _newest(self, visible):
        # `history` would rebuild every message of a long game.
        from simcord.results import to_discord_message

        stored = self.chat.env.backend.messages.get(self.channel.id, {}).values()
        found = max(filter(visible, stored), key=self.chat.written_at, default=None)
        return found and Message(to_discord_message(self.chat.env, found), found.components)

    def _answered(self, result):
        assert result.acknowledged, "the interaction was never answered"
        self.result = result
        return self.last

    async def slash(self, name, /, **options):
        return self._answered(await self.actor.slash(*self._where, name, **options))

    async def duo_with(self, partner, **options):
        """Invite somebody to Tianxia for two, who accepts."""
        await self.slash("tianxia duo", partner=partner.actor, **options)
        return await partner.in_channel(self.channel).press("Accept")

    async def suggestions(self, name, option, typed="", /, **filled):
        return await self.actor.autocomplete(*self._where, name, option, typed, **filled)

    async def press(self, label, on=None):
        return self._answered(await self.actor.click((on or self.last).raw, label=label))

    async def choose(self, *labels, on=None):
        """Pick options by the start of their labels, from the first list that has them all."""
        message = on or self.last
        for menu in message.menus:
            values = [value_of(menu, label) for label in labels]
            if all(values):
                picked = self.actor.select(message.raw, values, custom_id=menu["custom_id"])
                return self._answered(await picked)
        raise AssertionError(f"no list offers {labels}: {message.options}")

    @property
    def form(self):
        """The open form's fields, by name."""
        boxes = walk(self.result.modal["components"])
        return {box["custom_id"]: box for box in boxes if "custom_id" in box}

    async def fill(self, **values):
        kept = {name: box["value"] for name, box in self.form.items() if box.get("value")}
        typed = {name: str(v) if isinstance(v, int) else v for name, v in values.items()}
        return self._answered(await self.actor.submit_modal(self.result, kept | typed))


def _texts(components):
    return [part["content"] for part in walk(components) if part["type"] == 10]


def _points(stored):
    """A command's receipt, or the notice under an announcement."""
    receipt = "".join(_texts(stored.components)).startswith("-# ✅")
    return receipt or (stored.content.startswith("<@") and not stored.components)


def value_of(menu, label):
    fitting = [option for option in menu["options"] if option["label"].startswith(label)]
    return min(fitting, key=lambda option: option["label"] != label)["value"] if fitting else None


def note_rewrites(backend):
    """Note when the words of a private message, or of a game's, are changed."""
    backend.rewritten, edit = {}, backend.edit_message

    def watched(channel_id, message_id, fields):
        before = _texts(backend.get_message(channel_id, message_id).components)
        message = edit(channel_id, message_id, fields)
        after = _texts(message.components)
        # Losing its question, as a message does once it is no longer live, is no news.
        if set(after) - set(before) and (message.is_ephemeral or " · game " in "".join(after)[:80]):
            backend.rewritten[message_id] = backend.snowflake()
        return message

    backend.edit_message = watched


def note_deletions(backend):
    backend.deleted, delete = [], backend.delete_message

    def watched(channel_id, message_id):
        backend.deleted.append(backend.get_message(channel_id, message_id))
        delete(channel_id, message_id)

    backend.delete_message = watched


class Chat:
    def __init__(self, env, database):
        self.env, self.database = env, database
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        note_rewrites(env.backend)
        note_deletions(env.backend)

    def written_at(self, stored):
        return self.env.backend.rewritten.get(stored.id, stored.id)

    @property
    def bot(self):
        return self.env.bot

    def person(self, name, **member):
        return Person(
            self, self.guild.add_member(self.env.create_user(name), **member), self.channel
        )

    async def restart(self):
        old = self.bot
        await self.env.restart_bot(create_bot(self.database))
        old.release()
        await self.env.settle()

    async def wait(self, *, hours):
        """Leap most of the way, and live through the last ten minutes, in which timers fire."""
        self.env.backend.advance_clock(hours * 3600 - 600)
        await self.env.advance_time(600)

    async def at_once(self, presses, on):
        """The simulator settles after each press, so hold them back and release them together."""
        backend, held = self.env.backend, []
        backend.emit = lambda *event: held.append(event)
        results = [await person.actor.click(on.raw, label=label) for person, label in presses]
        del backend.emit
        for event in held:
            backend.emit(*event)
        await self.env.settle()
        assert len(held) == len(results)
        assert all(result.acknowledged for result in results)

    def bar(self, channel, status=403, code=50001):
        """Discord refuses the bot's own posts there, though interactions still work."""
        path = f"/channels/{channel.id}/messages"
        for method, where in (("POST", path), ("PATCH", f"{path}/*")):
            self.env.inject_error(method, where, status=status, code=code, times=None)
        self.bot.recent.live.clear()

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            rows = db.execute(query, values).fetchall()
            self.bot.db.version += db.total_changes  # the bot can't know of a change from outside
            return rows

    def download(self, attachment):
        return self.env.backend.cdn.get(attachment.url)
