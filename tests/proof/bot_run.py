"""One run of the bot: it starts, the last press is made again, and people play until the kill."""

import logging
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from unittest.mock import patch

from tests.limits import intercepted
from tests.proof.fixed_server import ANN, BOB, CHANNELS, Press, fixed_server, uses
from tests.proof.journal import press_of
from tests.proof.random_player import RandomPlayer

GAMES = ("marco-polo", "li-mu", "tianxia-duo", "silk-road", "automa")
TABLES = dict(zip(CHANNELS, GAMES, strict=False))
LONGEST_GAME = 400
READABLE = 0.75
LATENCY = 0.003
DRAWN = 0.1  # the share of runs with pictures. In more, most kills would fall during drawing


class _ErrorLog(logging.Handler):
    def __init__(self, journal):
        super().__init__(logging.ERROR)
        self._journal = journal

    def emit(self, record):
        self._journal.write("error", text=self.format(record))


class BotRun:
    def __init__(self, journal, rng, progress):
        self.journal, self.rng, self._progress = journal, rng, progress

    def _through_discord(self, request, send):
        time.sleep(LATENCY)
        answer = send()
        self.journal.received(request, answer)
        time.sleep(LATENCY)
        return answer

    def _begin(self, kind, **line):
        """The clock moves a second for each act, so a log entry's time names its cause."""
        self.server.env.backend.advance_clock(1)
        self.journal.write(kind, at=self.server.env.now().timestamp(), **line)
        os.write(self._progress, b".")

    async def press(self, press, first=None):
        self._begin("press", press=press, first=first)
        return await self.server.press(press)

    async def _slash(self, channel, name, /, **options):
        self._begin("command")
        return await self.server.seated(ANN, channel).slash(name, **options)

    async def _start(self, channel):
        rng, game = self.rng, TABLES[channel]
        seed, pack = rng.randrange(1000), rng.choice(["table", "example"])
        if game == "marco-polo":
            await self._slash(channel, "marcopolo start", seed=seed, dealt=rng.random() < 0.5)
        elif game == "automa":
            await self._slash(channel, "automa start", name="great-western-trail", seed=seed)
        elif game == "li-mu":
            await self._slash(channel, "tianxia solo", seed=seed, pack=pack)
        elif game == "tianxia-duo":
            partner = self.server.seated(BOB, channel).actor
            await self._slash(channel, "tianxia duo", seed=seed, pack=pack, partner=partner)
            rows = self.server.controls(channel)
            await self.press(Press(BOB, channel, rows, False, next(uses(rows))))  # Accept
        else:
            await self._slash(channel, "silkroad start")
            rows = self.server.controls(channel)
            for user, action in ((BOB, ":join:"), (ANN, ":add:easy"), (ANN, ":begin:")):
                presses = (Press(user, channel, rows, False, data) for data in uses(rows))
                await self.press(next(each for each in presses if action in each.target))

    async def _play(self):
        player = RandomPlayer(self.server, self.rng, self.press)
        query = "SELECT id, status, entries FROM matches WHERE channel_id = ? ORDER BY id DESC"
        while True:
            channel = self.rng.choice(list(TABLES))
            match_id, status, entries = (self.server.sql(query, channel) or [(0, "", 0)])[0]
            if status != "open" or entries > LONGEST_GAME:
                await self._start(channel)
            else:
                await player.act(match_id, channel, self.journal.boards[channel])

    async def play(self, database):
        logging.getLogger().addHandler(_ErrorLog(self.journal))
        # Traders think in a thread, since starting their processes would cost more than the rest.
        threads = patch("bot.matches.computers.Workers", ThreadPoolExecutor)
        undrawn = patch("bot.drawing.render", lambda scene: b"not drawn")
        drawing = nullcontext() if self.rng.random() < DRAWN else undrawn
        # Now and then it can't read a channel's history, as where it lacks the permission.
        ids = self.journal.board_ids
        boards = [(channel, rows, ids[channel]) for channel, rows in self.journal.boards.items()]
        boards = boards if self.rng.random() < READABLE else ()
        self.journal.write("start", readable=bool(boards))
        with threads, drawing, intercepted(self._through_discord):
            async with fixed_server(database, self.journal.now, boards) as self.server:
                self.journal.write("recovered")
                if last := self.journal.last_press:
                    await self.press(press_of(last), last["first"] or last["at"])
                await self._play()
