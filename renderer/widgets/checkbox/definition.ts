import type { WidgetDefinition } from '../definition.ts';
import { yesNo } from '../yes-no/definition.ts';

export const checkbox: WidgetDefinition = { ...yesNo, settings: {} };
