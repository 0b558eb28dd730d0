"""Prints the figures that regression.test.ts expects, by statsmodels, for the same synthetic papers."""

import json

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

i = np.arange(900)
papers = pd.DataFrame({
    "year": 2000 + i % 3,
    "type": np.where(i % 5 == 0, "Review", "Article"),
    "venue": np.where(i % 41 == 0, 1000 + i, (i * i) % 29),
    "authors": 1 + i % 4,
    "concepts": i % 7,
    "size": 2 + i % 11,
    "citations": (i * 37) % 53 + (i * 53) % 101 // 8 + 2 * (i % 4) + (i * i) % 29 // 2,
    "CONTENT": (i * 53) % 101,
    "CONTEXT": (i * i) % 211,
})
years = papers.groupby("year")
for measure in ["CONTENT", "CONTEXT"]:
    papers[measure] = (years[measure].rank() - 0.5) / 300
papers["hit"] = (papers.citations > years.citations.transform("quantile", 0.9)).astype(int)

formula = "hit ~ CONTENT + CONTEXT + np.log1p(authors) + np.log1p(concepts) + np.log1p(size) + C(year) + C(type)"
fit = smf.logit(formula, papers).fit(cov_type="cluster", cov_kwds={"groups": papers.venue}, use_t=True, disp=False)
table = pd.DataFrame({"coefficient": fit.params, "standardError": fit.bse, "pValue": fit.pvalues,
                      "oddsRatioLow": np.exp(fit.conf_int()[0]), "oddsRatioHigh": np.exp(fit.conf_int()[1])})
print(json.dumps(table.loc[["CONTENT", "CONTEXT", "np.log1p(authors)"]].round(7).to_dict("records")))
