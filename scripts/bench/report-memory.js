// Loaded into the server under test. It answers each message with the memory in use.

import process from 'node:process';

process.on('message', () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage());
});
