// Cycles between folders are found by scripts/cycles.ts, from the imports that this gathers.

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [{ name: 'no-file-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    includeOnly: '^(engine|server|apps|scripts)/',
    exclude: ['\\.test\\.ts$', '/testing/'],
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
