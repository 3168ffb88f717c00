# %% [markdown] id="title"
r"""
# 13 · Choosing a metric

Three teams have each built a fraud detector. The first team reports the best accuracy, the second
the best F1 and the third the best recall. All three are telling the truth. **Which metric should
pick the best model?**

No metric is best in general. Each one answers a question, and your job is to find the question
that you are really asking.

After this lesson you can:

- say which costs of error a metric silently assumes;
- go from a task to a metric, with a flowchart;
- give that metric a baseline and a guard, so that it cannot be gamed.

This lesson brings together lessons [02](02_accuracy.ipynb) to [11](11_clustering_internal.ipynb).
It ends with a table of every metric in the course, for looking things up.
"""

# %% id="setup"
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import metrics

import tutorial_metrics as tm
from tutorial_metrics.course.metric_table import family_table
from tutorial_metrics.course.notebook import agree, setup, show
from tutorial_metrics.course.plots.flowchart import plot_flowchart
from tutorial_metrics.course.plots.places import plot_places
from tutorial_metrics.course.practice import check
from tutorial_metrics.course.style import GREY, SERIES

setup()

# %% [markdown] id="three-detectors"
r"""
## Three detectors, by hand

The test set holds 1,000 payments, of which 50 are frauds. A false alarm (FP) blocks an honest
payment, and a miss (FN) lets a fraud through.
"""

# %% [markdown] id="three-winners" slide="Three detectors, three winners"
r"""
Here is what the three detectors did with the same 50 frauds and 950 honest payments.

| Detector | TP | FP | FN | Accuracy | Precision | Recall | F1 |
|---|---|---|---|---|---|---|---|
| Cautious | 20 | 2 | 30 | **0.968** | **0.909** | 0.400 | 0.556 |
| Moderate | 35 | 20 | 15 | 0.965 | 0.636 | 0.700 | **0.667** |
| Eager | 47 | 150 | 3 | 0.847 | 0.239 | **0.940** | 0.381 |
"""

# %% [markdown] id="ask-the-bank"
r"""
More metrics will not settle this. What settles it is a fact about the bank: how many false alarms
would it accept to prevent one miss? Call that number $r$. If a false alarm costs 1, a miss costs
$r$, and a detector costs

$$\text{cost} = \mathrm{FP} + r \cdot \mathrm{FN}$$

That is $2 + 30r$ for Cautious, $20 + 15r$ for Moderate and $150 + 3r$ for Eager. The first two are
equal at $r = 18/15 = 1.2$, and the last two at $r = 130/12 \approx 10.8$.
"""

# %% id="cost"
y_true = np.repeat([1, 0], [50, 950])
detectors = {  # in the order TP, FN, FP, TN
    "Cautious": np.repeat([1, 0, 1, 0], [20, 30, 2, 948]),
    "Moderate": np.repeat([1, 0, 1, 0], [35, 15, 20, 930]),
    "Eager": np.repeat([1, 0, 1, 0], [47, 3, 150, 800]),
}


def cost(y_true, y_pred, r):
    fp = np.sum((y_pred == 1) & (y_true == 0))
    fn = np.sum((y_pred == 0) & (y_true == 1))
    return fp + r * fn


# %% id="cost-lines" figure="cost_lines" slide="The price of a miss picks the winner"
ratios = np.geomspace(0.2, 50, 200)

fig, ax = plt.subplots(figsize=(8, 4.2))
for (name, y_pred), style in zip(detectors.items(), ["-", "--", "-."]):
    ax.loglog(ratios, cost(y_true, y_pred, ratios), style, label=name)
for r in (18 / 15, 130 / 12):
    ax.axvline(r, color=GREY, linestyle=":", linewidth=1.2)
ax.set_xticks([0.2, 1.2, 4, 10.8, 50], ["0.2", "1.2", "4", "10.8", "50"])
ax.set_yticks([10, 100, 1000], ["10", "100", "1,000"])
ax.set(xlabel="r, the cost of a miss in false alarms (log scale)", ylabel="Total cost (log scale)")
ax.minorticks_off()
ax.legend()
show("Cost against the price of a miss. Cautious is cheapest below 1.2, Moderate up to 10.8, and Eager above that.")

# %% [markdown] id="cost-lines-reading"
r"""
Follow the lowest line. Each detector is the cheapest for some bank. Notice that you need not know
$r$ exactly: "a miss is worth between 2 and 10 false alarms" is enough to choose Moderate.

### A metric has costs built in

You cannot avoid choosing $r$ by using a standard metric. Accuracy is $1 - (\mathrm{FP} + \mathrm{FN})/n$,
so it has chosen $r = 1$ for you. Balanced accuracy is the mean of $1 - \mathrm{FP}/n_-$ and
$1 - \mathrm{FN}/n_+$, where $n_-$ and $n_+$ count the real negatives and positives. Put both
fractions over $n_-$ and another $r$ appears.
"""

# %% [markdown] id="hidden-costs" slide="A metric has costs built in"
r"""
$$\text{accuracy} = 1 - \frac{\mathrm{FP} + 1 \cdot \mathrm{FN}}{n}$$

$$\text{balanced accuracy} = 1 - \frac{\mathrm{FP} + \frac{n_-}{n_+} \cdot \mathrm{FN}}{2 n_-}$$

Accuracy prices a miss at one false alarm. Balanced accuracy prices it at $n_-/n_+$, here 19.
"""

# %% id="hidden-costs-three-ways"
n, n_pos, n_neg = len(y_true), np.sum(y_true == 1), np.sum(y_true == 0)

agree(
    [1 - cost(y_true, y_pred, r=1) / n for y_pred in detectors.values()],
    [tm.accuracy_score(y_true, y_pred) for y_pred in detectors.values()],
    [metrics.accuracy_score(y_true, y_pred) for y_pred in detectors.values()],
    name="Accuracy",
)
agree(
    [1 - cost(y_true, y_pred, r=n_neg / n_pos) / (2 * n_neg) for y_pred in detectors.values()],
    [tm.balanced_accuracy_score(y_true, y_pred) for y_pred in detectors.values()],
    [metrics.balanced_accuracy_score(y_true, y_pred) for y_pred in detectors.values()],
    name="Balanced accuracy",
)

# %% [markdown] id="flowchart-intro"
r"""
Accuracy picks Cautious and balanced accuracy picks Eager, just as the figure says for $r = 1$ and
$r = 19$. At the extremes, specificity says that misses are free, and recall says that false alarms
are free.

If you know the costs, use the cost itself as your metric. More often you only know which error
hurts more. Then pick the metric whose built-in view is nearest to yours.

## The flowchart

Start at the left, with what the model gives to the person who uses it.
"""

# %% id="flowchart" figure="flowchart" slide="From the task to the metric"
plot_flowchart()
show("A flowchart from what the model predicts, through what matters, to a metric and the lesson that teaches it.")

# %% [markdown] id="flowchart-reading"
r"""
**A class, balanced.** When the classes are of similar size and the errors of similar cost,
accuracy is honest and everyone understands it. The confusion matrix shows which classes get mixed
up. If the threshold is still open, judge the ranking with AUC.

**A class, imbalanced.** Accuracy now mostly describes the large class, so look at the rare one.
Lead with precision if false alarms are costly, recall if misses are, and F1 if both are. For a
ranking, report average precision (AP) beside AUC. AUC says how well the classes are separated, and
AP says how clean the flags will be at this prevalence. With more than two classes, take the macro
average if a small class matters as much as a large one.

**A number.** Ask whether one error of 10 is worse than ten errors of 1. If it is, square the
errors: MSE is convenient to optimise, and RMSE is in the target's unit, so report that. If it is
not, use MAE, which also lets outliers count for less. $R^2$ has no unit, and says how much of the
squared error of predicting the mean has been removed.

**A cluster.** With reference labels, use the adjusted Rand index (ARI) or adjusted mutual
information (AMI), which give chance a score of 0. Without them you can only judge shape. Use the
silhouette, with Davies–Bouldin as a second opinion, and plot the clusters.

The last three rows lead to optional lessons: probabilities that are read as chances
([15](15_calibration_and_cost.ipynb)), a ranked list for each user
([17](17_ranking_and_risk.ipynb)), and scores too close to call ([16](16_uncertainty.ipynb)).

## Scenarios

A clinic screens for a disease that 1 person in 100 has. Anyone flagged gets a harmless
follow-up test. Anyone missed goes untreated. Trace the route before you look.
"""

# %% id="screening-route" slide="Screening for a rare disease leads to recall"
plot_flowchart("recall")
show("The flowchart with one route lit: a class, imbalanced, misses are costly, recall.")

# %% [markdown] id="screening-reading"
r"""
The model predicts a class, the classes are imbalanced, and misses are costly. So recall leads.

We are not done, because flagging everyone has a recall of 1. The metric needs a **guard**: a second
number that only has to be good enough. If the clinic can afford ten follow-up tests for each case
found, the goal is "the highest recall with a precision of at least 0.1". It also needs a
**baseline**: the score of a rule that ignores the features, or of the system in use today.

Cover the last two columns, and work these through in the same way.
"""

# %% [markdown] id="scenarios" slide="One metric to lead, and one to guard"
r"""
| Task | What matters | Lead with | Guard |
|---|---|---|---|
| Read handwritten digits | Balanced, errors alike | Accuracy | Lowest recall |
| Delete spam unseen | False alarms | Precision | Recall |
| Queue rare frauds | The top of the ranking | AP, beside AUC | Precision |
| Forecast power demand | Large errors | RMSE | Largest error |
| Quote delivery times | Each minute counts alike | MAE | Share late |
| Segment customers | No reference exists | Silhouette | Smallest cluster |
"""

# %% [markdown] id="order-intro"
r"""
A guard need not be a textbook metric. It can be the recall of the worst-read digit, the share of
orders that come later than quoted, or the size of the smallest cluster.

None of these choices looked at a model. They came from what happens after a prediction is made.

## The order of models changes with the metric

Our three detectors were made up. Does the choice matter for trained models? We generate data with
about 10% positives and train four classifiers. "Reweighted" is a logistic regression that gives
both classes the same total weight.
"""

# %% id="four-classifiers"
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(6000, 12, n_informative=5, weights=[0.92], flip_y=0.03, class_sep=0.9, random_state=1)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=42)
classifiers = {
    "Logistic": LogisticRegression(tol=1e-8),
    "Reweighted": LogisticRegression(tol=1e-8, class_weight="balanced"),
    "Neighbours": KNeighborsClassifier(25),
    "Tree": DecisionTreeClassifier(random_state=0),
}


def six_metrics(y_true, y_score):
    y_pred = y_score >= 0.5
    return {
        "Accuracy": tm.accuracy_score(y_true, y_pred),
        "Precision": tm.precision_score(y_true, y_pred),
        "Recall": tm.recall_score(y_true, y_pred),
        "F1": tm.f1_score(y_true, y_pred),
        "AUC": tm.roc_auc_score(y_true, y_score),
        "AP": tm.average_precision_score(y_true, y_score),
    }


scores = {name: model.fit(X_train, y_train).predict_proba(X_test)[:, 1] for name, model in classifiers.items()}
results = pd.DataFrame({name: six_metrics(y_test, y_score) for name, y_score in scores.items()}).T

# %% id="classifier-places" figure="classifier_places" slide="Change the metric, change the winner"
plot_places(results)
show("The places of four classifiers under six metrics. The lines cross, and three different models come first.")

# %% [markdown] id="classifier-places-reading"
r"""
Each line is one model, and the top row holds the winners. Three of the four models come first
somewhere. The tree is first on F1 and last on AUC. It makes decent decisions, but a fully grown tree
only ever scores 0 or 1, so it can hardly rank.

The first four metrics judge a model *and* the threshold 0.5. The last two judge the ranking alone.
The reweighted model wins on recall mostly by flagging more: its AUC, 0.812, is close to the plain
model's 0.801. So if you are free to move the threshold, compare rankings first.

### Regression

Delivery times are skewed: most orders arrive in good time, and a few are very late. We fit three
lines. One aims at the mean time, one at the median, and one at the time that 90% of orders beat.
"""

# %% id="three-lines"
from sklearn.linear_model import LinearRegression, QuantileRegressor

rng = np.random.default_rng(0)
distance = rng.uniform(1, 10, size=(2000, 1))
minutes = 10 + 3 * distance[:, 0] + rng.exponential(8, size=2000)
d_train, d_test, m_train, m_test = train_test_split(distance, minutes, test_size=0.3, random_state=42)

lines = {  # this alpha is a penalty on the slope, not the pinball loss's α
    "Mean": LinearRegression(),
    "Median": QuantileRegressor(quantile=0.5, alpha=0),
    "90% quantile": QuantileRegressor(quantile=0.9, alpha=0),
}
forecasts = {name: line.fit(d_train, m_train).predict(d_test) for name, line in lines.items()}
errors = {
    "MAE": [tm.mean_absolute_error(m_test, f) for f in forecasts.values()],
    "MSE": [tm.mean_squared_error(m_test, f) for f in forecasts.values()],
    "RMSE": [tm.root_mean_squared_error(m_test, f) for f in forecasts.values()],
    "R²": [tm.r2_score(m_test, f) for f in forecasts.values()],
    "Pinball, α = 0.9": [tm.mean_pinball_loss(m_test, f, alpha=0.9) for f in forecasts.values()],
}
errors = pd.DataFrame(errors, index=list(lines))

# %% id="regression-places" slide="Each error rewards a different forecast"
plot_places(errors, losses=errors.columns.drop("R²"))
show("The median line wins on MAE, the mean line on MSE, RMSE and R², and the 90% line on the pinball loss.")

# %% [markdown] id="regression-places-reading"
r"""
Each forecast wins under the metric that it aims at. Choosing the metric is choosing what to forecast.
To promise "at your door by eight", you want the 90% quantile, which is last on four of the five.

The lines do not cross between MSE, RMSE and $R^2$, and they never can. RMSE is $\sqrt{\mathrm{MSE}}$
and $R^2$ is $1 - \mathrm{MSE}/\operatorname{Var}(y)$. On one test set $\operatorname{Var}(y)$ is the
same for every model, so the three always give the same order. They are one piece of evidence, not three.

### Clustering

Two methods cluster the same two crescents: k-means, and *single linkage*, which keeps joining the two
groups with the narrowest gap between them. We know which crescent each point came from, so we can
compute both an external and an internal index.
"""

# %% id="moons" slide="The right clusters can have the worse shape"
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.datasets import make_moons

points, crescent = make_moons(300, noise=0.05, random_state=0)
clusterings = {
    "k-means": KMeans(2, n_init=10, random_state=0).fit_predict(points),
    "Single linkage": AgglomerativeClustering(2, linkage="single").fit_predict(points),
}

fig, axes = plt.subplots(1, 2, figsize=(10, 3.6))
for ax, (name, labels) in zip(axes, clusterings.items()):
    for cluster, marker, colour in zip([labels[0], 1 - labels[0]], "os", SERIES):
        ax.scatter(*points[labels == cluster].T, s=14, marker=marker, color=colour)
    ari, silhouette = tm.adjusted_rand_score(crescent, labels), tm.silhouette_score(points, labels)
    ax.set(title=f"{name}: ARI {ari:.2f}, silhouette {silhouette:.2f}", xlabel="Feature 1", ylabel="Feature 2")
show("k-means cuts across two crescents and has the higher silhouette. Single linkage finds them and has an ARI of 1.")

# %% [markdown] id="moons-reading"
r"""
Single linkage recovers the crescents exactly, yet the silhouette prefers k-means. Neither index is
broken. ARI asks "are these the groups I meant?", and the silhouette asks "are these groups compact
and far apart?". If you have a reference that you trust, the first question is the one to ask.

## Where the choice goes wrong

### Choosing the metric after seeing the results

Suppose that a new model is exactly as good as the old one. On any one metric, it wins about half
the time by luck. What if its author may report whichever of our six metrics looks best?
"""


# %% id="shopping-trap" slide="Trap: choosing the metric afterwards" tags=["output-only"]
def new_model_wins(rng):
    labels = np.repeat([1, 0], [60, 240])
    old, new = labels + rng.normal(scale=0.6, size=(2, 300))  # equally good, with different luck
    return pd.Series(six_metrics(labels, new)) > pd.Series(six_metrics(labels, old)) + 1e-9  # a tie is no win


rng = np.random.default_rng(0)
wins = pd.DataFrame([new_model_wins(rng) for _ in range(500)])
wins["Any of the six"] = wins.any(axis=1)
wins.mean().round(2).to_frame("Share of trials won by a model that is no better")

# %% [markdown] id="shopping-trap-reading"
r"""
With a free choice, a model that is no better can claim a win in 74% of the trials. (The single
metrics can fall a little short of a half, because some trials are ties.) Write down the metric
before you train anything. Report the others too, but let that one decide.

### Reporting a score without its baseline

Is an F1 of 0.9 good? Here is a "model" that flags everything, on three test sets.
"""

# %% id="baseline-trap" slide="Trap: flagging everything can score an F1 of 0.919" tags=["output-only"]
test_sets = {f"{k}% positives": np.repeat([1, 0], [k, 100 - k]) for k in (5, 50, 85)}
pd.DataFrame({name: six_metrics(labels, np.ones(100)) for name, labels in test_sets.items()}).T.round(3)

# %% [markdown] id="baseline-trap-reading"
r"""
Write $\pi$ for the prevalence. Flagging everything has precision $\pi$ and recall 1, so its F1 is
$2\pi/(1 + \pi)$. With 5% positives that is 0.095, and an F1 of 0.9 would be excellent. With 85% it
is 0.919, and an F1 of 0.9 is worse than having no model. The column of perfect recalls shows once
more why a guard is needed.

## Every metric in one place

These tables are for looking up, not for learning by heart. An arrow points up if higher is better
and down if lower is better. The baseline is what a model gets by knowing nothing, and "at random"
means on average, on a large test set. The blind spot tells you what the guard must watch.

### Predicted classes

$\pi$ is the prevalence, and $K$ the number of classes.
"""

# %% id="table-classes"
family_table("classes")

# %% [markdown] id="table-scores-heading"
r"""
### Scores, before a threshold is chosen
"""

# %% id="table-scores"
family_table("scores")

# %% [markdown] id="table-regression-heading"
r"""
### Regression

SD is the standard deviation.
"""

# %% id="table-regression"
family_table("regression")

# %% [markdown] id="table-clustering-heading"
r"""
### Clustering

The first seven need a reference, and the last four do not. A baseline that mentions $K$ assumes
$K$ classes and $K$ clusters, all of one size.
"""

# %% id="table-clustering"
family_table("external", "internal")

# %% [markdown] id="table-further-heading"
r"""
### Probabilities, ranked lists and risk

These belong to the optional lessons, so skip them for now if you like. A ranked list has $m$ items,
of which $m_+$ are relevant, and its reader looks at the top $k$.
"""

# %% id="table-further"
family_table("probabilities", "lists", "risk")

# %% [markdown] id="remember" slide="What to remember"
r"""
## What to remember

1. Start from the decision that the model serves, and what each error costs.
2. Every metric has costs built in. Accuracy prices a miss at one false alarm.
3. Different metrics put the same models in different orders. Fix yours before you see results.
4. Lead with one metric, and guard its blind spot with another.
5. Report the baseline beside the score.
"""

# %% [markdown] id="practice"
r"""
## Practice

Answer each question before you unfold its answer.
"""

# %% [markdown] id="quiz-pick" tags=["quiz"] slide="Question for the room"
r"""
**Question 1.** One part in 500 is cracked. Shipping a cracked part is dangerous, and flagged parts
are checked by hand. Which goal fits?

- **A.** The highest accuracy.
- **B.** The highest recall.
- **C.** The highest recall, with a floor on precision.

<details><summary>Answer</summary>

**C.** Misses are costly, so recall leads, and the floor keeps the checking affordable. A gives 99.8%
to a model that flags nothing. B is won by flagging every part.

</details>
"""

# %% [markdown] id="quiz-order" tags=["quiz"]
r"""
**Question 2.** On one test set, model U has a lower RMSE than model V. What else must be true?

- **A.** U has the higher $R^2$.
- **B.** U has the lower MAE.
- **C.** U's largest error is smaller.

<details><summary>Answer</summary>

**A.** Both are functions of the MSE. B fails if U's errors are 2 and 2, and V's are 0 and 3. C fails
if U's errors are 0 and 4, and V's are 3 and 3.

</details>
"""

# %% [markdown] id="quiz-costs" tags=["quiz"]
r"""
**Question 3.** A test set has 2% positives. A change to a model removes 1 miss and adds 30 false
alarms. What happens?

- **A.** Accuracy and balanced accuracy both fall.
- **B.** Accuracy falls, and balanced accuracy rises.
- **C.** Both rise.

<details><summary>Answer</summary>

**B.** Accuracy sees 29 more errors, which rules out C. Balanced accuracy prices a miss at
$98/2 = 49$ false alarms, so it finds 30 a bargain, which rules out A.

</details>
"""

# %% [markdown] id="quiz-report" tags=["quiz"]
r"""
**Question 4.** A report says: "We tried eight metrics. The new model beats the old one on MCC, so
we adopted MCC as our measure." What is the flaw?

- **A.** The metric was chosen because of the result.
- **B.** MCC is not suited to comparing models.
- **C.** They should have averaged the eight metrics.

<details><summary>Answer</summary>

**A.** A model that is no better will often win on one metric of eight. B is false: MCC is a fine
choice if it is made beforehand. C mixes different scales and hidden costs into a number that
answers no question.

</details>
"""

# %% [markdown] id="task-constant-baselines"
r"""
### Exercise 1 (warm-up): the scores to beat

A constant model predicts the same class for every sample. Return the pair `(accuracy, f1)`: the
best accuracy that a constant model can reach, and the best F1 that one can reach. They need not be
the same model. `y_true` is a NumPy array of 0s and 1s, and both occur. Flagging nothing has an F1 of
0. For `[1, 0, 0, 0]` the answer is `(0.75, 0.4)`.
"""


# %% id="exercise-constant-baselines" tags=["exercise"]
def baselines(y_true):
    raise NotImplementedError


check("constant-baselines", baselines)

# %% [markdown] id="solution-constant-baselines"
r"""
<details><summary>Hint</summary>

There are only two constant models. Write their scores in terms of the prevalence.

</details>

<details><summary>Solution</summary>

```python
def baselines(y_true):
    prevalence = y_true.mean()
    return max(prevalence, 1 - prevalence), 2 * prevalence / (1 + prevalence)
```

Accuracy is best served by the larger class. F1 is always best served by flagging everything.

</details>
"""

# %% [markdown] id="task-best-model-within-guard"
r"""
### Exercise 2 (medium): lead and guard

`tp`, `fp` and `fn` are NumPy arrays of counts, with one entry for each model. Return the position of
the model with the highest recall among those whose precision is at least `min_precision`. Return
`-1` if there is none. Every model has a TP above 0, and no two recalls tie. For the three detectors
and `min_precision=0.5`, the answer is `1`.
"""


# %% id="exercise-best-model-within-guard" tags=["exercise"]
def choose(tp, fp, fn, min_precision):
    raise NotImplementedError


check("best-model-within-guard", choose)

# %% [markdown] id="solution-best-model-within-guard"
r"""
<details><summary>Hint</summary>

First list the positions that pass the guard. Then compare only those.

</details>

<details><summary>Solution</summary>

```python
def choose(tp, fp, fn, min_precision):
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    allowed = np.flatnonzero(precision >= min_precision)
    return max(allowed, key=lambda i: recall[i], default=-1)
```

Precision above the floor earns nothing. That is what makes it a guard and not a second goal.

</details>
"""

# %% [markdown] id="task-unbeaten-models"
r"""
### Exercise 3 (hard): the shortlist

Some models can be dropped before anyone agrees on a metric. One model *beats* another if it is at
least as good on every metric and better on at least one. Return the positions of the models that
nothing beats, as a list in increasing order.

`scores` is a 2-D NumPy array with a row for each model and a column for each metric.
`higher_is_better` is an array with one bool for each column. For the scores
`[[0.8, 0.4], [0.6, 0.2], [0.6, 0.4]]` and `[True, False]`, the answer is `[0, 1]`.
"""


# %% id="exercise-unbeaten-models" tags=["exercise"]
def shortlist(scores, higher_is_better):
    raise NotImplementedError


check("unbeaten-models", shortlist)

# %% [markdown] id="solution-unbeaten-models"
r"""
<details><summary>Hint</summary>

Negate the columns in which lower is better. Then write a helper that compares two rows.

</details>

<details><summary>Solution</summary>

```python
def shortlist(scores, higher_is_better):
    rows = np.where(higher_is_better, scores, -scores)

    def beats(a, b):
        return np.all(a >= b) and np.any(a > b)

    return [i for i, row in enumerate(rows) if not any(beats(other, row) for other in rows)]
```

The shortlist is known as the Pareto front. A model can be on it without coming first anywhere. On
precision and recall alone, Moderate is such a model.

</details>
"""

# %% [markdown] id="next"
r"""
**Next:** [14 · A case study](14_case_study.ipynb)

One data set, from the first split to a written conclusion.
"""

# %% id="prose-check" tags=["prose-check"]
from tutorial_metrics.course.notebook import as_quoted

quoted = ["0.968 0.909 0.400 0.556", "0.965 0.636 0.700 0.667", "0.847 0.239 0.940 0.381"]
for y_pred, row, cells in zip(detectors.values(), quoted, [(20, 2, 30), (35, 20, 15), (47, 150, 3)]):
    counts = tm.confusion_counts(y_true, y_pred)
    assert (counts.tp, counts.fp, counts.fn) == cells
    assert all(as_quoted(value, text) for value, text in zip(six_metrics(y_true, y_pred).values(), row.split()))
cheapest = [np.argmin([cost(y_true, p, r) for p in detectors.values()]) for r in (1, 1.19, 1.21, 2, 10, 10.8, 10.9, 19)]
assert cheapest == [0, 0, 1, 1, 1, 1, 2, 2] and n_neg / n_pos == 19 and as_quoted(130 / 12, "10.8")

places = results.rank(ascending=False).to_numpy()
assert as_quoted(y.mean(), "0.1") and results.idxmax().nunique() == 3
assert places[3, 3] == 1 and places[3, 4] == 4 and places[1, 2] == 1
assert set(list(scores.values())[3]) == {0, 1}
assert as_quoted(results.iloc[1, 4], "0.812") and as_quoted(results.iloc[0, 4], "0.801")
places = (errors * [1, 1, 1, -1, 1]).rank().to_numpy()
assert places.argmin(axis=0).tolist() == [1, 0, 0, 0, 2] and places[2].tolist() == [3, 3, 3, 3, 1]
k_means, linkage = clusterings.values()
assert tm.adjusted_rand_score(crescent, linkage) == 1
assert tm.silhouette_score(points, k_means) > tm.silhouette_score(points, linkage)

assert wins.mean().iloc[:6].between(0.42, 0.56).all() and as_quoted(wins.mean().iloc[6], "74%")
rare, _, common = (tm.f1_score(labels, np.ones(100)) for labels in test_sets.values())
assert as_quoted(rare, "0.095") and as_quoted(common, "0.919")
assert [len(family_table(name)) for name in ("external", "internal")] == [7, 4]

rmse, mae, zeros = tm.root_mean_squared_error, tm.mean_absolute_error, [0, 0]
assert rmse(zeros, [2, 2]) < rmse(zeros, [0, 3]) and mae(zeros, [2, 2]) > mae(zeros, [0, 3])
assert rmse(zeros, [0, 4]) < rmse(zeros, [3, 3]) and as_quoted(499 / 500, "99.8%")
labels, before, after = np.repeat([1, 0], [2, 98]), np.arange(100) < 1, np.arange(100) < 32
assert tm.accuracy_score(labels, after) < tm.accuracy_score(labels, before)
assert tm.balanced_accuracy_score(labels, after) > tm.balanced_accuracy_score(labels, before)
assert tm.f1_score([1, 0, 0, 0], [1, 1, 1, 1]) == 0.4
