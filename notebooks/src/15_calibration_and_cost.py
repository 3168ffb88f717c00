# %% [markdown] id="title"
r"""
# 15 · Calibration and cost

A model gives a parcel a 30% chance of being lost. Insuring the parcel costs a little, and losing it
costs a lot. **Can we take a model's 30% at its word, and is it high enough to act?**

AUC cannot tell us, because it sees only the order of the scores. This lesson judges the numbers
themselves, and then turns them into decisions.

After this lesson you can:

- score probabilities with the Brier score and log loss, and show why both reward honesty;
- read a reliability diagram, and repair a model that is too sure of itself;
- work out the cheapest threshold from the costs of the two errors.

You need thresholds from [lesson 04](04_thresholds_pr_curve.ipynb) and AUC from
[lesson 06](06_roc_auc.ipynb). The two sections marked optional can wait for a second reading.
"""

# %% id="setup"
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import calibration, metrics

import tutorial_metrics as tm
from tutorial_metrics.course.notebook import agree, setup, show
from tutorial_metrics.course.plots.calibration import plot_reliability
from tutorial_metrics.course.practice import check
from tutorial_metrics.course.style import BLUE, GREEN, GREY, RED

setup()

# %% [markdown] id="ten-parcels"
r"""
## Ten parcels, by hand

A model gave five parcels a probability of 0.2, and one of them was lost. It gave five others 0.9,
and three of them were lost. Write $p_i$ for the probability given to parcel $i$, and $y_i = 1$ if it
was lost.

A single probability is never simply right or wrong. So we charge it a penalty that grows with its
distance from what happened. One penalty is the squared error. Another is the **surprise**: minus
the natural logarithm of the probability given to the outcome that occurred.

| How many parcels | $p$ | $y$ | Squared error | Surprise |
|---|---|---|---|---|
| 1 | 0.2 | 1 | 0.64 | −ln 0.2 = 1.609 |
| 4 | 0.2 | 0 | 0.04 | −ln 0.8 = 0.223 |
| 3 | 0.9 | 1 | 0.01 | −ln 0.9 = 0.105 |
| 2 | 0.9 | 0 | 0.81 | −ln 0.1 = 2.303 |
| **Mean of all ten** | | | **0.245** | **0.742** |
"""

# %% [markdown] id="two-scores" slide="Two scores for probabilities"
r"""
The **Brier score** is the mean squared error.

$$\mathrm{Brier} = \frac{1}{n} \sum_i (p_i - y_i)^2$$

The **log loss**, or cross-entropy, is the mean surprise.

$$\text{log loss} = -\frac{1}{n} \sum_i \big( y_i \ln p_i + (1 - y_i) \ln(1 - p_i) \big)$$

For both, 0 is perfect and lower is better.
"""


# %% id="scores-from-scratch"
def brier(y_true, y_prob):
    return np.mean((y_prob - y_true) ** 2)


def log_loss(y_true, y_prob):
    given_to_outcome = np.where(y_true == 1, y_prob, 1 - y_prob)
    return -np.mean(np.log(given_to_outcome.clip(min=2**-52)))  # the logarithm of 0 is infinite


y_true = np.array([1, 0, 0, 0, 0, 1, 1, 1, 0, 0])
y_prob = np.repeat([0.2, 0.9], 5)

agree(
    brier(y_true, y_prob), tm.brier_score_loss(y_true, y_prob), metrics.brier_score_loss(y_true, y_prob), name="Brier"
)
agree(log_loss(y_true, y_prob), tm.log_loss(y_true, y_prob), metrics.log_loss(y_true, y_prob), name="Log loss")

# %% [markdown] id="honesty"
r"""
Are those good? The baseline gives every parcel the prevalence $\pi$, here 0.4. Its Brier score is
$\pi(1 - \pi) = 0.24$ and its log loss is 0.673. Our model ranks better than chance and still loses
on both, because it said 0.9 twice about parcels that arrived. Log loss is the harsher judge. A squared
error is at most 1, but surprise has no limit.

## Why these scores reward honesty

Suppose you believe that the chance of a loss is $q$, and you report $p$. Could a $p$ other than $q$
earn you a better score? You expect the outcome 1 with chance $q$ and the outcome 0 with chance
$1 - q$. So your expected squared error is

$$q(1 - p)^2 + (1 - q)p^2 = p^2 - 2pq + q$$

Add and subtract $q^2$ to complete the square. Your expected surprise is
$-q \ln p - (1 - q)\ln(1 - p)$. The slope of $\ln p$ is $1/p$, so the slope of the whole is
$-q/p + (1 - q)/(1 - p)$. Put that over one denominator.
"""

# %% [markdown] id="proper-formula" slide="Your best report is what you believe"
r"""
You believe $q$ and report $p$.

$$\text{expected squared error} = (p - q)^2 + q(1 - q)$$

$$\text{slope of the expected surprise} = \frac{p - q}{p(1 - p)}$$

Both penalties are lowest at $p = q$, and only there. Such a score is **strictly proper**.
"""

# %% [markdown] id="proper-reading"
r"""
In the first line, $q(1 - q)$ is out of your hands, and any lie adds $(p - q)^2$. In the second, the
slope is negative below $q$ and positive above it, so the lowest point is at $q$.

Not every sensible penalty is proper. The absolute error $\lvert p - y \rvert$ has the expectation
$q(1 - p) + (1 - q)p = q + (1 - 2q)p$. That is a straight line in $p$, so it is lowest at one end.
"""

# %% id="proper" figure="proper_scores" slide="Absolute error pays you to exaggerate"
q, reports = 0.7, np.arange(1, 100) / 100
expected = {
    "Squared error": q * (1 - reports) ** 2 + (1 - q) * reports**2,
    "Surprise": -q * np.log(reports) - (1 - q) * np.log(1 - reports),
    "Absolute error": q * (1 - reports) + (1 - q) * reports,
}

fig, axes = plt.subplots(1, 3, figsize=(10.5, 3.5))
for ax, (name, penalty) in zip(axes, expected.items()):
    ax.axvline(q, color=GREY, linestyle=":", label="What you believe")
    ax.plot(reports, penalty)
    ax.plot(reports[penalty.argmin()], penalty.min(), "o", markersize=9, label="Best report")
    ax.set(title=name, xlabel="Reported probability p", ylabel="Expected penalty")
fig.legend(*ax.get_legend_handles_labels(), loc="outside lower center", ncols=2)
show("With a belief of 0.7, squared error and surprise are lowest at 0.7. Absolute error keeps falling towards 1.")

# %% [markdown] id="proper-figure-reading"
r"""
You believe 0.7. Under the first two penalties your best report is 0.7. Under absolute error it is to
claim certainty. Select models by an improper score, and you select the ones that exaggerate.

## Calibration

A model is **calibrated** if, among the samples to which it gives a probability $p$, a share $p$ is
positive. Our model's 0.2 came true 1 time in 5, as promised. Its 0.9 came true only 3 times in 5.

Most models rarely repeat a value, so we sort the probabilities into bins of equal width. Bin $b$
holds $n_b$ samples, with a mean probability $\bar p_b$ and a share of positives $\bar y_b$.
"""

# %% [markdown] id="ece-formula" slide="Calibration: does 30% happen 30% of the time?"
r"""
A **reliability diagram** plots each bin's share of positives $\bar y_b$ against its mean probability
$\bar p_b$. The **expected calibration error** is the mean gap between them.

$$\mathrm{ECE} = \sum_b \frac{n_b}{n} \, \lvert \bar y_b - \bar p_b \rvert$$

Half of the parcels have no gap, and half have a gap of $0.9 - 0.6$. So the ECE is
$0.5 \cdot 0 + 0.5 \cdot 0.3 = 0.15$.
"""


# %% id="ece-from-scratch"
def reliability(y_true, y_prob, n_bins=10):
    inner_edges = np.linspace(0, 1, n_bins + 1)[1:-1]
    bins = np.digitize(y_prob, inner_edges, right=True)  # a value on an edge joins the lower bin
    members = [bins == b for b in np.unique(bins)]
    return np.array([(y_true[m].mean(), y_prob[m].mean(), m.sum()) for m in members]).T


observed, predicted, sizes = reliability(y_true, y_prob)
ece = np.sum(sizes * np.abs(observed - predicted)) / sizes.sum()

ours = tm.calibration_curve(y_true, y_prob, n_bins=10, strategy="uniform")
theirs = calibration.calibration_curve(y_true, y_prob, n_bins=10, strategy="uniform")
agree(observed, ours[0], theirs[0], name="Share of positives")
agree(predicted, ours[1], theirs[1], name="Mean probability")

their_ece = np.average(np.abs(theirs[0] - theirs[1]), weights=sizes)  # scikit-learn has the bins, but no ECE
agree(ece, tm.expected_calibration_error(y_true, y_prob), their_ece, against="from scikit-learn's bins", name="ECE")

# %% [markdown] id="same-auc"
r"""
### Same AUC, different calibration

To learn the typical shapes, we simulate samples whose true chances we know. Then we distort those
chances without changing their order. It is easiest to do on the **log-odds**, $z = \ln(p/(1 - p))$,
which stretches the range from 0 to 1 over all numbers. The function `expit` turns log-odds back into
a probability: $p = 1/(1 + e^{-z})$.
"""

# %% id="distort"
from scipy.special import expit

rng = np.random.default_rng(0)
z = rng.normal(-0.5, 1.5, size=20_000)
outcomes = (rng.random(20_000) < expit(z)).astype(int)

versions = {"Honest": expit(z), "Too sure": expit(3 * z), "Too timid": expit(z / 3), "Too high": expit(z + 1.5)}

# %% id="shapes" figure="reliability_shapes" slide="One ranking, four reliability diagrams"
fig, axes = plt.subplots(1, 4, figsize=(10.5, 3.1), sharey=True)
for ax, (name, p) in zip(axes, versions.items()):
    plot_reliability(outcomes, p, ax=ax).set(title=name, xticks=[0, 0.5, 1])
    ax.label_outer()
show("Four reliability diagrams: on the diagonal, flatter than it, steeper than it, and below it.")

# %% [markdown] id="shapes-reading"
r"""
The honest model lies on the diagonal. A model that is too sure is **flatter**: its extreme
probabilities come true less extremely. A timid one is **steeper**. A curve **below** the diagonal
means that positives are rarer than the model says.
"""


# %% id="same-auc-table" slide="AUC cannot tell them apart" tags=["output-only"]
def report(y_true, forecasts):
    scores = {
        "AUC": tm.roc_auc_score,
        "Brier": tm.brier_score_loss,
        "Log loss": tm.log_loss,
        "ECE": tm.expected_calibration_error,
    }
    rows = {name: [score(y_true, p) for score in scores.values()] for name, p in forecasts.items()}
    return pd.DataFrame(rows, index=list(scores)).T.round(3)


report(outcomes, versions)

# %% [markdown] id="repair"
r"""
All four have the same AUC. Both proper scores put the honest model first, as we proved they should.

## Repairing a model

If the order is good and only the numbers are off, we need not retrain. We learn a rising function
from the model's score to the real share of positives. There are two usual ways.

- **Platt scaling** fits an S-shaped curve, $p = \operatorname{expit}(az + b)$, to the score $z$. That
  is a logistic regression with one feature. The slope $a$ cures being too sure or too timid, and $b$
  cures being too high or too low.
- **Isotonic regression** fits a staircase that never goes down. Sort the labels by score. Wherever a
  value is followed by a lower one, pool them and give the pool its mean, until no drop is left. The
  labels 0, 1, 0, 0, 1 become 0, ⅓, ⅓, ⅓, 1.

Either must be fitted on rows that the model was not trained on, since a model looks better on its
training rows than it is. So we split three ways. Our example is naive Bayes, which treats every
feature as independent evidence. Here 16 of the 20 features merely repeat the other four in
mixtures, so it counts the same evidence many times.
"""

# %% id="train"
from sklearn.datasets import make_classification
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

X, y = make_classification(
    15_000,
    n_informative=4,
    n_redundant=16,
    n_clusters_per_class=1,
    weights=[0.7],
    flip_y=0.02,
    class_sep=0.7,
    random_state=2,
)
train, held_out, test = slice(0, 5000), slice(5000, 7000), slice(7000, None)

model = GaussianNB().fit(X[train], y[train])
log_odds = np.diff(model.predict_joint_log_proba(X), axis=1)  # class 1 minus class 0, as one column

platt = LogisticRegression(tol=1e-8).fit(log_odds[held_out], y[held_out])
isotonic = IsotonicRegression(out_of_bounds="clip").fit(log_odds[held_out], y[held_out])

y_test, raw = y[test], model.predict_proba(X[test])[:, 1]
repaired, stepped = platt.predict_proba(log_odds[test])[:, 1], isotonic.predict(log_odds[test])
forecasts = {"Naive Bayes": raw, "Platt": repaired, "Isotonic": stepped}

# %% id="repair-figure" figure="repair" slide="Platt and isotonic repair"
order = np.argsort(raw)

fig, (left, right) = plt.subplots(1, 2, figsize=(9.6, 4.6))
for (name, p), style in zip(forecasts.items(), ["-", "--", "-."]):
    left.plot(raw[order], p[order], style, label=name)
    plot_reliability(y_test, p, name, ax=right, linestyle=style)
left.set(title="The repair", xlabel="Probability from naive Bayes", ylabel="Probability reported", aspect="equal")
left.legend()
right.set_title("Reliability on the test set")
show("Both repairs pull extreme probabilities towards the middle, and bring the reliability curve to the diagonal.")

# %% id="repair-table"
report(y_test, forecasts)

# %% [markdown] id="repair-reading"
r"""
On the left, both repairs pull the extreme probabilities towards the middle. On the right, the flat
curve moves close to the diagonal, though Platt ends up a little timid at the top. Log loss falls from 0.737 to about 0.48.

Platt scaling keeps the order, so the AUC stays. Isotonic steps create ties, which move it a little.
Platt has only two numbers to learn, so it suits small held-out sets. Isotonic can follow any rising
shape, but needs more rows. In practice scikit-learn's `CalibratedClassifierCV` does the splitting
and fitting for you, with `method="sigmoid"` or `method="isotonic"`. Its sigmoid starts from naive
Bayes's probability, not from the log-odds, so its numbers differ from ours.

## From a probability to a decision

Now we can act. Say a false alarm costs $C_{FP}$, a miss costs $C_{FN}$, and a right decision costs
nothing. Take one sample whose calibrated probability is $p$.

- If we flag it, we are wrong with chance $1 - p$. We expect to pay $(1 - p)\,C_{FP}$.
- If we leave it, we are wrong with chance $p$. We expect to pay $p\,C_{FN}$.

Flag when that is the cheaper choice, and collect the terms in $p$.
"""

# %% [markdown] id="threshold-formula" slide="The cheapest threshold"
r"""
$$\underbrace{(1 - p)\,C_{FP}}_{\text{flag it}} \le \underbrace{p\,C_{FN}}_{\text{leave it}}
\quad \Longleftrightarrow \quad p \ge t^* = \frac{C_{FP}}{C_{FP} + C_{FN}}$$

If a false alarm costs $C_{FP} = 10$ euros and a miss $C_{FN} = 40$, flag from $t^* = 0.2$ up.

This needs **calibrated probabilities** and **no cost for right decisions**.
"""

# %% [markdown] id="threshold-reading"
r"""
The usual threshold 0.5 is right only when the two errors cost the same. The prevalence is not in the
formula, because a calibrated $p$ already accounts for it.

If right decisions have a cost too, the same argument works with differences. In place of $C_{FN}$
use what a miss costs *more* than a hit, and likewise for $C_{FP}$.

That settles our parcel. Say it is worth 50 euros, and full insurance costs 10. Insuring a parcel that
arrives wastes 10. Not insuring one that is lost costs $50 - 10 = 40$ more than insuring it. So
$t^* = 0.2$, and at an honest 30% we insure, although the parcel will probably arrive.

### Cost curves

Let us test the formula. A **cost curve** shows what each threshold really costs on a data set.
`counts_at_thresholds` gives the four cells at every distinct score.
"""


# %% id="cost-from-scratch"
def mean_cost(y_true, y_prob, threshold, cost_fp=10, cost_fn=40):
    flagged = y_prob >= threshold
    return np.mean(cost_fp * (flagged & (y_true == 0)) + cost_fn * (~flagged & (y_true == 1)))


def cost_curve(y_true, y_prob, cost_fp=10, cost_fn=40):
    thresholds, counts = tm.counts_at_thresholds(y_true, y_prob)
    return thresholds, (cost_fp * counts.fp + cost_fn * counts.fn) / len(y_true)


thresholds, costs = cost_curve(y_test, repaired)
agree(
    len(y_test) * mean_cost(y_test, repaired, 0.2),
    len(y_test) * costs[thresholds >= 0.2][-1],  # the thresholds run from high to low
    np.sum(metrics.confusion_matrix(y_test, repaired >= 0.2) * [[0, 10.0], [40.0, 0]]),
    name="Total cost of the threshold 0.2",
)

# %% id="cost-curves" figure="cost_curves" slide="The formula works once the model is calibrated"
models = [("Naive Bayes", raw, BLUE, "-"), ("After Platt scaling", repaired, RED, "--")]

fig, axes = plt.subplots(1, 2, figsize=(10, 4.2))
for ax, (cost_fp, cost_fn) in zip(axes, [(10, 40), (40, 10)]):
    for name, p, colour, style in models:
        thresholds, costs = cost_curve(y_test, p, cost_fp, cost_fn)
        ax.plot(thresholds, costs, style, color=colour, label=name)
        ax.plot(thresholds[costs.argmin()], costs.min(), "o", color=colour, markersize=9)
    ax.axvline(cost_fp / (cost_fp + cost_fn), color=GREY, linestyle=":", label="Threshold from the formula")
    ax.set_title(f"False alarm {cost_fp}, miss {cost_fn}")
    ax.set(xlabel="Threshold (dots mark the cheapest)", ylabel="Cost per sample, in euros", ylim=(0, 13))
fig.legend(*ax.get_legend_handles_labels(), loc="outside lower center", ncols=3)
show("Cost against threshold, at two sets of prices. The formula is nearly cheapest for the repaired model only.")

# %% [markdown] id="cost-curves-reading"
r"""
For the repaired model, the formula lands near the bottom of the curve, with no search. On the left it
costs 4.66 euros a sample, against 4.62 at the cheapest threshold and 6.98 at 0.5.

The raw model has the same ranking, so its lowest cost is the same. But it gets there at the wrong
place. On the left it is lucky, and the formula costs only 4.81. On the right, where false alarms are
the dear error, the formula's 0.8 costs 5.42 with the raw model and 2.93 with the repaired one. With
uncalibrated scores you must search for the threshold, on validation rows, and search again whenever
the prices change.
"""

# %% id="explore-costs" tags=["explorer"] slide="Move the costs, and the threshold follows"
from tutorial_metrics.course.explorers.cost import explore_costs

explore_costs(y_test, repaired)

# %% [markdown] id="explore-costs-try"
r"""
**Try this.** Only the ratio of the costs moves the threshold, so here they always add up to 50 euros.
The thresholds go in steps of 0.02.

1. Make a miss dearer. Which way does the crossing on the left move, and does the dot on the right follow?
2. Find the costs at which the formula gives 0.5.
3. Replace `repaired` with `raw` and run the cell. What does trusting the formula cost now?

### Optional: the Brier score is an average cost

What if you do not know the prices yet? Scale them so that $C_{FP} = c$ and $C_{FN} = 1 - c$. The
formula then gives $t^* = c$. Now average the cost over every $c$ from 0 to 1.

A negative with probability $p$ is flagged whenever $c \le p$, so on average it costs
$\int_0^p c \, dc = p^2/2$. A positive is missed whenever $c > p$, and costs
$\int_p^1 (1 - c) \, dc = (1 - p)^2/2$. Both are half the squared error.
"""

# %% id="brier-area"
prices = np.linspace(0, 1, 1001)

fig, ax = plt.subplots(figsize=(8, 3.8))
areas = []
for name, p, colour, style in models:
    paid = [mean_cost(y_test, p, threshold=c, cost_fp=c, cost_fn=1 - c) for c in prices]
    areas.append(tm.auc(prices, paid))
    ax.plot(prices, paid, style, color=colour, label=f"{name}: twice the area is {2 * areas[-1]:.3f}")
ax.set(xlabel="c, the false alarm's share of the two costs", ylabel="Cost per sample", ylim=(0, 0.18))
ax.legend(loc="upper right")
show("The cost of following the formula at every ratio of prices. The repaired model's curve has the smaller area.")

# %% [markdown] id="reweighting"
r"""
Twice each area is that model's Brier score in the table above. So the Brier score measures what it
costs to take a model at its word, averaged over all prices. Here the repair helps most where
false alarms are the dearer error.

## Where probabilities mislead

### Reweighting the classes

A common response to rare positives is `class_weight="balanced"`. We try it on the RAND Health
Insurance Experiment, which ships with statsmodels. Of its 20,190 records, 1.5% report poor health.
"""

# %% id="reweighting-trap" slide="Trap: reweighting turns a 1.5% risk into 35%" tags=["output-only"]
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tutorial_metrics.course.data import poor_health

H_train, H_test, poor_train, poor_test = train_test_split(*poor_health(), test_size=0.3, random_state=42)

health = {}
for name, weights in {"Plain": None, "Reweighted": "balanced"}.items():
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(class_weight=weights, tol=1e-8))
    health[name] = pipeline.fit(H_train, poor_train).predict_proba(H_test)[:, 1]

table = report(poor_test, health)
table["Mean probability"] = [p.mean().round(3) for p in health.values()]
table

# %% [markdown] id="reweighting-trap-reading"
r"""
The AUC hardly moves, and the Brier score is over ten times as large. The reweighted model was trained for a
world in which half of all people are in poor health, and it gives the average person a 35% chance.
The same goes for oversampling the rare class. If you want more flags, keep the probabilities and
lower the threshold.

### Trusting one value of ECE

ECE is a property of the model *and* the bins. We measure it on 500 of our simulated samples, for
the honest model and for the timid one.
"""

# %% id="bins-trap" slide="Trap: ECE depends on the bins"
bin_counts = [1, 2, 5, 10, 20, 50, 100, 200]
honest, too_sure, too_timid, too_high = versions.values()

fig, ax = plt.subplots(figsize=(8, 3.8))
eces = []
for name, p, colour, marker in [("Honest", honest, BLUE, "o"), ("Too timid", too_timid, GREEN, "s")]:
    eces.append([tm.expected_calibration_error(outcomes[:500], p[:500], n_bins=k) for k in bin_counts])
    ax.semilogx(bin_counts, eces[-1], color=colour, marker=marker, label=name)
ax.set_xticks(bin_counts, bin_counts)
ax.set(xlabel="Number of bins (log scale)", ylabel="ECE", ylim=(0, None))
ax.minorticks_off()
ax.legend()
show("ECE rises with the number of bins, even for a perfectly calibrated model.")

# %% [markdown] id="bins-trap-reading"
r"""
The honest model is perfectly calibrated, yet its ECE runs from 0.006 to 0.184. Small bins are noisy, and
every chance gap counts as an error. With too few bins, real gaps in opposite directions cancel: in
one bin the timid model scores 0.046, and in ten 0.161. Compare ECEs only with the same bins on the same
test set, and look at the diagram.

### Reading a lower Brier score as better calibration

Compare the model that is too sure with one that gives every sample the prevalence.
"""

# %% id="brier-trap" slide="Trap: lower Brier need not mean better calibration" tags=["output-only"]
constant = np.full(len(outcomes), outcomes.mean())
report(outcomes, {"Too sure": too_sure, "Always the prevalence": constant})

# %% [markdown] id="brier-trap-reading"
r"""
The constant is perfectly calibrated and useless. The other model is badly calibrated, and has the
lower Brier score because it separates the classes. A proper score rewards both virtues at once, each
score in its own mix: log loss, harsher on confident mistakes, prefers the constant here. ECE
rewards only calibration, so never select a model by ECE alone.

### Optional: the two parts of the Brier score

Group the samples that were given the same probability $p_b$. Within a group the chance of a positive
is $\bar y_b$, so we can reuse the expected squared error from above, with $q = \bar y_b$.

$$\mathrm{Brier} = \underbrace{\sum_b \frac{n_b}{n} (p_b - \bar y_b)^2}_{\text{miscalibration}} +
\underbrace{\sum_b \frac{n_b}{n} \, \bar y_b (1 - \bar y_b)}_{\text{mixing of the classes}}$$

For the ten parcels that is $0.045 + 0.2 = 0.245$. A repair can remove the first part, by saying 0.6
in place of 0.9. Only a model that sorts the parcels into purer groups can shrink the second.
"""

# %% [markdown] id="remember" slide="What to remember"
r"""
## What to remember

1. The Brier score and log loss are proper: honest probabilities score best.
2. Calibrated means that 30% happens 30% of the time. AUC cannot see it, and ECE depends on the bins.
3. Repair with Platt or isotonic, on held-out rows.
4. With calibrated probabilities, flag from $C_{FP}/(C_{FP} + C_{FN})$ up.
5. To catch more positives, move the threshold. Reweighting ruins probabilities.
"""

# %% [markdown] id="practice"
r"""
## Practice

Answer each question before you unfold its answer.
"""

# %% [markdown] id="quiz-threshold" tags=["quiz"] slide="Question for the room"
r"""
**Question 1.** A false alarm costs 5 euros and a miss costs 95. One sample in 100 is positive, and
the model is calibrated. Which threshold is cheapest?

- **A.** 0.01
- **B.** 0.05
- **C.** 0.95

<details><summary>Answer</summary>

**B.** It is $5/(5 + 95)$. A is the prevalence, which calibrated probabilities already include. C has
the costs swapped: dear misses must lower the threshold.

</details>
"""

# %% [markdown] id="quiz-halve" tags=["quiz"]
r"""
**Question 2.** You halve every probability of a calibrated model. What happens on a large test set?

- **A.** The AUC falls, and the Brier score rises.
- **B.** Neither changes.
- **C.** The AUC stays, and the Brier score rises.

<details><summary>Answer</summary>

**C.** The order is the same, which rules out A. Each sample now reports $q/2$ in place of $q$, which
adds $(q/2)^2$ to its expected squared error and rules out B.

</details>
"""

# %% [markdown] id="quiz-leak" tags=["quiz"]
r"""
**Question 3.** A colleague fits isotonic regression on the test set, and reports an ECE of 0.000 on
that test set. What has this shown?

- **A.** Nothing, since that result is guaranteed.
- **B.** That the model is now calibrated.
- **C.** That the model's ranking is perfect.

<details><summary>Answer</summary>

**A.** Each step of the staircase is the share of positives among its own rows, so on those rows no
gap is left, whatever the model. B needs rows that the repair has not seen. C confuses calibration
with ranking: even a constant can have an ECE of 0.

</details>
"""

# %% [markdown] id="quiz-rare" tags=["quiz"]
r"""
**Question 4.** One sample in 100 is positive, and a model has a Brier score of 0.02. Is that good?

- **A.** Yes. It is far below the 0.25 of always saying 0.5.
- **B.** No. Always saying 0.01 does better.
- **C.** We cannot say without a threshold.

<details><summary>Answer</summary>

**B.** Predicting the prevalence scores $0.01 \cdot 0.99 = 0.0099$. A uses the baseline for balanced
classes. C is wrong because the Brier score uses no threshold.

</details>
"""

# %% [markdown] id="task-brier-skill-score"
r"""
### Exercise 1 (warm-up): skill over the baseline

The Brier skill score is $1 - \mathrm{Brier}/\mathrm{Brier}_0$, where $\mathrm{Brier}_0$ is the score
of giving every sample the prevalence of `y_true`. Return it. Both arguments are NumPy arrays, and
both 0 and 1 occur in `y_true`. For `[1, 0]` and `[0.8, 0.4]`, the answer is `0.6`.
"""


# %% id="exercise-brier-skill-score" tags=["exercise"]
def brier_skill(y_true, y_prob):
    raise NotImplementedError


check("brier-skill-score", brier_skill)

# %% [markdown] id="solution-brier-skill-score"
r"""
<details><summary>Hint</summary>

The prevalence is the mean of the labels.

</details>

<details><summary>Solution</summary>

```python
def brier_skill(y_true, y_prob):
    baseline = np.mean((y_true.mean() - y_true) ** 2)
    return 1 - np.mean((y_prob - y_true) ** 2) / baseline
```

This is $R^2$ for probabilities: 1 is perfect, 0 is the baseline, and below 0 is worse than knowing nothing.

</details>
"""

# %% [markdown] id="task-lowest-total-cost"
r"""
### Exercise 2 (medium): when the formula does not apply

These scores are not calibrated. Return the lowest **total** cost that any threshold reaches. A
sample is flagged when its score is at or above the threshold, and you may flag everybody or nobody.
`y_true` (0s and 1s) and `y_score` are NumPy arrays, and the costs are whole numbers. For `[0, 1, 0]`,
`[0.9, 0.6, 0.2]`, `cost_fp=2` and `cost_fn=5`, the answer is `2`.
"""


# %% id="exercise-lowest-total-cost" tags=["exercise"]
def lowest_cost(y_true, y_score, cost_fp, cost_fn):
    raise NotImplementedError


check("lowest-total-cost", lowest_cost)

# %% [markdown] id="solution-lowest-total-cost"
r"""
<details><summary>Hint</summary>

Try each distinct score as the threshold, and one more that is above them all.

</details>

<details><summary>Solution</summary>

```python
def lowest_cost(y_true, y_score, cost_fp, cost_fn):
    totals = []
    for threshold in np.append(np.unique(y_score), np.inf):
        fp = np.sum(y_score[y_true == 0] >= threshold)
        fn = np.sum(y_score[y_true == 1] < threshold)
        totals.append(cost_fp * fp + cost_fn * fn)
    return min(totals)
```

This minimum flatters the model, since the threshold was chosen on the same rows. Search on
validation rows, and report the cost on test rows.

</details>
"""

# %% [markdown] id="task-pool-adjacent-violators"
r"""
### Exercise 3 (hard): isotonic regression

`y_sorted` is a NumPy array of 0s and 1s, in order of rising score. Start with each label as its own
block. While a block has a higher mean than the next, merge the two. Return a list or array that
gives each sample the mean of the labels in its block. For `[0, 1, 1, 0, 0, 1]` the answer is
`[0, 0.5, 0.5, 0.5, 0.5, 1]`.
"""


# %% id="exercise-pool-adjacent-violators" tags=["exercise"]
def staircase(y_sorted):
    raise NotImplementedError


check("pool-adjacent-violators", staircase)

# %% [markdown] id="solution-pool-adjacent-violators"
r"""
<details><summary>Hint</summary>

Keep a list of blocks, and add the labels one by one. After a merge, look back again: the merged block
may now be lower than the one before it.

</details>

<details><summary>Solution</summary>

```python
def staircase(y_sorted):
    blocks = []
    for label in y_sorted:
        block = [label]
        while blocks and np.mean(blocks[-1]) > np.mean(block):
            block = blocks.pop() + block
        blocks.append(block)
    return [np.mean(block) for block in blocks for _ in block]
```

This is the pool-adjacent-violators algorithm. Of all sequences that never go down, its result has
the lowest Brier score on these labels.

</details>
"""

# %% [markdown] id="next"
r"""
**Next:** [16 · How sure is a score?](16_uncertainty.ipynb)

Every number so far came from one test set. Another would have given a different one.
"""

# %% id="prose-check" tags=["prose-check"]
from tutorial_metrics.course.notebook import as_quoted

assert np.allclose((y_prob - y_true)[[0, 1, 5, 8]] ** 2, [0.64, 0.04, 0.01, 0.81])
assert all(as_quoted(-np.log(p), text) for p, text in [(0.2, "1.609"), (0.8, "0.223"), (0.9, "0.105"), (0.1, "2.303")])
assert as_quoted(brier(y_true, y_prob), "0.245") and as_quoted(log_loss(y_true, y_prob), "0.742")
assert as_quoted(brier(y_true, 0.4), "0.240") and as_quoted(log_loss(y_true, 0.4), "0.673")
assert y_true.mean() == 0.4 and tm.roc_auc_score(y_true, y_prob) > 0.5 and as_quoted(ece, "0.150")
assert np.allclose(expected[next(iter(expected))], (reports - q) ** 2 + q * (1 - q))
assert [reports[penalty.argmin()] for penalty in expected.values()] == [0.7, 0.7, 0.99]
assert as_quoted(np.mean((predicted - observed) ** 2), "0.045") and as_quoted(
    np.mean(observed * (1 - observed)), "0.200"
)

shapes = report(outcomes, versions).to_numpy()
assert np.ptp(shapes[:, 0]) == 0 and not shapes[:, 1:].argmin(axis=0).any()
assert np.allclose(IsotonicRegression().fit_transform(range(5), [0, 1, 0, 0, 1]), [0, 1 / 3, 1 / 3, 1 / 3, 1])
assert as_quoted(tm.log_loss(y_test, raw), "0.737")
assert as_quoted(tm.log_loss(y_test, repaired), "0.48") and as_quoted(tm.log_loss(y_test, stepped), "0.48")
assert np.isclose(tm.roc_auc_score(y_test, raw), tm.roc_auc_score(y_test, repaired))
assert 0 < abs(tm.roc_auc_score(y_test, raw) - tm.roc_auc_score(y_test, stepped)) < 0.005

raw_costs = cost_curve(y_test, raw)[1]
lowest = cost_curve(y_test, repaired)[1].min()
plain, reweighted = health.values()
ratio = brier(poor_test, reweighted) / brier(poor_test, plain)
assert as_quoted(mean_cost(y_test, repaired, 0.2), "4.66") and as_quoted(lowest, "4.62")
assert as_quoted(mean_cost(y_test, repaired, 0.5), "6.98") and as_quoted(mean_cost(y_test, raw, 0.2), "4.81")
assert as_quoted(mean_cost(y_test, raw, 0.8, 40, 10), "5.42") and as_quoted(
    mean_cost(y_test, repaired, 0.8, 40, 10), "2.93"
)
assert 10 < ratio < 11 and as_quoted(reweighted.mean(), "35%")
assert as_quoted(min(eces[0]), "0.006") and as_quoted(max(eces[0]), "0.184")
assert as_quoted(eces[1][0], "0.046") and as_quoted(eces[1][3], "0.161")
assert np.isclose(raw_costs.min(), lowest)
assert np.allclose(2 * np.array(areas), [brier(y_test, raw), brier(y_test, repaired)], atol=2e-4)
assert len(poor_health()[1]) == 20_190 and as_quoted(poor_health()[1].mean(), "1.5%")
assert abs(tm.roc_auc_score(poor_test, plain) - tm.roc_auc_score(poor_test, reweighted)) < 0.01
assert brier(outcomes, too_sure) < brier(outcomes, constant)
assert log_loss(outcomes, too_sure) > log_loss(outcomes, constant)
assert (
    tm.expected_calibration_error(outcomes, constant) < 1e-9 < 0.1 < tm.expected_calibration_error(outcomes, too_sure)
)

assert brier(outcomes, honest / 2) > brier(outcomes, honest)
assert tm.expected_calibration_error(y_test, IsotonicRegression().fit_transform(raw, y_test)) < 1e-9
assert as_quoted(brier(np.repeat([1, 0], [1, 99]), 0.01), "0.0099")
assert np.isclose(tm.r2_score([1, 0], [0.8, 0.4]), 0.6)
assert np.allclose(IsotonicRegression().fit_transform(range(6), [0, 1, 1, 0, 0, 1]), [0, 0.5, 0.5, 0.5, 0.5, 1])
