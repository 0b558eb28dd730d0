import * as Plot from '@observablehq/plot';
import { markTargets } from './targets.js';
import { fit, FONT, widthOf } from './text.js';
import { INK } from './theme.js';

export interface Drawing extends Plot.PlotOptions {
  /** Texts and their colours. Legends are drawn inside the SVG, so that a saved chart keeps them. */
  key?: [text: string, colour: string][];
  /** The legend of a continuous colour scale. */
  ramp?: Plot.LegendOptions;
}

const LINE_HEIGHT = 17;
const RAMP_HEIGHT = 48;
const STYLE = { ...FONT, color: INK };
const RAMP = {
  width: 260,
  height: 46,
  tickSize: 4,
  marginLeft: 8,
  marginRight: 16,
  style: STYLE,
};

/** Lays the entries out in lines from the top left. */
function placeKey(key: NonNullable<Drawing['key']>, width: number) {
  let [left, top] = [0, 0];
  return key.map(([whole, colour]) => {
    const text = fit(whole, width - 30);
    const length = 30 + widthOf(text);
    if (left > 0 && left + length > width) [left, top] = [0, top + LINE_HEIGHT];
    left += length;
    return { text, colour, left: left - length, top };
  });
}

export function draw({ key = [], ramp, ...options }: Drawing, width: number, label: string): Element {
  const entries = placeKey(key, width);
  const legendHeight = (entries.at(-1)?.top ?? -LINE_HEIGHT) + LINE_HEIGHT + (ramp ? RAMP_HEIGHT : 0);
  const { marginLeft = 44, height = 280 } = options;
  const marginTop = legendHeight + (options.marginTop ?? 28);
  const corner = (left: number, top: number) =>
    ({ frameAnchor: 'top-left', dx: left - marginLeft, dy: top - marginTop }) as const;
  const svg = Plot.plot({
    marginBottom: 38,
    marginRight: 14,
    ...options,
    width,
    height: height + legendHeight,
    marginLeft,
    marginTop,
    style: STYLE,
    x: { labelAnchor: 'center', labelArrow: 'none', labelOffset: 35, ...options.x },
    y: { ...options.y, label: null },
    marks: [
      options.marks,
      options.y?.label ? Plot.text([options.y.label], corner(0, legendHeight + 4)) : null,
      entries.map(({ text, colour, left, top }) => [
        Plot.dot([0], { ...corner(left + 5, top + 7), r: 4, fill: colour }),
        Plot.text([text], { ...corner(left + 14, top + 2) }),
      ]),
    ],
  });
  const legend = ramp && svg.legend('color', { ...RAMP, ...ramp });
  if (legend) {
    legend.setAttribute('text-anchor', 'start');
    svg.append(legend);
  }
  markTargets(svg);
  svg.setAttribute('role', svg.querySelector('.target') ? 'group' : 'img');
  svg.setAttribute('aria-label', label);
  return svg;
}
