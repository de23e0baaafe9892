import { inject, Injectable } from '@angular/core';
import { keepFinished } from '@engine/saves/class-work';
import { forEachPlayer } from '@engine/saves/players';
import { SEAT_SAVE, seatName } from '@engine/teaching/classes/saves';
import { Library } from '../../../core/saves/library';
import { Saves } from '../../../core/saves/saves';

export type Keeping = 'saved' | 'no-room' | 'not-in-class';

/** Turns finished passes through a class's lists into results that wait for the teacher. */
@Injectable({ providedIn: 'root' })
export class ClassWork {
  private readonly library = inject(Library);
  private readonly saves = inject(Saves);

  /** Every player's, so that one whose write failed is made up for. */
  keepFinished(): void {
    const changes = forEachPlayer(this.library.readAll(), keepFinished);
    if (changes.size > 0) this.library.writeAnyway(changes);
  }

  /** The same, and tells what became of one of the present player's passes. */
  keep(classId: string, pass: string): Keeping {
    this.keepFinished();
    const seat = this.saves.open(seatName(classId), SEAT_SAVE);
    if (!seat.value()?.results.some((result) => result.pass === pass)) return 'not-in-class';
    return seat.flush() ? 'saved' : 'no-room';
  }
}
