import { fail, ok, type Result } from '@engine/result';
import { parseBasePath } from '@server/base-path';
import type { ContentOptions } from '../content/options';
import type { Context } from '../terminal/context';
import { EXIT, Failure } from '../terminal/failure';

export interface ServeSettings {
  readonly port: number;
  readonly host: string;
  readonly basePath: string;
  readonly wordlists: readonly string[];
  readonly adventures: readonly string[];
  readonly rateLimit: number;
  readonly trustProxy: number;
  readonly logRequests: boolean;
}

/** The settings as they were typed. */
export interface ServeOptions extends ContentOptions {
  readonly port?: string;
  readonly host?: string;
  readonly basePath?: string;
  readonly rateLimit?: string;
  readonly trustProxy?: string;
  readonly logRequests?: boolean;
}

export const DEFAULTS: ServeSettings = {
  port: 3000,
  host: '127.0.0.1',
  basePath: '',
  wordlists: [],
  adventures: [],
  rateLimit: 6000,
  trustProxy: 0,
  logRequests: false,
};

const MAX_PORT = 65_535;

/** An option comes before the variables, and those count in the order given. */
export function readSettings(options: ServeOptions, env: Context['env']): ServeSettings {
  function read<T>(
    option: readonly [flag: string, text: string | undefined],
    variables: readonly string[],
    parse: (text: string) => Result<T>,
  ): T | undefined {
    const sources = [option, ...variables.map((name) => [name, env[name] || undefined] as const)];
    const [source, text] = sources.find(([, given]) => given !== undefined) ?? option;
    if (text === undefined) return undefined;
    const parsed = parse(text.trim());
    if (parsed.ok) return parsed.value;
    throw new Failure(`${source} cannot be “${text}”. ${parsed.error}`, EXIT.wrongCall);
  }

  const port = read(['--port', options.port], ['WORDHOARD_PORT', 'PORT'], parsePort);
  const host = read(['--host', options.host], ['WORDHOARD_HOST', 'HOST'], parseHost);
  const basePath = read(['--base-path', options.basePath], ['WORDHOARD_BASE_PATH'], parseBasePath);
  const wordlists = options.wordlist ?? parseList(env['WORDHOARD_WORDLIST']);
  const adventures = options.adventure ?? parseList(env['WORDHOARD_ADVENTURE']);
  const rateLimit = read(['--rate-limit', options.rateLimit], ['WORDHOARD_RATE_LIMIT'], (text) =>
    parseCount(text, 'Use a whole number of requests a minute, or 0 for no limit.'),
  );
  const trustProxy = read(
    ['--trust-proxy', options.trustProxy],
    ['WORDHOARD_TRUST_PROXY'],
    (text) => parseCount(text, 'Use the number of proxies in front of the server, such as 1.'),
  );
  const logRequests = read(
    ['--log-requests', options.logRequests?.toString()],
    ['WORDHOARD_LOG_REQUESTS'],
    parseSwitch,
  );
  return {
    port: port ?? DEFAULTS.port,
    host: host ?? DEFAULTS.host,
    basePath: basePath ?? DEFAULTS.basePath,
    wordlists: wordlists ?? DEFAULTS.wordlists,
    adventures: adventures ?? DEFAULTS.adventures,
    rateLimit: rateLimit ?? DEFAULTS.rateLimit,
    trustProxy: trustProxy ?? DEFAULTS.trustProxy,
    logRequests: logRequests ?? DEFAULTS.logRequests,
  };
}

function parseList(text: string | undefined): string[] | undefined {
  return text
    ?.split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

function parsePort(text: string): Result<number> {
  return /^\d+$/.test(text) && Number(text) <= MAX_PORT
    ? ok(Number(text))
    : fail(`Use a whole number from 0 to ${MAX_PORT}.`);
}

function parseCount(text: string, advice: string): Result<number> {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? ok(Number(text)) : fail(advice);
}

function parseSwitch(text: string): Result<boolean> {
  if (/^(1|true|yes|on)$/i.test(text)) return ok(true);
  return /^(0|false|no|off)$/i.test(text) ? ok(false) : fail('Use true or false.');
}

/** Node would take an empty host to mean every address. */
function parseHost(text: string): Result<string> {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  return /^[\w.:%-]+$/.test(host) ? ok(host) : fail('Use an address such as 127.0.0.1 or 0.0.0.0.');
}
