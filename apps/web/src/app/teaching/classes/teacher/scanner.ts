import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  type ElementRef,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import decodeQR from 'qr/decode.js';
import { interval } from 'rxjs';

const LOOK_EVERY_MS = 120;
const PICTURE = { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } };

/** Shows the camera for as long as it is in the page, and gives the text of each QR code in sight. */
@Component({
  selector: 'app-scanner',
  template: `
    @if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    }
    <video
      #video
      autoplay
      muted
      playsinline
      aria-label="What the camera sees"
      i18n-aria-label
      [hidden]="problem()"
    ></video>
  `,
  styles: `
    video:not([hidden]) {
      display: block;
      width: 100%;
      max-height: 45vh;
      border-radius: var(--radius-m);
      background: #000;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scanner {
  readonly read = output<string>();

  private readonly destroyRef = inject(DestroyRef);
  private readonly video = viewChild.required<ElementRef<HTMLVideoElement>>('video');
  private readonly canvas = document.createElement('canvas');

  protected readonly problem = signal('');

  constructor() {
    afterNextRender(() => void this.start().catch((error) => this.problem.set(describe(error))));
  }

  private async start(): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: PICTURE });
    const stop = (): void => stream.getTracks().forEach((track) => track.stop());
    if (this.destroyRef.destroyed) return stop();
    this.destroyRef.onDestroy(stop);
    // eslint-disable-next-line baseline-js/use-baseline -- Only a MediaSource is limited, not a stream.
    this.video().nativeElement.srcObject = stream;
    interval(LOOK_EVERY_MS)
      .pipe(takeUntilDestroyed(this.destroyRef))
      .subscribe(() => {
        const text = this.look();
        if (text) this.read.emit(text);
      });
  }

  private look(): string | undefined {
    const video = this.video().nativeElement;
    const { videoWidth: width, videoHeight: height } = video;
    const context = this.canvas.getContext('2d');
    if (!context || width === 0) return undefined;
    Object.assign(this.canvas, { width, height });
    context.drawImage(video, 0, 0);
    try {
      return decodeQR(context.getImageData(0, 0, width, height), { timeLimit: LOOK_EVERY_MS / 2 });
    } catch {
      // It throws for a picture with no code in it.
      return undefined;
    }
  }
}

function describe(error: unknown): string {
  if (!isSecureContext)
    return $localize`Browsers allow the camera only on an address that starts with https. Scan each code with your phone’s camera app and open it, or have pupils send their links and paste them here.`;
  const { name } = error instanceof DOMException ? error : { name: '' };
  if (name === 'NotAllowedError')
    return $localize`The camera is not allowed here. Allow it in the browser’s settings for this site, or have pupils send their links and paste them here.`;
  if (name === 'NotReadableError')
    return $localize`Another program is using the camera. Close it, and try again.`;
  return $localize`No camera was found. Open the teacher’s link on a phone and scan there, or have pupils send their links and paste them here.`;
}
