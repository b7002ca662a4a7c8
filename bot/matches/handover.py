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
    await require_no_secrets(db, referee, leaver, volunteer)


async def knows_secrets(db: Database, referee: Referee, leaver: int, heir: int) -> bool:
    """Whether `heir` has, or once had, a seat with secrets other than the leaver's."""
    match = referee.match
    known = {*match.seats_of(heir), *await db.read(seating.once_held, match.id, heir)}
    public = await referee.view(None)
    return any([await referee.view(seat) != public for seat in known - {*match.seats_of(leaver)}])


async def require_no_secrets(db: Database, referee: Referee, leaver: int, heir: int) -> None:
    """Refuse somebody who `knows_secrets`."""
    if await knows_secrets(db, referee, leaver, heir):
        raise Refusal("You have seen another seat's secrets in this game, so you can't take this.")


async def hand_over(
    db: Database, referee: Referee, leaver: int, heir: Seat, now: float, by: int | None = None
) -> None:
    """`by` is looking at the answer, and needs no notice."""
    await referee.cancel_orders(leaver)
    moves = (await referee.timeline()).moves
    referee.match = await db.write(seating.hand_over, referee.match, leaver, heir, moves, by, now)
