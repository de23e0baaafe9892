import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Lazy } from './lazy';

@Component({ template: 'Loaded', changeDetection: ChangeDetectionStrategy.OnPush })
class Loaded {}

test.each([
  ['stays', 'first', 'Loaded'],
  ['changes before the next render', 'second', ''],
])('when the key %s during a load', async (_, keyOnArrival, shown) => {
  const key = signal('first');
  const loading = Promise.resolve(Loaded);
  const fixture = TestBed.createComponent(Lazy);
  fixture.componentRef.setInput('load', () => loading);
  fixture.componentRef.setInput('key', key);
  fixture.detectChanges();
  key.set(keyOnArrival);
  await loading;
  expect(fixture.nativeElement.querySelector('ng-component') ? 'Loaded' : '').toBe(shown);
});
