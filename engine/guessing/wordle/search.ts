// Ranks guesses by the guesses that they are likely to leave, then plays the best few to the end.

import { groupBy } from '../../group';
import { clueTable, CODE_COUNT, type Entry, winningCode } from './lexicon';

/** About how many guesses it takes to find one of so many words. Exact for up to two. */
export function guessesFor(words: number): number {
  return words <= 1 ? words : 2 - 1 / words + 0.27 * Math.log1p((words - 2) / 9);
}

export interface Choice {
  readonly guess: Entry;
  /** The guesses that it takes to find each target, added up, with a cost for passing `MOST_GUESSES`. */
  readonly total: number;
}

/** The solver gives up a little of its average to keep every game within this many guesses. */
const MOST_GUESSES = 6;
const COST_OF_GOING_OVER = 20;

// Shared by every search, and all zero between uses.
const groupSizes = new Int32Array(CODE_COUNT);

/** Targets are given by their columns in a table of clues, and guesses by their rows. */
export class Search {
  /** Clues looked at so far. Limiting these, not time, gives the same move on every machine. */
  private work = 0;
  private readonly guesses: readonly Entry[];
  private readonly table: Uint16Array;
  private readonly wins: Uint16Array;
  /** What the next word in a group adds to the estimate. */
  private readonly steps: Float64Array;
  private readonly columns: readonly number[];
  private readonly totals = new Map<string, number>();

  /** The targets must differ in their letters. The first `playable` of them are guesses too. */
  constructor(
    probes: readonly Entry[],
    targets: readonly Entry[],
    private readonly playable = targets.length,
  ) {
    // A playable target's row is its column, and it wins a tie with a probe.
    this.guesses = [...targets.slice(0, playable), ...probes];
    this.table = clueTable(this.guesses, targets);
    this.wins = new Uint16Array(this.guesses.map(({ length }) => winningCode(length)));
    this.columns = targets.map((_, column) => column);
    this.steps = new Float64Array(
      this.columns.map((size) => (size + 1) * guessesFor(size + 1) - size * guessesFor(size)),
    );
  }

  /** The most promising guesses, with no look ahead. */
  shortlist(count: number): Entry[] {
    return this.rank(this.columns, count).flatMap((row) => this.guesses[row] ?? []);
  }

  /** Plays out up to `width` guesses, starting none once `maxWork` is spent. */
  best(guessesMade: number, width: number, maxWork = Infinity): Choice | undefined {
    let best: Choice | undefined;
    for (const row of this.rank(this.columns, width)) {
      const guess = this.guesses[row];
      const total = this.totalAfter(row, this.columns, guessesMade + 1, best?.total);
      if (guess && total < (best?.total ?? Infinity)) best = { guess, total };
      if (this.work > maxWork) break;
    }
    return best;
  }

  /** With `row` as guess number `turn`. Gives Infinity as soon as it can't get below `toBeat`. */
  private totalAfter(
    row: number,
    columns: readonly number[],
    turn: number,
    toBeat = Infinity,
  ): number {
    const groups = groupBy(columns, (column) => this.table[row * this.columns.length + column]);
    if (!groups.delete(this.wins[row]) && groups.size === 1) return Infinity;
    let total = columns.length * costOf(turn);
    for (const group of groups.values()) total += leastTotal(group, turn + 1);
    for (const group of groups.values()) {
      if (total >= toBeat) return Infinity;
      if (group.length > 2) total += this.totalFor(group, turn + 1) - leastTotal(group, turn + 1);
    }
    return total;
  }

  private totalFor(columns: readonly number[], turn: number): number {
    const key = `${turn}:${columns.join()}`;
    let total = this.totals.get(key);
    if (total === undefined) {
      const own = columns.filter((column) => column < this.playable);
      const [ownRow] = this.rank(columns, 1, own);
      total = ownRow === undefined ? Infinity : this.totalAfter(ownRow, columns, turn);
      // A guess that can't win takes at least one more than the least.
      if (total > leastTotal(columns, turn) + costOf(turn + 1)) {
        const [row = 0] = this.rank(columns, 1);
        total = Math.min(total, this.totalAfter(row, columns, turn, total));
      }
      this.totals.set(key, total);
    }
    return total;
  }

  private rank(columns: readonly number[], count: number, rows?: readonly number[]): number[] {
    const leaders: { row: number; estimate: number }[] = [];
    const rowCount = (rows ?? this.guesses).length;
    let toBeat = Infinity;
    for (let index = 0; index < rowCount; index++) {
      const row = rows?.[index] ?? index;
      const estimate = this.estimate(row, columns);
      if (estimate >= toBeat) continue;
      const place = leaders.findIndex((leader) => leader.estimate > estimate);
      leaders.splice(place < 0 ? leaders.length : place, 0, { row, estimate });
      leaders.splice(count);
      toBeat = leaders[count - 1]?.estimate ?? Infinity;
    }
    this.work += rowCount * columns.length;
    return leaders.map(({ row }) => row);
  }

  private estimate(row: number, columns: readonly number[]): number {
    const { table, steps } = this;
    const start = row * this.columns.length;
    let estimate = 0;
    for (const column of columns) {
      const code = table[start + column] ?? 0;
      const size = groupSizes[code] ?? 0;
      estimate += steps[size] ?? 0;
      groupSizes[code] = size + 1;
    }
    estimate -= groupSizes[this.wins[row] ?? 0] ?? 0;
    for (const column of columns) groupSizes[table[start + column] ?? 0] = 0;
    return estimate;
  }
}

/** One word is found at this turn, and each of the others at the next. */
function leastTotal({ length }: readonly number[], turn: number): number {
  return length * costOf(turn) + (length - 1) * costOf(turn + 1);
}

function costOf(turn: number): number {
  return turn === MOST_GUESSES + 1 ? COST_OF_GOING_OVER : 1;
}
