"""What people did and what Discord received, kept outside the database and the killed process."""

import json
import os

from tests.limits import Request
from tests.proof.fixed_server import PRIVATE, Press, rows_of
from tests.proof.random_player import ADDRESS

UPDATE_MESSAGE = 7
NONCE_SECONDS = 120  # Discord says "a few minutes"


class Journal:
    """A line is on disk before anything that follows from it happens."""

    def __init__(self, path):
        self._path, self._read = path, 0
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self.now = None
        self.boards = {}  # the controls of the latest announcement in each channel
        self.board_ids = {}  # and the id of its message
        self.shown = {}  # the latest position of each game that was shown in public
        self.nonces = {}  # when each was first used
        self.last_press = None  # the line of a press that isn't known to have been dealt with

    def write(self, kind, **line):
        line["kind"] = kind
        os.write(self._file, json.dumps(line).encode() + b"\n")
        os.fsync(self._file)
        self._follow(line)

    def catch_up(self):
        """Yield the lines that another process wrote. One that its death cut short is dropped."""
        with self._path.open("rb") as file:
            file.seek(self._read)
            whole, _, _ = (text := file.read()).rpartition(b"\n")
        self._read += text.rfind(b"\n") + 1
        os.ftruncate(self._file, self._read)
        for line in map(json.loads, whole.splitlines()):
            yield line
            self._follow(line)

    def _follow(self, line):
        self.now = line.get("at", self.now)
        if line["kind"] == "press":
            self.last_press = line
        elif line["kind"] == "command":
            self.last_press = None
        elif line["kind"] == "received" and not line["dropped"]:
            body = json.loads(Request(*line["request"]).body) or {}
            if isinstance(body, dict) and body.get("nonce"):
                self.nonces[body["nonce"]] = self.now
            if address := shown_by(line):
                match_id, position = address
                before = self.shown.get(match_id, -1)
                self.shown[match_id] = max(position, before)
                # An edit that only takes an old message's controls away leaves the board alone.
                if position > before or not line["edit"]:
                    self.boards[line["channel"]] = line["rows"]
                    self.board_ids[line["channel"]] = line["id"]

    def is_repeat(self, request):
        """The simulator ignores nonces, so this stands in for what Discord documents."""
        body = json.loads(request.body)
        used = (
            isinstance(body, dict) and body.get("enforce_nonce") and self.nonces.get(body["nonce"])
        )
        return bool(used) and self.now - used < NONCE_SECONDS

    def received(self, request, answer):
        message = (answer or {}) if not isinstance(answer, list) else {}
        resource = message.get("resource", {})
        message = resource.get("message", message)
        self.write(
            "received",
            request=request,
            dropped=self.is_repeat(request),
            edit=request.method == "PATCH" or resource.get("type") == UPDATE_MESSAGE,
            id=int(message.get("id", 0)),
            channel=int(message.get("channel_id", 0)),
            private=bool(message.get("flags", 0) & PRIVATE),
            rows=rows_of(message.get("components")),
        )


def address_of(line):
    """The game and the position of a received message's controls."""
    found = ADDRESS.search(json.dumps(line["rows"]))
    return found and (int(found[1]), int(found[2]))


def shown_by(line):
    """Reading an old message, to take its controls away, shows nobody anything."""
    was_read = Request(*line["request"]).method == "GET"
    return None if line["private"] or was_read else address_of(line)


def press_of(line):
    return Press(*line["press"])
