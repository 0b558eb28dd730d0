"""Fits one of hypergraphx's models: model_peer.py MODEL DIMENSIONS CPU_LIMIT < EDGES.json > FIT.json"""

import json
import signal
import sys
import time

from hypergraphx import Hypergraph
from hypergraphx.communities.hy_mmsbm.model import HyMMSBM
from hypergraphx.communities.hypergraph_mt.model import HypergraphMT


class OutOfTime(BaseException):
    pass


def stop(*_):
    raise OutOfTime


def fit(name, hypergraph, dimensions):
    if name == "Hy-MMSBM":
        model = HyMMSBM(K=dimensions, assortative=True, seed=1)
        model.fit(hypergraph)
        return model.u
    cut_short = {} if name == "Hypergraph-MT" else {"n_realizations": 1, "max_iter": 20}
    return HypergraphMT(verbose=False, **cut_short).fit(hypergraph, K=dimensions, seed=1)[0]


hypergraph = Hypergraph([tuple(edge) for edge in json.load(sys.stdin)])
signal.signal(signal.SIGPROF, stop)
signal.setitimer(signal.ITIMER_PROF, float(sys.argv[3]))
start, cpu_start = time.perf_counter(), time.process_time()
try:
    u = fit(sys.argv[1], hypergraph, int(sys.argv[2]))
except OutOfTime:
    u = None
signal.setitimer(signal.ITIMER_PROF, 0)
result = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - cpu_start}
nodes = [int(node) for node in hypergraph.get_mapping().classes_]
json.dump({**result, "nodes": nodes, "u": None if u is None else u.tolist()}, sys.stdout)
