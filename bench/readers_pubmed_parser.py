"""Reads one PubMed XML file with pubmed_parser, for bench/readers.ts."""

import json
import resource
import sys
import time

import pubmed_parser

start = time.perf_counter()
records = sum(1 for _ in pubmed_parser.parse_medline_xml(sys.argv[1]))
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
megabytes = peak / (1024 * 1024 if sys.platform == "darwin" else 1024)
print(json.dumps({"records": records, "seconds": seconds, "peakMegabytes": megabytes}))
