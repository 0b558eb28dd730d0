import { create } from 'd3-selection';
import { fit } from './text.js';
import { GREY } from './theme.js';

function save(name: string, type: string, content: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function saveCsv(name: string, rows: object[]): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const options = { columns, header: true, escape_formulas: true, cast: { boolean: String } };
  save(`${name}.csv`, 'text/csv', stringify(rows, options));
}

/** The saved chart stands alone: it has its title, its source and the address with its filters, a white ground, and no links. */
export function saveSvg(name: string, chart: SVGSVGElement, title: string, source: string): void {
  const [width, height] = [chart.width.baseVal.value, chart.height.baseVal.value + 66];
  const page = create('svg').attr('width', width).attr('height', height).attr('style', chart.style.cssText);
  page.append('rect').attr('width', width).attr('height', height).attr('fill', 'white');
  page
    .append('text')
    .attr('y', 16)
    .attr('font-weight', 'bold')
    .text(fit(title, width / 1.1));
  [source, fit(location.hash, width)].forEach((line, index) =>
    page
      .append('text')
      .attr('y', height - 20 + 14 * index)
      .attr('font-size', 10)
      .attr('fill', GREY)
      .text(line),
  );
  const copy = page.append(() => chart.cloneNode(true) as SVGSVGElement).attr('y', 28);
  copy.selectAll<Element, unknown>('a').each(function unwrap() {
    this.replaceWith(...this.childNodes);
  });
  save(`${name}.svg`, 'image/svg+xml', new XMLSerializer().serializeToString(page.node() as Node));
}
