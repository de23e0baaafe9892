import { fail, ok, type Result } from '@engine/result';
import { parseBasePath } from '@server/base-path';
import type { Context } from '../context';
import { EXIT, Failure } from '../failure';

export interface ServeSettings {
  readonly port: number;
  readonly host: string;
  readonly basePath: string;
}

/** The settings as they were typed. */
export type ServeOptions = Partial<Record<keyof ServeSettings, string>>;

export const DEFAULTS: ServeSettings = { port: 3000, host: '127.0.0.1', basePath: '' };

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
  return {
    port: port ?? DEFAULTS.port,
    host: host ?? DEFAULTS.host,
    basePath: basePath ?? DEFAULTS.basePath,
  };
}

function parsePort(text: string): Result<number> {
  return /^\d+$/.test(text) && Number(text) <= MAX_PORT
    ? ok(Number(text))
    : fail(`Use a whole number from 0 to ${MAX_PORT}.`);
}

/** Node would take an empty host to mean every address. */
function parseHost(text: string): Result<string> {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  return /^[\w.:%-]+$/.test(host) ? ok(host) : fail('Use an address such as 127.0.0.1 or 0.0.0.0.');
}
