"""Setup, whose turn it is, and the change of rounds."""

from msgspec.structs import replace

from games.core.chance import below
from games.core.deck import DISCARDS, Deck
from games.core.errors import Refusal, require
from games.core.table import run_agenda
from games.core.typed import letters_of
from games.marco_polo import events as ev
from games.marco_polo import moves, player, travel, turn
from games.marco_polo.board import BEIJING, STANDARD_COPY_TOWN, STANDARD_VP_TOWN
from games.marco_polo.characters import KUBILAI, MATTEO
from games.marco_polo.contracts import OFFER_SIZE
from games.marco_polo.deal import deal, deal_offer, starting_contracts
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.levels import LEVELS
from games.marco_polo.pack import Pack, Route, trace
from games.marco_polo.state import BLACK_DICE, NEUTRAL_KHAN, ROUNDS, Options, Rules, State


def _travel_card(wanted: str | None, pack: Pack, seed: int) -> Route:
    if wanted is None:
        return pack.routes[below(len(pack.routes), seed, "route")]
    for number, route in enumerate(pack.routes, 1):
        if wanted.strip().casefold() in (str(number), route.name.casefold()):
            return route
    for route in pack.routes:
        if letters_of(wanted.partition(" (")[0]) == letters_of(route.name):
            return route
    names = ", ".join(route.name for route in pack.routes)
    raise Refusal(f"There is no route “{wanted}”. This pack has: {names}.")


def set_up(rules: Rules, options: Options, pack: Pack, seed: int) -> MarcoPoloTable:
    route = _travel_card(options.route, pack, seed)
    state = State(
        rules=rules,
        options=options,
        pack=pack,
        seed=seed,
        route=replace(route, path=trace(route.path)),
        deck=Deck.of(range(len(pack.cards)), seed, "deck, round 1"),
        dice=LEVELS[options.level].dice,
        vp_town=None if options.shuffled_towns else STANDARD_VP_TOWN,
        copy_town=None if options.shuffled_towns else STANDARD_COPY_TOWN,
    )
    table = MarcoPoloTable(state)
    table.emit(ev.TableSet(route.name))
    if options.dealt:
        deal(table)
    elif rules.draws_starting_contract:
        table.set(pile=starting_contracts(seed)[1:])
    if table.state.options.character == KUBILAI:
        table.set(player_posts=(BEIJING,), first_in_beijing="player")
    return table


def _matteos_contract(table: MarcoPoloTable) -> None:
    if table.state.options.character == MATTEO and table.state.special:
        player.draw_contract(table, by_matteo=True)


def arrange(table: MarcoPoloTable, move: moves.Setup) -> None:
    """Make a move on the setup message."""
    state, options = table.state, table.state.options
    require(state.phase == "setup", "The game has already begun.")
    if isinstance(move, moves.Begin):
        table.emit(ev.RoundBegan(1, "automa"))
        table.set(phase="play")
        _matteos_contract(table)
        return
    require(not options.in_challenge, "Everybody in a challenge plays one level, on one table.")
    if isinstance(move, moves.SetLevel):
        require(state.rules.has_levels, "This game was started before there were levels.")
        table.set(options=replace(options, level=move.level), dice=LEVELS[move.level].dice)
        return
    require(not state.layout, "The bot has already dealt this table.")
    dealt = set_up(state.rules, replace(options, dealt=True), state.pack, state.seed)
    table.state, table.events = dealt.state, table.events + dealt.events


def _next_round(table: MarcoPoloTable) -> None:
    state = table.state
    table.set(
        round=state.round + 1,
        to_move=state.starter,
        passed=(),
        turns=0,
        dice=state.level.dice,
        black=0,
        black_supply=BLACK_DICE,
        visited=(),
        black_visits=(),
        player_travelled=False,
        khan=NEUTRAL_KHAN,
        offer=(None,) * OFFER_SIZE,
        # Unless the bot deals, the player draws from this pile unseen, so its order is unknown.
        special=state.special + (state.offer if state.layout else (None,) * len(state.offer)),
    )
    table.emit(ev.RoundBegan(table.state.round, state.starter))
    if state.layout:
        deal_offer(table)
    if table.state.round == ROUNDS:
        table.emit(ev.Reshuffled("round-5"))
        table.set(deck=state.deck.shuffle(state.seed, f"deck, round {ROUNDS}", DISCARDS), refills=0)
    for town in state.paying_towns:
        travel.pay_town(table, town, income=True)
    _matteos_contract(table)


def advance(table: MarcoPoloTable) -> None:
    """Play on until the player must act or answer."""
    while table.state.phase == "play" and run_agenda(table, turn.perform):
        state = table.state
        if len(state.passed) == 2 and state.round == ROUNDS:
            table.emit(ev.ScoringBegan())
            table.set(phase="scoring")
        elif len(state.passed) == 2:
            _next_round(table)
        elif "automa" not in state.passed and (state.to_move == "automa" or state.passed):
            turn.begin_turn(table)
        else:
            table.set(to_move="player")
            return
