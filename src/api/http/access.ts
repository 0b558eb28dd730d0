import { createHash, timingSafeEqual } from 'node:crypto';
import { BlockList, isIPv6 } from 'node:net';
import cors from 'cors';
import { UserError } from '../../common/errors.js';
import type { Handler, Request } from './handler.js';
import { refuse } from './respond.js';

export interface AccessOptions {
  host: string;
  /** Required of clients whenever it is set, except that public data needs it only for metrics. */
  token?: string;
  isPublic?: boolean;
  /** Other sites whose pages may call the API, such as `https://example.org`. */
  allowedOrigins?: string[];
  /** Names under which a reverse proxy passes requests on. */
  allowedHosts?: string[];
}

export interface Access {
  /** Whether other machines can reach the server, directly or through a proxy. */
  isExposed: boolean;
  /** For every route. */
  site: Handler[];
  data: Handler[];
  metrics: Handler[];
  mayRead(request: Request): boolean;
}

/** A shorter or plainer token could be guessed. */
const LEAST_IN_A_TOKEN = { characters: 16, differentCharacters: 6 };
const TOKEN_ADVICE = 'Set SURPRISAL_TOKEN to a long random secret (`openssl rand -hex 32`)';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

const isLoopback = (host: string): boolean =>
  host === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');

export const inUrl = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

function siteOf(text: string, prefix: string, example: string): URL {
  const url = URL.canParse(prefix + text) ? new URL(prefix + text) : undefined;
  if (url && url.href === `${url.origin}/` && !text.includes('*')) return url;
  throw new UserError(`"${text}" cannot be allowed. Name each one in full, like ${example}.`);
}

/** Stops a page from reaching a local server through a name of its own that resolves to this machine. */
function hostGuard(names: string[]): Handler {
  const known = new Set(['localhost', '127.0.0.1', '[::1]', ...names]);
  return ({ headers: { host = '' } }, response, next) => {
    if (known.has(host.toLowerCase().replace(/:\d+$/, ''))) return next();
    refuse(
      response,
      403,
      'FORBIDDEN',
      'This Host is not served. Name it with `surprisal serve --allow-host`.',
    );
  };
}

function originGuard(origins: string[], proxies: string[]): Handler {
  const share = cors({ origin: origins, methods: ['GET', 'POST'], maxAge: 600 });
  return (request, response, next) => {
    const { origin, host } = request.headers;
    if (origin === undefined) return next();
    if (origins.includes(origin)) return share(request, response, next);
    const site = origin.replace(/^https?:\/\//, '');
    if (site === host || proxies.includes(site)) return next();
    refuse(
      response,
      403,
      'FORBIDDEN',
      'This origin is not allowed. Name it with `surprisal serve --allow-origin`.',
    );
  };
}

/** Digests have one length, so the comparison tells nothing of the token's. */
const digestOf = (text: string) => createHash('sha256').update(text).digest();

/** Where there is no token, nobody has it. */
function hasToken({ headers: { authorization = '' } }: Request, token: string | undefined): boolean {
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  return Boolean(token && given && timingSafeEqual(digestOf(given), digestOf(token)));
}

function refuseWeakToken(token: string): void {
  const { characters, differentCharacters } = LEAST_IN_A_TOKEN;
  if (token.length >= characters && new Set(token).size >= differentCharacters) return;
  throw new UserError(
    `Other machines could reach this server and guess its token, which needs at least ${characters} characters, ` +
      `${differentCharacters} of them different. ${TOKEN_ADVICE}.`,
  );
}

function tokenGuard(token: string | undefined): Handler {
  return (request, response, next) => {
    if (hasToken(request, token)) return next();
    response.setHeader('WWW-Authenticate', 'Bearer');
    const message = 'Send the header "Authorization: Bearer TOKEN", with the server\'s SURPRISAL_TOKEN.';
    refuse(response, 401, 'UNAUTHENTICATED', message);
  };
}

/** Who may ask for what. Throws if the options would expose data that nobody declared public. */
export function accessOf(options: AccessOptions): Access {
  const { host, token, isPublic, allowedOrigins = [], allowedHosts = [] } = options;
  const origins = allowedOrigins.map((origin) => siteOf(origin, '', 'https://example.org').origin);
  const proxies = allowedHosts.map((name) => siteOf(name, 'http://', 'api.example.org'));
  const checksHost = isLoopback(host) || proxies.length > 0;
  const isExposed = !isLoopback(host) || proxies.length > 0;
  if (isExposed && !token && !isPublic) {
    throw new UserError(
      `Other machines could reach this server, so it needs a token. ${TOKEN_ADVICE}, ` +
        'or pass --public if anyone may read the data.',
    );
  }
  if (isExposed && token) refuseWeakToken(token);
  const isOpen = !token || isPublic === true;
  const hostnames = [inUrl(host), ...proxies.map((proxy) => proxy.hostname)];
  const proxySites = proxies.map((proxy) => proxy.host);
  return {
    isExposed,
    site: [...(checksHost ? [hostGuard(hostnames)] : []), originGuard(origins, proxySites)],
    data: isOpen ? [] : [tokenGuard(token)],
    metrics: token || isExposed ? [tokenGuard(token)] : [],
    mayRead: (request) => isOpen || hasToken(request, token),
  };
}
