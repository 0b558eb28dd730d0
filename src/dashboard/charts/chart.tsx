import { createContext, type ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useCorpus, type Query } from '../api.js';
import { Loaded, Notice } from '../parts/status.js';
import { draw, type Drawing } from './draw.js';
import { saveCsv, saveSvg, type Provenance } from './save.js';
import { replaceDrawing, serveTargets } from './targets.js';
import { Tools } from './tools.js';

/** In words, what the charts inside it are of: the filters, or the paper or author. Saved charts repeat it. */
export const Subject = createContext('All papers');

interface ChartProps<Data, Row> {
  title: string;
  /** A sentence to read before the drawing. */
  lead?: string;
  query: Query<Data>;
  /** The flat rows that are drawn, and saved as CSV. */
  rows: (data: Data) => Row[];
  drawing: (rows: Row[], width: number, data: Data) => Drawing;
  caption: (data: Data) => ComponentChildren;
  /** What to say if there are no rows. */
  empty: string;
  /** Whatever else than the data and the width calls for a new drawing. */
  variant?: unknown;
}

/** The frame of every figure: its title, drawing and caption, its query, and its data as CSV and itself as SVG. */
export function Chart<Data, Row extends object>(props: ChartProps<Data, Row>) {
  const { title, lead, query, drawing, caption, empty, variant } = props;
  const { data, isLoading } = query;
  const rows = data ? props.rows(data) : [];
  const { name, isSynthetic, model } = useCorpus();
  const selection = useContext(Subject);
  const canvas = useRef<HTMLDivElement>(null);
  const tooltip = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLParagraphElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    if (!canvas.current || !tooltip.current) return;
    const removed = new AbortController();
    serveTargets(canvas.current, tooltip.current, removed.signal);
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(canvas.current);
    return () => {
      removed.abort();
      observer.disconnect();
    };
  }, []);

  // While the next data loads the last drawing stays, since new axes over old data would mislead.
  useLayoutEffect(() => {
    if (isLoading || width === 0 || !canvas.current) return;
    if (data && rows.length > 0)
      replaceDrawing(canvas.current, draw(drawing(rows, width, data), width, title));
    else canvas.current.replaceChildren();
  }, [data, isLoading, width, variant]);

  const provenance = (): Provenance => ({
    title,
    selection,
    caption: [lead, note.current?.textContent].join(' ').trim(),
    corpus: `${name}${isSynthetic ? ' (synthetic)' : ''}`,
    model: model?.id ?? '',
  });
  const savers = {
    'Save CSV': () => saveCsv(rows, provenance()),
    'Save SVG': () => saveSvg(canvas.current?.firstChild as SVGSVGElement, provenance()),
  };

  return (
    <figure aria-label={title} aria-busy={isLoading || width === 0}>
      <h2>{title}</h2>
      {lead && <p class="lead">{lead}</p>}
      <div class="canvas" ref={canvas} />
      <div class="tooltip" ref={tooltip} hidden aria-hidden />
      <Loaded query={query}>
        {(loaded) => (
          <>
            {rows.length === 0 && <Notice text={empty} />}
            <p class="note" ref={note}>
              {caption(loaded)}
            </p>
          </>
        )}
      </Loaded>
      <Tools request={query.request} canSave={!isLoading && rows.length > 0} savers={savers} />
    </figure>
  );
}
