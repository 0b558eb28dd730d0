import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../common/errors.js';
import { type JsonObject, parseObject, stringOf } from '../input/json.js';

/** OpenAlex allows 100 requests a second. */
const MS_BETWEEN_REQUESTS = 20;
const MOST_ATTEMPTS = 7;
const FIRST_BACKOFF_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 120;
const TIMEOUT_MS = 60_000;
const RESUME = 'What has been fetched is kept: run the same command again to go on.';

interface Setback {
  problem: string;
  waitSeconds?: number;
}

/** Requests to the OpenAlex API, paced and retried. */
export class OpenAlexClient {
  readonly base: string;
  private readonly key: string | undefined;
  private nextRequestAt = 0;

  constructor(env: NodeJS.ProcessEnv) {
    this.base = (env.OPENALEX_API_URL || 'https://api.openalex.org').replace(/\/+$/, '');
    this.key = env.OPENALEX_API_KEY?.trim();
    if (!URL.canParse(this.base)) throw new UserError('OPENALEX_API_URL is not a URL. Mend or unset it.');
    // `fetch` would quote a malformed header, and so the key, in its error.
    if (this.key && /[^!-~]/.test(this.key))
      throw new UserError('OPENALEX_API_KEY is not a key. Copy it again.');
  }

  /** The answer at `path`, or null if there is none. Redirects, which lead on from merged ids, are followed. */
  async get(path: string): Promise<JsonObject | null> {
    for (let attempt = 1; ; attempt++) {
      await this.waitForTurn();
      const outcome = await this.attempt(path);
      if ('body' in outcome) return outcome.body;
      const seconds = outcome.waitSeconds ?? FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1);
      if (attempt === MOST_ATTEMPTS || seconds > LONGEST_WAIT_SECONDS) {
        throw new UserError(`OpenAlex (${this.base}) ${outcome.problem}. ${RESUME}`, 'UNAVAILABLE');
      }
      // The other requests in flight hold back too.
      this.nextRequestAt = Math.max(this.nextRequestAt, Date.now() + 1000 * seconds);
    }
  }

  private async waitForTurn(): Promise<void> {
    while (Date.now() < this.nextRequestAt) await sleep(this.nextRequestAt - Date.now());
    this.nextRequestAt = Date.now() + MS_BETWEEN_REQUESTS;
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
    if (ok) return body ? { body } : { problem: 'gave an answer that is not JSON' };
    if (status === 404) return { body: null };
    if (status === 429 && numberIn(headers, 'x-ratelimit-remaining') === 0) throw this.spentBudget(headers);
    if (status === 429 || status >= 500) {
      return {
        problem: `keeps answering with status ${status}`,
        waitSeconds: numberIn(headers, 'retry-after'),
      };
    }
    const reason = stringOf(body?.message ?? body?.error) ?? `status ${status}`;
    const fix = status === 401 ? 'Check OPENALEX_API_KEY.' : 'Check the filter and OPENALEX_API_KEY.';
    throw new UserError(
      `OpenAlex refused the request: ${this.key ? reason.replaceAll(this.key, '…') : reason}\n${fix}`,
    );
  }

  private spentBudget(headers: Headers): UserError {
    const seconds = numberIn(headers, 'x-ratelimit-reset');
    const renewal = seconds === undefined ? 'at midnight UTC' : `in ${Math.ceil(seconds / 60)} minutes`;
    const advice = this.key ? '' : ' A free key in OPENALEX_API_KEY gives a larger one.';
    return new UserError(
      `Today's OpenAlex budget is spent, and is renewed ${renewal}.${advice} ${RESUME}`,
      'LIMIT_EXCEEDED',
    );
  }
}

function numberIn(headers: Headers, name: string): number | undefined {
  const value = Number.parseFloat(headers.get(name) ?? '');
  return Number.isNaN(value) ? undefined : value;
}
