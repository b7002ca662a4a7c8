"""The JSON that Discord sends: ids, users, channels and interactions."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

import discord

from bot.hosting import invite

Json = dict[str, Any]

APPLICATION, GUILD = 123456789012345678, 1
TOKEN = f"{b64encode(str(APPLICATION).encode()).decode()}.G4bcde.{'made-up_' * 5}"
MAX_UPLOAD = 10 * 2**20
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
TEXT, DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 11, 12

_serial = count()


def snowflake() -> int:
    """A new id. Like Discord's, it holds the time at which it was made."""
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_serial) % 2**22


def user(user_id: int = APPLICATION, name: str = "Caravanserai") -> Json:
    """An account; by default, the bot's."""
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def walk(components: list[Json] | None) -> Iterator[Json]:
    """Every component, nested ones included."""
    for part in components or ():
        yield part
        yield from walk(part.get("components"))
        yield from walk([part[key] for key in ("component", "accessory") if key in part])


@dataclass
class Channel:
    """A channel, thread or DM, and what the bot may do there."""

    id: int = field(default_factory=snowflake)
    type: int = TEXT
    permissions: discord.Permissions = field(default_factory=invite.permissions)
    user_install: bool = False  # the bot isn't here, and only answers interactions
    closed: bool = False  # a DM whose person takes none from the bot
    parent_id: int | None = None
    members: set[int] = field(default_factory=set)  # of a thread, or a DM's person
    invitable: bool = True
    archived: bool = False
    locked: bool = False

    @property
    def is_thread(self) -> bool:
        """Public or private."""
        return self.type in (PUBLIC_THREAD, PRIVATE_THREAD)

    def payload(self) -> Json:
        """As Discord describes it."""
        common: Json = {"id": str(self.id), "type": self.type}
        if self.type == DM:
            return common | {"recipients": [user(each, "Player") for each in self.members]}
        common |= {"guild_id": str(GUILD), "name": "table", "position": 0}
        if not self.is_thread:
            return common
        state: Json = {name: getattr(self, name) for name in ("archived", "locked", "invitable")}
        state |= {"auto_archive_duration": 60, "archive_timestamp": "2027-01-01T00:00:00+00:00"}
        counts = {"message_count": 0, "member_count": len(self.members)}
        owners = {"parent_id": str(self.parent_id), "owner_id": str(APPLICATION)}
        return common | counts | owners | {"thread_metadata": state}


class Token(NamedTuple):
    """An interaction's token says all that the rules need, so any process can make one."""

    id: int
    channel_id: int
    user_id: int
    message_id: int  # that holds the control, or 0
    user_install: int
    forced_private: int

    def __str__(self) -> str:
        return "-".join(["interaction", *map(str, self)])

    @classmethod
    def read(cls, text: str) -> "Token":
        """The inverse of `str`."""
        return cls(*map(int, text.split("-")[1:]))

    @property
    def age(self) -> float:
        """In seconds."""
        return (discord.utils.utcnow() - discord.utils.snowflake_time(self.id)).total_seconds()


def interaction(
    kind: int,
    data: Json,
    person: Json,
    channel: Channel,
    permissions: discord.Permissions,
    message: Json | None = None,
) -> Json:
    """What the gateway sends when a person, who has those permissions, uses the bot."""
    private = channel.user_install and channel.type != DM and not permissions.use_external_apps
    source = int(message["id"]) if message else 0
    alone = channel.user_install
    token = Token(snowflake(), channel.id, int(person["id"]), source, int(alone), int(private))
    member = {"user": person, "roles": [], "flags": 0, "permissions": str(permissions.value)}
    place = {"user": person} if channel.type == DM else {"guild_id": str(GUILD), "member": member}
    # Where the bot isn't a member, Discord reports only what an answer may hold.
    allowed = discord.Permissions(attach_files=True) if alone else channel.permissions
    return place | {
        "id": str(token.id),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": str(token),
        "version": 1,
        "attachment_size_limit": MAX_UPLOAD,
        "app_permissions": str(allowed.value),
        "authorizing_integration_owners": {"1": person["id"]} if alone else {"0": str(GUILD)},
        "context": 0 if channel.type != DM else 2 if alone else 1,
        "channel": channel.payload(),
        "data": data,
        **({"message": message} if message else {}),
    }


def command(name: str, **options: str | int | bool) -> Json:
    """The data of a slash command, such as `command("game status", game=1)`."""
    first, *rest = name.split()
    kinds = {str: 3, int: 4, bool: 5}
    given: list[Json] = [
        {"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()
    ]
    for depth, word in enumerate(reversed(rest), 1):
        given = [{"name": word, "type": depth, "options": given}]
    return {"id": "1", "type": 1, "name": first, "options": given}
