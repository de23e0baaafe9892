import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { formatNumber } from '../../ui/format';

const PLOT = { left: 22, width: 276, top: 20, height: 80 } as const;
/** With more points than this, labels would collide. */
const MAX_LABELLED = 14;

/** On a logarithmic scale, where halving the words is the same step at every size. */
@Component({
  selector: 'app-words-left-plot',
  template: `
    <svg viewBox="0 0 320 124" role="img" [attr.aria-label]="label()">
      <polygon [attr.points]="area()" />
      <polyline [attr.points]="line()" />
      @for (point of points(); track $index) {
        <circle r="3" [attr.cx]="point.x" [attr.cy]="point.y" />
        @if (point.labelled) {
          <text [attr.x]="point.x" [attr.y]="point.y - 8">{{ point.count }}</text>
          <text class="move" [attr.x]="point.x" y="120">{{ $index || start }}</text>
        }
      }
    </svg>
  `,
  styles: `
    polygon {
      fill: var(--wash);
    }

    polyline {
      fill: none;
      stroke: var(--accent);
      stroke-width: 2;
    }

    circle {
      fill: var(--accent);
    }

    text {
      fill: var(--ink);
      font-size: 10px;
      text-anchor: middle;
    }

    .move {
      fill: var(--faint-ink);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordsLeftPlot {
  /** The words at the start, and after each move. */
  readonly counts = input.required<readonly number[]>();

  protected readonly start = $localize`:On a plot, before the first move:start`;
  protected readonly label = computed(
    () => $localize`Words left: ${this.counts().join(', ')}:counts:`,
  );
  protected readonly points = computed(() => {
    const counts = this.counts();
    const most = Math.log(Math.max(2, ...counts));
    const labelEvery = Math.ceil(counts.length / MAX_LABELLED);
    return counts.map((count, move) => ({
      count: formatNumber(count),
      labelled: move % labelEvery === 0,
      x: PLOT.left + (PLOT.width * move) / Math.max(1, counts.length - 1),
      y: PLOT.top + PLOT.height * (1 - Math.log(Math.max(1, count)) / most),
    }));
  });
  protected readonly line = computed(() =>
    this.points()
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  );
  protected readonly area = computed(() => {
    const floor = PLOT.top + PLOT.height + 6;
    return `${PLOT.left},${floor} ${this.line()} ${PLOT.left + PLOT.width},${floor}`;
  });
}
