"""Plays any game, badly, by using its messages' controls at random."""

import re

from tests.limits import walk
from tests.proof.fixed_server import FORM, PRIVATE, Press, rows_of, uses

ADDRESS = re.compile(r'"(?:move|pick|form|panel|look|step|why|undo|silk-review):(\d+):(\d+):')
WEIGHTS = {"move": 8, "pick": 8, "panel": 4, "step": 4, "undo": 1, "undo-to": 50, "look": 1}
ANSWERS = {"strength": "2", "walls": "X X B"}
LONGEST_DIALOGUE = 6


def route(press):
    return press.target.partition(":")[0]


def _filled(form):
    boxes = (box for box in walk(form["components"]) if box["type"] == 4)
    rows = []
    for box in boxes:
        name, usual = box["custom_id"], box.get("value") or "5" * box.get("required", True)
        typed = {"type": 4, "custom_id": name, "value": ANSWERS.get(name, usual)}
        rows.append({"type": 1, "components": [typed]})
    return {"custom_id": form["custom_id"], "components": rows}


class RandomPlayer:
    def __init__(self, server, rng, press=None, weights=WEIGHTS):
        self.server, self.rng, self.weights = server, rng, weights
        self._press = press or server.press

    def _choose(self, user, channel, rows, private):
        presses = [Press(user, channel, rows, private, data) for data in uses(rows)]
        ids = [press.data["custom_id"] for press in presses]
        # A list counts as one control, however many options it has.
        weights = [self.weights.get(route(p), 0) / ids.count(p.data["custom_id"]) for p in presses]
        return self.rng.choices(presses, weights)[0] if any(weights) else None

    async def act(self, match_id, channel, rows):
        """Use a control of the game's message, and then whatever panel or form that opens."""
        query = "SELECT user_id FROM seats WHERE match_id = ? AND user_id ORDER BY waiting DESC"
        user, *others = dict.fromkeys(user for (user,) in self.server.sql(query, match_id))
        press = self._choose(user, channel, rows, False)
        for _ in range(LONGEST_DIALOGUE):
            if press is None:
                return
            record = await self._press(press)
            if record.modal and record.type != FORM:
                press = press._replace(data=_filled(record.modal))
                continue
            stored = self.server.env.backend.messages[channel]
            answers = [stored[n] for n in (record.message_id, *record.followup_ids) if n in stored]
            if not answers or route(press) in ("move", "pick", "form"):
                return
            rows, private = rows_of(answers[-1].components), bool(answers[-1].flags & PRIVATE)
            if others and '"decline:' in str(rows).replace("'", '"'):
                user = others.pop()
            elif not private:
                return
            press = self._choose(user, channel, rows, private)
