/** Whether the player has asked the browser to spare data. Only Chrome and its kin can tell. */
export function savesData(): boolean {
  return !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
}
