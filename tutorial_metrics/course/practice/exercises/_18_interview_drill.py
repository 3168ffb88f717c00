"""Graders for lesson 18."""

from numbers import Real
from typing import Any

import numpy as np
from scipy.special import expit
from scipy.stats import rankdata

import tutorial_metrics as tm

from ...._types import Array
from ..._text import Text
from .._draw import labels_and_scores
from .._exercise import Arguments, Exercise, Function


def _two_labelings(rng: np.random.Generator, n: int) -> Arguments:
    y_true, guess = rng.choice([0, 1, 2, 5], size=(2, n))
    return {"y_true": y_true, "y_pred": np.where(rng.random(n) < 0.4, y_true, guess)}


def _f1_of_means(y: Array, pred: Array) -> float:
    precision, recall, *_ = tm.precision_recall_fscore_support(y, pred, average="macro", zero_division=0)
    return float(2 * precision * recall / (precision + recall)) if precision else 0.0


def _query(rng: np.random.Generator, n: int) -> Arguments:
    y_score = rng.choice(np.arange(1, 100), size=n, replace=False) / 100
    return {"relevance": rng.integers(4, size=n), "y_score": y_score, "k": int(rng.integers(1, n + 2))}


def _ndcg(gains: Array, s: Array, k: int, ideal: Array | None = None) -> float:
    """`ideal` holds the gains that the ideal list is made of. They should be the k largest."""

    def dcg(ranked: Array) -> float:
        return float(np.sum(ranked / np.log2(np.arange(len(ranked)) + 2)))

    best = dcg(np.sort(gains)[::-1][:k] if ideal is None else np.sort(ideal)[::-1])
    return dcg(gains[np.argsort(-s)][:k]) / best if best else 0.0


def _sometimes_tied(rng: np.random.Generator, n: int) -> Arguments | None:
    """Most cases have no ties, since `_wrong_on_ties` is recognised by those."""
    case = labels_and_scores(rng, n)
    if case and rng.random() < 0.65:
        case["y_score"] = rng.choice(np.arange(1, 100), size=n, replace=False) / 100
    return case


def _wrong_on_ties(answer: Function) -> Function:
    """Stands for every way to mishandle ties. Their results depend on the sort, so none can be listed."""
    return lambda y, s: answer(y, s) if len(set(s)) == len(s) else np.nan


def _trapezoid_ap(y: Array, s: Array) -> float:
    precision, recall, _ = tm.precision_recall_curve(y, s)
    return tm.auc(recall, precision)


def _logits(rng: np.random.Generator, n: int) -> Arguments:
    logits = rng.integers(-8, 9, size=n) / 2
    if rng.random() < 0.3:  # a minority, since a mistake is recognised by the cases on which it stays finite
        logits[rng.integers(n)] = rng.choice([-1000, -800, 800, 1000])
    return {"y_true": rng.integers(2, size=n), "logits": logits}


def _log_loss(y: Array, z: Array) -> float:
    return float(np.mean(np.logaddexp(0, z) - y * z))


def _log_loss_through_probabilities(y: Array, z: Array) -> float:
    return float(-np.mean(y * np.log(expit(z)) + (1 - y) * np.log(1 - expit(z))))


def _labels_and_splits(rng: np.random.Generator, n: int) -> Arguments | None:
    if n < 2:
        return None
    return {"y": rng.choice(3, size=n, p=[0.5, 0.3, 0.2]), "n_splits": int(rng.integers(2, min(n, 5) + 1))}


def _deal_each_class_from_zero(y: Array, n_splits: int) -> Array:
    return np.array([np.sum(y[:i] == label) for i, label in enumerate(y)]) % n_splits


def _objection_to_folds(result: Any, y: Array, n_splits: int) -> Text | None:
    folds = result.tolist() if hasattr(result, "tolist") else result
    is_flat = isinstance(folds, list | tuple | range) and all(isinstance(fold, Real) for fold in folds)
    if not is_flat or len(folds) != len(y):
        return Text("Return a flat list or array with one fold number for each sample.")
    if not all(fold in range(n_splits) for fold in folds):
        return Text("Fold numbers must be whole numbers from 0 to n_splits - 1.")
    counts = np.zeros((y.max() + 1, n_splits))
    np.add.at(counts, (y, np.array(folds, dtype=int)), 1)
    if np.ptp(counts, axis=1).max() > 1:
        return Text("One class is spread unevenly: its counts in two folds differ by more than 1.")
    if np.ptp(counts.sum(axis=0)) > 1:
        return Text("Each class is spread evenly, but the sizes of two folds differ by more than 1.")
    return None


def _users(rng: np.random.Generator, n: int) -> Arguments | None:
    case, groups = labels_and_scores(rng, n), rng.integers(1, 3 + n // 6, size=n)
    if case is None or not any(np.ptp(case["y_true"][groups == user]) for user in set(groups)):
        return None
    return {**case, "groups": groups}


def _per_user(y: Array, s: Array, groups: Array) -> tuple[Array, Array]:
    """Each user's AUC, which is NaN for a user with one class, and number of rows."""
    users, sizes = np.unique(groups, return_counts=True)
    rows = (groups == user for user in users)
    return np.array([tm.roc_auc_score(y[own], s[own]) if np.ptp(y[own]) else np.nan for own in rows]), sizes


def _group_auc_filling_in(y: Array, s: Array, groups: Array, value: float) -> float:
    aucs, sizes = _per_user(y, s, groups)
    return float(np.average(np.nan_to_num(aucs, nan=value), weights=sizes))


def _f1_at_each_score(y: Array, s: Array) -> tuple[Array, Array]:
    thresholds = np.unique(s)
    flagged = s >= thresholds[:, None]
    return thresholds, 2 * (flagged @ y) / (flagged.sum(axis=1) + y.sum())


def _one_best_threshold(rng: np.random.Generator, n: int) -> Arguments | None:
    if case := _sometimes_tied(rng, n):
        _, f1 = _f1_at_each_score(*case.values())
        return case if np.isclose(f1, f1.max()).sum() == 1 else None
    return None


def _best_f1(y: Array, s: Array) -> tuple[float, float]:
    thresholds, f1 = _f1_at_each_score(y, s)
    return thresholds[f1.argmax()], f1.max()


def _best_f1_strictly_above(y: Array, s: Array) -> tuple[float, float]:
    thresholds, f1 = _f1_at_each_score(y, s)
    above = np.append(f1[1:], 0)
    return thresholds[above.argmax()], above.max()


def _two_clusterings(rng: np.random.Generator, n: int) -> Arguments | None:
    labels_true, labels_pred = rng.integers(3, size=n), rng.integers(4, size=n)
    return {"labels_true": labels_true, "labels_pred": labels_pred} if 1 < len(set(labels_true)) < n else None


def _adjusted(a: float, u: float, v: float, pairs: float) -> float:
    expected = u * v / pairs
    return (a - expected) / ((u + v) / 2 - expected)


def _ari_with_self_pairs(true: Array, pred: Array) -> float:
    table = tm.contingency_matrix(true, pred)
    a, u, v = (np.sum(sizes**2) for sizes in (table, table.sum(axis=1), table.sum(axis=0)))
    return _adjusted(a, u, v, len(true) ** 2)


def _ari_with_ordered_total(true: Array, pred: Array) -> float:
    a, b, c, d = tm.pair_counts(true, pred)
    return _adjusted(a, a + c, a + b, 2 * (a + b + c + d))


EXERCISES = [
    Exercise(
        "whiteboard-macro-f1",
        inputs=_two_labelings,
        answer=lambda y, pred: tm.f1_score(y, pred, average="macro"),
        mistakes={
            Text(
                "Compute each class's F1 first, and average last. You averaged precision and recall first."
            ): _f1_of_means,
            Text("A class that is only ever predicted counts too, with an F1 of 0."): lambda y, pred: tm.f1_score(
                y, pred, labels=np.unique(y), average="macro"
            ),
            Text("That is weighted F1. Macro F1 gives every class the same weight."): lambda y, pred: tm.f1_score(
                y, pred, average="weighted"
            ),
            Text("That is micro F1, which equals accuracy. Keep each class's counts apart."): tm.accuracy_score,
        },
    ),
    Exercise(
        "whiteboard-ndcg",
        inputs=_query,
        answer=lambda grades, s, k: _ndcg(2**grades - 1, s, k),
        mistakes={
            Text("You used the grade itself as the gain. This task asks for 2**grade - 1."): _ndcg,
            Text("Build the ideal list from all the items, not only from the model's top k."): lambda grades, s, k: (
                _ndcg(2**grades - 1, s, k, ideal=2 ** grades[np.argsort(-s)][:k] - 1)
            ),
            Text("Cut the ideal list at k too, or a perfect ranking may not reach 1."): lambda grades, s, k: _ndcg(
                2**grades - 1, s, k, ideal=2**grades - 1
            ),
            Text("The highest score comes first. You ranked from the lowest up."): lambda grades, s, k: _ndcg(
                2**grades - 1, -s, k
            ),
        },
    ),
    Exercise(
        "whiteboard-auc-with-ties",
        inputs=_sometimes_tied,
        answer=tm.roc_auc_score,
        mistakes={
            Text(
                "Only ties go wrong. Take all rows with one score together, and count a tied pair as half."
            ): _wrong_on_ties(tm.roc_auc_score),
            Text("This is 1 − AUC. Check the direction of your sort."): lambda y, s: tm.roc_auc_score(y, -s),
        },
    ),
    Exercise(
        "whiteboard-average-precision",
        inputs=_sometimes_tied,
        answer=tm.average_precision_score,
        mistakes={
            Text("Only ties go wrong. Flag all rows with one score together, in one step."): _wrong_on_ties(
                tm.average_precision_score
            ),
            Text("That is the trapezoid area. Use the precision at the new threshold alone."): _trapezoid_ap,
            Text("Weight each precision by the recall that its threshold adds."): lambda y, s: np.mean(
                [y[s >= t].mean() for t in np.unique(s)]
            ),
        },
    ),
    Exercise(
        "whiteboard-log-loss-from-logits",
        inputs=_logits,
        answer=_log_loss,
        mistakes={
            Text(
                "Only huge logits go wrong. Do not form or clip p, and never give exp a positive number."
            ): _log_loss_through_probabilities,
            Text("Return the mean of the losses, not their sum."): lambda y, z: _log_loss(y, z) * len(y),
            Text("The classes are swapped. A large logit should cost little when the label is 1."): lambda y, z: (
                _log_loss(1 - y, z)
            ),
            Text("That is the log-likelihood. The loss has the opposite sign."): lambda y, z: -_log_loss(y, z),
        },
    ),
    Exercise(
        "whiteboard-stratified-folds",
        inputs=_labels_and_splits,
        answer=lambda y, n_splits: (rankdata(y, method="ordinal") - 1) % n_splits,
        objection=_objection_to_folds,
        mistakes={
            Text("You deal the rows in their given order. Bring each class together first."): lambda y, n_splits: (
                np.arange(len(y)) % n_splits
            ),
            Text("Every class starts at fold 0. Start each where the last one stopped."): _deal_each_class_from_zero,
        },
    ),
    Exercise(
        "whiteboard-group-auc",
        inputs=_users,
        answer=tm.group_auc_score,
        mistakes={
            Text("That is the pooled AUC. Compare only rows of the same user."): lambda y, s, _: tm.roc_auc_score(y, s),
            Text("Weight each user's AUC by that user's number of rows."): lambda y, s, groups: np.nanmean(
                _per_user(y, s, groups)[0]
            ),
            Text(
                "A user with one class has no AUC. Leave them out, and do not count them as 0.5."
            ): lambda y, s, groups: _group_auc_filling_in(y, s, groups, 0.5),
            Text("Divide by the rows of the users that you kept, not by all rows."): lambda y, s, groups: (
                _group_auc_filling_in(y, s, groups, 0)
            ),
        },
    ),
    Exercise(
        "whiteboard-best-f1-threshold",
        inputs=_one_best_threshold,
        answer=_best_f1,
        mistakes={
            Text("Only ties go wrong. No threshold can cut inside a run of tied scores."): _wrong_on_ties(_best_f1),
            Text("The threshold itself is flagged too. You flag only the scores above it."): _best_f1_strictly_above,
            Text("Return the threshold first and its F1 second."): lambda y, s: _best_f1(y, s)[::-1],
        },
    ),
    Exercise(
        "whiteboard-adjusted-rand",
        inputs=_two_clusterings,
        answer=tm.adjusted_rand_score,
        mistakes={
            Text("That is the plain Rand index. Correct it for chance."): tm.rand_score,
            Text("A sample makes no pair with itself: m samples hold m(m - 1)/2 pairs."): _ari_with_self_pairs,
            Text("M counts each pair once, so it is n(n - 1)/2."): _ari_with_ordered_total,
        },
    ),
]
