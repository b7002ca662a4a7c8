"""The lookup with a sentence model's similarity added, to measure whether one would help.

It needs numpy, onnxruntime and tokenizers, and a folder with model.onnx and tokenizer.json.
"""

from collections import defaultdict

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from bot.lookup.entries import entries
from bot.lookup.search import Lookup

WEIGHT, FLOOR, UNCOVERED = 15, 0.2, 0.45  # chosen on the tuning questions


class Blend(Lookup):
    def __init__(self, folder):
        super().__init__()
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        self.tokenizer = tokenizer.compile()
        self.model = onnxruntime.InferenceSession(folder / "model.onnx")
        self.topics, texts = zip(
            *(
                (topic, f"{entry.title}: {text}")
                for topic, entry in entries().items()
                for statement in entry.statements
                for text in (statement.text, statement.words)
            ),
            strict=True,
        )
        self.vectors = np.array([self.embed(text) for text in texts])

    def embed(self, text):
        ids = np.array([self.tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector = self.model.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)

    def relevance(self, question, query):
        nearest = defaultdict(float)
        for topic, likeness in zip(self.topics, self.vectors @ self.embed(question), strict=True):
            nearest[topic] = max(nearest[topic], float(likeness))
        return {
            topic: score + WEIGHT * max(0, nearest.get(topic, UNCOVERED) - FLOOR)
            for topic, score in super().relevance(question, query).items()
        }
