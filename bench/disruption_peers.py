"""The peers of disruption.ts. Reads a citation graph as JSON, and prints each peer's CPU times and scores."""
import json
import sys
from time import process_time

import cdindex
import pandas as pd
from pyscisci.methods.disruption import disruption_index

graph = json.load(sys.stdin)
years, offsets, items, window = (graph[key] for key in ("years", "offsets", "items", "window"))
edges = [(paper, work) for paper in range(len(years)) for work in items[offsets[paper] : offsets[paper + 1]]]


def with_cdindex():
    start = process_time()
    network = cdindex.Graph()
    for paper, year in enumerate(years):
        network.add_vertex(paper, year)
    # Works outside the corpus have negative numbers. They cite nothing, so their years play no part.
    for work in {work for work in items if work < 0}:
        network.add_vertex(work, 0)
    for citing, cited in edges:
        network.add_edge(citing, cited)
    built = process_time()
    values = [network.cdindex(paper, window) for paper in graph["scored"]]
    return {"building": built - start, "scoring": process_time() - built, "values": values}


def with_pyscisci():
    start = process_time()
    table = pd.DataFrame(edges, columns=["CitingPublicationId", "CitedPublicationId"])
    built = process_time()
    disruption_index(table, focus_pub_ids=graph["scored"])
    return {"building": built - start, "scoring": process_time() - built, "values": []}


json.dump({"cdindex": with_cdindex(), "pyscisci": with_pyscisci()}, sys.stdout)
