import type { Command } from 'commander';
import type { Context } from './context';
import { DEFAULTS, readSettings, type ServeOptions } from './serve/settings';

const ENVIRONMENT_HELP = `
Environment, for an option that is not given:
  WORDHOARD_PORT or PORT, WORDHOARD_HOST or HOST, WORDHOARD_BASE_PATH`;

export function addServe(program: Command, context: Context): void {
  program
    .command('serve')
    .description('serve the games and the API')
    .option('--port <number>', `the port, or 0 for any free one (default: ${DEFAULTS.port})`)
    .option('--host <address>', `0.0.0.0 lets other devices in (default: ${DEFAULTS.host})`)
    .option('--base-path <path>', 'serve everything under a path, such as /yourid/hw9')
    .addHelpText('after', ENVIRONMENT_HELP)
    .action(async (options: ServeOptions) => {
      const settings = readSettings(options, context.env);
      // Loaded on demand, so that the other commands don't wait for Express.
      const { runServer } = await import('./serve/run-server');
      await runServer(settings, context);
    });
}
