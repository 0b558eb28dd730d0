"""Prints expected.json: the figures of the synthetic corpus in scored-corpus.ts, by SciPy, statsmodels and pandas."""

import json

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

i = np.arange(600)
papers = pd.DataFrame({
    "year": 2000 + i % 3,
    "type": np.where(i % 5 == 0, "Review", "Article"),
    "venue": np.where(i % 41 == 0, np.nan, i % 7),
    "citations": np.where(i % 13 == 0, np.nan, (i * 37) % 23 + (i * 53) % 101 // 8 + 5 * (i % 5 == 0)),
    "CONTENT": np.where(i % 17 == 0, np.nan, (i * 53) % 101 // 2),
    "CONTEXT": (i * i) % 211,
    "TEAM": (i * 29) % 83,
    "size": 2 + i % 4,
    "prize": i % 10 == 0,
    "tag": i % 4 == 0,
})


def ranked(cohort, hit=0.9):
    groups = papers.groupby(cohort)
    table = papers.copy()
    for column in ["citations", "CONTENT", "CONTEXT", "TEAM"]:
        table[column] = 100 * (groups[column].rank() - 0.5) / groups[column].transform("count")
    is_hit = papers.citations > groups.citations.transform("quantile", hit)
    return table.assign(hit=is_hit.astype(float).where(papers.citations.notna()))


def summary(rows):
    low, high = stats.t.interval(0.95, len(rows) - 1, rows.CONTENT.mean(), stats.sem(rows.CONTENT))
    hit_low, hit_high = proportion_confint(rows.hit.sum(), rows.hit.count(), method="wilson")
    return dict(paperCount=len(rows), meanPercentile=rows.CONTENT.mean(), standardError=stats.sem(rows.CONTENT),
                meanPercentileLow=low, meanPercentileHigh=high, meanSize=rows["size"].mean(),
                hitRate=rows.hit.mean(), hitRateLow=hit_low, hitRateHigh=hit_high)


def deciles(rows, axis):
    return [summary(rows[rows[axis] // 10 == decile]) for decile in [0, 4, 9]]


def centres(rows, bins):
    axes = dict(x="CONTENT", y="CONTEXT", z="TEAM")
    return rows.assign(**{axis: (rows[m] * bins // 100 + 0.5) / bins for axis, m in axes.items()})


def fit(rows, terms):
    design = np.column_stack([np.ones(len(rows))] + [rows.eval(term.replace("^", "**")) for term in terms])
    return dict(zip(["1"] + terms, sm.OLS(rows.hit, design).fit().params))


table = ranked("year")
scored = table.dropna(subset="CONTENT")
judged = scored.dropna(subset="hit")
placed = judged.dropna(subset="venue")
venue_only = smf.ols("hit ~ C(venue)", placed).fit()
full = smf.ols("hit ~ C(venue) + CONTENT + CONTEXT", placed).fit()
f, p_value, _ = full.compare_f_test(venue_only)

points = centres(judged, 10).groupby(["year", "x"]).hit.agg(["mean", "count"]).reset_index()


def cubic(x, rate, count):
    return np.polyval(np.polyfit(x, rate, 3, w=np.sqrt(count)), [0.55, 0.75])


band = stats.bootstrap((points.x, points["mean"], points["count"]), cubic, paired=True, vectorized=False,
                       method="percentile", n_resamples=20000, rng=1).confidence_interval

top = judged.CONTENT[judged.citations >= 90]
kde = stats.gaussian_kde(top)
widths = {axis: judged[axis].std() * len(judged) ** (-1 / 6) for axis in ["CONTENT", "citations"]}


def mirrored(axis, at):
    return sum(stats.norm.pdf(image, judged[axis], widths[axis]) for image in [at, -at, 200 - at])


typed = ranked(["year", "type"])
cohorts = typed.groupby(["year", "type"])
prized = typed[typed.prize]

print(json.dumps({
    "citationDeciles": deciles(judged, "citations"),
    "noveltyDeciles": deciles(scored, "CONTENT"),
    "decilesOfOneYearByType": deciles(ranked(["year", "type"], 0.75).query("year == 2001").dropna(subset="CONTENT"), "CONTENT"),
    "baseRate": judged.hit.mean(),
    "cubic": fit(centres(judged, 10), ["x", "x^2", "x^3"]),
    "band": {"low": list(band.low), "high": list(band.high)},
    "surface": fit(centres(judged, 5), ["x", "y", "x^2", "x*y", "y^2", "x^3", "x^2*y", "x*y^2", "y^3"]),
    "products": fit(centres(judged, 4), ["x", "y", "z", "x*y", "x*z", "y*z", "x*y*z"]),
    "prize": summary(scored[scored.prize]) | dict(standardDeviation=scored[scored.prize].CONTENT.std(),
                                                  meanCitationPercentile=scored[scored.prize].citations.mean()),
    "labelled": summary(scored[scored.prize | scored.tag]),
    "fTest": dict(f=f, pValue=p_value, residualDegrees=full.df_resid, venueRSquared=venue_only.rsquared,
                  fullRSquared=full.rsquared),
    "slopes": dict(100 * full.params[["CONTENT", "CONTEXT"]]),
    "topDecileDensity": [float(kde([at, -at, 200 - at]).sum()) for at in [0, 50, 100]],
    "jointDensity": [(mirrored("CONTENT", x) * mirrored("citations", y)).mean() for x in [0, 100] for y in [0, 100]],
    "histogram": np.histogram(papers.CONTENT.dropna(), 5)[0].tolist(),
    "portfolioNovelty": dict(observed=prized.CONTENT.mean(), low=summary(prized.dropna(subset="CONTENT"))["meanPercentileLow"],
                             expectedSize=typed["size"].where(typed.CONTENT.notna()).groupby([typed.year, typed.type])
                             .transform("mean")[typed.prize & typed.CONTENT.notna()].mean()),
    "portfolioHits": dict(observed=prized.hit.mean(), high=summary(prized)["hitRateHigh"],
                          expected=cohorts.hit.transform("mean")[typed.prize & typed.hit.notna()].mean()),
}, indent=2))
