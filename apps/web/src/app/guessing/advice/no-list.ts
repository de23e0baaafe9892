export const NO_LIST = 'This word is in no list, so the solver, words left and the review are off.';
