import request from 'supertest';
import { testServer } from '../testing/content';

const server = testServer();

test.each([
  ['words?limit=5', /^Unknown parameter 'limit': did you mean count\? .* and seed\.$/],
  ['word?count=5', /^Unknown parameter 'count'\. .* use \/api\/words with count\.$/],
  ['word?limit=5', /^Unknown parameter 'limit'\. .* use \/api\/words with count\.$/],
  ['word?lang=fr', /^Unknown parameter 'lang': did you mean list\?/],
  ['daily?Language=fr', /^Unknown parameter 'Language': did you mean list\?/],
  ['lists?limit=5', /^Unknown parameter 'limit'\. This route takes no parameters\.$/],
  ['word?familiarity=child&familiarity=everyday', /only once, with commas between its values\.$/],
  ['word?difficulty=easy&difficulty=hard', /^difficulty is repeated\. Give it only once\.$/],
  ['daily?date=2026-01-01&date=2026-01-02', /^date is repeated\. Give it only once\.$/],
])('%s is told what would work', async (path, detail) => {
  expect((await request(server).get(`/api/${path}`).expect(400)).body.detail).toMatch(detail);
});
