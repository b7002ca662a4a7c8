"""Giving a person's seat to a volunteer or a computer."""

from bot.matches.referee import Referee
from bot.store import seating
from bot.store.database import Database
from bot.store.matches import Seat, is_former
from games.core.errors import Refusal


def computer_for(referee: Referee, leaver: int, level: str) -> Seat:
    match = referee.match
    if level not in referee.game.computer_levels:
        raise Refusal(f"{referee.game.title} has no computer player to take a seat.")
    if all(person == leaver or is_former(person) for person in match.people):
        raise Refusal("That would leave only computers. /game abandon closes the game.")
    return Seat(None, f"Computer {match.seats_of(leaver)[0] + 1} ({level})", level)


async def check_volunteer(db: Database, referee: Referee, leaver: int, volunteer: int) -> None:
    match = referee.match
    if leaver not in await db.read(seating.leaving, match.id):
        raise Refusal("That seat is no longer on offer.")
    if volunteer == leaver:
        raise Refusal("That is your own seat. Press Keep my seat to stay.")
    known = {*match.seats_of(volunteer), *await db.read(seating.once_held, match.id, volunteer)}
    public = await referee.view(None)
    if any([await referee.view(seat) != public for seat in known - {*match.seats_of(leaver)}]):
        raise Refusal("You have seen another seat's secrets in this game, so you can't take this.")


async def hand_over(db: Database, referee: Referee, leaver: int, heir: Seat, now: float) -> None:
    for seat in referee.match.seats_of(leaver):
        if parting := referee.game.parting(await referee.view(seat)):
            await referee.play_for(seat, parting)
    moves = (await referee.timeline()).moves
    referee.match = await db.write(seating.hand_over, referee.match, leaver, heir, moves, now)
