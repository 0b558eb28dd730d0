import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useCorpus, type Query, type Request } from '../api.js';
import { Loaded, Notice } from '../parts/status.js';
import { linkTo } from '../route.js';
import { draw, type Drawing } from './draw.js';
import { saveCsv, saveSvg } from './save.js';

interface ChartProps<Data, Row> {
  title: string;
  query: Query<Data>;
  /** The flat rows that are drawn, and saved as CSV. */
  rows: (data: Data) => Row[];
  drawing: (rows: Row[], width: number, data: Data) => Drawing;
  caption: (data: Data) => ComponentChildren;
  /** What to do if there are no rows. */
  empty: string;
  /** Whatever else than the data and the width calls for a new drawing. */
  variant?: unknown;
}

function QueryText({ query, variables }: Request) {
  const json = JSON.stringify(variables, null, 2);
  return (
    <div class="query-text">
      <pre>{`${query}\n\n${json}`}</pre>
      <a href={linkTo('query', { query, variables: json })}>Open in the editor</a>
    </div>
  );
}

/** The frame of every figure: its title, drawing and caption, its query, and its data as CSV and itself as SVG. */
export function Chart<Data, Row extends object>(props: ChartProps<Data, Row>) {
  const { title, query, drawing, caption, empty, variant } = props;
  const { data, isLoading } = query;
  const rows = data ? props.rows(data) : [];
  const corpus = useCorpus();
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [showsQuery, setShowsQuery] = useState(false);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  // While the next data loads the last drawing stays, since new axes over old data would mislead.
  useLayoutEffect(() => {
    if (isLoading || width === 0) return;
    if (data && rows.length > 0)
      canvas.current?.replaceChildren(draw(drawing(rows, width, data), width, title));
    else canvas.current?.replaceChildren();
  }, [data, isLoading, width, variant]);

  const origin = `${corpus.name}${corpus.isSynthetic ? ' (synthetic)' : ''}`;
  const file = `${origin} ${title}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const source = `Corpus ${origin}${corpus.model ? `, model ${corpus.model.id}` : ''}`;
  const cannotSave = isLoading || rows.length === 0;
  const saveDrawing = () => saveSvg(file, canvas.current?.firstChild as SVGSVGElement, title, source);

  return (
    <figure aria-label={title} aria-busy={isLoading || width === 0}>
      <h2>{title}</h2>
      <div class="canvas" ref={canvas} />
      <Loaded query={query}>
        {(loaded) => (
          <>
            {rows.length === 0 && <Notice text={empty} />}
            <p class="note">{caption(loaded)}</p>
          </>
        )}
      </Loaded>
      <div class="tools">
        <button class="link" aria-expanded={showsQuery} onClick={() => setShowsQuery(!showsQuery)}>
          Query
        </button>
        <button class="link" disabled={cannotSave} onClick={() => void saveCsv(file, rows)}>
          CSV
        </button>
        <button class="link" disabled={cannotSave} onClick={saveDrawing}>
          SVG
        </button>
      </div>
      {showsQuery && <QueryText {...query.request} />}
    </figure>
  );
}
