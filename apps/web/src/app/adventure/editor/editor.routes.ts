import type { Routes } from '@angular/router';
import type { EditorPage } from './editor-page';

export const editorRoutes: Routes = ['', ':story', 'manual/:manual'].map((path) => ({
  path,
  title: () => $localize`Story editor · Wordhoard`,
  data: { isPreloaded: false },
  loadComponent: () => import('./editor-page').then((m) => m.EditorPage),
  canDeactivate: [(page: EditorPage) => page.mayLeave()],
}));
