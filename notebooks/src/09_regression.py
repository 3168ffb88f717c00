# %% [markdown] id="title"
r"""
# 09 · Regression errors

A delivery app tells each customer how many minutes their order will take. It is almost never exactly
right, so counting right answers is no use. One model is always a little off. Another is usually
spot on, but now and then wildly wrong. **How do we turn many errors into one number, and what does that number hide?**

After this lesson you can:

- compute MAE, MSE, RMSE and R² by hand, and say what units they are in;
- read a plot of predictions and residuals;
- say which forecast each metric rewards, and when to use the median error, MAPE or pinball loss.

You need only the idea of a test set, from [lesson 00](00_start_here.ipynb).
"""

# %% id="setup"
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import metrics

import tutorial_metrics as tm
from tutorial_metrics.course import data
from tutorial_metrics.course.notebook import agree, setup, show
from tutorial_metrics.course.plots.regression import plot_error_squares, plot_gaps, plot_predictions, plot_residuals
from tutorial_metrics.course.practice import check
from tutorial_metrics.course.style import GREY, RED

setup()

# %% [markdown] id="five-deliveries"
r"""
## Five deliveries, by hand

Predicting a quantity is called **regression**. Write $y_i$ for the true value of sample $i$, the
**target**, and $\hat y_i$ for its prediction. The **residual** is $e_i = y_i - \hat y_i$. It is
positive when the prediction was too low.

| Delivery | 1 | 2 | 3 | 4 | 5 | Sum |
|---|---|---|---|---|---|---|
| True minutes, $y_i$ | 10 | 20 | 30 | 40 | 50 | |
| Predicted, $\hat y_i$ | 12 | 19 | 30 | 36 | 58 | |
| Residual, $e_i$ | −2 | 1 | 0 | 4 | −8 | −5 |
| Size, $\lvert e_i \rvert$ | 2 | 1 | 0 | 4 | 8 | 15 |
| Square, $e_i^2$ | 4 | 1 | 0 | 16 | 64 | 85 |

The mean residual is −1. That tells us the model leans high, but not how good it is, because early
and late deliveries cancel. We must get rid of the signs. We can drop them, or we can square.
"""

# %% id="squares" slide="An error as a length, and as an area"
y_true = np.array([10, 20, 30, 40, 50])
y_pred = np.array([12, 19, 30, 36, 58])

plot_error_squares(y_true, y_pred).set(xlabel="Delivery", ylabel="Minutes off")
show("Five errors drawn as lengths and as squares. The square of the largest dwarfs the others.")

# %% [markdown] id="squares-reading"
r"""
The last error is twice as long as the one before, but its square is four times as large. It makes up
53% of the total length and 75% of the total area. Averaging over the $n$ samples gives our first metrics.
"""

# %% [markdown] id="error-formulas" slide="MAE, MSE and RMSE"
r"""
The **mean absolute error** is the mean length, here 3 minutes.

$$\mathrm{MAE} = \frac{1}{n} \sum_i |y_i - \hat y_i|$$

The **mean squared error** is the mean area, 17 square minutes. The **root mean squared error** is the
side of that mean square, 4.12 minutes.

$$\mathrm{MSE} = \frac{1}{n} \sum_i (y_i - \hat y_i)^2, \qquad \mathrm{RMSE} = \sqrt{\mathrm{MSE}}$$
"""

# %% [markdown] id="error-reading"
r"""
For all three, 0 is perfect and lower is better. MAE and RMSE are in the target's units. Nobody can
picture a square minute, so report RMSE in place of MSE. On one test set, the two rank models alike.

RMSE is never below MAE. To see why, take the **variance**, $\operatorname{Var}$: the mean squared distance
of some numbers from their own mean. Multiplied out, it is their mean square minus their squared mean. So
$\mathrm{RMSE}^2 - \mathrm{MAE}^2$ is the variance of the sizes $|e_i|$, here $17 - 9 = 8$. It cannot be
negative. It is 0 when all errors have the same size, and large when a few stand out.

A fourth metric, the **median absolute error** (MedAE), takes the middle size. Ours sort as 0, 1, 2, 4, 8, so it is 2 minutes.

### R²: better than what?

Is an RMSE of 4 minutes good? That depends on how much delivery times vary. So compare the model with
a baseline that knows nothing about the delivery and always predicts the mean, $\bar y = 30$.
"""

# %% id="r2-picture" slide="R² compares the model with the mean"
fig, axes = plt.subplots(1, 2, figsize=(10, 3.9), sharey=True)
guesses = {"Always the mean": np.full(5, y_true.mean()), "The model": y_pred}
for ax, (name, guess) in zip(axes, guesses.items()):
    plot_gaps(y_true, guess, ax=ax).set(xlabel="Delivery", ylabel="Minutes")
    ax.set_title(f"{name}: squares add up to {np.sum((y_true - guess) ** 2):,.0f}")
show("The residuals around the mean are long. Those around the model's predictions are short.")

# %% [markdown] id="r2-picture-reading"
r"""
The baseline's squared residuals add up to 1,000. That is the **total sum of squares**, $SS_\text{tot}$.
The model leaves 85, the **residual sum of squares**, $SS_\text{res}$. It has removed 91.5% of the
baseline's squared error. That share is $R^2$, the **coefficient of determination**.
"""

# %% [markdown] id="r2-formula" slide="R²: the share of variance explained"
r"""
$$R^2 = 1 - \frac{SS_\text{res}}{SS_\text{tot}} = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2}
= 1 - \frac{\mathrm{MSE}}{\operatorname{Var}(y)}$$

1 is perfect. 0 is no better than the mean. **Below 0 is worse than the mean.**
"""

# %% [markdown] id="r2-reading"
r"""
The last step divides both sums by $n$. The baseline's MSE is the variance of the target, which is
why $R^2$ is called the share of variance explained. The units cancel. Measure in seconds, and MAE and
RMSE grow 60 times and MSE 3,600 times, while $R^2$ stays 0.915.

## From scratch
"""


# %% id="from-scratch"
def mae(y, y_hat):
    return np.mean(np.abs(y - y_hat))


def mse(y, y_hat):
    return np.mean((y - y_hat) ** 2)


def rmse(y, y_hat):
    return np.sqrt(mse(y, y_hat))


def medae(y, y_hat):
    return np.median(np.abs(y - y_hat))


def r2(y, y_hat):
    return 1 - mse(y, y_hat) / np.var(y)


# %% [markdown] id="model"
r"""
We test them on a trained model. The data follow the line $2x + 1$, plus noise with a standard deviation
of 2. A linear regression learns from 70 points and predicts the other 30.
"""

# %% id="train"
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

np.random.seed(42)
X = np.random.rand(100, 1) * 10
y = (2 * X + 1 + np.random.randn(100, 1) * 2).ravel()
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=42)
predictions = LinearRegression().fit(X_train, y_train).predict(X_test)

# %% id="three-ways"
pair = y_test, predictions

agree(mae(*pair), tm.mean_absolute_error(*pair), metrics.mean_absolute_error(*pair), name="MAE")
agree(mse(*pair), tm.mean_squared_error(*pair), metrics.mean_squared_error(*pair), name="MSE")
agree(rmse(*pair), tm.root_mean_squared_error(*pair), metrics.root_mean_squared_error(*pair), name="RMSE")
agree(medae(*pair), tm.median_absolute_error(*pair), metrics.median_absolute_error(*pair), name="MedAE")
agree(r2(*pair), tm.r2_score(*pair), metrics.r2_score(*pair), name="R²")

# %% [markdown] id="look"
r"""
## Look at the residuals

Each of those numbers sums up the same 30 residuals. Before you trust any of them, draw this picture.
It works for any model, with any number of features.
"""

# %% id="predicted-and-true" figure="predicted_and_residuals" slide="Draw the predictions and their residuals"
fig, (left, right) = plt.subplots(1, 2, figsize=(10.5, 4.5), width_ratios=[1, 1.25])
plot_predictions(y_test, predictions, ax=left).set_title(f"True against predicted: R² {r2(*pair):.2f}")
plot_residuals(y_test, predictions, ax=right).set_title(f"Residuals: MAE {mae(*pair):.2f}, RMSE {rmse(*pair):.2f}")
show("Thirty points lie near the diagonal of perfect prediction. Their residuals scatter around zero.")

# %% [markdown] id="predicted-and-true-reading"
r"""
On the left, a perfect model would put every point on the diagonal. Each orange stem is one residual,
and MAE is their mean length. On the right, the diagonal is laid flat and the stems are magnified.

Healthy residuals form a band around 0, with no trend and no curve. These pass. They lean a little
upwards, but we made the data and know that this is the luck of 30 points.

Three kinds of trouble look different. We make each one up, scaled to an RMSE of exactly 2.
"""

# %% id="patterns" figure="residual_patterns" slide="Same RMSE, three different faults"
rng = np.random.default_rng(0)
forecast, noise = np.linspace(10, 50, 60), rng.normal(size=60)
faults = {
    "Always too low": 3 + noise,
    "A missed curve": (forecast - 30) ** 2 / 40 - 3.5 + noise,
    "One outlier": np.where(np.arange(60) == 40, 25, noise),
}

fig, axes = plt.subplots(1, 3, figsize=(10.5, 3.6), sharey=True)
for ax, (name, errors) in zip(axes, faults.items()):
    truth = forecast + 2 * errors / rmse(errors, 0)
    plot_residuals(truth, forecast, ax=ax).set(ylim=(-5, 16))
    ax.set_title(f"{name}\nRMSE {rmse(truth, forecast):.1f}, MAE {mae(truth, forecast):.1f}")
    ax.label_outer()
show("Three residual plots with the same RMSE: all above zero, a U shape, and a tight band with one outlier.")

# %% [markdown] id="patterns-reading"
r"""
The first model needs a constant added. The second needs a feature that can bend. The third is very
good, apart from one sample that you should look up. RMSE cannot tell them apart.

## One outlier

An **outlier** is a sample far from the rest. Below, twenty predictions start out 2 minutes off each.
Then one delivery gets later and later, while the predictions stay put. If you see no slider, run the cell.
"""

# %% id="explore-outlier" tags=["explorer"] slide="One outlier moves RMSE far more than MAE"
from tutorial_metrics.course.explorers.outlier import explore_outlier

explore_outlier()

# %% [markdown] id="explore-outlier-try"
r"""
**Try this.**

1. Slide to the far left. Why are MAE, RMSE and MedAE equal?
2. Each step adds 4 minutes to one of 20 errors. Predict the change in MAE, then check it.
3. Find where R² drops below 0.5. How many of the twenty predictions got worse?

This happens in real data. Ernst Engel's table, which ships with statsmodels, gives the income and food
spending of 235 Belgian households in 1857, in francs. We fit a line to all of them, and look at what it leaves.
"""

# %% id="engel" figure="engel" slide="One household is 17% of the squared error"
engel = data.statsmodels_table("engel")
food = engel["foodexp"].to_numpy()
fitted = LinearRegression().fit(engel[["income"]], food).predict(engel[["income"]])
residuals = food - fitted
worst = np.argmax(np.abs(residuals))
absolute_share, squared_share = (loss[worst] / loss.sum() for loss in (np.abs(residuals), residuals**2))

fig, (left, right) = plt.subplots(1, 2, figsize=(10.5, 4.5), width_ratios=[1, 1.25])
plot_predictions(food, fitted, ax=left).set_title("Spending on food, in francs")
plot_residuals(food, fitted, ax=right).set_title("Residuals")
right.scatter(fitted[worst], residuals[worst], s=160, facecolors="none", edgecolors=RED, linewidths=2)
note = f"{squared_share:.0%} of the squared error\n{absolute_share:.0%} of the absolute error"
right.annotate(note, (fitted[worst], residuals[worst]), (-14, 0), textcoords="offset points", ha="right", va="center")
show("Residuals of food spending fan out as the prediction grows. One household lies far below the diagonal.")

# %% [markdown] id="engel-reading"
r"""
The richest household spent 726 francs less than predicted. Alone, it is 17% of the squared error and
4% of the absolute error. The residuals also fan out: errors grow with the prediction, so one MAE
overstates them for the poor and understates them for the rich.

Sensitivity to outliers is not a flaw in itself. If one large error is worse than several small ones,
you want RMSE. If every minute costs the same, use MAE. MedAE describes the typical case, and would
not notice if almost half of the predictions were absurd.

## Each metric asks for a different forecast

Suppose you must predict one number $c$ for everyone. Which is best?

For MSE, write $y_i - c$ as $(y_i - \bar y) + (\bar y - c)$ and square it. The cross term averages to 0,
because deviations from the mean add up to 0. What remains is $\operatorname{Var}(y) + (\bar y - c)^2$,
which is smallest at $c = \bar y$.

For MAE, nudge $c$ up a little. Every target below $c$ gets that much further away, and every target
above gets that much nearer. So moving up pays as long as more targets lie above than below. It stops paying at the median.
"""

# %% [markdown] id="mean-and-median" slide="MSE asks for the mean, MAE for the median"
r"""
With one forecast $c$ for everyone:

$$\frac{1}{n} \sum_i (y_i - c)^2 \quad \text{is smallest when } c \text{ is the mean}$$

$$\frac{1}{n} \sum_i |y_i - c| \quad \text{is smallest when } c \text{ is the median}$$
"""

# %% [markdown] id="visits"
r"""
The two differ when the target is skewed, with a long tail on one side. The RAND Health Insurance
Experiment, which you met in lesson 02, also counts visits to a doctor. Of its 20,190 records, 31% have none, and one has 77.
"""

# %% id="best-constant" figure="mean_and_median" slide="On skewed data, the two forecasts differ"
rand = data.statsmodels_table("randhie")
visits = rand["mdvis"].to_numpy()
constants = np.arange(121) / 20

fig, (left, middle, right) = plt.subplots(1, 3, figsize=(10.5, 3.5))
left.bar(np.arange(16), np.bincount(visits)[:16] / len(visits), color=GREY)
left.set(title="A skewed target", xlabel="Visits (up to 15 shown)", ylabel="Share of records")
for ax, metric, name, best, title in (
    (middle, mae, "MAE", np.median(visits), "Lowest at the median"),
    (right, mse, "MSE", np.mean(visits), "Lowest at the mean"),
):
    ax.plot(constants, [metric(visits, c) for c in constants])
    ax.plot(best, metric(visits, best), "o", color=RED, markersize=9)
    ax.annotate(f"{best:.3g}", (best, metric(visits, best)), (0, 12), textcoords="offset points", ha="center")
    ax.set(title=title, xlabel="Predicted visits, for everyone", ylabel=name)
show("Most people make few visits. A constant forecast has its lowest MAE at 1 and its lowest MSE at 2.86.")

# %% [markdown] id="best-constant-reading"
r"""
MAE is lowest at 1 visit, though almost level up to 2, because just over half the records have 0 or 1.
MSE is lowest at 2.86. A clinic that planned for 1 visit per person would cover only 35% of the demand.
**Totals need the mean, so judge them by squared error.**

The same holds for models with features. Linear regression minimises squared error, so it aims at the
mean. Watch it meet a constant on held-out records.
"""

# %% id="two-winners" slide="The metric picks the winner" tags=["output-only"]
rand_train, rand_test, visits_train, visits_test = train_test_split(
    rand.drop(columns="mdvis"), visits, test_size=0.3, random_state=42
)
rivals = {
    "Linear regression": LinearRegression().fit(rand_train, visits_train).predict(rand_test),
    "Always the training median": np.full(len(visits_test), np.median(visits_train)),
}
results = [[metric(visits_test, guess) for metric in (mae, rmse, r2)] for guess in rivals.values()]
pd.DataFrame(results, list(rivals), ["MAE", "RMSE", "R²"]).round(2)

# %% [markdown] id="two-winners-reading"
r"""
By MAE, the model loses to a constant. By RMSE and $R^2$ it wins. Choose the metric first, and then train for it.

### When too low is worse than too high

Often the two directions do not cost the same. Too few appointments is worse than too many. Pick a
number $\alpha$ between 0 and 1. Charge $\alpha$ for each unit that a prediction is too low, and
$1 - \alpha$ for each unit too high.
"""

# %% [markdown] id="pinball-formula" slide="Pinball loss asks for a quantile"
r"""
$$\text{pinball loss} = \frac{1}{n} \sum_i \max\big(\alpha \, e_i, \; (\alpha - 1) \, e_i\big), \qquad e_i = y_i - \hat y_i$$

A unit too low costs $\alpha$, and a unit too high costs $1 - \alpha$.

The best constant forecast is the **$\alpha$ quantile**: the lowest value with at least a share $\alpha$ of
the targets at or below it.
"""

# %% [markdown] id="pinball-reading"
r"""
To see why, nudge $c$ up again, and let $q$ be the share of targets below it. Those cost $1 - \alpha$
more per unit, and the others cost $\alpha$ less. The net change is $q(1 - \alpha) - (1 - q)\alpha = q - \alpha$.
So the loss falls until $q$ reaches $\alpha$.

Our five deliveries were predicted 5 minutes too low and 10 too high in all. With $\alpha = 0.9$, the loss
is $(0.9 \cdot 5 + 0.1 \cdot 10)/5 = 1.1$.
"""


# %% id="pinball-three-ways"
def pinball(y, y_hat, alpha):
    return np.mean(np.maximum(alpha * (y - y_hat), (alpha - 1) * (y - y_hat)))


agree(
    pinball(y_true, y_pred, 0.9),
    tm.mean_pinball_loss(y_true, y_pred, alpha=0.9),
    metrics.mean_pinball_loss(y_true, y_pred, alpha=0.9),
)

# %% id="pinball-picture" slide="Tilt the loss, and the best forecast moves"
fig, (left, right) = plt.subplots(1, 2, figsize=(10, 3.7))
for alpha, style in ((0.5, "-"), (0.9, "--")):
    left.plot([-5, 0, 5], [pinball(e, 0, alpha) for e in (-5, 0, 5)], style, label=f"α = {alpha}")
    losses = [pinball(visits, c, alpha) for c in range(13)]
    right.plot(losses, style, marker="o", markersize=9, markevery=[np.argmin(losses)])
left.set(title="The cost of one error", xlabel="Residual (positive: predicted too low)", ylabel="Pinball loss")
right.set(title="The best constant", xlabel="Predicted visits, for everyone", ylabel="Mean pinball loss")
left.legend()
show("Pinball loss is a V, tilted when alpha is 0.9. The best constant then moves from 1 visit to 7.")

# %% [markdown] id="pinball-picture-reading"
r"""
At $\alpha = 0.5$ the V is even, and the loss is half the MAE. At 0.9, too low costs nine times as much
as too high, and the best forecast moves to 7 visits. That is enough for 91% of the records. A promise
such as "nine orders in ten arrive by this time" should be scored this way.

## Errors as percentages

Two minutes matter more on a 10-minute delivery than on a 50-minute one. The **mean absolute percentage
error** divides each error by its true value.
"""

# %% [markdown] id="mape-formula" slide="MAPE: each error relative to its target"
r"""
$$\mathrm{MAPE} = \frac{1}{n} \sum_i \frac{|y_i - \hat y_i|}{|y_i|}$$

For the deliveries: $(0.2 + 0.05 + 0 + 0.1 + 0.16)/5 = 0.102$. The libraries return this fraction, which means 10.2%.
"""


# %% id="mape-three-ways"
def mape(y, y_hat):
    return np.mean(np.abs(y - y_hat) / np.abs(y))


agree(
    mape(y_true, y_pred),
    tm.mean_absolute_percentage_error(y_true, y_pred),
    metrics.mean_absolute_percentage_error(y_true, y_pred),
)

# %% [markdown] id="traps"
r"""
## Where these metrics mislead

### MAPE near zero

Here are three temperatures, each forecast 1 degree too high. We score them in Celsius and in kelvin.
Then we try MAPE on the visits, where many targets are exactly 0.
"""

# %% id="mape-trap" slide="Trap: MAPE near zero"
celsius = np.array([20, 10, 0.1])
kelvin = celsius + 273.15

print(f"Celsius: {tm.mean_absolute_percentage_error(celsius, celsius + 1):.1%}")
print(f"Kelvin: {tm.mean_absolute_percentage_error(kelvin, kelvin + 1):.1%}")
print(f"Visits: {metrics.mean_absolute_percentage_error(visits, visits + 1):.1e}")

# %% [markdown] id="mape-trap-reading"
r"""
The same forecasts are 338% wrong or 0.4% wrong. One target near 0 swamps the rest. At exactly 0 the
formula has no value, so both libraries divide by a tiny stand-in. scikit-learn returns the huge
result silently. `tutorial_metrics` returns it with a warning.

MAPE also rewards low forecasts, since small targets carry the most weight. Among people with at least
one visit the median is 3, but predicting 1 cuts the MAPE from 85% to 52%. Use it only for amounts that stay well above a true zero.

### "R² lies between 0 and 1" and "R² is the squared correlation"

Both hold for a linear regression with an intercept (a constant term), scored on its own training data. Neither holds for
predictions in general. The squared correlation measures how near the points lie to **some** straight line.
$R^2$ measures how near they lie to **the diagonal**.
"""

# %% id="r2-trap" slide="Trap: R² is not a square" tags=["output-only"]
target = np.array([1, 2, 3])
attempts = [target, target + 1, target * 2, target[::-1]]

r2_table = pd.DataFrame(
    [[np.corrcoef(target, guess)[0, 1] ** 2, tm.r2_score(target, guess)] for guess in attempts],
    pd.Index([str(guess.tolist()) for guess in attempts], name="Predictions for [1, 2, 3]"),
    ["Squared correlation", "R²"],
)
r2_table.round(2)

# %% [markdown] id="r2-trap-reading"
r"""
Squared correlation calls all four perfect, even the one that is backwards. For that one,
$R^2 = 1 - 8/2 = -3$. Errors can grow without limit, so $R^2$ has no lower bound.

### Comparing R² across test sets

$R^2$ depends on the spread of the targets as well as on the errors. Move our five deliveries closer
together, and keep every residual as it was.
"""

# %% id="range-trap"
close = np.array([22, 26, 30, 34, 38])
subsets = {"10 to 50 minutes": (y_true, y_pred), "22 to 38 minutes": (close, close - (y_true - y_pred))}
spread = [[np.std(case[0]), rmse(*case), r2(*case)] for case in subsets.values()]
pd.DataFrame(spread, list(subsets), ["Standard deviation of y", "RMSE", "R²"]).round(3)

# %% [markdown] id="range-trap-reading"
r"""
The customers wait through exactly the same errors, yet $R^2$ falls from 0.915 to 0.469. The baseline
has become harder to beat. Compare $R^2$ only on the same test set, and give an error in real units beside it.
"""

# %% [markdown] id="remember" slide="What to remember"
r"""
## What to remember

1. Plot predictions and residuals first. One number hides bias, curves and outliers.
2. MAE and RMSE are in the target's units. RMSE stresses large errors, and the median error ignores them.
3. R² compares squared error with always predicting the mean. It can be negative.
4. MSE asks for the mean, MAE for the median, and pinball loss for a quantile.
5. MAPE breaks near zero and favours low forecasts.
"""

# %% [markdown] id="practice"
r"""
## Practice

Answer each question before you unfold its answer.
"""

# %% [markdown] id="quiz-two-models" tags=["quiz"] slide="Question for the room"
r"""
**Question 1.** On four deliveries, model U is off by 3, 3, 3 and 3 minutes. Model V is off by 0, 0, 0
and 8. Which is better?

- **A.** U, by both MAE and RMSE.
- **B.** V by MAE, and U by RMSE.
- **C.** U by MAE, and V by RMSE.

<details><summary>Answer</summary>

**B.** U scores 3 on both. V has an MAE of 2 and an RMSE of 4. A overlooks that V's total error is
smaller. C is backwards: it is RMSE that punishes the one large miss.

</details>
"""

# %% [markdown] id="quiz-predict" tags=["quiz"]
r"""
**Question 2.** What does `r2_score([1, 2, 3], [11, 12, 13])` return?

- **A.** 1
- **B.** 0
- **C.** −149

<details><summary>Answer</summary>

**C.** The squared errors add up to 300, and those of the mean to 2. So $R^2 = 1 - 300/2$. A is the
squared correlation, which ignores the shift. B assumes a floor that does not exist.

</details>
"""

# %% [markdown] id="quiz-choose" tags=["quiz"]
r"""
**Question 3.** A bakery loses 3 euros for each loaf it bakes too few, and 1 euro for each loaf left
over. Which metric should judge its forecasts of demand?

- **A.** Pinball loss with $\alpha = 0.75$.
- **B.** Pinball loss with $\alpha = 0.25$.
- **C.** MAE.

<details><summary>Answer</summary>

**A.** It charges 0.75 and 0.25, in the same ratio as the real costs, so it is the mean loss in euros
divided by 4. B makes left-over loaves the dearer mistake. C charges both the same, and asks for a
forecast that runs out on half of the days.

</details>
"""

# %% [markdown] id="quiz-gap" tags=["quiz"]
r"""
**Question 4.** A model of house prices has an MAE of 10,000 euros and an RMSE of 60,000 euros. What
should you do first?

- **A.** Look for a bug, since the two should be about equal.
- **B.** Add a constant, since every prediction must be too low.
- **C.** Look up the few houses with the largest residuals.

<details><summary>Answer</summary>

**C.** A wide gap means that the errors differ greatly in size. A would be right only if RMSE were
the smaller one. B cannot be read from metrics that ignore signs, and one shared offset would make the two nearly equal.

</details>
"""

# %% [markdown] id="task-worst-share-of-squared-error"
r"""
### Exercise 1 (warm-up): how much is one sample?

`y_true` and `y_pred` are one-dimensional NumPy arrays that differ somewhere. Return the share of the
total squared error that comes from the single worst prediction, as a fraction. If several tie for worst,
count one. For the five deliveries the answer is 64/85, about `0.753`.
"""


# %% id="exercise-worst-share-of-squared-error" tags=["exercise"]
def worst_share(y_true, y_pred):
    raise NotImplementedError


check("worst-share-of-squared-error", worst_share)

# %% [markdown] id="solution-worst-share-of-squared-error"
r"""
<details><summary>Hint</summary>

The worst prediction can be too high or too low.

</details>

<details><summary>Solution</summary>

```python
def worst_share(y_true, y_pred):
    squares = (y_true - y_pred) ** 2
    return squares.max() / squares.sum()
```

When this share is large, a comparison of models by RMSE is mostly a comparison on one sample.

</details>
"""

# %% [markdown] id="task-r2-against-training-mean"
r"""
### Exercise 2 (medium): a baseline that cannot peek

The baseline in $R^2$ predicts the mean of the test targets, which no real model could know. Return $R^2$
with a baseline that predicts the mean of `y_train` instead. All three arguments are one-dimensional NumPy
arrays, and `y_true` is not constant. For `y_train=[0, 2]`, `y_true=[1, 3]` and `y_pred=[2, 3]`, the answer is `0.75`.
"""


# %% id="exercise-r2-against-training-mean" tags=["exercise"]
def r2_against_training(y_train, y_true, y_pred):
    raise NotImplementedError


check("r2-against-training-mean", r2_against_training)

# %% [markdown] id="solution-r2-against-training-mean"
r"""
<details><summary>Hint</summary>

Both the model and the baseline are scored on `y_true`. Only the baseline's prediction comes from `y_train`.

</details>

<details><summary>Solution</summary>

```python
def r2_against_training(y_train, y_true, y_pred):
    model_error = np.sum((y_true - y_pred) ** 2)
    baseline_error = np.sum((y_true - y_train.mean()) ** 2)
    return 1 - model_error / baseline_error
```

This is never below the usual $R^2$, because no constant beats the test set's own mean. For the same reason,
predicting the training mean usually gets an ordinary $R^2$ just under 0.

</details>
"""

# %% [markdown] id="task-lowest-mape-of-a-constant"
r"""
### Exercise 3 (hard): the baseline for MAPE

`y_true` is a one-dimensional NumPy array of positive numbers. Return the lowest MAPE, as a fraction, that
can be reached by predicting one constant for every sample. The answer must be exact, so a grid of guesses will
not do. For `y_true=[1, 4, 5]`, the answer is 31/60, about `0.517`.
"""


# %% id="exercise-lowest-mape-of-a-constant" tags=["exercise"]
def lowest_mape(y_true):
    raise NotImplementedError


check("lowest-mape-of-a-constant", lowest_mape)

# %% [markdown] id="solution-lowest-mape-of-a-constant"
r"""
<details><summary>Hint</summary>

Sketch MAPE against the constant. It is a sum of V shapes, so it is made of straight pieces. Where can its lowest point be?

</details>

<details><summary>Solution</summary>

```python
def lowest_mape(y_true):
    return min(np.mean(np.abs(y_true - c) / y_true) for c in y_true)
```

The curve bends only at the targets, so one of them is a best constant. It is a median in which each target has
the weight $1/y_i$. In the example it is 1, while the ordinary median is 4.

</details>
"""

# %% [markdown] id="next"
r"""
**Next:** [10 · Clustering with a reference](10_clustering_external.ipynb)

A clustering makes groups but does not name them, so we need a new way to say whether it is right.
"""

# %% id="prose-check" tags=["prose-check"]
import warnings

from tutorial_metrics.course.notebook import as_quoted

five, gaps = (y_true, y_pred), y_true - y_pred
assert gaps.tolist() == [-2, 1, 0, 4, -8] and (mae(*five), mse(*five), medae(*five)) == (3, 17, 2)
assert np.var(np.abs(gaps)) == 8
assert as_quoted(8 / np.abs(gaps).sum(), "53%") and as_quoted(64 / np.sum(gaps**2), "0.753")
assert as_quoted(rmse(*five), "4.12") and as_quoted(r2(*five), "0.915") and 5 * np.var(y_true) == 1000
assert np.isclose(mse(*pair) - mae(*pair) ** 2, np.var(np.abs(y_test - predictions)))
assert np.allclose([m(60 * y_true, 60 * y_pred) / m(*five) for m in (mae, rmse, mse, r2)], [60, 60, 3600, 1])
assert as_quoted(mse(*pair), "2.5238") and as_quoted(rmse(*pair), "1.5886")
assert as_quoted(mae(*pair), "1.1947") and as_quoted(r2(*pair), "0.9412")
assert 0 < np.mean(y_test - predictions) < 2 * np.sqrt(4 / 30 + 4 / 70)  # within two standard errors of 0
assert len(engel) == 235 and worst == engel["income"].argmax() and as_quoted(residuals[worst], "-726")
assert as_quoted(squared_share, "17%") and as_quoted(absolute_share, "4%")
richer = fitted > np.median(fitted)
assert mae(residuals[~richer], 0) < mae(residuals, 0) < mae(residuals[richer], 0)
assert np.isclose(r2(food, fitted), np.corrcoef(food, fitted)[0, 1] ** 2)
assert len(visits) == 20_190 and visits.max() == 77 and as_quoted(np.mean(visits == 0), "31%")
assert min(constants, key=lambda c: mae(visits, c)) == np.median(visits) == 1 and 0.5 < np.mean(visits <= 1) < 0.51
assert abs(min(constants, key=lambda c: mse(visits, c)) - visits.mean()) < 0.025
assert as_quoted(visits.mean(), "2.86") and as_quoted(1 / visits.mean(), "35%")
assert results[0][0] > results[1][0] and results[0][1] < results[1][1] and results[0][2] > results[1][2]
assert np.isclose(pinball(*five, 0.9), 1.1) and np.isclose(pinball(*five, 0.5), mae(*five) / 2)
assert np.argmin(losses) == np.quantile(visits, 0.9) == 7 and as_quoted(np.mean(visits <= 7), "91%")
assert np.isclose(mape(*five), 0.102)
assert as_quoted(mape(celsius, celsius + 1), "338%") and as_quoted(mape(kelvin, kelvin + 1), "0.4%")
with warnings.catch_warnings(record=True, action="always") as caught:
    huge = [library.mean_absolute_percentage_error(visits, visits + 1) for library in (tm, metrics)]
assert np.isclose(*huge) and [warning.category for warning in caught] == [tm.UndefinedMetricWarning]
some = visits[visits > 0]
assert np.median(some) == 3 and as_quoted(mape(some, 3), "85%") and as_quoted(mape(some, 1), "52%")
assert np.allclose(r2_table.to_numpy().T, [[1, 1, 1, 1], [1, -0.5, -6, -3]])
assert spread[0][1] == spread[1][1] and as_quoted(spread[1][2], "0.469")

assert (mae(np.array([0, 0, 0, 8]), 0), rmse(np.array([0, 0, 0, 8]), 0)) == (2, 4)
assert np.isclose(tm.r2_score([1, 2, 3], [11, 12, 13]), -149)
assert 1 - mse(np.array([1, 3]), np.array([2, 3])) / mse(np.array([1, 3]), 1) == 0.75
assert -0.01 < r2(visits_test, visits_train.mean()) < 0
assert np.isclose(mape(np.array([1, 4, 5]), 1), 31 / 60)
assert min([1, 4, 5], key=lambda c: mape(np.array([1, 4, 5]), c)) == 1
