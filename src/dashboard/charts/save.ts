import { create } from 'd3-selection';
import { csvLine, type CsvValue } from '../../common/csv-line.js';
import { saveFile } from '../parts/save-file.js';
import { FONT, wrap } from './text.js';
import { GREY, INK } from './theme.js';

/** What a saved chart must say of itself, since it leaves the page behind. */
export interface Provenance {
  title: string;
  /** The filters, or the paper or author. */
  selection: string;
  caption: string;
  corpus: string;
  model: string;
}

const LINE_HEIGHT = 15;
const MARGIN = 16;
const NARROWEST = 420;

const asCell = (value: unknown) =>
  value && typeof value === 'object' ? JSON.stringify(value) : (value as CsvValue);

/** Each row names its origin, so that the file stays one plain table. */
export function saveCsv(rows: object[], { title, corpus, model, selection, caption }: Provenance) {
  const records: Record<string, unknown>[] = rows.map((row) => ({
    ...row,
    corpus,
    model,
    selection,
    caption,
  }));
  const columns = [...new Set(records.flatMap(Object.keys))];
  const lines = records.map((record) => columns.map((name) => asCell(record[name])));
  saveFile(`${corpus} ${title}`, 'csv', [columns, ...lines].map(csvLine).join(''));
}

/** Programs other than browsers know little CSS, so the copy keeps to plain attributes. */
function plainCopy(chart: SVGSVGElement): SVGSVGElement {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  for (const unseen of copy.querySelectorAll('style, .bins')) unseen.remove();
  for (const link of copy.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  for (const svg of [copy, ...copy.querySelectorAll('svg')]) {
    svg.removeAttribute('style');
    svg.setAttribute('overflow', 'visible');
    svg.setAttribute('font-family', FONT.fontFamily);
    svg.setAttribute('font-size', FONT.fontSize);
  }
  return copy;
}

export function saveSvg(
  chart: SVGSVGElement,
  { title, selection, caption, corpus, model }: Provenance,
): void {
  const width = Math.max(NARROWEST, chart.width.baseVal.value);
  const page = create('svg')
    .attr('color', INK)
    .attr('font-family', FONT.fontFamily)
    .attr('font-size', FONT.fontSize);
  page.append('rect').attr('width', '100%').attr('height', '100%').attr('fill', 'white');
  let bottom = MARGIN;

  function write(text: string, colour: string, weight = 'normal') {
    // Another program may set the text in a wider font.
    for (const line of wrap(text, (weight === 'bold' ? 0.75 : 0.85) * width)) {
      bottom += LINE_HEIGHT;
      page
        .append('text')
        .attr('x', MARGIN)
        .attr('y', bottom)
        .attr('fill', colour)
        .attr('font-weight', weight)
        .text(line);
    }
  }

  write(title, INK, 'bold');
  write(selection, INK);
  page
    .append(() => plainCopy(chart))
    .attr('x', MARGIN)
    .attr('y', bottom + MARGIN);
  bottom += MARGIN + chart.height.baseVal.value;
  for (const text of [caption, `Corpus ${corpus}${model && `, model ${model}`}`, location.href])
    write(text, GREY);
  page.attr('width', width + 2 * MARGIN).attr('height', bottom + MARGIN);
  saveFile(`${corpus} ${title}`, 'svg', new XMLSerializer().serializeToString(page.node() as Node));
}
