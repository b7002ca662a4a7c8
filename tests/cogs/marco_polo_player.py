"""Plays Marco Polo from what the messages offer, and nothing else."""

from itertools import cycle


async def started(person, **options):
    """A game at the player's first turn."""
    await person.slash("marcopolo start", **{"seed": 1} | options)
    await person.press("Begin")
    return await answered(person)


async def answered(person):
    """Answer the automa's questions until it has none."""
    while True:
        message = person.last
        if "Something else" in message.buttons:
            await person.press("Something else")
        elif "None of these…" in message.buttons or "Which town" in message:
            await person.press(message.buttons[0])
        else:
            return message


class Rounds:
    """A varied plan for each round: a few actions, with side events, and then a pass."""

    PLAN = ("Khan", "+ Black die", "Took 2", "Travel…", "Contract done", "Other action", "Pass")

    def __init__(self, person):
        self.person, self._plan = person, cycle(self.PLAN)

    async def turn(self):
        message = self.person.last
        label = next(each for each in self._plan if each in message.buttons)
        message = await self.person.press(label)
        if label.endswith("…"):
            assert message.private
            await self.person.press(message.buttons[0])
        return await answered(self.person)

    async def until(self, words):
        while words not in self.person.last and "Other action" in self.person.last.buttons:
            await self.turn()
        return self.person.last


async def scored(person, vp=60):
    await person.choose("Moscow–Xian", "Karachi–Anxi")
    await person.press("Count up…")
    goods = {"goods": 5} if "goods" in person.form else {}
    message = await person.fill(vp=vp, coins=23, **goods)
    return await person.press("None") if "camels decide" in message else message


async def finished(person, **options):
    await started(person, **options)
    while "Pass" in person.last.buttons:
        await person.press("Pass")
        await answered(person)
    return await scored(person)
