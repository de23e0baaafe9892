/** A yes-or-no statement about the target. */
export interface Fact {
  value: boolean | undefined;
  /** The values that it has had in solutions, which no search can refute. */
  seenTrue: boolean;
  seenFalse: boolean;
  readonly addsTo: Tally[];
  readonly takesFrom: Tally[];
}

/** The true facts of `plus`, less those of `minus`, number from `min` to `max`. */
interface Rule {
  readonly plus: readonly Fact[];
  readonly minus?: readonly Fact[];
  readonly min?: number;
  readonly max?: number;
}

interface Tally extends Required<Rule> {
  sum: number;
  openPlus: number;
  openMinus: number;
  conflicts: number;
}

type Outcome = 'possible' | 'impossible' | 'undecided';

/** Proves facts by refuting their opposites. Work is counted in steps, so answers never vary. */
export class Prover {
  steps = 0;
  private readonly facts: Fact[] = [];
  private readonly tallies: Tally[] = [];
  private readonly trail: Fact[] = [];
  private pending: Tally[] = [];

  newFact(): Fact {
    const fact: Fact = {
      value: undefined,
      seenTrue: false,
      seenFalse: false,
      addsTo: [],
      takesFrom: [],
    };
    this.facts.push(fact);
    return fact;
  }

  /** Every rule must be added before `start`. */
  require({ plus, minus = [], min = -Infinity, max = Infinity }: Rule): void {
    const tally: Tally = {
      plus,
      minus,
      min,
      max,
      sum: 0,
      openPlus: plus.length,
      openMinus: minus.length,
      conflicts: 1,
    };
    for (const fact of plus) fact.addsTo.push(tally);
    for (const fact of minus) fact.takesFrom.push(tally);
    this.tallies.push(tally);
  }

  /** Draws the direct consequences of the rules. False if they contradict each other. */
  start(): boolean {
    this.pending = [...this.tallies];
    return this.propagate();
  }

  /** Settles a fact if `value` is refuted within `allowance` steps. False on a contradiction. */
  challenge(fact: Fact, value: boolean, allowance: number): boolean {
    if (fact.value !== undefined || (value ? fact.seenTrue : fact.seenFalse)) return true;
    if (this.suppose(fact, value, this.steps + allowance) !== 'impossible') return true;
    this.assign(fact, !value);
    return this.propagate();
  }

  private suppose(fact: Fact, value: boolean, limit: number): Outcome {
    const mark = this.trail.length;
    this.assign(fact, value);
    const outcome = this.propagate() ? this.search(limit) : 'impossible';
    for (const assumed of this.trail.splice(mark)) {
      this.count(assumed, -1);
      assumed.value = undefined;
    }
    return outcome;
  }

  private search(limit: number): Outcome {
    if (this.steps > limit) return 'undecided';
    const fact = this.nextFact();
    if (fact === undefined) {
      for (const each of this.facts) {
        if (each.value === true) each.seenTrue = true;
        else each.seenFalse = true;
      }
      return 'possible';
    }
    const outcome = this.suppose(fact, true, limit);
    return outcome === 'impossible' ? this.suppose(fact, false, limit) : outcome;
  }

  /** A fact to help the hardest unmet rule. With none, making the open facts false is a solution. */
  private nextFact(): Fact | undefined {
    let helpers: readonly Fact[] = [];
    let easiest = Infinity;
    for (const tally of this.tallies) {
      const { sum, min, max } = tally;
      if (sum >= min && sum <= max) continue;
      const ease = (sum < min ? tally.openPlus : tally.openMinus) / tally.conflicts;
      if (ease < easiest) {
        easiest = ease;
        helpers = sum < min ? tally.plus : tally.minus;
      }
    }
    this.steps += this.tallies.length / 4;
    return helpers.find(({ value }) => value === undefined);
  }

  private propagate(): boolean {
    for (let tally = this.pending.pop(); tally; tally = this.pending.pop()) {
      const highest = tally.sum + tally.openPlus;
      const lowest = tally.sum - tally.openMinus;
      if (highest < tally.min || lowest > tally.max) {
        tally.conflicts++;
        this.pending = [];
        return false;
      }
      if (highest > lowest && (highest === tally.min || lowest === tally.max)) {
        const raise = highest === tally.min;
        for (const fact of tally.plus) if (fact.value === undefined) this.assign(fact, raise);
        for (const fact of tally.minus) if (fact.value === undefined) this.assign(fact, !raise);
      }
    }
    return true;
  }

  private assign(fact: Fact, value: boolean): void {
    fact.value = value;
    this.trail.push(fact);
    this.count(fact, 1);
    for (const tally of fact.addsTo) this.pending.push(tally);
    for (const tally of fact.takesFrom) this.pending.push(tally);
    this.steps += 1 + fact.addsTo.length + fact.takesFrom.length;
  }

  /** Enters a fact's value in its tallies, or takes it out again. */
  private count({ value, addsTo, takesFrom }: Fact, direction: 1 | -1): void {
    const change = value === true ? direction : 0;
    for (const tally of addsTo) {
      tally.openPlus -= direction;
      tally.sum += change;
    }
    for (const tally of takesFrom) {
      tally.openMinus -= direction;
      tally.sum -= change;
    }
  }
}
