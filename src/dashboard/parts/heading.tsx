import { useLayoutEffect } from 'preact/hooks';
import { useCorpus } from '../api.js';

/** The heading of a page, which names its tab too. `detail` tells tabs of one view apart. */
export function Heading({ text, detail }: { text: string; detail?: string }) {
  const title = [detail, text, useCorpus().name, 'Surprisal'].filter(Boolean).join(' · ');
  useLayoutEffect(() => void (document.title = title), [title]);
  return <h1>{text}</h1>;
}
