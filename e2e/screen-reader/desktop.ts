// A Linux desktop of its own, with sound that goes nowhere, on which Orca runs with its defaults.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { startDisplay } from '../support/display';
import { programPath } from '../support/programs';

/** Orca would otherwise hold back the end of its log. */
const WRITE_EACH_LINE =
  'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n';

export interface Desktop {
  /** What a program needs to run on this desktop. */
  readonly env: Record<string, string>;
  readonly orcaLog: string;
  readonly speechLog: string;
  stop(): Promise<void>;
}

const waiting = expect.configure({ timeout: 30_000 });

export async function startDesktop(): Promise<Desktop> {
  const orca = programPath('ORCA_BIN');
  const home = mkdtempSync(path.join(tmpdir(), 'wordhoard-desktop-'));
  const inHome = (name: string) => path.join(home, name);
  const display = await startDisplay();
  const env: Record<string, string> = {
    PATH: process.env['PATH'] ?? '',
    LANG: 'C.UTF-8',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: display.name,
    ACCESSIBILITY_ENABLED: '1',
  };
  const running: ChildProcess[] = [display.server];
  const start = (command: string, ...args: string[]) => {
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
    process.once('exit', () => child.kill('SIGKILL'));
    running.push(child);
    return child;
  };
  const untilThereIs = (name: string) =>
    waiting.poll(() => existsSync(inHome(name)), `${name} is made`).toBe(true);

  const bus = start('dbus-daemon', '--session', '--print-address', `--address=unix:dir=${home}`);
  [env['DBUS_SESSION_BUS_ADDRESS']] = await once(createInterface(bus.stdout), 'line');
  start('openbox');
  start(
    'pulseaudio',
    ...['-n', '--exit-idle-time=-1', '-L', 'module-native-protocol-unix', '-L', 'module-null-sink'],
  );
  await untilThereIs('pulse/native');
  start('speech-dispatcher', '-s', '-t', '0', '-l', '5', '-L', home).stdout.resume();
  await untilThereIs('speech-dispatcher/speechd.sock');

  const orcaLog = inHome('orca.log');
  mkdirSync(inHome('.local/share/orca'), { recursive: true });
  writeFileSync(inHome('.local/share/orca/orca-customizations.py'), WRITE_EACH_LINE);
  writeFileSync(orcaLog, '');
  // With braille on and no display for it, Orca hangs.
  start(orca, '--disable', 'braille', '--debug-file', orcaLog);
  await waiting
    .poll(() => readFileSync(orcaLog, 'utf8'), 'Orca starts. Only one can run for a user.')
    .toContain('Screen reader on');

  return {
    env,
    orcaLog,
    speechLog: inHome('speech-dispatcher.log'),
    async stop() {
      for (const child of running.reverse()) {
        // The bus's helpers end with it, and the display tidies up after itself.
        if (child.kill(child === display.server ? 'SIGTERM' : 'SIGKILL')) await once(child, 'exit');
      }
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
