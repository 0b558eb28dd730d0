import { downToTenths, counted, formatCount } from '../../common/format.js';
import { FEWEST_FOR_A_VERDICT, type Benchmark } from '../aggregates/portfolio.js';
import { exclusionsText } from '../aggregates/exclusions-text.js';
import { intervalBar, yearChart } from './charts.js';
import { markup, Markup } from './markup.js';
import type { Report } from './report.js';
import { hitsParagraph, methodsParagraph, rankText, reasonSentence, verdictSentence } from './sentences.js';
import { STYLE } from './style.js';
import type { SurprisingPaper } from './surprising-papers.js';

const MEASURES = {
  CONTENT: ['Content', 'the concepts that a paper joins'],
  CONTEXT: ['Context', 'the sources that it cites'],
  CAREER: ['Career', 'each author’s range of venues'],
  TEAM: ['Team', 'their range between them'],
  EXPEDITION: ['Expedition', 'how far they came to its venue'],
};

const READINGS = {
  ABOVE: 'Higher',
  BELOW: 'Lower',
  NO_CLEAR_DIFFERENCE: 'No clear difference',
  TOO_FEW_PAPERS: 'Too few papers',
};

function benchmarkRow([name, meaning]: string[], benchmark: Benchmark): Markup {
  const { observed, low, high, verdict, sample } = benchmark;
  const figures =
    verdict === 'TOO_FEW_PAPERS'
      ? '–'
      : markup`${rankText(observed)}<small>${rankText(low)} to ${rankText(high)}</small>`;
  return markup`<tr><th scope="row">${name}<small>${meaning}</small></th><td class="number">${formatCount(sample.paperCount)}</td>
    <td class="number">${figures}</td><td>${intervalBar(benchmark)}</td><td>${READINGS[verdict]}</td></tr>`;
}

const noveltySection = ({ overall, measures }: Report) => markup`<h2>Surprise against comparable papers</h2>
  <div class="scroll"><table><thead><tr><th>Measure</th><th class="number">Papers</th><th class="number">Mean percentile</th>
  <th>From 0 to 100</th><th>Reading</th></tr></thead><tbody>
  ${benchmarkRow(['Overall', 'content and context together'], overall)}
  ${measures.map((benchmark) => benchmarkRow(MEASURES[benchmark.measure], benchmark))}</tbody></table></div>
  <p class="note">Bars are 95% intervals, and the dashed line is the mean of comparable papers. By chance alone, one row in
  twenty reads higher or lower.</p>`;

function yearSection({ years }: Report): Markup | false {
  const ranked = years.filter(({ sample }) => sample.paperCount > 0);
  if (ranked.length === 0) return false;
  return markup`<h2>By year</h2><figure>${yearChart(ranked)}<figcaption class="note">The overall mean percentile, with its 95%
    interval. A hollow point stands on under ${FEWEST_FOR_A_VERDICT} papers, and says little.</figcaption></figure>`;
}

const paperRankText = (percentile: number) => rankText(downToTenths(percentile));

function paperItem(paper: SurprisingPaper): Markup {
  const { id, title, doi, year, venue, measure, percentile, low, high } = paper;
  const address = `https://doi.org/${encodeURIComponent(doi).replaceAll('%2F', '/')}`;
  const interval =
    low === null || high === null ? '' : ` (90% interval ${paperRankText(low)} to ${paperRankText(high)})`;
  return markup`<li>${doi ? markup`<a href="${address}" rel="noreferrer">${title || id}</a>` : title || id}
    <small>${venue && `${venue}, `}${year}. ${MEASURES[measure][0]} percentile ${paperRankText(percentile)}${interval}.
    ${reasonSentence(paper)}</small></li>`;
}

function surprisingSection({ surprising, strayCount }: Report): Markup {
  const list = markup`<ol>${surprising.map(paperItem)}</ol><p class="note">In order of the lower end of the interval, among
    all papers of the same year and size. Each is shown with its two concepts, or cited sources, that lay furthest apart in
    earlier work.</p>`;
  return markup`<h2>The most surely surprising papers</h2>
    ${surprising.length > 0 ? list : markup`<p>No paper is surely above the middle of its year.</p>`}
    ${strayCount > 0 && markup`<p class="note">Not considered here: ${counted(strayCount, 'paper')} with almost no tie to the rest of the corpus, since such a paper can look surprising only for being out of place. They count in every other figure.</p>`}`;
}

function unmatchedSection({ overall, paperCount, unmatchedIds, ambiguousIds, similarNames }: Report): Markup {
  const listed = (ids: string[], fault: string) =>
    ids.length > 0 && markup`<p>${fault}:</p><ul class="ids">${ids.map((id) => markup`<li>${id}</li>`)}</ul>`;
  return markup`<h2>What did not match</h2>
    <p>Of ${counted(paperCount, 'paper')} found in the corpus, the verdict stands on ${formatCount(overall.sample.paperCount)}.
    ${exclusionsText(overall.sample)} Work that the corpus lacks, or credits to another name, plays no part.</p>
    ${listed(similarNames, 'Similar names in the corpus, which were not included')}
    ${listed(unmatchedIds, `${counted(unmatchedIds.length, 'id')} that the corpus lacks`)}${listed(ambiguousIds, `${counted(ambiguousIds.length, 'id')} that several papers share, which are left out`)}`;
}

function subtitle({ corpus, paperCount, years }: Report): string {
  const span = [...new Set([years.at(0)?.year, years.at(-1)?.year])].join(' to ');
  return `How surprising is this work? ${counted(paperCount, 'paper')}${span && ` of ${span}`} in the corpus “${corpus.name}”.`;
}

/** One page that needs no other file, and may load none. */
export const reportHtml = (report: Report): string =>
  markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${report.title}</title><style>${new Markup(STYLE)}</style></head><body>
<h1>${report.title}</h1><p class="note">${subtitle(report)}</p>
${report.corpus.isSynthetic && markup`<p class="warning">This corpus is synthetic, and says nothing about real science.</p>`}
<p class="verdict">${verdictSentence(report)}</p>
${noveltySection(report)}
${yearSection(report)}
<h2>Hits</h2><p>${hitsParagraph(report)}</p>
${surprisingSection(report)}
${unmatchedSection(report)}
<h2>Methods</h2><p class="note">${methodsParagraph(report)}</p>
</body></html>
`.text;
