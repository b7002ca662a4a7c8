"""Fits the ranking's weights to the tuning questions, by conditional logistic regression.

python -m tests.lookup.fit                 writes the weights for words alone
python -m tests.lookup.fit --model DIR     and those for use with a sentence model

It prints how many are right when each fifth of the topics is left out of the fitting in turn.
"""

import argparse
import zlib
from collections import Counter
from pathlib import Path

import numpy as np

from bot.lookup.entries import entries
from bot.lookup.meaning import SentenceModel
from bot.lookup.ranking import WEIGHTS, chances, fitted_weights
from bot.lookup.search import lookup
from tests.lookup.measure import questions, subject_of

FOLDS = 5
HEADING = "# What each kind of evidence in bot/lookup/ranking.py adds to a topic's log odds.\n"
HEADING += "# Written by `python -m tests.lookup.fit`.\n"


def cases(model):
    """Each question that is left to the ranking, with its evidence."""
    for question in questions("tuning"):
        asked = lookup().understand(question.text, None, question.played, model=model)
        evidence = lookup().topics.evidence(asked)
        right = [
            (entries()[topic].section if topic in entries() else "none") in question.accepted
            for topic in evidence
        ]
        if any(right) and asked.query.terms and not asked.query.foreign:
            yield question, asked, evidence, right


def softmax(scores):
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def fit(tables):
    """Newton's method, with a small penalty on each weight's square."""
    weights = np.zeros(tables[0][0].shape[1])
    for step in [0.4] * 6 + [1] * 8:
        slope, curve = 0.3 * weights, 0.3 * np.eye(len(weights))
        for table, right, share in tables:
            scores = table @ weights
            chance = softmax(scores)
            mean = chance @ table
            slope += share * (mean - softmax(scores[right]) @ table[right])
            curve += share * ((table.T * chance) @ table - np.outer(mean, mean))
        weights -= step * np.linalg.solve(curve, slope)
    return weights


def fitted(model):
    asked = list(cases(model))
    names = sorted({name for *_, found, _ in asked for each in found.values() for name in each})
    # Every topic counts alike, since the oldest have far more questions than the rest.
    sizes = Counter(q.accepted[0] for q, *_ in asked)
    tables = [
        (
            np.array([[each.get(n, 0) for n in names] for each in found.values()], float),
            right,
            1 if q.accepted == ["none"] else len(asked) / len(sizes) / sizes[q.accepted[0]],
        )
        for q, _, found, right in asked
    ]
    # Questions that have no answer are spread over the folds, since they are no one topic.
    folds = [
        zlib.crc32((q.text if q.accepted == ["none"] else q.accepted[0]).encode()) % FOLDS
        for q, *_ in asked
    ]
    right = 0
    for fold in range(FOLDS):
        rest = [table for table, its in zip(tables, folds, strict=True) if its != fold]
        weights = dict(zip(names, fit(rest), strict=True))
        right += sum(
            subject_of(lookup().choose(how, chances(found, weights))) in question.accepted
            for (question, how, found, _), its in zip(asked, folds, strict=True)
            if its == fold
        )
    print(f"{right} of {len(asked)} right ({right / len(asked):.1%}), with their topics left out")
    return dict(zip(names, fit(tables), strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--model", type=Path)
    folder = parser.parse_args().model
    kinds = fitted_weights() | {"words": fitted(None)}
    if folder:
        kinds["meaning"] = fitted(SentenceModel(folder))
    sections = (
        f"\n[{kind}]\n" + "".join(f"{name} = {weight:.2f}\n" for name, weight in weights.items())
        for kind, weights in kinds.items()
    )
    WEIGHTS.write_text(HEADING + "".join(sections), encoding="utf-8")
