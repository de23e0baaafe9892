import type { Activity } from '@engine/lists/score';

export const START_LABELS: Record<Activity, string> = {
  practice: 'Practise',
  twogg: 'Play TWoGG',
  wordle: 'Play Wordle',
};

export const ACTIVITY_NAMES: Record<Activity, string> = {
  practice: 'Practice',
  twogg: 'TWoGG',
  wordle: 'Wordle',
};

export const LIST_LINK_TOO_LARGE =
  'This link unpacks to more than a list may hold, so it was not opened.';
