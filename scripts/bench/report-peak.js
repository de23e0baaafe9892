// Loaded into the command under test. It ends stderr with the most bytes that were resident.

import process from 'node:process';

process.on('exit', () => process.stderr.write(`Peak: ${process.resourceUsage().maxRSS * 1024}\n`));
