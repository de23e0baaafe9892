import { HttpClient, provideHttpClient, withInterceptors } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { startAhead } from './head-start';
import { headStartInterceptor } from './head-start-interceptor';

function setUp(reply: () => Promise<unknown>) {
  Object.assign(window, { fetch: reply });
  startAhead('word?list=english');
  TestBed.configureTestingModule({
    providers: [
      provideHttpClient(withInterceptors([headStartInterceptor])),
      provideHttpClientTesting(),
    ],
  });
  return { http: TestBed.inject(HttpClient), network: TestBed.inject(HttpTestingController) };
}

const replying = (status: number, text: string) => async () => ({ status, text: async () => text });
const english = { params: { list: 'english' } };

test('the early reply answers its own address, and only once', async () => {
  const { http, network } = setUp(replying(200, '{"word":"otter"}'));
  http.get('word', { params: { list: 'birds' } }).subscribe();
  network.expectOne('word?list=birds');
  expect(await firstValueFrom(http.get('word', english))).toEqual({ word: 'otter' });
  network.expectNone('word?list=english');
  http.get('word', english).subscribe();
  network.expectOne('word?list=english');
});

test('text stays text', async () => {
  const { http } = setUp(replying(200, '12'));
  expect(await firstValueFrom(http.get('word', { ...english, responseType: 'text' }))).toBe('12');
});

test.each([
  ['a refusal', replying(404, '{"detail":"No"}'), { status: 404, error: { detail: 'No' } }],
  ['no connection', () => Promise.reject(new TypeError()), { status: 0 }],
])('%s fails as HttpClient would', async (_, reply, error) => {
  const { http } = setUp(reply);
  await expect(firstValueFrom(http.get('word', english))).rejects.toMatchObject(error);
});
