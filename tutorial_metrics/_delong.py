"""DeLong's view of an AUC: a mean of placements, whose variance follows from theirs."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ._sweep import wins
from ._types import Array
from ._undefined import undefined


@dataclass(frozen=True)
class Placements:
    """For each positive and each negative, the share of its pairs that are in the right order."""

    positives: Array
    negatives: Array

    @classmethod
    def of(cls, positive: Array, score: Array) -> Self:
        positives, negatives = score[positive], score[~positive]
        return cls(_share_beaten(positives, negatives), 1 - _share_beaten(negatives, positives))

    def __sub__(self, other: Self) -> "Placements":
        return Placements(self.positives - other.positives, self.negatives - other.negatives)

    def mean(self) -> float:
        return float(self.positives.mean())

    def standard_error(self) -> float:
        if min(len(self.positives), len(self.negatives)) < 2:
            return undefined("The variance of an AUC", "y_true needs two samples of each class")
        error = np.sqrt(sum(v.var(ddof=1) / len(v) for v in (self.positives, self.negatives)))
        return float(error) if error > 1e-15 else 0.0  # less is rounding


def _share_beaten(scores: Array, rivals: Array) -> Array:
    order, shares = np.argsort(scores), np.empty(len(scores))  # searching in order is much faster
    shares[order] = wins(scores[order], np.sort(rivals)) / len(rivals)
    return shares
