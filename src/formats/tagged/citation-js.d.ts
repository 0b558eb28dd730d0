declare module '@citation-js/core' {
  export interface BibtexEntry {
    type: string;
    /** By name in lower case, with LaTeX left as it is. */
    properties: Record<string, string | number | undefined>;
  }
  export const plugins: { input: { data(text: string, type: '@biblatex/text'): BibtexEntry[] } };
}

declare module '@citation-js/plugin-bibtex';
