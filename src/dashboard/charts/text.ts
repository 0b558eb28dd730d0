export const FONT = '11.5px Helvetica, Arial, sans-serif';

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
ruler.font = FONT;

export const widthOf = (text: string): number => ruler.measureText(text).width;

/** Cuts a chart's text to about this many pixels. */
export function fit(text: string, pixels: number): string {
  const share = pixels / widthOf(text);
  return share >= 1 ? text : `${text.slice(0, share * text.length - 2).trimEnd()}…`;
}
