"""`/healthz` and Prometheus's `/metrics`. They give totals, and nothing about a person or game."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from bot.client import Caravanserai
from bot.hosting.backup import last_backup
from bot.store import upkeep
from games.core.errors import Refusal

DATABASE_TIMEOUT = 3.0
GAUGES = {
    "healthy": "1 when /healthz says ok",
    "interactions_in_flight": "Commands and presses being worked on",
    "gateway_latency_seconds": "The heartbeat's round trip to Discord",
    "servers": "Servers that the bot is in",
    "open_games": "Games under way",
    "owed_announcements": "Games with moves that are saved and not yet posted",
    "late_timers": "Timers that are over a minute late, or have failed",
    "database_bytes": "The database's size",
    "last_backup_timestamp_seconds": "When the newest backup was made",
}


async def health_problem(bot: Caravanserai) -> str | None:
    """Why the bot can't serve players, if it can't."""
    if bot.requests.closing:
        return "stopping"
    if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
        return "not connected to Discord"
    try:
        await asyncio.wait_for(bot.db.read(upkeep.ping), DATABASE_TIMEOUT)
    except (sqlite3.Error, TimeoutError):
        return "the database doesn't answer"
    return None


class _Errors(logging.Handler):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(logging.ERROR)
        self._count = Counter("caravan_errors", "Errors in the log", registry=registry)

    def emit(self, record: logging.LogRecord) -> None:
        self._count.inc()


class _Endpoints(Collector):
    def __init__(self, bot: Caravanserai, backups: Path) -> None:
        self._bot, self._backups = bot, backups
        self._figures: dict[str, float | None] = {}
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(registry=self.registry)
        times = Histogram(
            "caravan_interaction_seconds",
            "From receiving a command or press to finishing with it",
            ["kind"],
            registry=self.registry,
            buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10),
        )
        bot.requests.on_done = lambda kind, seconds: times.labels(kind).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        for name, value in self._figures.items():
            if value is not None and math.isfinite(value):
                yield GaugeMetricFamily(f"caravan_{name}", GAUGES[name], value)
        refused = CounterMetricFamily("caravan_turned_away", "Refused requests", labels=["reason"])
        for reason in ("limit", "stopping"):
            refused.add_metric([reason], self._bot.requests.refused[reason])
        yield refused

    async def health(self, request: web.Request) -> web.Response:
        found = await health_problem(self._bot)
        return web.Response(text=f"{found or 'ok'}\n", status=503 if found else 200)

    async def metrics(self, request: web.Request) -> web.Response:
        bot = self._bot
        figures: dict[str, float | None] = {
            "healthy": await health_problem(bot) is None,
            "interactions_in_flight": len(bot.requests.in_progress),
            "gateway_latency_seconds": bot.latency,
            "servers": len(bot.guilds),
        }
        with suppress(sqlite3.Error, OSError):
            figures["last_backup_timestamp_seconds"] = last_backup(bot.db.path, self._backups)
            figures |= await bot.db.read(upkeep.census, bot.now())
        self._figures = figures
        encode, kind = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self.registry), headers={"Content-Type": kind})


@asynccontextmanager
async def monitored(bot: Caravanserai, host: str, port: int, backups: Path) -> AsyncIterator[None]:
    """Serve both endpoints for as long as the block runs."""
    endpoints, app = _Endpoints(bot, backups), web.Application()
    app.add_routes([web.get("/healthz", endpoints.health), web.get("/metrics", endpoints.metrics)])
    runner, errors = web.AppRunner(app, access_log=None), _Errors(endpoints.registry)
    await runner.setup()
    logging.getLogger().addHandler(errors)
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise Refusal(f"CARAVAN_MONITOR can't listen on {host}:{port}: {error}") from error
        yield
    finally:
        logging.getLogger().removeHandler(errors)
        await runner.cleanup()
