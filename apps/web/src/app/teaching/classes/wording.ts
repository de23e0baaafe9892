import { formatDate, plural } from '../../ui/format';

/** `4 Jan`. */
export function dayName(date: string): string {
  return formatDate(date, { day: 'numeric', month: 'short' });
}

export function weekName(week: string): string {
  return $localize`Week of ${dayName(week)}:date:`;
}

export function resultCount(count: number): string {
  return plural(count, $localize`one {# result} other {# results}`);
}

export function groupName(group: string): string {
  return group || $localize`Whole class`;
}
