import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import type { Context } from './context';
import type { Style } from './printer';

/** A game's exchange with its player, who may be at a terminal or a pipe. */
export class Dialogue {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private inputEnded = false;
  private isAsking = false;
  /** A person is typing, and not a script. */
  readonly isAtTerminal: boolean;

  private constructor(private readonly context: Context) {
    const { stdin, stdout } = context;
    const terminal = stdin.isTTY === true && stdout.isTTY === true;
    this.isAtTerminal = terminal;
    this.reader = createInterface({ input: stdin, output: stdout, terminal, crlfDelay: Infinity });
    this.reader.once('close', () => (this.inputEnded = true));
    // The iterator queues the lines that a pipe delivers before they are asked for.
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  /** Lets go of the input afterwards, so that the process can end. */
  static async run(context: Context, talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
    const dialogue = new Dialogue(context);
    try {
      await talk(dialogue);
    } finally {
      dialogue.reader.close();
      if (!context.stdin.isTTY) context.stdin.destroy();
    }
  }

  /** The terminal's columns. A file or a pipe has no edge to wrap at. */
  get columns(): number | undefined {
    const { isTTY, columns } = this.context.stdout;
    return isTTY && columns ? columns : undefined;
  }

  say(text = '', style?: Style): void {
    this.context.out.line(text, style);
  }

  /** For a remark that is no part of the game's own output. */
  note(text: string): void {
    const print = (): void => this.context.notes.line(text, 'faint');
    if (this.isAtTerminal) this.interject(print);
    else print();
  }

  /** Prints while a question may be open, and then puts back its prompt and what has been typed. */
  interject(print: () => void): void {
    if (!this.isAsking || this.inputEnded) return print();
    if (this.isAtTerminal) {
      cursorTo(this.context.stdout, 0);
      clearLine(this.context.stdout, 0);
    } else this.say();
    print();
    this.reader.prompt(true);
  }

  /** The next line, or `undefined` at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.inputEnded) this.context.stdout.write(prompt);
    else {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    }
    this.isAsking = true;
    const next = await this.lines.next();
    this.isAsking = false;
    const line = next.done ? undefined : next.value;
    // Only a terminal shows what was typed by itself.
    if (line === undefined || !this.context.stdin.isTTY) this.say(line);
    return line;
  }
}
