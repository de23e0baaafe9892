/** Readies a field for typing, except where that would cover half the game with a keyboard. */
export function focusUnlessTouch(field: HTMLElement): void {
  if (!matchMedia('(pointer: coarse)').matches) field.focus({ preventScroll: true });
}
