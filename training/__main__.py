"""Train the expert from nothing, and write its weights."""

from pathlib import Path
from time import process_time
from typing import Annotated

import numpy as np
import typer

from games.silk_road.traders.expert.network import ONE, WEIGHTS
from training import ppo, selfplay
from training.network import Network

DEALS, REPEATS = 128, 6  # in a round. Dealing is slower than playing


def train(
    rounds: Annotated[int, typer.Option(min=1, help="Of 768 games each.")] = 800,
    seed: int = 1,
    out: Annotated[Path, typer.Option(help="Rewritten after each round.")] = Path(str(WEIGHTS)),
) -> None:
    """Train Silk Road's expert trader."""
    rng = np.random.default_rng(seed)
    network = Network(rng)
    for number in range(rounds):
        games = np.tile(selfplay.deal(DEALS, rng), REPEATS)
        made = selfplay.play_out(games, network, rng)
        left = 1 - number / rounds
        ppo.improve(
            network,
            made,
            selfplay.scores(games),
            rng,
            rate=0.0005 + 0.0095 * left,
            variety=0.005 + 0.025 * left,
            winning=1.5 - left,
        )
        layers = {name: np.round(x * ONE).astype(np.int16) for name, x in network.layers.items()}
        np.savez_compressed(out, allow_pickle=False, **layers)
        print(f"Round {number + 1} of {rounds}, after {process_time():.0f} s of CPU", flush=True)


typer.run(train)
