import { useLayoutEffect, useRef } from 'preact/hooks';
import { useCorpus, useQuery } from '../api.js';
import { Chart, Subject } from '../charts/chart.js';
import { MAP_NOTE } from '../charts/map.js';
import { Select, Switch } from '../parts/controls.js';
import { Heading } from '../parts/heading.js';
import { Search } from '../parts/search.js';
import { Loaded } from '../parts/status.js';
import { choiceParam, integerParam, param, setParams } from '../route.js';
import { HYPERGRAPHS } from '../words.js';
import { Chosen, chosenQuery, type ChosenNode } from './map/chosen.js';
import { dotsOf, drawMap, MAP, placesOf, type MapData } from './map/draw-map.js';
import { Emerging, EMERGING, type EmergingData } from './map/emerging.js';
import { useZoom } from './map/zoom.js';

export function MapView() {
  const hypergraph = choiceParam('of', HYPERGRAPHS);
  const kind = hypergraph === 'CONTENT' ? 'concept' : 'context';
  const years = useCorpus().model?.[hypergraph] ?? [];
  const year = integerParam('year') ?? years.at(-1);
  const id = param('node');
  const map = useQuery<MapData>(MAP, { hypergraph, year });
  const chosen = useQuery<{ node: ChosenNode | null }>(chosenQuery(kind), id ? { id, year } : null);
  const showsEmerging = kind === 'concept' && !id;
  // The newest map is of a year that has no papers yet.
  const risingIn = year === years.at(-1) ? null : year;
  const emerging = useQuery<EmergingData>(EMERGING, showsEmerging ? { year, risingIn } : null);

  const node = chosen.data?.node;
  const marks = {
    found: placesOf(node ? [node] : []),
    related: placesOf([
      ...(node?.neighbours.map((near) => near.node) ?? []),
      ...(emerging.data?.emergingConcepts.map(({ concept }) => concept) ?? []),
    ]),
  };
  const { frame, transform, viewportAt, centre, scaleBy, reset } = useZoom(map.data?.map?.points ?? []);
  const aside = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const isPlaced = marks.found.length > 0 && Boolean(map.data?.map);
    if (isPlaced) centre(marks.found[0]);
    else reset();
    // What was asked for must not lie below the screen. The map is drawn by the next frame.
    const answer = isPlaced ? frame : aside;
    if (chosen.data) requestAnimationFrame(() => answer.current?.scrollIntoView({ block: 'nearest' }));
  }, [chosen.data, map.data]);

  const rings = node ? ' Rings mark the nearest.' : showsEmerging ? ' Rings mark what is emerging.' : '';
  return (
    <Subject.Provider value={node ? `Around ${node.name}` : 'The whole corpus'}>
      <Heading text="Map" detail={node?.name} />
      <div class="panel controls">
        <Switch label="Map of" name="of" value={hypergraph} choices={HYPERGRAPHS} clears={['node']} />
        <Select label="Year" value={year} options={years} onChange={(value) => setParams({ year: value })} />
        <Search label="Find" kind={kind} onPick={(picked) => setParams({ node: picked })} />
        <div class="buttons">
          <button onClick={() => scaleBy(2)}>Zoom in</button>
          <button onClick={() => scaleBy(0.5)}>Zoom out</button>
          <button onClick={reset}>Show all</button>
        </div>
      </div>
      <div class="with-aside">
        <div class="zoomable" ref={frame}>
          <Chart
            title={`${HYPERGRAPHS[hypergraph]} as they stood before ${year ?? 'the newest year'}`}
            query={{ ...map, isLoading: map.isLoading || chosen.isLoading || emerging.isLoading }}
            rows={dotsOf}
            empty="This year has no map, for want of earlier papers. Choose a later year, or import more."
            variant={JSON.stringify([transform, marks])}
            caption={() =>
              `Up to 1,000 of the most used, sized by papers and coloured by field.${rings} ${MAP_NOTE}`
            }
            drawing={(dots, width, data) => drawMap(dots, data, viewportAt(width), marks)}
          />
        </div>
        <section aria-label="Beside the map" ref={aside}>
          {id && <Loaded query={chosen}>{(data) => <Chosen {...data} year={year} />}</Loaded>}
          {showsEmerging && <Loaded query={emerging}>{Emerging}</Loaded>}
          {!id && (
            <p class="note">Select a point to see its nearest. Drag to move, and scroll or pinch to zoom.</p>
          )}
        </section>
      </div>
    </Subject.Provider>
  );
}
