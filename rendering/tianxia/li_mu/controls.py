"""What the solo player can tap. The likely move is first, and rare ones are under "More…"."""

from games.tianxia.cards import Card
from games.tianxia.li_mu import moves
from games.tianxia.li_mu.state import LI_MU, YOU, Question
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.turns import EndTurn, Pass, Starts
from rendering.core.corrections import CORRECT
from rendering.core.screen import Block, Button, Call, Choice, Menu, Open, Option, Pick, Row
from rendering.core.words import counted, escape, small
from rendering.tianxia.forms import attack_controls, end_round_button, section_buttons
from rendering.tianxia.li_mu.settings import colour_button
from rendering.tianxia.steps import card_steps

_BARGE = Button("His worker off a barge", moves.Barge())
_RAID = Button("His governor raided", moves.Raid())
_HE_PASSES = Button("He passes", moves.HePasses())
_LISTED = 50  # two lists' worth; a larger answer is typed


def controls(view: LiMuView) -> list[Block]:
    """The moves of the phase. Light asks for no report."""
    if view.light:
        return _light(view)
    if view.phase == "scoring":
        return _scoring(view)
    blocks = _card_reports(view) if view.needs_report else []
    if view.phase == "attack":
        # His last card may still push a worker off a barge.
        reports: list[Block] = [Row([_RAID, *([_BARGE] if view.last else [])]), _your_prestige()]
        his = [] if blocks else [_his_prestige()]
        return [*blocks, *attack_controls(view, *reports, *his)]
    his_opening = view.phase == "preparation" and view.starter == LI_MU
    side = [_BARGE] * (view.begun and not his_opening) + [_RAID] * bool(view.fought)
    return [*blocks, *_turn(view, side), _your_prestige()]


def _light(view: LiMuView) -> list[Block]:
    if view.phase == "scoring":
        words = "## Final scoring\nScore both sides at the table. You need more than he has."
        return [words, Row([Button("Type the totals", Open("finish"), "primary")])]
    if view.phase == "attack":
        words = "### Nomad Attack\nFight the battles. **More…** works one out for you."
        return [words, Row([end_round_button(view)])]
    return _turn(view, [_HE_PASSES] * (view.last is not None and LI_MU not in view.passed))


def _turn(view: LiMuView, side: list[Button]) -> list[Block]:
    opening, real_die = view.phase == "preparation", view.known.get("real-die")
    if opening and view.round > 1:
        label = "I start instead" if view.starter == LI_MU else "He starts instead"
        side = [Button(label, Starts(1 - view.starter)), *side]
    if view.is_his_turn:
        words = "**Li Mu starts this round.**" if opening else "**You have passed.** He goes on."
        if real_die:
            return [words, _rolls("His die shows…", moves.HisTurn), Row(side)]
        return [words, Row([Button("Play his card", moves.HisTurn(), "primary"), *side])]
    if LI_MU in view.passed:
        words = "**Take all the turns that you want**, then pass."
        return [words, Row([Button("Pass", Pass(), "primary"), *side])]
    if real_die:
        end = _rolls("End my turn. His die shows…", EndTurn)
        return ["**Your turn.**", end, Row([Button("Pass", Pass()), *side])]
    main = [Button("End my turn", EndTurn(), "primary"), Button("Pass", Pass())]
    return ["**Your turn.**", Row([*main, *side])]


def _rolls(prompt: str, move: type[EndTurn | moves.HisTurn]) -> Menu:
    return Menu(prompt, [Option(str(face), move(face)) for face in range(1, 7)])


def _card_reports(view: LiMuView) -> list[Block]:
    lacking = [kind for kind, (_, held) in enumerate(view.figurines, 1) if not held]
    jade = Button("Jade…", Open("jade"))
    if lacking and not view.named_figurines:
        jade = Button("New Jade", moves.Jade((lacking[0],)))
    buttons = [Button("Palace step", moves.Palace())] if any(m.room for m in view.tracks) else []
    buttons.append(jade)
    may_pass = view.phase == "action" and LI_MU not in view.passed
    options = [
        *[Option("He passes", moves.HePasses())] * may_pass,
        *_steps(view),
        Option("A step on one of several tracks…", Open("palace")),
        Option(
            "Jade of a kind that he has…", Open("jade"), "Only if none that he lacks is on offer"
        ),
        *(Option(f"{points} Prestige", moves.Prestige(LI_MU, points)) for points in range(1, 11)),
    ]
    words = "What did his card give him?"
    if view.last and not view.last.card:
        first = (view.round, view.played) == (1, 1)
        words += " Say which card it is, and the bot keeps that for next time." * first
        buttons.append(Button("Which card?", Call("li-mu-cards", addressed=True)))
    elif view.needs_report and view.tapped:
        kept = "; ".join(card_steps(Card(steps=view.tapped)))
        words = f"Kept for this card: {escape(kept)}. Anything else?"
    return [small(words), Row(buttons), Menu("Something else…", options)]


def _steps(view: LiMuView) -> list[Option]:
    room = sum(marker.room for marker in view.tracks)
    free = [
        Option(f"{n} Palace steps, on any track", moves.Palace((), n)) for n in (2, 3) if n <= room
    ]
    return free + [
        Option(f"{counted(steps, 'step')} on track {marker.name}", moves.Palace((track,), steps))
        for track, marker in enumerate(view.tracks, 1)
        for steps in (1, 2)
        if steps <= marker.room
    ]


def _your_prestige() -> Menu:
    changes = (*range(1, 16), *range(-1, -10, -1))
    options = [Option(f"{n:+}".replace("-", "−"), moves.Prestige(YOU, n)) for n in changes]
    return Menu("Your Prestige changes…", [*options, Option("More…", Open(f"prestige.{YOU}"))])


def _his_prestige() -> Menu:
    options = [Option(f"+{points}", moves.Prestige(LI_MU, points)) for points in range(1, 25)]
    return Menu("His Prestige rises…", [*options, Option("More…", Open(f"prestige.{LI_MU}"))])


def _scoring(view: LiMuView) -> list[Block]:
    yours, his = (tally.total for tally in view.prestige)
    return [
        f"## Final scoring\nLi Mu has **{his}**, and you have **{yours}** so far. Do your own "
        "final scoring and add it here. You need more than he has.",
        _your_prestige(),
        Row(
            [
                Button("Type my total", Open("finish"), "primary"),
                Button(f"Finish on {yours}", moves.Finish(), "success"),
            ]
        ),
    ]


def question_controls(view: LiMuView, question: Question) -> list[Block]:
    likely = question.likely
    if question.key == "jade":
        return [*jade_controls(view), Row([Button("None on offer", moves.Jade(()))])]
    if question.key == "roll":
        faces = [Button(str(face), moves.Answer(face)) for face in range(1, 7)]
        return ["### Roll his die\nWhat does it show?", Row(faces[:3]), Row(faces[3:])]
    typed = Button("Type it", Open("answer"))
    if question.key == "zero":
        return [
            "### Are you at 0 Prestige?\nBy the bot's count you are, which loses the game at once.",
            Row([Button("Yes, I lose", moves.Answer(0), "danger")]),
            Menu("No, I have…", [Option(str(n), moves.Answer(n)) for n in range(1, 26)]),
            Row([typed]),
        ]
    quick = [] if likely is None else [Button(str(likely), moves.Answer(likely), "primary")]
    if question.key.startswith("blue."):
        quick = [Button(str(points), moves.Answer(points)) for points in range(4)]
    values = range(question.low, question.high + 1)[
        : _LISTED if "figurines" in question.key else 25
    ]
    asked = "What do his figurines score" if "figurines" in question.key else question.label
    return [
        f"### {escape(asked)}?\n{small(_hint(view, question))}",
        Menu("Choose a number…", [Option(str(value), moves.Answer(value)) for value in values]),
        Row([*quick, typed]),
    ]


def _hint(view: LiMuView, question: Question) -> str:
    hint = "Only your box has this number. The bot asks once, and remembers."
    if view.house:
        hint = "The house pack has no such number. The bot asks once, for this game."
    if question.key.startswith("deck."):
        return f"See the solo booklet's difficulty table. {hint}"
    if question.key.startswith("top."):
        return f"Don't count the starting space. {hint}"
    if question.key.startswith("figurines."):
        held = ", ".join(f"{n} of {escape(name)}" for name, n in view.figurines if n)
        return f"He has {held}. {hint}"
    return hint


def jade_controls(view: LiMuView) -> list[Block]:
    """His order of preference, so that one tap says all that matters about the offer."""
    kinds = sorted((held, kind, name) for kind, (name, held) in enumerate(view.figurines, 1))
    lacking = [
        Button(name, moves.Jade((kind,)), "primary") for held, kind, name in kinds if not held
    ]
    if lacking and not view.named_figurines:
        lacking = [Button("A kind that he lacks", lacking[0].action, "primary")]
    had = [Button(f"Another {name}", moves.Jade((kind,))) for held, kind, name in kinds if held]
    words = "### He takes Jade\nTap the first of these that is on offer."
    if had and not view.named_figurines:
        words += "\n" + small("His kinds are numbered in the order that he took them.")
    return [words, Row(lacking[:3]), Row(lacking[3:]), Row(had)]


def palace_controls(view: LiMuView) -> list[Block]:
    choices = [Choice(marker.name, track) for track, marker in enumerate(view.tracks, 1)]
    return [
        "**Which tracks can he choose from?** He takes a step on the lowest.",
        Pick("Tracks…", moves.Palace, choices, 1, len(choices)),
    ]


def more_controls(view: LiMuView) -> list[Block]:
    """What is rare, or in Light never asked."""
    battles = ["**Work out a battle**", *section_buttons(view)]
    other = "Full" if view.light else "Light"
    switch = Button(f"Switch to {other}", moves.ChooseWay(not view.light))
    settings = Row([CORRECT, Button("Map his die", Open("die")), *colour_button(view), switch])
    if view.light:
        rules = [Button("Palace tie-break", Open("palace")), Button("Jade", Open("jade"))]
        zero = Button("I lose, at 0 Prestige", moves.Finish(0), "danger")
        return [Row(rules), *battles, "**Settings**", settings, Row([zero])]
    score = Button("Score", Open("score", lasting=True))
    return [*_card_reports(view), Row([_BARGE, _RAID, score]), *battles, "**Settings**", settings]
