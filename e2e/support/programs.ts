import { existsSync } from 'node:fs';
import path from 'node:path';

const PROGRAMS = {
  WEBKIT_DRIVER_BIN: {
    commands: ['WebKitWebDriver'],
    howToGet: 'on Debian: sudo apt-get install webkit2gtk-driver',
  },
  ORCA_BIN: { commands: ['orca'], howToGet: 'docs/testing.md names Debian’s packages' },
  WINDOWED_CHROME_BIN: {
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    howToGet: 'on Debian: sudo apt-get install chromium',
  },
  XVFB_BIN: { commands: ['Xvfb'], howToGet: 'on Debian: sudo apt-get install xvfb' },
  FIREFOX_BIN: {
    commands: ['firefox-esr', 'firefox'],
    howToGet: 'on Debian: sudo apt-get install firefox-esr',
  },
  GECKODRIVER_BIN: {
    commands: ['geckodriver'],
    howToGet: 'from conda-forge: micromamba create -p FOLDER -c conda-forge geckodriver',
  },
};

/** The path in this environment variable, or else that of the program on the PATH. */
export function programPath(variable: keyof typeof PROGRAMS): string {
  const { commands, howToGet } = PROGRAMS[variable];
  const chosen = process.env[variable];
  const folders = process.env['PATH']?.split(path.delimiter) ?? [];
  const candidates = chosen
    ? [chosen]
    : commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  const found = candidates.find((file) => existsSync(file));
  if (found) return path.resolve(found);
  throw new Error(
    `${chosen || commands[0]} was not found. Install it (${howToGet}), or set ${variable} to its path.`,
  );
}
