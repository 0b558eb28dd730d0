import { createHash, timingSafeEqual } from 'node:crypto';
import { BlockList, isIPv6 } from 'node:net';
import cors from 'cors';
import type { RequestHandler } from 'express';
import { UserError } from '../../common/errors.js';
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
  site: RequestHandler[];
  data: RequestHandler[];
  metrics: RequestHandler[];
}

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
function hostGuard(names: string[]): RequestHandler {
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

function originGuard(origins: string[], proxies: string[]): RequestHandler {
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

/** Without a token, it lets nobody in. */
function tokenGuard(token: string | undefined): RequestHandler {
  const wanted = token ? digestOf(token) : undefined;
  return ({ headers: { authorization = '' } }, response, next) => {
    const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
    if (wanted && given && timingSafeEqual(digestOf(given), wanted)) return next();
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
      'Other machines could reach this server, so it needs a token. Set SURPRISAL_TOKEN to a long random ' +
        'secret (`openssl rand -hex 32`), or pass --public if anyone may read the data.',
    );
  }
  const hostnames = [inUrl(host), ...proxies.map((proxy) => proxy.hostname)];
  const proxySites = proxies.map((proxy) => proxy.host);
  return {
    isExposed,
    site: [...(checksHost ? [hostGuard(hostnames)] : []), originGuard(origins, proxySites)],
    data: token && !isPublic ? [tokenGuard(token)] : [],
    metrics: token || isExposed ? [tokenGuard(token)] : [],
  };
}
