import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../common/errors.js';
import { counted } from '../../common/format.js';
import { type JsonObject, parseObject, stringOf } from '../input/json.js';
import { distinct } from '../values.js';

/** What OpenAlex's gateway allows. Its documentation promises more requests a second than it grants. */
const LIMITS = {
  withoutKey: { perSecond: 10, callsPerDay: 1000 },
  withKey: { perSecond: 30, callsPerDay: 10_000 },
};
/** Requests that leave evenly arrive in bunches, so the pace stays under the limit. */
const SHARE_OF_LIMIT = 0.85;
const SLOWEST_MS_BETWEEN_REQUESTS = 1100;
const MOST_ATTEMPTS = 7;
const FIRST_BACKOFF_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 120;
const TIMEOUT_MS = 60_000;
const RESUME = 'What has been fetched is kept: run the same command again to go on.';
const FREE_KEY = 'a free key from https://openalex.org/settings/api in OPENALEX_API_KEY';

interface Setback {
  problem: string;
  waitSeconds?: number;
  isTooFast?: boolean;
}

/** The request would be answered if it had a key. */
export class KeyNeeded extends UserError {}

/** Requests to the OpenAlex API, paced and retried. */
export class OpenAlexClient {
  readonly base: string;
  private readonly key: string | undefined;
  /** The list calls in a day's budget. Requests for single works are free. */
  callsPerDay: number;
  private msBetweenRequests: number;
  private nextRequestAt = 0;

  constructor(env: NodeJS.ProcessEnv) {
    this.base = (env.OPENALEX_API_URL || 'https://api.openalex.org').replace(/\/+$/, '');
    this.key = env.OPENALEX_API_KEY?.trim();
    if (!URL.canParse(this.base)) throw new UserError('OPENALEX_API_URL is not a URL. Mend or unset it.');
    // `fetch` would quote a malformed header, and so the key, in its error.
    if (this.key && /[^!-~]/.test(this.key))
      throw new UserError('OPENALEX_API_KEY is not a key. Copy it again.');
    const { perSecond, callsPerDay } = this.key ? LIMITS.withKey : LIMITS.withoutKey;
    this.callsPerDay = callsPerDay;
    this.msBetweenRequests = 1000 / (SHARE_OF_LIMIT * perSecond);
  }

  get hasKey(): boolean {
    return Boolean(this.key);
  }

  /** The answer at `path`, or null if there is none. */
  async get(path: string): Promise<JsonObject | null> {
    for (let attempt = 1; ; attempt++) {
      await this.waitForTurn();
      const outcome = await this.attempt(path);
      if ('body' in outcome) return outcome.body;
      const seconds = outcome.waitSeconds ?? FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1);
      if (attempt === MOST_ATTEMPTS || seconds > LONGEST_WAIT_SECONDS) {
        throw new UserError(`OpenAlex (${this.base}) ${outcome.problem}. ${RESUME}`, 'UNAVAILABLE');
      }
      // Others may share the key or the address, and some filters have lower limits.
      const isHeldBack = this.nextRequestAt > Date.now() + this.msBetweenRequests;
      if (outcome.isTooFast && !isHeldBack)
        this.msBetweenRequests = Math.min(1.3 * this.msBetweenRequests, SLOWEST_MS_BETWEEN_REQUESTS);
      // The other requests in flight hold back too.
      this.nextRequestAt = Math.max(this.nextRequestAt, Date.now() + 1000 * seconds);
    }
  }

  private async waitForTurn(): Promise<void> {
    while (Date.now() < this.nextRequestAt) await sleep(this.nextRequestAt - Date.now());
    this.nextRequestAt = Date.now() + this.msBetweenRequests;
  }

  private async attempt(path: string): Promise<{ body: JsonObject | null } | Setback> {
    let response: Response;
    let body: JsonObject | undefined;
    try {
      const headers = this.key ? { authorization: `Bearer ${this.key}` } : undefined;
      response = await fetch(this.base + path, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      body = parseObject(await response.text());
    } catch (error) {
      return { problem: `cannot be reached (${messageOf((error as Error).cause ?? error)})` };
    }
    const { status, headers, ok } = response;
    if (ok) this.callsPerDay = numberIn(headers, 'x-ratelimit-limit') || this.callsPerDay;
    if (ok) return body ? { body } : { problem: 'gave an answer that is not JSON' };
    if (status === 404) return { body: null };
    const given = distinct([stringOf(body?.error), stringOf(body?.message)]).join(': ');
    const reason = this.key ? given.replaceAll(this.key, '…') : given;
    const waitSeconds = numberIn(headers, 'retry-after');
    const problem = `keeps answering with status ${status}${reason && ` (${reason})`}`;
    if (status >= 500) return { problem, waitSeconds };
    // A 429 may mean too fast, a spent budget or a paid plan. The first two both say that no calls remain.
    const needsPlan = /\b(?:plan|premium|upgrade)\b/i.test(reason) && !/budget|per second/i.test(reason);
    if (status !== 429 || needsPlan) throw this.refusal(status, reason || `status ${status}`);
    const isSpent = numberIn(headers, 'x-ratelimit-remaining') === 0 && !/per second/i.test(reason);
    const seconds = waitSeconds ?? (isSpent ? numberIn(headers, 'x-ratelimit-reset') : undefined);
    if (seconds !== undefined && seconds > LONGEST_WAIT_SECONDS) throw this.spentBudget(seconds, reason);
    return { problem, waitSeconds: seconds, isTooFast: true };
  }

  private refusal(status: number, reason: string): UserError {
    const refused = `OpenAlex refused the request: ${reason}`;
    if (status === 401 && !this.key) return new KeyNeeded(`${refused}\nPut ${FREE_KEY}.`);
    const fix = status === 401 ? 'Check OPENALEX_API_KEY.' : 'Check the filter and OPENALEX_API_KEY.';
    return new UserError(`${refused}\n${fix}`);
  }

  private spentBudget(seconds: number, reason: string): UserError {
    const minutes = Math.ceil(seconds / 60);
    const renewal = minutes < 120 ? counted(minutes, 'minute') : counted(Math.ceil(minutes / 60), 'hour');
    const advice = this.key ? '' : ` For ten times as much, put ${FREE_KEY}.`;
    return new UserError(
      `Today's OpenAlex budget is spent, and is renewed in ${renewal}.${advice} ${RESUME}${reason && `\nOpenAlex says: ${reason}`}`,
      'LIMIT_EXCEEDED',
    );
  }
}

function numberIn(headers: Headers, name: string): number | undefined {
  const value = Number.parseFloat(headers.get(name) ?? '');
  return Number.isNaN(value) ? undefined : value;
}
