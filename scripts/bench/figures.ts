export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? NaN;
}

/** Each turn is set against its neighbour in time, so that a busy spell slows both sides. */
export function medianRatio(values: readonly number[], bases: readonly number[]): number {
  return median(values.map((value, turn) => value / (bases[turn] ?? NaN)));
}

export function printFigure(label: string, value: number, unit: string, decimals = 0): void {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  console.log(`  ${label.padEnd(44)}${value.toLocaleString('en', digits).padStart(10)} ${unit}`);
}

export function printTimes(label: string, times: readonly number[]): void {
  printFigure(label, median(times), `ms, and ${Math.round(Math.max(...times))} at worst`);
}
