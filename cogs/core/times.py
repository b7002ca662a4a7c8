"""People's own clocks: their time zones and their quiet hours."""

from bot.client import Caravanserai
from bot.store import preferences
from bot.when.quiet import is_quiet


async def mention_if_awake(bot: Caravanserai, user_id: int) -> int | None:
    """The `mention` for a screen that is posted at once: nobody, in the person's quiet hours."""
    person = await bot.db.read(preferences.of_person, user_id)
    return None if is_quiet(person, bot.now()) else user_id
