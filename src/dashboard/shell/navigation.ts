// What a browser does for separate pages, and leaves undone for one that loads its own data.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentView, param } from '../route.js';

/** Names the current step of the history, which keeps that name across Back and reloads. */
function currentStep(): string {
  if (!history.state) history.replaceState(`scroll-${Math.random()}`, '');
  return history.state as string;
}

const scrollers = () => [document.documentElement, ...document.querySelectorAll('dialog')];

const keepScroll = (step: string) =>
  sessionStorage.setItem(step, JSON.stringify(scrollers().map(({ scrollTop }) => scrollTop)));

/** The page grows as its data arrives, so the place is sought until all has, or the reader takes over. */
function restoreScroll(tops: number[]): void {
  const seeking = new AbortController();
  for (const type of ['wheel', 'pointerdown', 'keydown', 'hashchange'])
    addEventListener(type, () => seeking.abort(), { signal: seeking.signal });
  const seek = (wasLoading: boolean) => {
    if (seeking.signal.aborted) return;
    scrollers().forEach((scroller, index) => (scroller.scrollTop = tops[index]));
    const isLoading = document.querySelector('[aria-busy=true]') !== null;
    if (isLoading || wasLoading) requestAnimationFrame(() => seek(isLoading));
    else seeking.abort();
  };
  seek(true);
}

/** Renders again when the address changes, and looks after scroll and focus. Gives a name for the page that is shown. */
export function useNavigation(): string {
  const [, setHash] = useState(location.hash);
  const [step, page] = [currentStep(), JSON.stringify([currentView(), param('id')])];
  const shown = useRef({ step, page });

  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    addEventListener('pagehide', () => keepScroll(shown.current.step));
    addEventListener('hashchange', () => setHash(location.hash));
  }, []);

  // The page that is being left is still on the screen.
  if (shown.current.step !== step) keepScroll(shown.current.step);

  useLayoutEffect(() => {
    const isAnotherPage = shown.current.page !== page;
    shown.current = { step, page };
    if (isAnotherPage) document.querySelector('main')?.focus({ preventScroll: true });
    const tops = sessionStorage.getItem(step);
    if (tops) restoreScroll(JSON.parse(tops) as number[]);
    else if (isAnotherPage) scrollTo(0, 0);
  }, [step]);

  return page;
}

/** The first click of a double click may put another link or chip under the pointer, which nobody meant to press. */
export function ignoreSecondClicks(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2 || !(event.target as Element).closest('a, .chip, .canvas')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true });
}
