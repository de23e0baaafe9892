import { Command, CommanderError } from 'commander';
import { addCheck } from './check';
import { readVersion } from './content/package';
import type { Context } from './terminal/context';
import { addExport } from './export';
import { EXIT, Failure, messageOf } from './terminal/failure';
import { addPlay } from './play';
import { addServe } from './serve';
import { addSolve } from './solve';
import { printable, Printer } from './terminal/printer';
import { addWords } from './words';

/** Runs `wordhoard` with these arguments, and gives its exit status. */
export async function run(
  args: readonly string[],
  host: Omit<Context, 'out' | 'notes'>,
): Promise<number> {
  const out = new Printer(host.stdout, host.env);
  const notes = new Printer(host.stderr, host.env);
  try {
    await createProgram({ ...host, out, notes }).parseAsync(args, { from: 'user' });
    return EXIT.success;
  } catch (error) {
    // Commander has printed its help or its complaint already.
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
    notes.line(`error: ${messageOf(error)}`, 'bad');
    return error instanceof Failure ? error.exitStatus : EXIT.badInput;
  }
}

function createProgram(context: Context): Command {
  const program = new Command('wordhoard')
    .description('Three word games for the browser and the console, with a random-word API.')
    .version(readVersion(context.packageFolder))
    .showHelpAfterError('Add --help to see what this command takes.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.stdout.write(printable(text)),
      writeErr: (text) => context.stderr.write(printable(text)),
    });
  addServe(program, context);
  addPlay(program, context);
  addWords(program, context);
  addCheck(program, context);
  addSolve(program, context);
  addExport(program, context);
  return program;
}
