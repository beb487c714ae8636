import { date } from '../date/definition.ts';
import type { WidgetDefinition } from '../definition.ts';

/** A date picked from the days that its `earliest` and `latest` rules allow. */
export const startDate: WidgetDefinition = { ...date, settings: {} };
