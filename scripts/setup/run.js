// The files of this folder run before anything is installed, so they use Node's own modules only.
// As for every npm script, the working folder is the project's root.

import { spawnSync } from 'node:child_process';

/**
 * Runs one step of the set-up, and ends the process if it fails. What it prints goes to stderr,
 * which leaves stdout to the command that was asked for.
 * @param {string} announcement
 * @param {string} command A fixed command line. It needs a shell, since npm is a script on Windows.
 */
export function runStep(announcement, command) {
  console.error(announcement);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`“${command}” failed, for the reason above.`);
  process.exit(1);
}
