"""Scores one year of ./Data/docs/papers with novelpy, pair counting included, and writes ./result.json."""

import glob
import json
import math
import resource
import sys
import time

import novelpy

# Fail, rather than take the machine down, if its dense tables outgrow this.
resource.setrlimit(resource.RLIMIT_DATA, (4 * 2**30, 4 * 2**30))

measure, year = sys.argv[1], int(sys.argv[2])
years = sorted(int(path[-9:-5]) for path in glob.glob("Data/docs/papers/*.json"))
common = dict(
    collection_name="papers",
    id_variable="id",
    year_variable="year",
    variable="references",
    sub_variable="item",
    focal_year=year,
)
indicators = {
    "uzzi": lambda: novelpy.indicators.Uzzi2013(**common),
    "lee": lambda: novelpy.indicators.Lee2015(**common),
    "wang": lambda: novelpy.indicators.Wang2017(**common, time_window_cooc=3, n_reutilisation=1),
    "foster": lambda: novelpy.indicators.Foster2015(**common),
}

started = time.process_time()
novelpy.utils.cooc_utils.create_cooc(
    collection_name="papers",
    year_var="year",
    var="references",
    sub_var="item",
    # Only the years whose pairs the measure reads.
    time_window=[other for other in years if other != year] or years,
    weighted_network=measure != "wang",
    self_loop=measure != "wang",
).main()
indicators[measure]().get_indicator()
seconds = time.process_time() - started

[path] = glob.glob(f"Result/{measure}/*/{year}.json")
with open(path) as results:
    scores = [
        (paper["id"], value["score"]["novelty"])
        for paper in json.load(results)
        for key, value in paper.items()
        if key.startswith("references_")
    ]
with open("result.json", "w") as output:
    json.dump({"seconds": seconds, "scores": [pair for pair in scores if math.isfinite(pair[1])]}, output)
