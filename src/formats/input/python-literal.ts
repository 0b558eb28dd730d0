const TOKEN = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|\b(?:None|nan|True|False)\b/g;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi;
const CONSTANTS: Record<string, string> = { None: 'null', nan: 'null', True: 'true', False: 'false' };

/** The text of a quoted string in JSON, Python or R. */
export const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, long?: string, short?: string, plain: string = '') => {
    const code = long ?? short;
    return code ? String.fromCharCode(parseInt(code, 16)) : plain.replace(/[nrt]/, ' ');
  });

/** A list or dictionary as JSON or as pandas writes it into a cell, or undefined if the text is neither. */
export function parsePythonLiteral(text: string): unknown {
  if (!/^[[{]/.test(text)) return undefined;
  const json = text.replace(TOKEN, (token, double?: string, single?: string) => {
    const quoted = double ?? single;
    return quoted === undefined ? CONSTANTS[token] : JSON.stringify(unescaped(quoted));
  });
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
