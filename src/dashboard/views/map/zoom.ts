import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { wholeMap, type Point, type Viewport } from '../../charts/map.js';

const ZOOM_ON_SEARCH = 4;

const wholeAt = (width: number) => wholeMap(width, Math.min(1.15 * width, 720));

function zoomed({ width, height, x, y }: Viewport, transform: ZoomTransform): Viewport {
  const scale = width / (x[1] - x[0]);
  const [left, top] = transform.invert([0, 0]);
  const [right, bottom] = transform.invert([width, height]);
  return {
    width,
    height,
    x: [x[0] + left / scale, x[0] + right / scale],
    y: [y[0] + top / scale, y[0] + bottom / scale],
  };
}

/** A touch keeps to the element that it began on, which the next drawing removes, so its events are passed on. */
function followTouch(this: Element, { target }: TouchEvent): void {
  select(target as Element).on('touchmove touchend touchcancel', (event: TouchEvent) => {
    if (!this.contains(target as Element))
      select(this)
        .on(`${event.type as 'touchmove'}.zoom`)
        ?.call(this, event, undefined);
  });
}

/** Zooms the chart inside `frame` by wheel, drag and touch. */
export function useZoom() {
  const frame = useRef<HTMLDivElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<Element, unknown>()
        .scaleExtent([1, 64])
        .on('zoom', (event: D3ZoomEvent<Element, unknown>) => setTransform(event.transform)),
    [],
  );
  const canvas = () => select(frame.current?.querySelector('.canvas') as Element);
  useEffect(() => void canvas().on('touchstart', followTouch).call(behaviour), []);

  function centre(point: Point) {
    const { width, height, x, y } = wholeAt(frame.current?.clientWidth ?? 0);
    const scale = width / (x[1] - x[0]);
    const target = zoomIdentity.translate(width / 2, height / 2).scale(Math.max(transform.k, ZOOM_ON_SEARCH));
    behaviour.transform(canvas(), target.translate((x[0] - point.x) * scale, (y[0] - point.y) * scale));
  }

  const scaleBy = (factor: number) => behaviour.scaleBy(canvas(), factor);
  const viewportAt = (width: number) => zoomed(wholeAt(width), transform);
  return {
    frame,
    transform,
    viewportAt,
    centre,
    scaleBy,
    reset: () => behaviour.transform(canvas(), zoomIdentity),
  };
}
