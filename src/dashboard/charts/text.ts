export const FONT = { fontFamily: 'Helvetica, Arial, sans-serif', fontSize: '11.5px' };

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
ruler.font = `${FONT.fontSize} ${FONT.fontFamily}`;

export const widthOf = (text: string): number => ruler.measureText(text).width;

/** Cuts a chart's text to about this many pixels. The middle goes, since many names begin alike. */
export function fit(text: string, pixels: number): string {
  const share = pixels / widthOf(text);
  if (share >= 1) return text;
  const room = Math.max(2, Math.floor(share * text.length) - 2);
  const end = text.slice(-Math.ceil(room / 2)).replace(/^\S*\s/, '');
  const start = text.slice(0, room - end.length).replace(/\s\S{0,3}$/, '');
  return `${start}… ${end}`;
}

/** Breaks a text into lines of at most this many pixels, inside a word only if it is longer than a line. */
export function wrap(text: string, pixels: number): string[] {
  const words = text.split(/(?<=\s)/).flatMap((word) => (widthOf(word) > pixels ? [...word] : word));
  const lines = [''];
  for (const word of words) {
    if (widthOf(lines[lines.length - 1] + word) > pixels) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines.filter(Boolean);
}
