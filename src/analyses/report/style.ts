export const STYLE = `
body { max-width: 46rem; margin: 2.5rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7em; line-height: 1.2; }
h2 { margin: 1.7em 0 0.4em; font-size: 1.1em; break-after: avoid; }
p { margin: 0.5em 0; }
a { color: inherit; text-decoration-color: #9aa4af; }
small, .note { color: #555e68; font-size: 0.87em; }
small { display: block; }
.verdict { margin: 1.2em 0; padding: 0.2em 0 0.2em 0.9em; border-left: 4px solid #1f5fa8; font-size: 1.15em; }
.warning { padding: 0.4em 0.8em; border: 1px solid #9a6700; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0.3em 1.1em 0.3em 0; border-bottom: 1px solid #dde1e6; text-align: left; }
th { font-weight: 600; }
th small { font-weight: 400; }
thead th { font-size: 0.87em; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
ol { padding-left: 1.7em; }
ol li { margin-bottom: 0.6em; }
p, li, table, figure { break-inside: avoid; }
figure { margin: 0; }
td:last-child { white-space: nowrap; }
.ids { columns: 18rem; font-size: 0.87em; }
svg { display: block; }
circle { fill: #1f5fa8; }
circle.few { fill: #fff; stroke: #555e68; }
.grid { stroke: #dde1e6; }
.field { stroke: #555e68; stroke-dasharray: 3 2; }
.interval { stroke: #1f5fa8; stroke-width: 2; }
text { fill: #555e68; font-size: 12px; text-anchor: middle; }
text.side { text-anchor: end; }
@media (max-width: 34rem) { tr > :nth-child(4) { display: none; } th, td { padding-right: 0.5em; font-size: 0.87em; } thead .number, td:last-child { white-space: normal; } }
@page { margin: 16mm; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 10pt; } }
`;
