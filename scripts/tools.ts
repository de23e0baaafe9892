import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

/** Started through Node itself, which needs no shell on any system. */
const TOOLS = {
  jest: 'node_modules/jest/bin/jest.js',
  ng: 'node_modules/@angular/cli/bin/ng.js',
  'ngsw-config': 'node_modules/@angular/service-worker/ngsw-config.js',
  playwright: 'node_modules/@playwright/test/cli.js',
  tsx: 'node_modules/tsx/dist/cli.mjs',
} as const;

type Tool = keyof typeof TOOLS;

export function startTool(
  tool: Tool,
  args: readonly string[],
  { env = {}, quiet = false, cwd }: { env?: NodeJS.ProcessEnv; quiet?: boolean; cwd?: string } = {},
): ChildProcess {
  return spawn(process.execPath, [path.resolve(TOOLS[tool]), ...args], {
    cwd,
    stdio: ['ignore', quiet ? 'ignore' : 'inherit', 'inherit'],
    env: { ...process.env, NG_CLI_ANALYTICS: 'false', ...env },
  });
}

/** Waits for the tool to end. */
export async function succeeds(tool: ChildProcess): Promise<boolean> {
  const [status] = (await once(tool, 'exit')) as [number | null];
  return status === 0;
}

/** Runs the tool to its end, and throws if it fails. */
export async function runTool(...call: Parameters<typeof startTool>): Promise<void> {
  if (!(await succeeds(startTool(...call)))) throw new Error(`${call[0]} gave the reason above.`);
}
