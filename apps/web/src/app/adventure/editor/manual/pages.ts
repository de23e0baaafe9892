import editor from '../../../../../../../docs/editor.md';
import fairness from '../../../../../../../docs/fairness.md';
import stories from '../../../../../../../docs/stories.md';

/** By their names in docs/. .dockerignore and scripts/setup/fingerprint.js name them too. */
export const MANUAL_PAGES = { stories, fairness, editor };
