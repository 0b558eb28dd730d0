// A shape with an `ariaLabel` is a target: it shows that text when it is pointed at or has the focus.
// Plot's own tips are not used, since they take clicks, ignore the keyboard, and stay in a saved chart.

/** Dots are small, so one this many pixels from the pointer is taken as meant. */
const REACH = 14;
const GAP = 14;
const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const targetsIn = (parent: Element) => [...parent.querySelectorAll<SVGElement>('.target')];

/** Moves each label to where ARIA allows it. A chart is one stop for the tab key. */
export function markTargets(svg: Element): void {
  for (const element of svg.querySelectorAll('[aria-label]')) {
    const label = element.getAttribute('aria-label') ?? '';
    element.removeAttribute('aria-label');
    if (element.matches('g')) continue;
    const target = element.closest('a') ?? element;
    if (target === element) target.setAttribute('role', 'img');
    target.setAttribute('aria-label', label);
    target.classList.add('target');
  }
  targetsIn(svg).forEach((target, index) => (target.tabIndex = index === 0 ? 0 : -1));
}

/** Shows a new drawing, and leaves the focus on the target that had it. */
export function replaceDrawing(canvas: Element, drawing: Element): void {
  const label = canvas.contains(document.activeElement) && document.activeElement?.getAttribute('aria-label');
  canvas.replaceChildren(drawing);
  if (!label) return;
  const targets = targetsIn(drawing);
  (targets.find((target) => target.getAttribute('aria-label') === label) ?? targets[0])?.focus({
    preventScroll: true,
  });
}

/** What is drawn on top at the pointer, or else the nearest dot. The tooltip and the click both go by it. */
function targetAt(canvas: Element, { clientX, clientY }: MouseEvent): Element | undefined {
  const hit = document.elementFromPoint(clientX, clientY)?.closest('.target');
  if (hit) return hit;
  const { left, top } = canvas.getBoundingClientRect();
  let [nearest, least]: [Element | undefined, number] = [undefined, REACH];
  for (const dot of canvas.querySelectorAll<SVGCircleElement>('circle.target, .target > circle')) {
    const distance = Math.hypot(left + dot.cx.baseVal.value - clientX, top + dot.cy.baseVal.value - clientY);
    if (distance <= least) [nearest, least] = [dot, distance];
  }
  return nearest?.closest('.target') ?? undefined;
}

function placeTooltip(tooltip: HTMLElement, x: number, y: number): void {
  const { offsetWidth, offsetHeight } = tooltip;
  const left = Math.min(x + GAP, document.documentElement.clientWidth - offsetWidth - 4);
  const top = y + GAP + offsetHeight < innerHeight ? y + GAP : y - GAP - offsetHeight;
  tooltip.style.translate = `${Math.max(0, left)}px ${top}px`;
}

/** Gives the targets of every drawing in `canvas` their tooltip, clicks and keys, until `signal` ends that. */
export function serveTargets(canvas: HTMLElement, tooltip: HTMLElement, signal: AbortSignal): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal });

  function show(target?: Element, x = 0, y = 0) {
    tooltip.hidden = !target;
    tooltip.textContent = target?.getAttribute('aria-label') ?? '';
    canvas.classList.toggle('pointing', target?.matches('a') ?? false);
    if (target) placeTooltip(tooltip, x, y);
  }

  function showFocused() {
    const target = canvas.querySelector(':focus-visible');
    const box = target?.getBoundingClientRect();
    show(target ?? undefined, box?.right, box && (box.top + box.bottom) / 2);
  }

  const showPointed = (event: MouseEvent) => show(targetAt(canvas, event), event.clientX, event.clientY);

  on('pointermove', showPointed);
  on('pointerleave', () => show());
  on('focusin', showFocused);
  on('focusout', () => show());
  addEventListener('scroll', () => tooltip.hidden || showFocused(), { signal });

  on('click', (event) => {
    if ((event.target as Element).closest('a')) return show();
    const link = targetAt(canvas, event)?.getAttribute('href');
    if (!link) return showPointed(event);
    show();
    location.assign(link);
  });

  on('keydown', (event) => {
    if (event.key === 'Escape') show();
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const targets = targetsIn(canvas);
    targets.at((targets.indexOf(event.target as SVGElement) + step) % targets.length)?.focus();
  });
}
