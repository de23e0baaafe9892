// Loaded into the server under test. It answers each message with the CPU time used so far.

import process from 'node:process';

process.on('message', () => process.send?.(process.cpuUsage()));
