import { fail, ok, type Result } from '@engine/result';
import { parseBasePath } from '@server/base-path';
import { parseFrameAncestors } from '@server/middleware/frame-ancestors';
import { checkColumns, checkLanguage, type ContentOptions } from '../content/options';
import type { Context } from '../terminal/context';
import { EXIT, Failure } from '../terminal/failure';

interface Values {
  readonly port: number;
  readonly host: string;
  readonly basePath: string;
  readonly wordlists: readonly string[];
  readonly columns: string | undefined;
  readonly sheet: string | undefined;
  readonly language: string | undefined;
  readonly adventures: readonly string[];
  readonly rateLimit: number;
  readonly trustProxy: number;
  readonly frameAncestors: readonly string[];
  readonly logRequests: boolean;
}

export type Setting = keyof Values;

export interface ServeSettings extends Values {
  readonly encoding: string | undefined;
  /** The variable behind each setting that came from the environment. */
  readonly variables: Partial<Record<Setting, string>>;
}

/** The settings as they were typed. */
export interface ServeOptions extends ContentOptions {
  readonly port?: string;
  readonly host?: string;
  readonly basePath?: string;
  readonly rateLimit?: string;
  readonly trustProxy?: string;
  readonly frameAncestors?: readonly string[];
  readonly logRequests?: boolean;
}

export const DEFAULTS: Values = {
  port: 3000,
  host: '127.0.0.1',
  basePath: '',
  wordlists: [],
  columns: undefined,
  sheet: undefined,
  language: undefined,
  adventures: [],
  rateLimit: 6000,
  trustProxy: 0,
  frameAncestors: [],
  logRequests: false,
};

/** An option comes before its variables, and those count in the order given. */
const SOURCES: Record<Setting, readonly [option: string, ...variables: string[]]> = {
  port: ['--port', 'WORDHOARD_PORT', 'PORT'],
  host: ['--host', 'WORDHOARD_HOST', 'HOST'],
  basePath: ['--base-path', 'WORDHOARD_BASE_PATH'],
  wordlists: ['--wordlist', 'WORDHOARD_WORDLIST'],
  columns: ['--columns', 'WORDHOARD_COLUMNS'],
  sheet: ['--sheet', 'WORDHOARD_SHEET'],
  language: ['--language', 'WORDHOARD_LANGUAGE'],
  adventures: ['--adventure', 'WORDHOARD_ADVENTURE'],
  rateLimit: ['--rate-limit', 'WORDHOARD_RATE_LIMIT'],
  trustProxy: ['--trust-proxy', 'WORDHOARD_TRUST_PROXY'],
  frameAncestors: ['--frame-ancestors', 'WORDHOARD_FRAME_ANCESTORS'],
  logRequests: ['--log-requests', 'WORDHOARD_LOG_REQUESTS'],
};

const MAX_PORT = 65_535;

export function readSettings(options: ServeOptions, env: Context['env']): ServeSettings {
  const variables: ServeSettings['variables'] = {};

  function read<S extends Setting>(
    setting: S,
    typed: string | undefined,
    parse: (text: string) => Result<Values[S]>,
  ): Values[S] {
    const [option, ...names] = SOURCES[setting];
    const variable = typed === undefined ? names.find((name) => env[name]) : undefined;
    if (variable) variables[setting] = variable;
    const text = variable ? env[variable] : typed;
    if (text === undefined) return DEFAULTS[setting];
    const parsed = parse(text.trim());
    if (parsed.ok) return parsed.value;
    const message = `${variable ?? option} cannot be “${text}”. ${parsed.error}`;
    throw new Failure(namingVariables(message, variables, setting), EXIT.wrongCall);
  }

  return {
    port: read('port', options.port, parsePort),
    host: read('host', options.host, parseHost),
    basePath: read('basePath', options.basePath, parseBasePath),
    wordlists: options.wordlist ?? read('wordlists', undefined, parseList),
    columns: read('columns', options.columns, checkColumns),
    sheet: read('sheet', options.sheet, ok),
    language: read('language', options.language, checkLanguage),
    adventures: options.adventure ?? read('adventures', undefined, parseList),
    rateLimit: read('rateLimit', options.rateLimit, (text) =>
      parseCount(text, 'Use a whole number of requests a minute, or 0 for no limit.'),
    ),
    trustProxy: read('trustProxy', options.trustProxy, (text) =>
      parseCount(text, 'Use the number of proxies in front of the server, such as 1.'),
    ),
    frameAncestors: read('frameAncestors', options.frameAncestors?.join(' '), parseFrameAncestors),
    logRequests: read('logRequests', options.logRequests?.toString(), parseSwitch),
    encoding: options.encoding,
    variables,
  };
}

/** A shell or a platform may set a variable such as HOST without the user's knowing. */
export function namingVariables(
  message: string,
  variables: ServeSettings['variables'],
  ...suspects: Setting[]
): string {
  const notes = suspects
    .filter((setting) => variables[setting])
    .map(
      (setting) =>
        `The environment variable ${variables[setting]} set this. ` +
        `Unset it, change it, or override it with ${SOURCES[setting][0]}.`,
    );
  return [message, ...notes].join('\n');
}

function parseList(text: string): Result<string[]> {
  return ok(
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  );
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
