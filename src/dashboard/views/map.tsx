import * as Plot from '@observablehq/plot';
import { useEffect } from 'preact/hooks';
import { counted } from '../../common/format.js';
import { useCorpus, useQuery, type Named } from '../api.js';
import { Chart } from '../charts/chart.js';
import type { Drawing } from '../charts/draw.js';
import { isInside, labels, MAP_NOTE, mapAxes, type Place, type Point, type Viewport } from '../charts/map.js';
import { fit } from '../charts/text.js';
import { FIELD_COLOURS, INK, PALE } from '../charts/theme.js';
import { Select, Switch } from '../parts/controls.js';
import { Search } from '../parts/search.js';
import { Loaded, Notice } from '../parts/status.js';
import { Table } from '../parts/table.js';
import { choiceParam, integerParam, linkWith, param, setParams } from '../route.js';
import { fixed, HYPERGRAPHS } from '../words.js';
import { useZoom } from './map/zoom.js';

const MAP = `query Map($corpus: String!, $hypergraph: Hypergraph!, $year: Int) {
  corpus(name: $corpus) {
    researchFields(hypergraph: $hypergraph) { index name }
    map(hypergraph: $hypergraph, year: $year) {
      points { x y paperCount fieldIndex node { id name } }
    }
  }
}`;

const nodeQuery = (field: string) => `query Node($corpus: String!, $id: ID!, $year: Int) {
  corpus(name: $corpus) {
    node: ${field}(id: $id) {
      id name paperCount
      mapPoint(year: $year) { x y }
      neighbours(year: $year) { similarity node { id name } }
    }
  }
}`;

interface Dot extends Place, Named {
  paperCount: number;
  fieldIndex: number;
}

interface MapData {
  researchFields: { index: number; name: string }[];
  map: { points: (Omit<Dot, keyof Named> & { node: Named })[] } | null;
}

interface Node extends Named {
  paperCount: number;
  mapPoint: Point | null;
  neighbours: { similarity: number; node: Named }[];
}

function drawMap(dots: Dot[], viewport: Viewport, found: Place[]): Drawing {
  const visible = dots.filter((dot) => isInside(viewport, dot));
  const marked = found.filter((place) => isInside(viewport, place));
  const describe = (dot: Dot) => `${dot.name}\n${counted(dot.paperCount, 'earlier paper')}`;
  return {
    ...mapAxes(viewport),
    r: {
      domain: [0, Math.max(...dots.map((dot) => dot.paperCount))],
      range: [1.5, Math.min(16, viewport.width / 30)],
    },
    color: { type: 'identity' },
    marks: [
      Plot.dot(visible, {
        x: 'x',
        y: 'y',
        r: 'paperCount',
        fill: (dot: Dot) => FIELD_COLOURS[dot.fieldIndex],
        fillOpacity: 0.7,
        stroke: 'white',
        strokeWidth: 0.5,
        href: (dot: Dot) => linkWith({ node: dot.id }),
        ariaLabel: 'name',
        title: describe,
        tip: true,
        className: 'nodes',
      }),

      labels([...marked, ...visible], viewport, 30),
      Plot.dot(marked, { x: 'x', y: 'y', r: 7, stroke: INK, strokeWidth: 2.5, className: 'found' }),
      Plot.frame({ stroke: PALE }),
    ],
  };
}

function Neighbours({ node }: { node: Node | null }) {
  if (!node) return <Notice text="The corpus has no node with the id in this link. Search for it by name." />;
  const rows = node.neighbours.map((near) => [
    <a href={linkWith({ node: near.node.id })}>{near.node.name}</a>,
    fixed(near.similarity, 3),
  ]);
  return (
    <>
      <h2>{node.name}</h2>
      <p class="note">In {counted(node.paperCount, 'paper')} of the corpus.</p>
      {node.mapPoint ? (
        <Table label="Nearest nodes" columns={['Nearest', 'Similarity']} rows={rows} />
      ) : (
        <Notice text="Too few earlier papers hold it for this year's model to know it. Try a later year." />
      )}
    </>
  );
}

export function MapView() {
  const hypergraph = choiceParam('of', HYPERGRAPHS);
  const years = useCorpus().model?.[hypergraph] ?? [];
  const year = integerParam('year') ?? years.at(-1);
  const id = param('node');
  const map = useQuery<MapData>(MAP, { hypergraph, year });
  const isContent = hypergraph === 'CONTENT';
  const search = useQuery<{ node: Node | null }>(
    nodeQuery(isContent ? 'concept' : 'context'),
    id ? { id, year } : null,
  );
  const node = search.data?.node;
  const found = node?.mapPoint ? [{ ...node.mapPoint, name: node.name }] : [];

  const { frame, transform, viewportAt, centre, scaleBy, reset } = useZoom();
  useEffect(() => (found.length > 0 ? centre(found[0]) : undefined), [node]);
  useEffect(reset, [hypergraph]);

  return (
    <>
      <h1>Map</h1>
      <div class="panel controls">
        <Switch label="Map of" name="of" value={hypergraph} choices={HYPERGRAPHS} clears={['node']} />
        <Select
          label="Year"
          value={year}
          options={years}
          onChange={(chosen) => setParams({ year: chosen })}
        />
        <Search
          label="Find"
          field={isContent ? 'searchConcepts' : 'searchContexts'}
          onPick={(picked) => setParams({ node: picked })}
        />
        <button onClick={() => scaleBy(2)}>Zoom in</button>
        <button onClick={() => scaleBy(0.5)}>Zoom out</button>
        <button onClick={reset}>Show all</button>
      </div>
      <div class="with-aside">
        <div class="zoomable" ref={frame}>
          <Chart
            title={`${HYPERGRAPHS[hypergraph]} in the model for ${year ?? 'the newest year'}`}
            query={map}
            rows={(data) =>
              data.map?.points.map(({ node: named, ...point }) => ({ ...named, ...point })) ?? []
            }
            empty="This year has no model, for want of earlier papers with these nodes. Choose a later year, or import more."
            variant={JSON.stringify([transform, found])}
            caption={() =>
              `Up to 1,000 of the most used, sized by earlier papers and coloured by field. ${MAP_NOTE}`
            }
            drawing={(dots, width, { researchFields }) => ({
              ...drawMap(dots, viewportAt(width), found),
              key: researchFields.map(({ index, name }) => [fit(name, 255), FIELD_COLOURS[index]]),
            })}
          />
        </div>
        <section aria-label="Chosen node">
          {id ? (
            <Loaded query={search}>{Neighbours}</Loaded>
          ) : (
            <p class="note">
              Select a point, or find one by name, to see its nearest neighbours. Drag to move, and scroll or
              pinch to zoom.
            </p>
          )}
        </section>
      </div>
    </>
  );
}
