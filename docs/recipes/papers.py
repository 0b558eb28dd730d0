"""Loads a corpus's papers and their scores into a pandas data frame."""

import os

import pandas as pd
from gql import Client, GraphQLRequest
from gql.transport.requests import RequestsHTTPTransport

URL = os.environ.get("SURPRISAL_URL", "http://127.0.0.1:4000/graphql")
CORPUS = os.environ.get("SURPRISAL_CORPUS", "demo")
TOKEN = os.environ.get("SURPRISAL_TOKEN")

PAPERS = """
query ($corpus: String!, $after: String) {
  corpus(name: $corpus) {
    papers(first: 1000, after: $after) {
      nodes { id year isHit novelty { context { percentile adjustedPercentile size } } }
      pageInfo { hasNextPage endCursor }
    }
  }
}"""

transport = RequestsHTTPTransport(URL, headers={"Authorization": f"Bearer {TOKEN}"} if TOKEN else None)
nodes, after = [], None
with Client(transport=transport, fetch_schema_from_transport=True) as session:
    while True:
        request = GraphQLRequest(PAPERS, variable_values={"corpus": CORPUS, "after": after})
        corpus = session.execute(request)["corpus"]
        if corpus is None:
            raise SystemExit(f"There is no corpus named {CORPUS}.")
        nodes += corpus["papers"]["nodes"]
        if not corpus["papers"]["pageInfo"]["hasNextPage"]:
            break
        after = corpus["papers"]["pageInfo"]["endCursor"]

papers = pd.json_normalize(nodes).rename(columns=lambda name: name.removeprefix("novelty.context."))

# A missing score or hit flag is unknown, not 0.
judged = papers.dropna(subset=["isHit", "percentile"])
print(f"{len(judged)} of {len(papers)} papers have a context percentile and a hit flag.")
print(judged.groupby("isHit")[["percentile", "adjustedPercentile", "size"]].mean().round(1))
