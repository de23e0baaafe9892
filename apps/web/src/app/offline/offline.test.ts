import { TestBed } from '@angular/core/testing';
import { SwUpdate, type VersionEvent } from '@angular/service-worker';
import { NEVER, of, Subject } from 'rxjs';
import { settle, startSite } from '../../../testing/site';
import { Playable } from '../core/routing/playable';
import { Offline } from './offline';
import { OfflineCopy } from './offline-copy';

test('the copy is checked again after an update, but not when the worker has found none or is still fetching it', async () => {
  const versionUpdates = new Subject<Pick<VersionEvent, 'type'>>();
  const checkForUpdate = async () => false;
  const complete = jest.fn(() => of(true));
  Object.assign(navigator, { serviceWorker: { controller: {} } });
  startSite({ api: null }, [
    {
      provide: SwUpdate,
      useValue: { isEnabled: true, versionUpdates, unrecoverable: NEVER, checkForUpdate },
    },
    {
      provide: OfflineCopy,
      useValue: { complete, refreshServed: () => NEVER, forgetManifest: jest.fn() },
    },
  ]);
  const offline = TestBed.inject(Offline);
  void offline.prepare();
  TestBed.inject(Playable).reach();
  await settle(1000);
  expect(offline.isReady()).toBe(true);

  complete.mockClear();
  versionUpdates.next({ type: 'NO_NEW_VERSION_DETECTED' });
  versionUpdates.next({ type: 'VERSION_DETECTED' });
  expect(complete).not.toHaveBeenCalled();
  versionUpdates.next({ type: 'VERSION_READY' });
  expect(complete).toHaveBeenCalledTimes(1);
});
