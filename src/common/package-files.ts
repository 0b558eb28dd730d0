import { fileURLToPath } from 'node:url';

/** A file shipped with the package, found from `src` and from `dist` alike. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
