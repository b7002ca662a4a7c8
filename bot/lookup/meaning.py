"""An optional sentence model, which finds entries that say the same thing in other words."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from bot.lookup.entries import written_rules
from games.core.errors import Refusal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

FOLDER = "lookup-model"  # beside the database


class SentenceModel:
    """all-MiniLM-L6-v2, from a folder with its `model.onnx` and `tokenizer.json`."""

    def __init__(self, folder: Path) -> None:
        try:
            import onnxruntime  # type: ignore[import-not-found, import-untyped, unused-ignore]
            import tokenizers  # type: ignore[import-not-found, import-untyped, unused-ignore]
        except ImportError:
            raise Refusal("A lookup model needs the extra: caravanserai[meaning].") from None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more would only spin, on so short a text
        try:
            tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options)
        except Exception as error:  # neither library has a narrower base class
            raise Refusal(
                f"{folder} must hold the model's model.onnx and tokenizer.json: {error}"
            ) from error
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._lines = [
            (entry.topic, self._vector(f"{entry.title}: {text}"))
            for rules in written_rules().values()
            for entry in rules.entries
            for statement in entry.statements
            for text in (statement.text, statement.words)
        ]

    def _vector(self, text: str) -> "NDArray[np.float32]":
        import numpy as np

        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def likeness(self, question: str) -> dict[str, float]:
        """For each topic, the cosine between the question and its nearest line."""
        asked, nearest = self._vector(question), defaultdict[str, float](float)
        for topic, line in self._lines:
            nearest[topic] = max(nearest[topic], float(line @ asked))
        return nearest
