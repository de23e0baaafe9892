import { dayNumber } from '../../words/daily';

/**
 * The settings in adventures/daily, in the order of their days. A puzzle belongs to one setting, so
 * 14 or more keep it from coming twice in a fortnight. Their number must not be a multiple of 7, or
 * each would keep to one weekday.
 */
export const ROTA = [
  'museum',
  'galleon',
  'fete',
  'orbit',
  'tomb',
  'toyshop',
  'olympus',
  'gulch',
  'seabed',
  'theatre',
  'pantry',
  'volcano',
  'manor',
  'circus',
  'witch',
] as const;

export function settingOn(date: string): string {
  return ROTA[(dayNumber(date) - 1) % ROTA.length] ?? ROTA[0];
}
