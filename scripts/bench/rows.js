import { billingGrowth, billingMemory, billingRun } from './billing.js';
import { firstQuestionScripts } from './first-question.js';
import { firstRender, keystroke40, keystroke400, keystrokeLoop } from './forms.js';
import { historyGrowth } from './history.js';
import { lookupGrowth } from './lookups.js';
import { rateTables } from './rate-tables.js';
import { saveAndRate } from './save-and-rate.js';
import { checkGrowth, tableMemory } from './tables.js';

/** Each `measure` gives `ours` and `baseline`, whose ratio is held to `atMost` or `atLeast`. */
export const rows = [
  { name: 'keystroke-40', unit: 'ms', atMost: 0.7, measure: keystroke40 },
  { name: 'keystroke-400', unit: 'ms', atMost: 0.7, measure: keystroke400 },
  { name: 'keystroke-loop', unit: 'ms', atMost: 0.7, measure: keystrokeLoop },
  { name: 'first-render', unit: 'ms', atMost: 0.55, measure: firstRender },
  { name: 'first-question-js', unit: 'kB', atMost: 0.8, measure: firstQuestionScripts },
  { name: 'save-and-rate', unit: '/s', atLeast: 0.5, measure: saveAndRate },
  { name: 'rate-tables', unit: 'ms', atMost: 0.1, measure: rateTables },
  { name: 'lookup-growth', unit: 'ms', atMost: 3, measure: lookupGrowth },
  { name: 'table-memory', unit: 'MB', atMost: 8, measure: tableMemory },
  { name: 'check-growth', unit: 's', atMost: 2, measure: checkGrowth },
  { name: 'history-growth', unit: 'ms', atMost: 1.5, measure: historyGrowth },
  { name: 'billing-run', unit: 's', atMost: 2, measure: billingRun },
  { name: 'billing-growth', unit: 's', atMost: 11, measure: billingGrowth },
  { name: 'billing-memory', unit: 'MB', atMost: 1.5, measure: billingMemory },
];
