// The adventure's page is in English, whatever the language of the rest.

export function dateInEnglish(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

export function againstPar(moves: number, par: number): string {
  if (moves === par) return 'on par';
  return `${Math.abs(moves - par)} ${moves < par ? 'under' : 'over'} par`;
}
