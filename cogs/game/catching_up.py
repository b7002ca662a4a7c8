"""What a person has missed, for the top of a game's status."""

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import matches
from cogs.core import match_screens
from games.core.timeline import seen_by
from rendering.core.words import clipped, counted, escape, small, stamp

GAP = 600  # seconds since a player's last move, after which they are told what they missed
SHOWN = 10


async def _quiet_entries(referee: Referee) -> set[int]:
    """Everybody can read the status, so it must not date a move that only its maker saw."""
    if len(referee.match.people) == 1:
        return set()
    made = (step for steps in (await referee.timeline()).changes for step in steps)
    return {step.entry for step in made if not seen_by(referee.game, step.events, None)}


async def missed(interaction: Interaction, referee: Referee) -> str:
    bot, match, user_id = interaction.client, referee.match, interaction.user.id
    quiet = await _quiet_entries(referee)
    entry, at = await bot.db.read(matches.last_act, match.id, user_id, quiet)
    if match.status != "open" or bot.now() - at < GAP:
        return ""
    name = escape(match.name_of(user_id))
    since = f"{name} last moved" if entry else "the game began"
    news = await referee.news(entry + 1, max(entry, match.announced))
    moves, undone = (
        [step for step in steps if seen_by(referee.game, step.events, None)]
        for steps in (news.steps, news.taken_back)
    )
    if not moves and not undone:
        return "" if match.owed else small(f"Nothing has happened since {since}, {stamp(at)}.")
    lines = [f"**Since {since}, {stamp(at)}:**"]
    if not match.owed:
        del moves[-1:]  # the status tells the latest move, or all that is owed, in full
    if undone:
        lines.append(f"- ↩️ An undo took back {counted(len(undone), 'move')}.")
    if len(moves) > SHOWN:
        lines.append(f"- {counted(len(moves) - SHOWN, 'earlier move')}, in `/game history`.")
    told = (" ".join(match_screens.history_lines(match, step)) for step in moves[-SHOWN:])
    lines += [f"- {clipped(move, 300)}" for move in told]
    return "\n".join([*lines, "**Latest:**"] if len(lines) > 1 else lines)
