import { TestBed } from '@angular/core/testing';
import { Platform } from './platform';

function connect(changes: object = {}) {
  const API = {
    LMSInitialize: () => 'true',
    LMSGetValue: () => '',
    LMSSetValue: jest.fn((element: string) => String(!element.startsWith('cmi.interactions'))),
    LMSCommit: jest.fn(() => 'true'),
    ...changes,
  };
  Object.assign(window, { API });
  return { API, platform: TestBed.inject(Platform) };
}

test('a failed commit is told until one works, and a refused interaction is not', () => {
  const { API, platform } = connect();
  API.LMSCommit.mockImplementationOnce(() => {
    throw new Error('Offline');
  });
  platform.commit({ 'cmi.core.exit': '' });
  expect(platform.state()).toBe('failing');
  platform.commit({ 'cmi.core.exit': '' }, { 'cmi.interactions.0.id': 'word-1' });
  expect(platform.state()).toBe('reporting');
});

test.each([
  ['absent', { LMSInitialize: () => 'false' }],
  ['reviewing', { LMSGetValue: () => 'review' }],
])('nothing is reported when %s', (state, changes) => {
  const { API, platform } = connect(changes);
  platform.commit({ 'cmi.core.exit': '' });
  expect([platform.state(), API.LMSSetValue.mock.calls]).toEqual([state, []]);
});
