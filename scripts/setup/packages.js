import { existsSync, readFileSync } from 'node:fs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** Whether node_modules holds all that the lock file names, development packages included. */
export function packagesAreCurrent() {
  // npm writes this record of what it installed as its last step.
  const installed = readPackages('node_modules/.package-lock.json');
  return Object.entries(readPackages('package-lock.json')).every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || (installed[folder]?.version === version && existsSync(folder)),
  );
}

/**
 * @param {string} file
 * @returns {Packages}
 */
function readPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}
