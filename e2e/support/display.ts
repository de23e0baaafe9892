import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { programPath } from './programs';

/** An X server with no screen, for programs that need a window. Its name goes in `DISPLAY`. */
export async function startDisplay(): Promise<{ name: string; server: ChildProcess }> {
  const server = spawn(programPath('XVFB_BIN'), ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => server.kill());
  const [number] = await once(createInterface(server.stdout), 'line');
  return { name: `:${number}`, server };
}
