import { tallyJest, tallyPlaywright } from './tally';

const jestReport = { numPassedTests: 5, numFailedTests: 0, numRuntimeErrorTestSuites: 0 };
const stats = { expected: 5, unexpected: 0, flaky: 0, skipped: 0 };

test.each([
  ['a clean run', true, jestReport, 5, 0],
  [
    'a suite that fails to load',
    false,
    { ...jestReport, numFailedTests: 1, numRuntimeErrorTestSuites: 2 },
    5,
    3,
  ],
  ['a failure outside the tests', false, jestReport, 5, 1],
  ['a crash', false, undefined, 0, 1],
])('Jest: %s', (_, succeeded, report, passed, failed) => {
  expect(tallyJest({ succeeded, report })).toEqual({ passed, failed });
});

test.each([
  ['a clean run', true, { stats, errors: [] }, 5, 0],
  ['a file that fails to load', false, { stats: { ...stats, unexpected: 2 }, errors: [{}] }, 5, 3],
  ['a failure outside the tests', false, { stats, errors: [] }, 5, 1],
  ['a crash', false, undefined, 0, 1],
])('Playwright: %s', (_, succeeded, report, passed, failed) => {
  expect(tallyPlaywright({ succeeded, report })).toEqual({ passed, failed });
});
