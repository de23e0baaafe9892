import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { contentOf, hasWordToPlay, type OwnList } from '@engine/lists/own-lists';
import { ACTIVITIES, type Activity } from '@engine/lists/score';
import {
  MAX_CLASSROOM_LENGTH,
  MAX_IN_PAGE_LENGTH,
  MAX_QR_LENGTH,
} from '@engine/teaching/sharing/limits';
import { type Reach, reachOf, type Way, waysToShare } from '@engine/teaching/sharing/ways';
import { CopyBox } from '../core/links/copy-box';
import { formatNumber } from '../ui/format';
import { injectListAddress } from './list-link';
import { ProjectedCode } from './projected-code';
import { QrCode } from './qr-code';
import { TaskPicker } from './task-picker';
import { nameOfWay } from './way-wording';
import { activityNames, wordCount } from './wording';

/** What a list's link sets, and the link. Where it is too long, the ways that will work. */
@Component({
  selector: 'app-list-share',
  imports: [CopyBox, ProjectedCode, QrCode, RouterLink, TaskPicker],
  templateUrl: './list-share.html',
  styleUrl: './list-share.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListShare {
  readonly list = input.required<OwnList>();

  private readonly addressOf = injectListAddress();

  protected readonly maxQrLength = MAX_QR_LENGTH;
  protected readonly maxInPageLength = MAX_IN_PAGE_LENGTH;
  protected readonly classroomLength = formatNumber(MAX_CLASSROOM_LENGTH);
  protected readonly wordCount = wordCount;
  protected readonly names = activityNames();
  protected readonly choices = [undefined, ...ACTIVITIES];
  protected readonly hasGames = computed(() => hasWordToPlay(this.list()));
  protected readonly activity = signal<Activity | undefined>(undefined);
  protected readonly task = linkedSignal(() => this.list().task);

  protected readonly ways = computed(() => {
    const activity = this.hasGames() ? this.activity() : 'practice';
    const list = { ...contentOf(this.list()), task: this.task() };
    return waysToShare(list, (code) => this.addressOf(code, activity));
  });
  protected readonly options = computed(() => {
    const { whole, offers } = this.ways();
    return whole.reach === 'nowhere' ? offers : [whole, ...offers];
  });
  /** The choice lasts as long as it is offered, which another task can end. */
  protected readonly way = linkedSignal<readonly Way[], Way>({
    source: this.options,
    computation: (options, previous) =>
      options.find((way) => previous && idOf(way) === idOf(previous.value)) ?? this.ways().whole,
  });
  private readonly wayId = computed(() => idOf(this.way()));
  protected readonly place = linkedSignal({ source: this.wayId, computation: () => 0 });
  protected readonly part = computed(() => this.way().parts.at(this.place()));

  protected readonly idOf = idOf;
  protected readonly nameOf = nameOfWay;
  protected readonly reachOf = reachOf;
  protected readonly reaches: Record<Reach, string> = {
    projector: $localize`Fits Google Classroom and a projector`,
    classroom: $localize`Fits Google Classroom, but not a projector`,
    link: $localize`For mail and chat`,
    nowhere: '',
  };

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => host.scrollIntoView());
  }

  protected linkLabel(): string {
    const { omits, parts } = this.way();
    if (parts.length > 1)
      return $localize`The link for part ${this.place() + 1}:part: of ${parts.length}:count:`;
    return omits
      ? $localize`The link, which holds the shortened list`
      : $localize`The link, which holds the whole list`;
  }
}

function idOf({ omits, parts }: Way): string | number {
  return omits ?? parts.length;
}
