import { lazy, type ComponentType } from 'react';
import { Workbench } from '../design/workbench.tsx';
import type { GlyphName } from './glyph.tsx';

interface View {
  /** Its address, and its picture. */
  id: GlyphName;
  title: string;
  /** It fills the window under the toolbar, and holds the page's one `main`. */
  Page: ComponentType;
}

export const views: View[] = [
  { id: 'design', title: 'Design', Page: Workbench },
  { id: 'rules', title: 'Rules', Page: lazy(() => import('../rules/rules-view.tsx')) },
  { id: 'tariff', title: 'Tariff', Page: lazy(() => import('../rules/tariff-view.tsx')) },
  { id: 'rates', title: 'Rates', Page: lazy(() => import('../rates/rates-view.tsx')) },
  { id: 'wording', title: 'Wording', Page: lazy(() => import('../wording/wording-view.tsx')) },
  { id: 'look', title: 'Look', Page: lazy(() => import('../look/look-view.tsx')) },
  { id: 'settings', title: 'Settings', Page: lazy(() => import('../rules/settings-view.tsx')) },
  { id: 'json', title: 'JSON', Page: lazy(() => import('../json/json-view.tsx')) },
  { id: 'review', title: 'Review', Page: lazy(() => import('../review/review-view.tsx')) },
];
