/** Text that is HTML already. Any other text is escaped on its way into a page. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === false ? '' : String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...contents.map(render)));
