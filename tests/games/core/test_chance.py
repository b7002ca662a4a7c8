from collections import Counter
from hashlib import blake2b

from games.core.chance import below, roll, shuffled


def test_chance_is_the_documented_hash():
    digest = blake2b(b"7|deck, round 5|3", digest_size=16).hexdigest()
    assert below(1000, 7, "deck, round 5", 3) == int(digest, 16) % 1000


def test_the_die_is_uniform():
    faces = Counter(roll(1, "die", counter) for counter in range(6000))
    assert sum((faces[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # p = 0.001


def test_every_order_is_as_likely():
    orders = Counter(shuffled("abc", seed, "deck") for seed in range(6000))
    assert len(orders) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 20.5
