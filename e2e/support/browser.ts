import { statSync } from 'node:fs';
import path from 'node:path';
import { fail, ok, type Result } from '@engine/result';

type Environment = Readonly<Record<string, string | undefined>>;

const COMMANDS = [
  // Chromium without its own user interface, which runs the tests in about half the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const LINUX_FILES = ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
const WINDOWS_FILES = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const HOW_TO_GET =
  'Install Chrome, Chromium or Edge (on Debian: sudo apt-get install chromium-headless-shell), ' +
  'or set CHROME_BIN to the path of one.';

/** The path of an installed Chrome, Chromium or Edge, or how to get one. */
export function findBrowser(
  env: Environment = process.env,
  platform: NodeJS.Platform = process.platform,
): Result<string> {
  const chosen = env['CHROME_BIN'];
  const candidates = chosen ? [chosen, ...onPath([chosen], env)] : usualPlaces(env, platform);
  const found = candidates.find(isFile);
  if (found) return ok(path.resolve(found));
  const cause = chosen ? `CHROME_BIN names ${chosen}, which is no file.` : 'No browser was found.';
  return fail(`${cause} ${HOW_TO_GET}`);
}

function usualPlaces(env: Environment, platform: NodeJS.Platform): string[] {
  if (platform === 'win32') {
    const folders = WINDOWS_FOLDERS.flatMap((variable) => env[variable] ?? []);
    return within(folders, WINDOWS_FILES);
  }
  if (platform === 'darwin') {
    const folders = ['/Applications', path.join(env['HOME'] ?? '/', 'Applications')];
    const files = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
    return [...within(folders, files), ...onPath(COMMANDS, env)];
  }
  return [...onPath(COMMANDS, env), ...LINUX_FILES];
}

function onPath(commands: readonly string[], env: Environment): string[] {
  return within(env['PATH']?.split(path.delimiter) ?? [], commands);
}

function within(folders: readonly string[], files: readonly string[]): string[] {
  return files.flatMap((file) => folders.map((folder) => path.join(folder, file)));
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
