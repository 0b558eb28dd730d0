"""Reads a table of papers on standard input, and prints statsmodels' regression of hits on it."""

import json
import sys

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

papers = pd.DataFrame(json.load(sys.stdin))
while True:
    rates = [papers.groupby(factor).hit.transform("mean") for factor in ["year", "type"]]
    contrasting = np.logical_and.reduce([(rate > 0) & (rate < 1) for rate in rates])
    if contrasting.all():
        break
    papers = papers[contrasting]

names = sys.argv[1:]
terms = [f"I({name} / 100)" if name in ["CONTENT", "CONTEXT"] else f"np.log1p({name})" for name in names]
fit = smf.logit(f"hit ~ {' + '.join(terms)} + C(year) + C(type)", papers).fit(
    cov_type="cluster", cov_kwds={"groups": papers.venue}, use_t=True, disp=False)
print(json.dumps([{"coefficient": fit.params[term], "standardError": fit.bse[term]} for term in terms]))
