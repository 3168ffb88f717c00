# %% [markdown] id="title"
r"""
# 16 · How sure is a score?

Two models diagnose the same 171 tumours. A random forest gets 166 right, and a logistic regression
168. **Is the model with the higher score really better, or would another test set swap the two?**

A score comes from a sample, so part of it is luck. This lesson measures that part.

After this lesson you can:

- put an interval round a score, and work out how large a test set must be;
- test whether two models differ, on one test set or by cross-validation;
- check by simulation whether such a method keeps its promise.

You need [lesson 06](06_roc_auc.ipynb) on AUC, [lesson 12](12_cross_validation.ipynb) on
cross-validation and the [case study](14_case_study.ipynb). Three sections are marked optional. On a
first reading, run their cells, take DeLong's method (for AUC) and the corrected t-test on trust, and
read on.
"""

# %% id="setup"
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import stats

import tutorial_metrics as tm
from tutorial_metrics.course.notebook import agree, progress, setup, show
from tutorial_metrics.course.plots.uncertainty import plot_intervals, plot_rates, plot_repeated_intervals
from tutorial_metrics.course.practice import check
from tutorial_metrics.course.style import BLUE, GREY, INK, RED

setup()

# %% [markdown] id="standard-error"
r"""
## A score is an estimate

A model has a **true accuracy** $p$: the share it would get right on endless new data. We see only
$\hat p$, the share it gets right on $n$ test samples.

The **variance** of a random number is its mean squared distance from its own mean. One sample
scores 1 with probability $p$ and 0 otherwise, so its variance is $p(1-p)^2 + (1-p)p^2 = p(1-p)$.
Variances of independent samples add up, so the number of right answers has variance $np(1-p)$.
Dividing that number by $n$ divides its variance by $n^2$, so $\hat p$ has variance $p(1-p)/n$.
The square root is the **standard error**, the typical size of the luck.

A mean of many samples roughly follows a bell curve, which keeps within $z = 1.96$ standard errors
of its centre 95% of the time.
"""

# %% [markdown] id="key-inequality" slide="How far luck can move a score"
r"""
In about 95% of test sets of size $n$, the measured share $\hat p$ is this close to the true share $p$:

$$\lvert \hat p - p \rvert \le z \sqrt{\frac{p(1-p)}{n}}, \qquad z = 1.96$$

We know $\hat p$ and want $p$. The values of $p$ that fit make a **95% confidence interval**.
"""

# %% [markdown] id="wilson-derivation"
r"""
The unknown $p$ is on both sides. The common shortcut puts $\hat p$ under the root, which gives the
**Wald interval**. Try it on 19 right out of 20:
$0.95 \pm 1.96\sqrt{0.95 \cdot 0.05 / 20} = 0.95 \pm 0.096$. It reaches above 1. For 20 out of 20
it is $1 \pm 0$, and claims that the model can never be wrong.

We need no shortcut. At the ends of the interval the two sides are equal. Square them and collect
the powers of $p$:

$$\Big(1 + \frac{z^2}{n}\Big) p^2 - \Big(2\hat p + \frac{z^2}{n}\Big) p + \hat p^2 = 0$$

This is a quadratic equation, and its two solutions are the ends.
"""

# %% [markdown] id="wilson-formula" slide="The Wilson interval solves for p"
r"""
The **Wilson interval** is

$$\frac{\hat p + \dfrac{z^2}{2n} \; \pm \; z \sqrt{\dfrac{\hat p (1 - \hat p)}{n} + \dfrac{z^2}{4n^2}}}{1 + \dfrac{z^2}{n}}$$

For 19 out of 20 that is $(1.046 \pm 0.135) / 1.192$, or 0.76 to 0.99. Wald's shortcut,
$\hat p \pm z\sqrt{\hat p(1 - \hat p)/n}$, reaches above 1.
"""

# %% id="wilson-from-scratch"
from statsmodels.stats.proportion import proportion_confint

z = stats.norm.ppf(0.975)  # 1.96 leaves 2.5% in each tail


def wald(successes, n):
    p = successes / n
    margin = z * np.sqrt(p * (1 - p) / n)
    return p - margin, p + margin


def wilson(successes, n):
    p = successes / n
    centre, margin = p + z**2 / (2 * n), z * np.sqrt(p * (1 - p) / n + z**2 / (4 * n**2))
    return (centre - margin) / (1 + z**2 / n), (centre + margin) / (1 + z**2 / n)


estimate, low, high = tm.wilson_interval(19, 20)
agree(wilson(19, 20), (low, high), proportion_confint(19, 20, method="wilson"), against="statsmodels")

# %% [markdown] id="meaning"
r"""
Wilson's interval stays within 0 and 1, so near 1 it reaches further down than up. It suits any share of
independent samples. For recall, $n$ is the number of real positives. For precision, it is the
number flagged.

### What "95%" promises

In a simulation we know the truth. Give a model a true accuracy of 0.9, and test it on 60 separate
test sets of 100 samples each.
"""

# %% id="repeated" figure="repeated_intervals" slide="The truth stays still and the interval moves"
n_right = np.random.default_rng(0).binomial(100, 0.9, size=60)
repeated = [tm.wilson_interval(k, 100) for k in n_right]

plot_repeated_intervals(repeated, truth=0.9)
show("Sixty Wilson intervals for one model. Nearly all of them cross the line of the true accuracy, 0.9.")

# %% [markdown] id="repeated-reading"
r"""
The same model scores anything from 0.81 to 0.97, and 4 of the 60 intervals miss the truth. You get
only one test set, and cannot tell whether yours is a miss. **The 95% describes the method**: it is
the share of test sets whose interval holds the truth. That share is called the **coverage**.

For an accuracy we can compute the coverage exactly. Go through every possible number of right
answers, and add up the probabilities of those whose interval holds $p$.
"""


# %% id="coverage-curve" figure="coverage" slide="Wald breaks its promise for good models"
def exact_coverage(interval, p, n):
    successes = np.arange(n + 1)
    low, high = interval(successes, n)
    return stats.binom.pmf(successes, n, p)[(low <= p) & (p <= high)].sum()


truths = np.linspace(0.5, 0.99, 246)
fig, ax = plt.subplots(figsize=(8, 4))
ax.plot(truths, [exact_coverage(wilson, p, 50) for p in truths], label="Wilson")
ax.plot(truths, [exact_coverage(wald, p, 50) for p in truths], label="Wald", linewidth=1.2)
ax.axhline(0.95, color=GREY, linestyle=":", label="Promised")
ax.set(xlabel="True accuracy", ylabel="Coverage: share that hold the truth", title="Intervals from 50 test samples")
ax.legend(loc="lower left")
show("Wilson's coverage stays near 95%. Wald's collapses as the true accuracy nears 1.")

# %% [markdown] id="coverage-reading"
r"""
The lines are jagged because counts are whole numbers. Wilson stays near its promise. Wald fails
just where good models live: at a true accuracy of 0.98 it covers 64%.

### How large must a test set be?

For planning, the shortcut is good enough. Call the half-width of the interval the **margin** $m$.
Solving $m = z\sqrt{p(1-p)/n}$ gives $n = z^2 p(1-p)/m^2$.
"""

# %% id="sample-size" slide="Samples needed: half the margin costs four times as many" tags=["output-only"]
margins = pd.Index([0.05, 0.02, 0.01, 0.005], name="Margin")
needed = {p: np.ceil(z**2 * p * (1 - p) / margins**2).astype(int) for p in (0.5, 0.9, 0.95)}
pd.DataFrame(needed, margins).rename_axis(columns="True accuracy")

# %% [markdown] id="bootstrap"
r"""
To know an accuracy near 0.9 to within 0.01 takes 3,458 samples. Half the margin costs four times
as many. For recall, the table counts *positives*, so rare positives need far larger test sets.

## Any metric: the bootstrap

F1 is not a share of a fixed number of samples, so Wilson does not apply. We would like to draw many
new test sets and watch the score vary. The **bootstrap** lets the test set stand in for the
population. Draw $n$ of its rows *with replacement*, so that some come twice and some not at all.
Score that **resample**. Repeat many times, and keep the middle 95% of the scores.

Our simulated test sets have two equally likely classes. The scores of each follow a bell curve of
spread 1, and the two centres lie `separation` apart. We flag scores from 0 up.
"""


# %% id="bootstrap-from-scratch"
def draw_test_set(n, separation, rng):
    y_true = rng.integers(2, size=n)
    return y_true, rng.normal(separation * (y_true - 0.5))


def f1(y_true, y_pred):  # 2 TP / (real positives + flagged), for each row of a table
    return 2 * np.sum(y_true & y_pred, axis=-1) / np.sum(y_true + y_pred, axis=-1)


def bootstrap(metric, y_true, y_pred, n_resamples, rng):
    rows = rng.integers(len(y_true), size=(n_resamples, len(y_true)))  # one resample in each row
    return metric(y_true[rows], y_pred[rows])  # a label and its prediction travel together


y_true, y_score = draw_test_set(200, 2, np.random.default_rng(0))
y_pred = (y_score >= 0).astype(int)
resampled = bootstrap(f1, y_true, y_pred, 2000, np.random.default_rng(1))
ends = np.quantile(resampled, [0.025, 0.975])

ours = tm.bootstrap_interval(tm.f1_score, y_true, y_pred, random_state=1)
theirs = stats.bootstrap(
    (y_true, y_pred), f1, paired=True, n_resamples=2000, method="percentile", rng=np.random.default_rng(1)
)
agree(ends, (ours.low, ours.high), theirs.confidence_interval, against="SciPy")

# %% id="bootstrap-picture" slide="Bootstrap: resample, score, keep the middle"
fig, ax = plt.subplots(figsize=(8, 3.6))
ax.hist(resampled, bins=35, color=BLUE)
ax.axvline(ours.estimate, color=INK, label="F1 on the test set")
ax.vlines(ends, 0, 1, transform=ax.get_xaxis_transform(), color=RED, linestyle="--", label="Middle 95%")
ax.set(xlabel="F1 of a resample", ylabel="Resamples")
ax.legend(loc="upper left")
show("A bell-shaped histogram of 2,000 resampled F1 scores, with the middle 95% marked.")

# %% [markdown] id="bootstrap-reading"
r"""
The F1 is 0.84, with an interval from 0.79 to 0.89. The three versions agree exactly because they share
a seed. More resamples would steady the ends, but only more test data would bring them closer together.

## The variance of an AUC (optional)

AUC is the share of (positive, negative) pairs in the right order. But the pairs are not independent,
since one odd patient spoils a whole row of them. The independent things are the patients.

So give each patient a **placement** $V$: the share of their own pairs that are in the right order,
with a tie counting half. Here are the nine patients of lesson 06.
"""


# %% id="placements"
def placements(y_true, y_score):
    positives, negatives = y_score[y_true == 1][:, None], y_score[y_true == 0]
    pairs = (positives > negatives) + 0.5 * (positives == negatives)
    return pairs.mean(axis=1), pairs.mean(axis=0)  # row means and column means


ill = np.array([1, 1, 0, 1, 0, 1, 0, 0, 0])
result = np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.4, 0.3, 0.2, 0.1])
v_pos, v_neg = placements(ill, result)
print(f"Ill: {v_pos}\nHealthy: {v_neg}")

# %% [markdown] id="delong-derivation"
r"""
The ill patient who scored 0.6 beats three healthy ones and ties with one, so $V = 3.5/5 = 0.7$.
Each list averages to the AUC, 0.825.

Hold the negatives fixed. The AUC is then a mean of $n_+$ independent placements $V_+$, so drawing
new positives gives it the variance $\operatorname{var}(V_+)/n_+$. By the same argument, drawing new
negatives gives it $\operatorname{var}(V_-)/n_-$. The two draws are independent, so we add the
variances. What is left out, the luck peculiar to single pairs, shrinks much faster, as $1/(n_+ n_-)$.
"""

# %% [markdown] id="delong-formula" slide="DeLong: an AUC is a mean of placements"
r"""
With $V$ the share of a sample's pairs that are in the right order, **DeLong's interval** is

$$\mathrm{AUC} \pm z \sqrt{\frac{\operatorname{var}(V_+)}{n_+} + \frac{\operatorname{var}(V_-)}{n_-}}$$

For lesson 06's nine patients:

$$0.825 \pm 1.96 \sqrt{0.0425/4 + 0.0594/5} = 0.825 \pm 0.294$$
"""

# %% [markdown] id="delong-reading"
r"""
We estimate the two variances of placements from the data, dividing by one less than the count (`ddof=1`), and cut the
interval off at 1. As a check we use brute force: leave out each patient in turn and see how far
scikit-learn's AUC moves. That method, the **jackknife**, uses no placements. It multiplies the
variance of these AUCs in each class by the class size less one, and adds the two.
"""

# %% id="delong-from-scratch"
from sklearn.metrics import roc_auc_score


def delong_error(v_pos, v_neg):
    return np.sqrt(v_pos.var(ddof=1) / len(v_pos) + v_neg.var(ddof=1) / len(v_neg))


def jackknife_error(statistic, y_true):  # the statistic takes the rows to keep
    rows = np.arange(len(y_true))
    without = np.array([statistic(rows != i) for i in rows])
    return np.sqrt(sum((np.sum(y_true == label) - 1) * without[y_true == label].var() for label in (0, 1)))


sides = np.array([-z, z])
error = jackknife_error(lambda keep: roc_auc_score(ill[keep], result[keep]), ill)
agree(
    np.clip(v_pos.mean() + sides * delong_error(v_pos, v_neg), 0, 1),
    tm.delong_interval(ill, result)[1:],
    np.clip(roc_auc_score(ill, result) + sides * error, 0, 1),
    against="brute force",
)

# %% [markdown] id="coverage-simulation"
r"""
## Do the intervals keep their promise?

Agreeing with a library shows that we coded a formula correctly. It does not show that the formula
works. So we draw 1,000 test sets in each of three settings, and count how often each interval holds
the truth, which the bell curves give us exactly. We add one tempting mistake: Wilson's interval for
AUC, as if the pairs were independent.
"""


# %% id="simulate-coverage"
def who_covers(n, true_auc, rng):
    separation = np.sqrt(2) * stats.norm.ppf(true_auc)  # the separation that gives this AUC
    truth = stats.norm.cdf(separation / 2)  # the true accuracy, and by symmetry the true F1
    covered = []
    for _ in range(1000):
        y, score = draw_test_set(n, separation, rng)
        flagged = (score >= 0).astype(int)
        right, n_pairs = np.sum(flagged == y), y.sum() * (n - y.sum())
        v_pos, v_neg = placements(y, score)
        intervals = {
            "Accuracy: Wald": (truth, wald(right, n)),
            "Accuracy: Wilson": (truth, wilson(right, n)),
            "F1: bootstrap": (truth, np.quantile(bootstrap(f1, y, flagged, 500, rng), [0.025, 0.975])),
            "AUC: Wilson on pairs": (true_auc, wilson(v_pos.mean() * n_pairs, n_pairs)),
            "AUC: DeLong": (true_auc, v_pos.mean() + sides * delong_error(v_pos, v_neg)),
        }
        covered.append({name: low <= value <= high for name, (value, (low, high)) in intervals.items()})
    return pd.DataFrame(covered).mean()


rng = np.random.default_rng(0)
settings = [(200, 0.8), (40, 0.8), (40, 0.99)]
coverage = pd.DataFrame({setting: who_covers(*setting, rng) for setting in progress(settings, "Simulating")})

# %% id="coverage-table" slide="The real coverage of five 95% intervals" tags=["output-only"]
coverage.rename_axis(columns=["Test samples", "True AUC"])

# %% [markdown] id="coverage-table-reading"
r"""
The simulation has its own luck: with 1,000 runs, a true 0.95 shows as $0.95 \pm 0.014$.

With 200 samples, Wilson, the bootstrap and DeLong all deliver. Treating pairs as independent covers
only 20%. With 40 samples and a nearly perfect model, the bootstrap falls to 86% and DeLong to 61%.
Both learn the spread from the mistakes in the test set, and such a test set has almost none.
**When a model makes only a handful of errors, expect these two intervals to be too narrow.**

## Comparing two models

Two classifiers take the same test of 200 samples. A gets 180 right and B gets 170.

| | B right | B wrong |
|---|---|---|
| **A right** | 169 | $b = 11$ |
| **A wrong** | $c = 1$ | 19 |

Where both are right or both are wrong, we learn nothing about which is better. All the evidence is
in the other 12 samples. Suppose that the models are equally accurate. This supposition is the
**null hypothesis**. Each of the 12 is then a fair coin toss between A and B.

Twelve tosses can fall in $2^{12} = 4096$ ways. In 1 of those ways B wins no toss, and in 12 it wins exactly one.
A lead for B would surprise us just as much, so we double the count: $2 \cdot 13 / 4096 = 0.0063$.
"""

# %% [markdown] id="mcnemar-formula" slide="McNemar: only the disagreements count"
r"""
A **p-value** is the chance of a result at least this extreme, *if the null hypothesis is true*:
here, if the models are equally accurate.

If only A is right on $b$ samples and only B on $c$, **McNemar's test** gives

$$\text{p-value} = \min\Big(1, \;\; 2 \sum_{k=0}^{\min(b, c)} \binom{b + c}{k} \frac{1}{2^{b + c}}\Big)$$

where $\binom{b + c}{k}$ counts the ways to win $k$ of $b + c$ tosses.
"""

# %% id="mcnemar-from-scratch"
from statsmodels.stats.contingency_tables import mcnemar


def mcnemar_p(right_a, right_b):
    b, c = np.sum(right_a & ~right_b), np.sum(~right_a & right_b)
    return min(1.0, 2 * stats.binom.cdf(min(b, c), b + c, 0.5))


cells = [169, 11, 1, 19]
right_a, right_b = np.repeat([True, True, False, False], cells), np.repeat([True, False, True, False], cells)
pred_a, pred_b = np.where(right_a, y_true, 1 - y_true), np.where(right_b, y_true, 1 - y_true)

agree(
    mcnemar_p(right_a, right_b),
    tm.mcnemar_test(y_true, pred_a, pred_b).pvalue,
    mcnemar(np.reshape(cells, (2, 2))).pvalue,
    against="statsmodels",
)

# %% [markdown] id="p-value-reading"
r"""
By custom, a p-value below 0.05 is called **significant**. That rule makes a promise: between equal
models, it raises a **false alarm** at most 5% of the time. The p-value is not the chance that the
models are equal, and it does not say how large the difference is. For the size, put an interval
round the difference.

### Trap: overlapping intervals are not a test
"""

# %% id="overlap-trap" figure="overlap" slide="Trap: the intervals overlap, yet A is better"
separate = {"Model A": tm.wilson_interval(right_a.sum(), 200), "Model B": tm.wilson_interval(right_b.sum(), 200)}
gap = tm.bootstrap_interval(lambda a, b: a.mean() - b.mean(), right_a, right_b, random_state=0)

fig, (left, right) = plt.subplots(1, 2, figsize=(10, 2.8))
plot_intervals(separate, "Accuracy", ax=left).set_title("One at a time: they overlap")
plot_intervals({"A − B": gap}, "Difference in accuracy", ax=right).set_title("Paired: clear of zero")
right.axvline(0, color=RED, linestyle="--")
show("The accuracy intervals of A and B overlap widely, but the interval of their difference excludes zero.")

# %% [markdown] id="overlap-reading"
r"""
Each interval on the left includes the luck of drawing an easy or a hard test set. But the models
took the *same* test, so most of that luck cancels in the difference. A method that compares them
sample by sample is called **paired**. On the right, each resample uses the same rows for both models.

### DeLong's test for two AUCs (optional)

The same idea works for AUC. Subtract each sample's placement under B from its placement under A.
These differences average to $\mathrm{AUC}_A - \mathrm{AUC}_B$, and DeLong's formula gives its standard
error. Divide the one by the other, and read the p-value from the tails of the bell curve.
SciPy's `sf` gives the area of one tail.
"""


# %% id="delong-test"
def two_scorers(n, lead, rng):  # most of their noise is shared; A separates the classes by `lead` more
    y, shared = draw_test_set(n, 1.5, rng)
    return y, shared + rng.normal(lead * (y - 0.5), 0.4), shared + rng.normal(0, 0.4, n)


def delong_p(y_true, score_a, score_b):
    (pos_a, neg_a), (pos_b, neg_b) = placements(y_true, score_a), placements(y_true, score_b)
    return 2 * stats.norm.sf(abs(np.mean(pos_a - pos_b)) / delong_error(pos_a - pos_b, neg_a - neg_b))


y, a, b = two_scorers(60, 0.3, np.random.default_rng(0))
error = jackknife_error(lambda keep: roc_auc_score(y[keep], a[keep]) - roc_auc_score(y[keep], b[keep]), y)
by_force = 2 * stats.norm.sf(abs(roc_auc_score(y, a) - roc_auc_score(y, b)) / error)
agree(delong_p(y, a, b), tm.delong_test(y, a, b).pvalue, by_force, against="brute force")

# %% [markdown] id="false-alarms"
r"""
### Do the tests keep their promise?

We simulate 1,000 comparisons of equal models, where every alarm is false. Then we simulate 1,000 in
which A really is better. The share of those that a test detects is its **power**. Beside each
paired test runs the naive rule: declare a winner when the two intervals do not overlap.
"""


# %% id="simulate-tests"
def apart(first, second):
    return first.low > second.high or second.low > first.high


def alarms(lead, rng):
    y, a, b = two_scorers(200, lead, rng)
    accuracies = [tm.wilson_interval(np.sum((score >= 0) == y), len(y)) for score in (a, b)]
    return {
        "Accuracy: intervals apart": apart(*accuracies),
        "Accuracy: McNemar": tm.mcnemar_test(y == 1, a >= 0, b >= 0).pvalue < 0.05,
        "AUC: intervals apart": apart(tm.delong_interval(y, a), tm.delong_interval(y, b)),
        "AUC: DeLong": tm.delong_test(y, a, b).pvalue < 0.05,
    }


rng = np.random.default_rng(0)
false_alarms = pd.DataFrame([alarms(0, rng) for _ in progress(range(1000), "Equal models")]).mean()
power = pd.DataFrame([alarms(0.4, rng) for _ in progress(range(1000), "A is better")]).mean()

# %% id="false-alarms-and-power" figure="false_alarms" slide="Paired tests find what overlap misses"
fig, (left, right) = plt.subplots(1, 2, figsize=(10, 3.2), sharey=True)
plot_rates(false_alarms, "False alarms (5% allowed)", promised=0.05, ax=left).set_title("The models are equal")
plot_rates(power, "Power", ax=right).set_title("A is better")
show("The paired tests raise about 5% false alarms or fewer, and detect far more real leads than the overlap rule.")

# %% [markdown] id="false-alarms-reading"
r"""
DeLong's test raises 4.4% false alarms, close to its promise. McNemar's raises 2.0%: a small count moves in big
steps, and the test errs on the safe side. The overlap rule raises none, but only because it hardly ever
reacts to models as alike as these. It finds the real lead in AUC 1% of the time, against 95% for the paired test.

Even McNemar's test misses the real lead in 51% of runs. **"Not significant" does not mean "equal".**

### The corrected t-test for cross-validation (optional)

So far we compared two *fitted models*. To compare two *ways of training*, we cross-validate both on
the same $K$ splits. That gives $K$ differences, with mean $\bar d$ and sample variance $s^2$.
The ordinary **paired t-test** takes the variance of $\bar d$ to be $s^2/K$, as for independent samples.

But the splits reuse the same rows. Say each difference has variance $\sigma^2$, and any two have
correlation $\rho$. The variance of their sum has $K$ terms $\sigma^2$ and $K(K-1)$ terms $\rho\sigma^2$.
Divide by $K^2$:

$$\operatorname{var}(\bar d) = \frac{(1 - \rho)\,\sigma^2}{K} + \rho\,\sigma^2$$

No number of splits removes the last term. And $s^2$ cannot see the luck that all splits share, so it
estimates only $(1 - \rho)\sigma^2$. Putting that in gives $s^2 \big(1/K + \rho/(1 - \rho)\big)$.
We do not know $\rho$. Nadeau and Bengio's rule of thumb takes it to be the share of rows in a test
fold, which turns $\rho/(1 - \rho)$ into $n_\text{test}/n_\text{train}$.
"""

# %% [markdown] id="corrected-formula" slide="Folds share data, so widen the variance"
r"""
Two methods are scored on the same $K$ splits. Their differences have mean $\bar d$ and variance $s^2$.
The **corrected t-test** counts how many standard errors $\bar d$ lies from 0:

$$t = \frac{\bar d}{\sqrt{\Big(\dfrac{1}{K} + \dfrac{n_\text{test}}{n_\text{train}}\Big) s^2}}$$

The ordinary t-test lacks the term $n_\text{test}/n_\text{train}$.
"""

# %% [markdown] id="tiny-learners"
r"""
The p-value comes from Student's $t$ curve with $K - 1$ degrees of freedom, a bell curve with heavier
tails that allows for $s^2$ being an estimate. SciPy has only the ordinary test, so we rescale its statistic.

To simulate this we need two equally good methods that train in no time. Each sees one of two equally
useful features, and puts its threshold midway between the class means.
"""


# %% id="corrected-from-scratch"
def corrected_p(differences, n_train, n_test):
    K = differences.shape[-1]  # one list of differences, or a table with a list in each row
    t = differences.mean(axis=-1) / np.sqrt((1 / K + n_test / n_train) * differences.var(axis=-1, ddof=1))
    return 2 * stats.t.sf(abs(t), K - 1)


def cross_validate_two(rng):  # one new data set of 100 rows; 10 folds, repeated 5 times
    y = np.arange(100) % 2
    X = rng.normal(y[:, None], size=(100, 2))
    scores = []
    for _ in range(5):
        fold = rng.permutation(100) % 10
        for k in range(10):
            test = fold == k
            thresholds = (X[~test & (y == 0)].mean(axis=0) + X[~test & (y == 1)].mean(axis=0)) / 2
            scores.append(np.mean((X[test] >= thresholds) == y[test, None], axis=0))
    return np.transpose(scores)  # one row of 50 accuracies for each method


a, b = cross_validate_two(np.random.default_rng(0))
rescaled = stats.ttest_rel(a, b).statistic / np.sqrt(1 + len(a) * 10 / 90)
agree(
    corrected_p(a - b, 90, 10),
    tm.corrected_ttest(a, b, n_train=90, n_test=10).pvalue,
    2 * stats.t.sf(abs(rescaled), len(a) - 1),
    against="SciPy",
)

# %% id="simulate-ttest"
rng = np.random.default_rng(0)
runs = np.array([cross_validate_two(rng) for _ in progress(range(1000), "Cross-validating")])

n_splits = [10, 20, 30, 40, 50]
ordinary = [np.mean(stats.ttest_rel(runs[:, 0, :K], runs[:, 1, :K], axis=1).pvalue < 0.05) for K in n_splits]
corrected = [np.mean(corrected_p(runs[:, 0, :K] - runs[:, 1, :K], 90, 10) < 0.05) for K in n_splits]

# %% id="ttest-picture" slide="Repeating the folds fools the ordinary t-test"
fig, ax = plt.subplots(figsize=(7, 3.8))
ax.plot(n_splits, ordinary, marker="s", color=RED, label="Ordinary t-test")
ax.plot(n_splits, corrected, marker="o", color=BLUE, label="Corrected t-test")
ax.axhline(0.05, color=GREY, linestyle=":", label="Promised")
ax.set(xlabel="Splits (10 folds, repeated 1 to 5 times)", ylabel="Share of false alarms", xticks=n_splits)
ax.legend()
show("With more repeats, the ordinary t-test raises ever more false alarms. The corrected test stays near or below 5%.")

# %% [markdown] id="ttest-reading"
r"""
With one round of 10 folds, the ordinary test does well enough for these stable learners. Repeating
the folds adds no data, but the test believes it does. After five rounds it finds a difference between
equal methods in 39% of data sets. The corrected test does so in 4%. Its $\rho$ is a guess, so take
its p-value as approximate.

## Trap: the best of many

Every promise above is for one comparison, chosen in advance. Suppose we try many models and report
the one with the best test score. Here all have a true accuracy of 0.8, and they err independently.
"""

# %% id="best-of-many" slide="Trap: all are truly 0.8, but the winner looks better" tags=["output-only"]
right_answers = np.random.default_rng(0).binomial(200, 0.8, size=(2000, 100))  # 2,000 contests of 100 models

contests = {}
for n_models in (1, 5, 20, 100):
    best = right_answers[:, :n_models].max(axis=1)
    low, high = wilson(best, 200)
    contests[n_models] = {"Winner's accuracy": best.mean() / 200, "Coverage": np.mean((low <= 0.8) & (high >= 0.8))}
winners = pd.DataFrame(contests).T.rename_axis("Models tried")
winners.round(3)

# %% [markdown] id="best-of-many-reading"
r"""
The best of 100 scores 0.87 on average, and its "95%" interval holds the truth 17% of the time. It is
no better than the rest. We selected it for its luck. Similar models share their errors, which
weakens the effect but does not remove it. Choose on validation data, and test the winner once.

## Back to the case study

Lesson 14 began with a forest, then chose a logistic regression by a narrow lead. Does either really
beat the other? We use the same split, with malignant as the positive class. Both models get the
threshold 0.5, not the one tuned there. We look at the test rows again only to measure, not to choose.
"""

# %% id="case-study"
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, benign = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, 1 - benign, test_size=0.3, random_state=42)
models = {
    "Forest": RandomForestClassifier(100, random_state=42),
    "Logistic": make_pipeline(StandardScaler(), LogisticRegression()),
}
scores = {name: model.fit(X_train, y_train).predict_proba(X_test)[:, 1] for name, model in models.items()}
flags = {name: (score >= 0.5).astype(int) for name, score in scores.items()}

# %% id="case-intervals" slide="The case study, with its uncertainty"
accuracy = {name: tm.wilson_interval(np.sum(flag == y_test), len(y_test)) for name, flag in flags.items()}
recall = {name: tm.wilson_interval(flag[y_test == 1].sum(), y_test.sum()) for name, flag in flags.items()}
auc = {name: tm.delong_interval(y_test, score) for name, score in scores.items()}

fig, axes = plt.subplots(1, 3, figsize=(10.5, 2.6), sharey=True)
plot_intervals(accuracy, "Accuracy", ax=axes[0])
plot_intervals(recall, "Recall of malignant tumours", ax=axes[1])
plot_intervals(auc, "AUC", ax=axes[2])
show("Intervals for accuracy, recall and AUC. Logistic regression is slightly ahead of the forest on all three.")

# %% [markdown] id="case-intervals-reading"
r"""
Each panel has its own scale. The forest's recall of 0.937 rests on 63 malignant tumours, and could
well be anything from 0.85 to 0.98. The AUC intervals look tight, but this is the nearly perfect
setting in which DeLong covered too little.

Overlap is not a test, so we run the paired ones.
"""

# %% id="case-tests" slide="This test set cannot tell the two apart" tags=["output-only"]
p_accuracy = tm.mcnemar_test(y_test, *flags.values()).pvalue
p_auc = tm.delong_test(y_test, *scores.values()).pvalue

verdict = pd.DataFrame(
    {name: [accuracy[name].estimate, auc[name].estimate] for name in models}, ["Accuracy (McNemar)", "AUC (DeLong)"]
)
verdict["p-value"] = np.round([p_accuracy, p_auc], 2)
verdict.round(3)

# %% [markdown] id="case-tests-reading"
r"""
On six tumours, only one model is right. The forest wins two and the logistic regression four, which
coin tosses do all the time. **This test set cannot tell them apart**, by accuracy or by AUC.

The 398 training rows are a second source of evidence. We cross-validate the accuracy of both methods
on 5 folds, repeated 3 times. Then we do it all again with two other seeds for the folds.
"""

# %% id="case-folds"
by_seed = {}
for seed in progress([42, 0, 1], "Fitting"):
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=seed)
    a, b = (cross_val_score(model, X_train, y_train, cv=folds) for model in models.values())
    test = tm.corrected_ttest(a, b, n_train=4, n_test=1)  # only the ratio matters
    by_seed[seed] = [a.mean(), b.mean(), test.pvalue]
pd.DataFrame(by_seed, [*models, "p-value"]).T.rename_axis("Seed").round(3)

# %% [markdown] id="case-folds-reading"
r"""
The first seed gives a p-value of 0.013, and it is tempting to stop there. The other two give 0.26
and 0.32, from the same rows. A p-value has its own luck, and to report only the smallest would be the
best-of-many trap again.

So the forest does not beat the logistic regression on any evidence we have. The logistic regression
is a little ahead each time, but we have not shown that its lead is real. Keep it because it is
simpler, and say that the data could not separate the two.
"""

# %% [markdown] id="remember" slide="What to remember"
r"""
## What to remember

1. Report an interval: Wilson for shares, DeLong for AUC, otherwise the bootstrap. The last two need more than a handful of errors.
2. Half the margin costs four times the samples.
3. Compare models with a paired test, never by overlap. For cross-validation, correct the t-test.
4. A p-value assumes that the models are equal. A large one does not prove it.
5. The best of many test scores is too good.
"""

# %% [markdown] id="practice"
r"""
## Practice

Answer each question before you unfold its answer.
"""

# %% [markdown] id="quiz-recall" tags=["quiz"] slide="Question for the room"
r"""
**Question 1.** A test set has 10,000 payments, of which 20 are frauds. A model catches 18. Which
95% interval should you report for its recall?

- **A.** 0.894 to 0.906
- **B.** 0.77 to 1.03
- **C.** 0.70 to 0.97

<details><summary>Answer</summary>

**C.** Recall is a share of the 20 frauds, so this is Wilson's interval for 18 out of 20. A uses
$n = 10{,}000$, but honest payments say nothing about recall. B is Wald's interval, which reaches above 1.

</details>
"""

# %% [markdown] id="quiz-p-value" tags=["quiz"]
r"""
**Question 2.** McNemar's test gives a p-value of 0.03. What does that mean?

- **A.** Equally accurate models would give a split at least this lopsided 3% of the time.
- **B.** There is a 3% chance that the models are equally accurate.
- **C.** The difference is large enough to matter.

<details><summary>Answer</summary>

**A.** The p-value is computed by assuming equal models. So it cannot also be the chance that they
are equal, as B claims. C is about size, and with enough data a tiny difference gives a small p-value.

</details>
"""

# %% [markdown] id="quiz-agreements" tags=["quiz"]
r"""
**Question 3.** On 11 samples only the first model is right, and on 1 only the second. You add 5,000 easy samples that both
get right. What happens to McNemar's p-value?

- **A.** It falls, because there is more data.
- **B.** It stays the same.
- **C.** It rises, because the accuracies move closer.

<details><summary>Answer</summary>

**B.** The test uses only $b$ and $c$. A fails because the new samples favour neither model. The gap in C does
shrink, but its standard error shrinks along with it.

</details>
"""

# %% [markdown] id="quiz-copies" tags=["quiz"]
r"""
**Question 4.** A test set has four nearly identical images from each of 100 patients. You compute
Wilson's interval for accuracy with $n = 400$. What do you get?

- **A.** A correct interval, since there are 400 predictions.
- **B.** One about twice as wide as it should be.
- **C.** One about half as wide as it should be.

<details><summary>Answer</summary>

**C.** There are only 100 independent samples, and claiming four times as many halves the margin.
A forgets that variances add up only for independent samples. B has the direction wrong. The remedy
is to bootstrap whole patients, as in exercise 3.

</details>
"""

# %% [markdown] id="task-samples-for-recall"
r"""
### Exercise 1 (warm-up): plan a test set

You expect a certain `recall`, and want to know it to within `margin`. A share `prevalence` of the
samples are positive. All three are floats. Return the number of samples to collect, by the planning
formula with $z = 1.96$. Round up once, at the end. For `(0.9, 0.05, 0.02)` the answer is `6915`.
"""


# %% id="exercise-samples-for-recall" tags=["exercise"]
def samples_needed(recall, margin, prevalence):
    raise NotImplementedError


check("samples-for-recall", samples_needed)

# %% [markdown] id="solution-samples-for-recall"
r"""
<details><summary>Hint</summary>

Recall is a share of the positives. Find how many positives you need first.

</details>

<details><summary>Solution</summary>

```python
def samples_needed(recall, margin, prevalence):
    positives = 1.96**2 * recall * (1 - recall) / margin**2
    return int(np.ceil(positives / prevalence))
```

In the example, the formula asks for 138.3 positives. It takes 50 samples on average to find each one.

</details>
"""

# %% [markdown] id="task-mcnemar-exact"
r"""
### Exercise 2 (medium): McNemar with three classes

Return McNemar's exact two-sided p-value, without SciPy. The arguments are NumPy arrays of the classes
0, 1 and 2. If no sample favours either model, return 1. For `y_true = [0, 1, 2, 2]`,
`pred_a = [0, 1, 2, 0]` and `pred_b = [1, 0, 0, 1]`, the answer is `0.25`.
"""


# %% id="exercise-mcnemar-exact" tags=["exercise"]
def my_mcnemar(y_true, pred_a, pred_b):
    raise NotImplementedError


check("mcnemar-exact", my_mcnemar)

# %% [markdown] id="solution-mcnemar-exact"
r"""
<details><summary>Hint</summary>

First turn each prediction into right or wrong. `math.comb(n, k)` counts the ways to get `k` heads
in `n` tosses.

</details>

<details><summary>Solution</summary>

```python
from math import comb


def my_mcnemar(y_true, pred_a, pred_b):
    right_a, right_b = pred_a == y_true, pred_b == y_true
    b, c = int(np.sum(right_a & ~right_b)), int(np.sum(~right_a & right_b))
    ways = sum(comb(b + c, k) for k in range(min(b, c) + 1))
    return min(1.0, 2 * ways / 2 ** (b + c))
```

In the example the models disagree on the last sample, but both are wrong. So there are three tosses, not four.

</details>
"""

# %% [markdown] id="task-bootstrap-by-patient"
r"""
### Exercise 3 (hard): bootstrap whole patients

When rows come in groups, resample the groups. The NumPy array `correct` holds 1 or 0 for each image,
and `patient` says whose image it is, counting from 0. Each row of the 2-D array `draws` lists the
patients of one resample. A patient brings all their images, as often as they are drawn. Return a list
with each resample's accuracy over its images.

For `correct = [1, 1, 0, 1]`, `patient = [0, 0, 1, 2]` and `draws = [[0, 0, 1], [1, 2, 0]]`, the
answer is `[0.8, 0.75]`.
"""


# %% id="exercise-bootstrap-by-patient" tags=["exercise"]
def resampled_accuracies(correct, patient, draws):
    raise NotImplementedError


check("bootstrap-by-patient", resampled_accuracies)

# %% [markdown] id="solution-bootstrap-by-patient"
r"""
<details><summary>Hint</summary>

Sum each patient up in two numbers: their images, and their correct images.

</details>

<details><summary>Solution</summary>

```python
def resampled_accuracies(correct, patient, draws):
    n_images, n_correct = np.bincount(patient), np.bincount(patient, weights=correct)
    return [n_correct[drawn].sum() / n_images[drawn].sum() for drawn in draws]
```

With a few thousand random draws, the middle 95% of these accuracies is the interval.

</details>
"""

# %% [markdown] id="next"
r"""
**Next:** [17 · Ranking and risk](17_ranking_and_risk.ipynb)

Search engines and lenders care most about the top of a list, and have their own ways to score it.
"""

# %% id="prose-check" tags=["prose-check"]
from tutorial_metrics.course.notebook import as_quoted

assert [np.sum(flag == y_test) for flag in flags.values()] == [166, 168] and len(y_test) == 171
assert as_quoted(z, "1.96") and as_quoted(wald(19, 20)[1] - 0.95, "0.096") and wald(20, 20) == (1, 1)
assert all(map(as_quoted, wilson(19, 20), ["0.76", "0.99"]))
assert as_quoted(0.95 + z**2 / 40, "1.046") and as_quoted(1 + z**2 / 20, "1.192")
assert as_quoted(z * np.sqrt(0.95 * 0.05 / 20 + z**2 / 1600), "0.135")
assert (n_right.min(), n_right.max()) == (81, 97) and sum(not i.low <= 0.9 <= i.high for i in repeated) == 4
assert as_quoted(exact_coverage(wald, 0.98, 50), "64%") and min(exact_coverage(wilson, p, 50) for p in truths) > 0.9
assert needed[0.9][2] == 3458 and all(map(as_quoted, ours, ["0.84", "0.79", "0.89"]))
assert np.isclose(v_pos[2], 0.7) and np.allclose([v_pos.mean(), v_neg.mean()], 0.825)
assert as_quoted(v_pos.var(ddof=1), "0.0425") and as_quoted(v_neg.var(ddof=1), "0.0594")
assert as_quoted(z * delong_error(v_pos, v_neg), "0.294") and as_quoted(z * np.sqrt(0.95 * 0.05 / 1000), "0.014")
large, _, nearly_perfect = coverage.to_numpy().T
assert np.allclose(large[[1, 2, 4]], 0.95, atol=0.014) and as_quoted(large[3], "20%")
assert as_quoted(nearly_perfect[2], "86%") and as_quoted(nearly_perfect[4], "61%")
assert (right_a.sum(), right_b.sum()) == (180, 170) and np.isclose(mcnemar_p(right_a, right_b), 26 / 4096)
assert as_quoted(26 / 4096, "0.0063") and not apart(*separate.values()) and gap.low > 0
assert np.allclose(false_alarms, [0, 0.02, 0, 0.044])
assert as_quoted(1 - power.iloc[1], "51%") and as_quoted(power.iloc[2], "1%") and as_quoted(power.iloc[3], "95%")
assert ordinary[0] < 0.064 and as_quoted(ordinary[-1], "39%") and as_quoted(corrected[-1], "4%")
assert all(map(as_quoted, winners.loc[100], ["0.87", "17%"]))
rng = np.random.default_rng(0)
alike = rng.binomial(150, 0.8, size=(2000, 1)) + rng.binomial(50, 0.8, size=(2000, 100))  # 150 shared answers
assert 0.81 < alike.max(axis=1).mean() / 200 < 0.86

forest, logistic = flags.values()
assert tm.confusion_matrix(y_test, forest).tolist() == [[107, 1], [4, 59]] and len(y_train) == 398
assert all(map(as_quoted, next(iter(recall.values())), ["0.937", "0.85", "0.98"])) and y_test.sum() == 63
assert np.bincount((logistic == y_test)[forest != logistic]).tolist() == [2, 4] and min(p_accuracy, p_auc) > 0.4
assert all(map(as_quoted, [row[2] for row in by_seed.values()], ["0.013", "0.26", "0.32"]))
assert all(row[0] < row[1] for row in by_seed.values()) and np.all(verdict.iloc[:, 0] < verdict.iloc[:, 1])

assert all(map(as_quoted, [*wilson(9000, 10000), *wald(18, 20)], ["0.894", "0.906", "0.77", "1.03"]))
assert all(map(as_quoted, wilson(18, 20), ["0.70", "0.97"]))
assert np.isclose(mcnemar_p(*(np.append(right, [True] * 5000) for right in (right_a, right_b))), 26 / 4096)
assert as_quoted(np.ptp(wilson(360, 400)) / np.ptp(wilson(90, 100)), "0.5")
assert as_quoted(1.96**2 * 0.09 / 0.05**2, "138.3") and np.ceil(1.96**2 * 0.09 / 0.05**2 / 0.02) == 6915
assert np.isclose(tm.mcnemar_test([0, 1, 2, 2], [0, 1, 2, 0], [1, 0, 0, 1]).pvalue, 0.25)
assert [np.array([1, 1, 0, 1])[rows].mean() for rows in ([0, 1, 0, 1, 2], [2, 3, 0, 1])] == [0.8, 0.75]
