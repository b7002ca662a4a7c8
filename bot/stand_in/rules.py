"""What Discord keeps, and what it refuses. Each method is one of its routes."""

import time
from collections import deque
from dataclasses import dataclass, field

from cachetools import LRUCache, TTLCache

from bot.stand_in import payloads
from bot.stand_in.payloads import (
    COMPONENTS_V2,
    DM,
    EPHEMERAL,
    LOADING,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    Channel,
    Json,
    Token,
    snowflake,
    walk,
)

Files = dict[str, int]  # sizes, by name

FOLLOW_UPS = 5  # where only the user has installed the app
_KEPT = 10_000  # messages and interactions, so that a long benchmark stays small


class Refused(Exception):
    """An error response: its HTTP status, Discord's code and its message."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(status, code, message)
        self.status, self.code, self.message = status, code, message


@dataclass
class Answer:
    """What the bot has sent in answer to one interaction."""

    token: Token
    original: int  # the id of the message that `@original` means
    follow_ups: list[int] = field(default_factory=list)
    form: Json | None = None


def _invalid(why: str) -> Refused:
    return Refused(400, 50035, f"Invalid Form Body: {why}")


def _changed(message: Json, body: Json, files: Files) -> Json:
    """The message after a body is applied to it, with its uploads in place of their names."""
    if sum(files.values()) > payloads.MAX_UPLOAD:
        raise Refused(413, 40005, "Request entity too large")
    kept = {str(each["id"]) for each in (message | body)["attachments"] or ()}
    attachments = [each for each in message["attachments"] if each["id"] in kept]
    for name, size in files.items():
        number = str(snowflake())
        url = f"https://cdn.invalid/attachments/{message['channel_id']}/{number}/{name}"
        attachments.append(
            {"id": number, "filename": name, "size": size, "url": url, "proxy_url": url}
        )
    flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    changed = message | {"attachments": attachments, "flags": flags}
    changed["content"] = body.get("content", message["content"]) or ""
    changed["components"] = body.get("components", message["components"]) or []
    if flags & COMPONENTS_V2 and changed["content"]:
        raise _invalid("a message with Components V2 can't have content")
    uploads = {f"attachment://{each['filename']}": each for each in attachments}
    for part in walk(changed["components"]):
        if part.get("min_values") == 0 and part.get("required"):
            raise _invalid("a required list can't have min_values 0")
        pictures = [item["media"] for item in part.get("items", ())]
        for media in filter(None, [*pictures, part.get("media"), part.get("file")]):
            if upload := uploads.get(media["url"]):
                media |= {"url": upload["url"], "attachment_id": upload["id"]}
            elif media["url"].startswith("attachment://"):
                raise _invalid("the referenced attachment was not found")
    return changed


class Discord:
    """One server's channels and messages. A test may change the limits, to reach them sooner."""

    def __init__(self) -> None:
        self.deadline = 3.0  # seconds until a first response has wholly arrived
        self.token_life = 900.0
        self.requests_a_second = 50
        self.channels: dict[int, Channel] = {}
        self.messages: LRUCache[int, Json] = LRUCache(_KEPT)
        self.answers: LRUCache[int, Answer] = LRUCache(_KEPT)  # by interaction
        self._nonces: TTLCache[str, int] = TTLCache(_KEPT, 120)
        self._recent: deque[float] = deque()

    def channel(self, channel_id: int) -> Channel:
        """One that nobody has described is a text channel with the invite link's permissions."""
        return self.channels.get(channel_id) or Channel(channel_id)

    def add(self, channel: Channel) -> Channel:
        """Describe a channel."""
        return self.channels.setdefault(channel.id, channel)

    def dm(self, user_id: int) -> Channel:
        """The bot's DM with a person."""
        return self.add(Channel(user_id, DM, members={user_id}))

    def wait_for_rate_limit(self) -> float:
        """Count a request made with the bot's token. If it is one too many, the seconds to wait."""
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= self.requests_a_second:
            return self._recent[0] + 1 - now
        self._recent.append(now)
        return 0

    def _create(self, channel_id: int, body: Json, files: Files, viewer: int = 0) -> Json:
        blank = {
            "id": str(snowflake()),
            "channel_id": str(channel_id),
            "author": payloads.user(),
            "type": 0,
            "content": "",
            "flags": EPHEMERAL if viewer else 0,
            "components": [],
            "attachments": [],
            "viewer": viewer,  # of a private message; not a field of Discord's
        }
        return self._edit(blank, body, files)

    def _edit(self, message: Json, body: Json, files: Files) -> Json:
        changed = self.messages[int(message["id"])] = _changed(message, body, files)
        return changed

    def _message(self, message_id: int) -> Json:
        if message_id not in self.messages:
            raise Refused(404, 10008, "Unknown Message")
        return self.messages[message_id]

    def _on_message(self, method: str, message: Json, body: Json, files: Files) -> Json | None:
        if method == "DELETE":
            del self.messages[int(message["id"])]
            return None
        return self._edit(message, body, files) if method == "PATCH" else message

    # Interactions, which need no permission.

    def _reply(self, token: Token, body: Json, files: Files) -> Json:
        private = token.forced_private or (body.get("flags") or 0) & EPHEMERAL
        return self._create(token.channel_id, body, files, token.user_id if private else 0)

    def respond(self, token: Token, body: Json, files: Files) -> Json:
        """The first response: a message (4), a deferral (5, 6), an edit (7) or a form (9)."""
        if token.id in self.answers:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if token.age > self.deadline:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data, message = body["type"], body.get("data") or {}, None
        if kind in (4, 5):
            message = self._reply(token, data, files)
            message["flags"] |= LOADING * (kind == 5)
        elif kind == 7:
            message = self._edit(self._message(token.message_id), data, files)
        # What `@original` means after a form isn't documented, so here it means nothing.
        original = int(message["id"]) if message else token.message_id * (kind != 9)
        self.answers[token.id] = Answer(token, original, form=data if kind == 9 else None)
        about: Json = {"id": str(token.id), "type": 3}
        if message is None:
            return {"interaction": about}
        about["response_message_id"] = message["id"]
        about["response_message_loading"] = kind == 5
        about["response_message_ephemeral"] = bool(message["viewer"])
        resource = {} if kind == 5 else {"resource": {"type": kind, "message": message}}
        return {"interaction": about} | resource

    def _answer(self, token: Token) -> Answer:
        if token.age > self.token_life:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if token.id not in self.answers:
            raise Refused(404, 10015, "Unknown Webhook")
        return self.answers[token.id]

    def follow_up(self, token: Token, body: Json, files: Files) -> Json:
        """The first one after a visible deferral takes its place, and its privacy."""
        answer = self._answer(token)
        if (original := self.messages.get(answer.original)) and original["flags"] & LOADING:
            return self._edit(original, body, files)
        if token.user_install and len(answer.follow_ups) >= FOLLOW_UPS:
            raise Refused(400, 40094, "This interaction has hit the maximum number of follow ups")
        message = self._reply(token, body, files)
        answer.follow_ups.append(int(message["id"]))
        return message

    def on_answer(
        self, method: str, token: Token, which: str, body: Json, files: Files
    ) -> Json | None:
        """Get, edit or delete one of an interaction's own messages."""
        answer = self._answer(token)
        message_id = answer.original if which == "@original" else int(which)
        own = message_id in (answer.original, *answer.follow_ups)
        return self._on_message(method, self._message(message_id if own else 0), body, files)

    # Channels and threads.

    def require(self, channel_id: int, *permissions: str) -> Channel:
        """The channel, if the bot can see it and has those permissions there."""
        channel = self.channel(channel_id)
        outside = channel.type == PRIVATE_THREAD and payloads.APPLICATION not in channel.members
        if channel.user_install or outside or not channel.permissions.view_channel:
            raise Refused(403, 50001, "Missing Access")
        if not all(getattr(channel.permissions, name) for name in permissions):
            raise Refused(403, 50013, "Missing Permissions")
        return channel

    def post(self, channel_id: int, body: Json, files: Files) -> Json:
        """Send a message. That reopens an archived thread, unless it is locked."""
        send = "send_messages_in_threads" if self.channel(channel_id).is_thread else "send_messages"
        channel = self.require(channel_id, send, *["attach_files"] * bool(files))
        if channel.closed:
            raise Refused(403, 50007, "Cannot send messages to this user")
        if channel.locked and not channel.permissions.manage_threads:
            raise Refused(403, 160005, "Thread is locked")
        nonce = str(body.get("nonce"))
        if body.get("enforce_nonce") and self._nonces.get(nonce) in self.messages:
            return self.messages[self._nonces[nonce]]
        channel.archived = False
        message = self._create(channel_id, body, files)
        self._nonces[nonce] = int(message["id"])
        return message

    def seen_by(self, user_id: int, channel_id: int) -> list[Json]:
        """The messages that somebody has in a channel, oldest first."""
        here = (m for m in self.messages.values() if m["channel_id"] == str(channel_id))
        return sorted((m for m in here if m["viewer"] in (0, user_id)), key=lambda m: int(m["id"]))

    def history(self, channel_id: int, after: int, limit: int) -> list[Json]:
        """Newest first. Without the permission it is empty, and no error."""
        if not self.require(channel_id).permissions.read_message_history:
            return []
        found = [each for each in self.seen_by(0, channel_id) if int(each["id"]) > after]
        return (found[:limit] if after else found[-limit:])[::-1]

    def on_message(
        self, method: str, channel_id: int, message_id: int, body: Json, files: Files
    ) -> Json | None:
        """Get, edit or delete a message through its channel, which has no private ones."""
        needs = ["read_message_history"] if method == "GET" else ["attach_files"] * bool(files)
        channel, message = self.require(channel_id, *needs), self._message(message_id)
        if message["viewer"] or message["channel_id"] != str(channel_id):
            raise Refused(404, 10008, "Unknown Message")
        if channel.archived and method == "PATCH":
            raise Refused(400, 50083, "Thread is archived")
        return self._on_message(method, message, body, files)

    def start_thread(self, channel_id: int, message_id: int | None, body: Json) -> Json:
        """One that starts from a message is public, and has that message's id."""
        kind = PUBLIC_THREAD if message_id else body.get("type", PRIVATE_THREAD)
        needs = "create_public_threads" if kind == PUBLIC_THREAD else "create_private_threads"
        parent = self.require(channel_id, needs)
        if parent.type != payloads.TEXT:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        if message_id and self._message(message_id)["viewer"]:
            raise Refused(404, 10008, "Unknown Message")
        if message_id in self.channels:
            raise Refused(400, 160004, "A thread has already been created for this message")
        thread = Channel(message_id or snowflake(), kind, parent.permissions, parent_id=channel_id)
        thread.members, thread.invitable = {payloads.APPLICATION}, body.get("invitable", True)
        return self.add(thread).payload()

    def add_member(self, thread_id: int, user_id: int) -> None:
        """Only a moderator adds people to a private thread that isn't invitable."""
        thread = self.require(thread_id, "send_messages_in_threads")
        if thread.archived:
            raise Refused(400, 50083, "Thread is archived")
        if thread.type == PRIVATE_THREAD and not thread.invitable:
            self.require(thread_id, "manage_threads")
        thread.members.add(user_id)

    def on_channel(self, method: str, channel_id: int, body: Json) -> Json:
        """Get a channel, or edit or delete a thread. Its maker may archive it, and no more."""
        channel = self.require(channel_id)
        if method == "DELETE" or (method == "PATCH" and (channel.locked or body.get("locked"))):
            self.require(channel_id, "manage_threads")
        if method == "DELETE":
            channel.members.clear()
            channel.type = PRIVATE_THREAD  # which nobody is in, so that it can't be reached
        for name in ("archived", "locked", "invitable"):
            setattr(channel, name, body.get(name, getattr(channel, name)))
        return channel.payload()
