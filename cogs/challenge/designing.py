"""A host's draft: its form, its private preview, and posting or saving it."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from bot import catalogue, photos
from bot.challenges import calendar, conditions, reports, series, terms
from bot.client import Interaction
from bot.store import challenge_drafts, challenge_photos, challenges
from bot.store.challenge_drafts import ChallengeDraft
from bot.store.challenges import Challenge
from bot.uploads import read_uploads
from bot.when.dates import read_moment
from cogs.challenge import hosting, roles
from cogs.core.permissions import require_host
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.pack.choosing import chosen_pack
from games.core.design import Design
from rendering.challenges import notices, words
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import counted, escape, listed, small

# What a button of the preview changes in the design.
_SWITCHES: dict[str, dict[str, Any]] = {
    "Ask for proof": {"proof": True},
    "No proof": {"proof": False},
    "No picture": {"picture": None},
    "No roles": {"notify_role": None, "winner_role": None},
}


def _redesign(draft: ChallengeDraft, **changes: Any) -> ChallengeDraft:
    return replace(draft, terms=draft.terms.with_design(**changes))


def _with_picture(
    db: Connection, draft_id: int, draft: ChallengeDraft, user_id: int, image: bytes
) -> ChallengeDraft:
    draft = _redesign(draft, picture=challenge_photos.add(db, user_id, None, image))
    challenge_drafts.save(db, draft_id, draft)
    return draft


async def _is_locked(interaction: Interaction, draft: ChallengeDraft) -> bool:
    if not draft.terms.id:
        return False
    db = interaction.client.db
    return await db.read(series.is_locked, await db.read(challenges.existing, draft.terms.id))


async def _pack(interaction: Interaction, draft: ChallengeDraft) -> Any:
    chosen = draft.terms
    if chosen.design.other_game:
        return None
    if chosen.pack:
        return await interaction.client.db.read(terms.pack_of, chosen)
    if draft.pack is None:
        return catalogue.builtin_pack(chosen.game)
    return await chosen_pack(interaction, chosen.game, draft.pack)


async def _checked(
    interaction: Interaction,
    draft: ChallengeDraft,
    ranking: tuple[str, str] | None = None,
    lines: str | None = None,
) -> tuple[Challenge, Any]:
    """A draft's terms and pack as they would be posted now, or a Refusal."""
    bot, chosen, pack = interaction.client, draft.terms, await _pack(interaction, draft)
    before = await bot.db.read(challenges.load, chosen.id)
    roles.require_usable(interaction, chosen.design, before.design if before else Design())
    if draft.closes or not before:
        usual = calendar.periods_after(bot.now(), chosen.zone, chosen.repeat or "weekly", 1)
        closes_at = read_moment(draft.closes, bot.now(), chosen.zone) if draft.closes else usual
        chosen = replace(chosen, closes_at=closes_at, anchor=closes_at)
    if not await _is_locked(interaction, draft):
        return terms.checked(chosen, pack, ranking, lines), pack
    if before:
        terms.require_same(before, chosen)
    return chosen, pack


async def _form(interaction: Interaction, draft_id: int, draft: ChallengeDraft) -> Form:
    design = draft.terms.design
    example = catalogue.goals(draft.terms.game).example
    goals = f"One to a line, such as “{example}” or “gold: reach 80 points”"
    keep = (
        "Leave it empty to keep it" if draft.terms.id else "Such as: 3 days, friday 6pm, 31 January"
    )
    own = [
        Field("title", "Title", design.title, required=False, most=80),
        Field("words", "Your own words", design.words, required=False, long=True, most=500),
    ]
    lines = conditions.written(design.conditions)
    fixed = [
        Field("goals", "Conditions and goals", lines, goals, required=False, long=True, most=720),
        Field("closes", "Closes", draft.closes, keep, required=False, most=80),
    ]
    fields = own + ([] if await _is_locked(interaction, draft) else fixed)
    fields.append(Field("picture", "A picture", required=False, files=1))
    return Form("Design a challenge", Call("challenge-drafted", str(draft_id)), fields)


def _ranking_form(draft_id: int, design: Design) -> Form:
    hint = "Margin, score, or any number that you name: “fewest turns”, “most coins”"
    tie_break = words.measure_name(design.tie_break) if design.tie_break else ""
    fields = [
        Field("ranks", "What ranks", words.measure_name(design.ranks), hint, most=40),
        Field("tie_break", "What breaks a tie", tie_break, required=False, most=40),
    ]
    return Form("What ranks", Call("challenge-ranked", str(draft_id)), fields)


def _notes(design: Design) -> str:
    """What only the host needs to know."""
    notes = ["Only you see this preview."]
    for each in (each for each in design.conditions if each.bounds):
        notes.append(f"The bot will check: {escape(' and '.join(map(words.bound, each.bounds)))}")
    if design.typed:
        notes.append(f"Each entrant types in: {escape(listed(design.typed))}")
    if design.notify_role:
        notes.append(f"<@&{design.notify_role}> is notified when it opens.")
    if design.winner_role:
        notes.append(f"The winner gets <@&{design.winner_role}>.")
    if design.warn_hours:
        notes.append(f"Those mid-game are warned {counted(design.warn_hours, 'hour')} ahead.")
    if design.thread:
        notes.append("Each game gets a private thread, which moderators can read.")
    return small("\n".join(notes))


async def _preview(
    interaction: Interaction,
    draft_id: int,
    draft: ChallengeDraft,
    ranking: tuple[str, str] | None = None,
    lines: str | None = None,
) -> None:
    """Check and save a changed draft, and show it in place of its last preview."""
    db, reply = interaction.client.db, reply_to(interaction)
    chosen, pack = await _checked(interaction, draft, ranking, lines)
    design, locked = chosen.design, await _is_locked(interaction, draft)
    await db.write(challenge_drafts.save, draft_id, replace(draft, terms=chosen))
    view = await db.read(reports.view, chosen if locked else terms.dealt(chosen, pack), pack)

    def button(label: str) -> Button:
        return Button(label, Call("challenge-draft", f"{draft_id}:{label}"))

    switches = [label for label, to in _SWITCHES.items() if chosen.with_design(**to) != chosen]
    labels = ["Edit…", *["Ranking…"] * (not locked)]
    labels += [label for label in switches if not (locked and "proof" in label)]
    post = Button(
        "Save" if chosen.id else "Post it", Call("challenge-post", str(draft_id)), "success"
    )
    buttons = Row([post, *map(button, [*labels, "Discard"])])
    screen = Screen([*notices.terms(view), _notes(design), buttons], notices.ACCENT)
    await (reply.edit if interaction.message else reply.send_private)(screen)


async def begin(interaction: Interaction, draft: ChallengeDraft) -> None:
    """Open the form, once the command's own options have been checked."""
    chosen, _ = await _checked(interaction, draft)
    draft = replace(draft, terms=chosen)
    draft_id = await interaction.client.db.write(challenge_drafts.begin, interaction.user.id, draft)
    await reply_to(interaction).send_form(await _form(interaction, draft_id, draft))


async def post(
    interaction: Interaction, draft: ChallengeDraft, draft_id: int | None = None
) -> None:
    """Open a new challenge, or save the edits to one. That deletes a stored draft."""
    (chosen, pack), bot = await _checked(interaction, draft), interaction.client
    now = bot.now()

    def change(db: Connection) -> Challenge:
        challenge = (series.edit if chosen.id else series.open_)(db, chosen, pack, now)
        if draft_id:
            challenge_drafts.end(db, draft_id, interaction.user.id)
        return challenge

    challenge = await bot.db.write(change)
    if chosen.id:
        await reply_to(interaction).edit(f"Challenge {chosen.id} is saved. Its messages follow.")
    else:
        await hosting.announce(interaction, challenge)


class ChallengeDesigning(Cog):
    async def _draft(self, interaction: Interaction, payload: str) -> tuple[int, ChallengeDraft]:
        await require_host(interaction)
        draft_id = int(payload.partition(":")[0])
        return draft_id, await self.bot.db.read(
            challenge_drafts.load, draft_id, interaction.user.id
        )

    @route("challenge-drafted")
    async def take_form(self, interaction: Interaction, payload: str) -> None:
        (draft_id, draft), texts = await self._draft(interaction, payload), typed(interaction)
        draft = _redesign(draft, title=texts.get("title", ""), words=texts.get("words", ""))
        if files := uploaded(interaction):
            user_id = interaction.user.id
            image = await read_uploads(user_id, files, photos.read_picture)
            # Kept at once, since a form that is refused can't come back with its file.
            draft = await self.bot.db.write(_with_picture, draft_id, draft, user_id, image)
        draft = replace(draft, closes=texts.get("closes", ""))
        await _preview(interaction, draft_id, draft, lines=texts.get("goals", ""))

    @route("challenge-ranked")
    async def take_ranking(self, interaction: Interaction, payload: str) -> None:
        texts = typed(interaction)
        ranking = (texts.get("ranks", ""), texts.get("tie_break", ""))
        await _preview(interaction, *await self._draft(interaction, payload), ranking)

    @route("challenge-draft")
    async def press(self, interaction: Interaction, payload: str) -> None:
        draft_id, draft = await self._draft(interaction, payload)
        label, reply = payload.partition(":")[2], reply_to(interaction)
        if label == "Edit…":
            await reply.send_form(await _form(interaction, draft_id, draft))
        elif label == "Ranking…":
            await reply.send_form(_ranking_form(draft_id, draft.terms.design))
        elif label == "Discard":
            await self.bot.db.write(challenge_drafts.end, draft_id, interaction.user.id)
            await reply.edit("The draft is discarded.")
        else:
            await _preview(interaction, draft_id, _redesign(draft, **_SWITCHES[label]))

    @route("challenge-post")
    async def post_draft(self, interaction: Interaction, payload: str) -> None:
        draft_id, draft = await self._draft(interaction, payload)
        await post(interaction, draft, draft_id)
