import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { wholeMap, type Point, type Viewport } from '../../charts/map.js';

const ZOOM_ON_SEARCH = 4;

/** Room for a title, a key and a caption, so that the whole map is on the screen at once. */
const SURROUNDINGS = 190;

const wholeAt = (points: Point[], width: number) =>
  wholeMap(
    points,
    width,
    Math.min(1.1 * width, Math.max(300, document.documentElement.clientHeight - SURROUNDINGS)),
  );

function zoomed({ width, height, x, y }: Viewport, transform: ZoomTransform): Viewport {
  const [xScale, yScale] = [width / (x[1] - x[0]), height / (y[1] - y[0])];
  const [left, top] = transform.invert([0, 0]);
  const [right, bottom] = transform.invert([width, height]);
  return {
    width,
    height,
    x: [x[0] + left / xScale, x[0] + right / xScale],
    y: [y[0] + top / yScale, y[0] + bottom / yScale],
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

/** Zooms the chart of `points` inside `frame` by wheel, drag and touch. */
export function useZoom(points: Point[]) {
  const frame = useRef<HTMLDivElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<Element, unknown>()
        .scaleExtent([1, 64])
        .clickDistance(4)
        .on('zoom', (event: D3ZoomEvent<Element, unknown>) => setTransform(event.transform)),
    [],
  );
  const canvas = () => select(frame.current?.querySelector('.canvas') as Element);
  useLayoutEffect(() => void canvas().on('touchstart', followTouch).call(behaviour), []);

  function centre(point: Point) {
    const { width, height, x, y } = wholeAt(points, frame.current?.clientWidth ?? 0);
    const target = zoomIdentity.translate(width / 2, height / 2).scale(Math.max(transform.k, ZOOM_ON_SEARCH));
    behaviour.transform(
      canvas(),
      target.translate(
        (width * (x[0] - point.x)) / (x[1] - x[0]),
        (height * (y[0] - point.y)) / (y[1] - y[0]),
      ),
    );
  }

  const scaleBy = (factor: number) => behaviour.scaleBy(canvas(), factor);
  const viewportAt = (width: number) => zoomed(wholeAt(points, width), transform);
  return {
    frame,
    transform,
    viewportAt,
    centre,
    scaleBy,
    reset: () => behaviour.transform(canvas(), zoomIdentity),
  };
}
