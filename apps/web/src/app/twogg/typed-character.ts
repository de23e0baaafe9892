import { charactersOf } from '@engine/words/letters';

/** The character that a key press means for the game, if it is meant for the game at all. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  // Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
  const shortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (shortcut || event.repeat || event.isComposing) return undefined;
  const inField =
    event.target instanceof Element && event.target.closest('input, textarea, select');
  if (inField || document.querySelector('dialog[open]')) return undefined;
  // Named keys such as Enter are longer, and the space bar presses buttons.
  return charactersOf(event.key.trim()).length === 1 ? event.key : undefined;
}
