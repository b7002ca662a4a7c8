"""Random games with requests, absences, handovers and deletions, judged by what reaches a phone.

What people should be told is worked out here from the seats and the requests. The bot's own
record of its notices is never read.
"""

import os
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

import pytest

from tests.cogs.silk_road_player import begun, fixed_deal, take_turn
from tests.cogs.test_notices import played_out
from tests.cogs.test_reminders import pings

__all__ = ["fixed_deal"]

GAMES, STEPS = int(os.environ.get("NOTICE_GAMES", "6")), 40
HOUR, DAY = 3600, 86_400
LIMIT = 3 * DAY
TURN, ASKED, UNSEATED = "it's your turn", "Do you agree?", "has taken over your seat"
HALTS = {"paused": "is paused", "abandoned": "was closed", "finished": "game is over"}
DELETED, REFUSED, AWAY = "deleted their data", "refused your request", "is away until"


@dataclass
class Habits:
    quiet_from: int | None = None  # for eight hours, in UTC
    away_until: float = 0

    def awake(self, moment):
        hour = datetime.fromtimestamp(moment, UTC).hour
        asleep = self.quiet_from is not None and (hour - self.quiet_from) % 24 < 8
        return not asleep and moment >= self.away_until


@dataclass
class Position:
    state: str
    players: set
    awaited: set
    requests: dict  # by id: its proposal, its asker and who has agreed
    on_offer: set
    undos: int


@dataclass
class Game:
    chat: object
    rng: Random
    people: list
    duo: bool
    habits: dict = field(default_factory=dict)
    deleted: set = field(default_factory=set)
    read: set = field(default_factory=set)
    # What is true now and concerns somebody: when they learned of it, or None if they have yet to.
    facts: dict = field(default_factory=dict)
    refusals: list = field(default_factory=list)
    met: Counter = field(default_factory=Counter)

    @property
    def now(self):
        return self.chat.env.now().timestamp()

    def position(self):
        sql = self.chat.sql
        ((state,),) = sql("SELECT iif(paused, 'paused', status) FROM matches")
        seats = sql("SELECT user_id, waiting FROM seats WHERE user_id > 0")
        agreed = "SELECT user_id FROM consents WHERE request_id = ?"
        asked = sql("SELECT id, proposal, user_id FROM requests WHERE outcome IS NULL")
        return Position(
            state,
            {each for each, _ in seats},
            {each for each, waiting in seats if waiting and state == "open"},
            {n: (what, who, {each for (each,) in sql(agreed, n)}) for n, what, who in asked},
            {each for (each,) in sql("SELECT user_id FROM vacancies")},
            sql("SELECT count(*) FROM log WHERE instr(entry, '\"undo\"')")[0][0],
        )

    def pick(self, ids):
        return self.rng.choice([each for each in self.people if each.id in ids])

    def true_now(self, at):
        """Each is a person, the words that tell them, and what sets it apart from the like."""
        yield from ((each, TURN, None) for each in at.awaited)
        for number, (_, _, agreed) in at.requests.items():
            yield from ((each, ASKED, number) for each in at.players - agreed)
        left = {each.id for each in self.people} - at.players - self.deleted
        yield from ((each, UNSEATED, None) for each in left)
        yield from (each for each in self.refusals if each[0] in at.players)
        for person in at.players:
            if at.state in HALTS:
                yield person, HALTS[at.state], None
            if at.state in ("open", "paused"):
                yield from ((person, DELETED, seat) for seat in at.on_offer if seat < 0)
                for other in at.players - at.on_offer - {person}:
                    if (until := self.habits[other].away_until) > self.now:
                        yield person, AWAY, (other, until)

    async def press(self, person, *labels):
        """One of those buttons on the person's newest message that has any, wherever it is."""
        found = [
            (message.id, where, message, label)
            for where in (person, person.in_dm())
            for message in where.messages
            for label in labels
            if label in message.buttons
        ]
        if found:
            _, where, message, label = max(found, key=lambda each: each[0])
            await where.press(label, on=message)

    async def move(self, at):
        person = self.pick(at.awaited)
        if self.duo:
            await person.slash("tianxia move", what="end-turn", game=1)
        else:
            await person.slash("game status", game=1)
            await take_turn(person, self.rng)
        return person

    async def ask(self, at):
        person = self.pick(at.players)
        kinds = ["pause", "abandon", "undo", "replace"] if at.state == "open" else ["resume"]
        kind = self.rng.choice(kinds)
        subject = {"player": self.pick(at.players).actor} if kind == "replace" else {}
        answer = await person.slash(f"game {kind}", game=1, **subject)
        confirming = ("Abandon", "Ask the others", "Take back", "A volunteer", "Computer (easy)")
        if answer.private and (labels := [b for b in answer.buttons if b in confirming]):
            await person.press(self.rng.choice(labels), on=answer)
        return person

    async def answer(self, at):
        """The first player never does, so that silence is common."""
        person = self.pick(at.players - {self.people[0].id} or at.players)
        label = self.rng.choice(["Agree", "Agree", "Agree", "Refuse"])
        await self.press(person, label)
        for number in at.requests.keys() - self.position().requests.keys():
            if label == "Refuse" and (asker := at.requests[number][1]) != person.id:
                self.refusals.append((asker, REFUSED, number))
        return person

    async def insist(self, at):
        person = self.pick({asker for _, asker, _ in at.requests.values()})
        await self.press(person, "Go ahead", "Agree")
        return person

    async def fill(self, at):
        if min(at.on_offer) < 0 and not self.duo and self.rng.random() < 0.5:
            person = self.pick(at.players)
            await self.press(person, "Give it to a computer")
            return person
        person = self.chat.person(f"New{len(self.people)}").in_channel(self.people[0].channel)
        await self.press(person, "Take the seat")
        if person.id in self.position().players:
            await self.join(person)
        return person

    async def delete(self, at):
        person = self.pick(at.players)
        await person.slash("privacy")
        await person.press("Delete my data…")
        await person.press("Delete everything")
        self.deleted.add(person.id)

    async def leave_town(self, at):
        person, days = self.pick(at.players), self.rng.choice([2, 6])
        await person.slash("settings", away=f"{days} days")
        query = "SELECT away_until FROM person_settings WHERE user_id = ?"
        self.habits[person.id].away_until = self.chat.sql(query, person.id)[0][0]

    async def wait(self, at):
        await self.chat.wait(hours=self.rng.choice([3, 9, 26, 75, 75]))

    async def restart(self, at):
        await self.chat.restart()

    async def join(self, person):
        start = self.rng.choice([None, self.rng.randrange(24)])
        hours = "off" if start is None else f"{start:02}:00-{(start + 8) % 24:02}:00"
        way = self.rng.choice(["channel", "channel", "dm"])
        await person.slash("settings", timezone="UTC", quiet_hours=hours, notices=way)
        self.habits[person.id] = Habits(start)
        if person not in self.people:
            self.people.append(person)

    def choose(self, at):
        weights = {
            self.move: (1 if at.requests else 6) * bool(at.awaited),
            self.ask: 1 if at.requests else 4,
            self.answer: 5 * bool(at.requests),
            self.insist: 6 * bool(at.requests),
            self.fill: 3 * bool(at.on_offer),
            self.delete: 0.4 * (len(at.players) > 1),
            self.leave_town: 0.5,
            self.wait: 5,
            self.restart: 0.3,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def check_silence(self, before, after, actor):
        """Whatever was done without somebody, they were asked, and given time."""
        for number in before.requests.keys() - after.requests.keys():
            proposal, _, agreed = before.requests[number]
            kind, *_, particulars = proposal.split(":", 3)
            subject = int(particulars.split(":")[0]) if kind == "replace" else None
            done = {
                "pause": after.state == "paused",
                "abandon": after.state == "abandoned",
                "resume": after.state == "open",
                "replace": subject in after.on_offer or subject not in after.players,
            }
            if not done.get(kind) or subject in {actor, *before.on_offer, *self.deleted}:
                continue
            if actor not in before.players or before.players - agreed == {actor}:
                continue
            for silent in before.players - agreed - before.on_offer - self.deleted - {actor}:
                self.met["silence"] += 1
                asked, turn = (
                    self.facts[silent, ASKED, number],
                    self.facts.get((silent, TURN, None)),
                )
                back = self.habits[silent].away_until
                assert asked, "they were never asked"
                waited = self.now - max(asked, back)
                missed_turn = turn and self.now - max(turn, back) >= LIMIT and waited >= DAY
                assert missed_turn or (waited >= LIMIT and silent != subject)

    def read_phones(self):
        for person in self.people:
            for ping in [each for each in pings(person) if (person.id, each.id) not in self.read]:
                self.read.add((person.id, ping.id))
                sent = ping.raw.created_at.timestamp()
                assert person.id not in self.deleted, ping
                assert self.habits[person.id].awake(sent), ping
                assert " · game 1" in ping.raw.content.splitlines()[0], ping
                for words in (TURN, ASKED, UNSEATED, DELETED, REFUSED, AWAY, *HALTS.values()):
                    for _ in range(ping.text.count(words)):
                        due = [f for f, at in self.facts.items() if not at]
                        due = [fact for fact in due if fact[:2] == (person.id, words)]
                        assert due, f"it is untrue, or they knew it: {ping}"
                        self.facts[due[0]] = sent
                        self.met[words] += 1

    async def step(self, action):
        before = self.position()
        person = await action(before)
        actor, after = person and person.id, self.position()
        self.check_silence(before, after, actor)
        known = self.facts
        if after.undos > before.undos and any("undo" in r[0] for r in before.requests.values()):
            known = {fact: at for fact, at in known.items() if fact[1] != TURN}
        if action == self.move or after.undos > before.undos:
            known.pop((actor, TURN, None), None)
        # Whoever does a thing sees the answer.
        self.facts = {
            fact: known.get(fact, self.now if fact[0] == actor and fact[1] != AWAY else None)
            for fact in self.true_now(after)
        }
        await self.chat.env.advance_time(90)
        self.read_phones()
        for (whom, words, _), at in self.facts.items():
            awake = all(self.habits[whom].awake(self.now - ago) for ago in (0, 60))
            assert at or not awake, f"nobody told {whom}: {words}"


@pytest.mark.parametrize("seed", range(GAMES))
async def test_everybody_is_told_once_in_their_own_hours(chat, fixed_deal, seed):
    rng, duo = Random(seed), seed % 3 == 2
    fixed_deal(seed)
    people = [
        chat.person(name) for name in ("Ann", "Bob", "Cyd", "Dee")[: 2 if duo else 3 + seed % 2]
    ]
    if duo:
        await people[0].duo_with(people[1])
    else:
        people = await begun(chat, *people)
    game = Game(chat, rng, people, duo)
    game.read = {(person.id, ping.id) for person in people for ping in pings(person)}
    for person in people:
        await game.join(person)
    game.facts = dict.fromkeys(game.true_now(game.position()), game.now)
    for _ in range(STEPS):
        await game.step(game.choose(game.position()))
    if game.position().state == "open" and not duo:
        await game.step(lambda at: played_out(chat))
    for _ in range(3):
        await game.step(game.wait)
    assert len(game.met) > 1, "the game must give rise to notices"
