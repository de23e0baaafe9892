// Angular's router, set up so that one build works in any folder of any file server.

import { HashLocationStrategy, Location, LocationStrategy } from '@angular/common';
import {
  DOCUMENT,
  type EnvironmentProviders,
  inject,
  Injectable,
  makeEnvironmentProviders,
  provideAppInitializer,
} from '@angular/core';
import {
  type ActivatedRouteSnapshot,
  BaseRouteReuseStrategy,
  DefaultUrlSerializer,
  type NavigationError,
  type PreloadingStrategy,
  provideRouter,
  type Route,
  RouteReuseStrategy,
  type Routes,
  UrlSerializer,
  type UrlTree,
  withComponentInputBinding,
  withNavigationErrorHandler,
  withPreloading,
} from '@angular/router';
import { catchError, EMPTY, type Observable, switchMap } from 'rxjs';
import { savesData } from '../api/save-data';
import { SITE } from '../api/site-settings';
import { Notices } from '../../ui/notices';
import { messageOf } from '../../ui/problem';
import { Playable } from './playable';

/** A bare `#/…` would resolve against the base tag, and lead from `…/index.html` to its folder. */
@Injectable()
class SamePageHashStrategy extends HashLocationStrategy {
  private readonly location = inject(DOCUMENT).location;

  override prepareExternalUrl(internal: string): string {
    return this.location.href.replace(/#.*/, '') + super.prepareExternalUrl(internal);
  }
}

/** Brackets are no outlets here, but part of a name or of the sentence that a link stood in. */
class PlainSegmentsSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const segments = url
      .replace(/[?#].*/, '')
      .split('/')
      .filter(Boolean);
    const tree = super.parse(
      segments.join('/').replace(/[();]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`),
    );
    // Any other query is something that a link picked up on its way.
    const query = [...new URLSearchParams(url.split('?')[1])];
    tree.queryParams = Object.fromEntries(
      query.filter(([name, value]) => value && ['list', 'words'].includes(name)),
    );
    return tree;
  }
}

/** Another story, challenge or language's daily is another page, with services of its own. */
class NewPageForEachAddress extends BaseRouteReuseStrategy {
  override shouldReuseRoute(next: ActivatedRouteSnapshot, now: ActivatedRouteSnapshot): boolean {
    const isSame = next.url.join('/') === now.url.join('/');
    const inSameLanguage =
      !next.routeConfig || next.queryParams['words'] === now.queryParams['words'];
    return super.shouldReuseRoute(next, now) && isSame && inSameLanguage;
  }
}

@Injectable({ providedIn: 'root' })
class PreloadWhenPlayable implements PreloadingStrategy {
  private readonly playable = inject(Playable);

  preload(route: Route, load: () => Observable<unknown>): Observable<unknown> {
    if (route.data?.['isPreloaded'] === false || savesData()) return EMPTY;
    // A failure is reported when the player asks for that page.
    return this.playable.reached$.pipe(
      switchMap(load),
      catchError(() => EMPTY),
    );
  }
}

/** Browsers remember a failed import until the page loads again. */
function offerReload({ url, error }: NavigationError): void {
  const [address, { location }] = [inject(Location), inject(DOCUMENT)];
  inject(Notices).show(messageOf(error), {
    label: $localize`Try again`,
    run: () => {
      address.go(url);
      location.reload();
    },
  });
}

/** Only an address with no route at all, so that `#/` is still home. */
function openOnStart(): void {
  const { start } = inject(SITE);
  if (start && !inject(DOCUMENT).location.hash) inject(Location).replaceState(`/${start}`);
}

export function provideHashRouter(routes: Routes): EnvironmentProviders {
  return makeEnvironmentProviders([
    provideRouter(
      routes,
      withComponentInputBinding(),
      withPreloading(PreloadWhenPlayable),
      withNavigationErrorHandler(offerReload),
    ),
    provideAppInitializer(openOnStart),
    { provide: LocationStrategy, useClass: SamePageHashStrategy },
    { provide: UrlSerializer, useClass: PlainSegmentsSerializer },
    { provide: RouteReuseStrategy, useClass: NewPageForEachAddress },
  ]);
}
