import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Browsers limit how often a page may change its address. */
const MS_BETWEEN_SAVES = 400;

/** Text that is saved as it is typed: at once after a pause, and otherwise now and then. It follows `saved` too, as on Back. */
export function useTyping(saved: string, save: (text: string) => void) {
  const [text, setText] = useState(saved);
  const last = useRef({ text: saved, time: 0 });

  function flush() {
    if (text === last.current.text) return;
    last.current = { text, time: Date.now() };
    save(text);
  }

  useLayoutEffect(() => {
    if (saved === last.current.text) return;
    last.current.text = saved;
    setText(saved);
  }, [saved]);

  useLayoutEffect(() => {
    const timer = setTimeout(flush, Math.max(0, last.current.time + MS_BETWEEN_SAVES - Date.now()));
    return () => clearTimeout(timer);
  }, [text]);

  return { text, setText, flush, isSaved: text === saved };
}
