import type { ConfigEdits } from './config-folder.ts';

const hasTools = { input: 'tools', min: 1 };
const toolsTotal = { sum: { input: 'worth' }, over: 'tools' };
const pence = {
  schema: { type: 'number', multipleOf: 0.01, maximum: 5000 },
  meta: { unit: 'pounds' },
};

const inputs = [
  {
    name: 'security',
    type: 'multiChoice',
    schema: { enum: ['Alarm', 'Tracker', 'Safe', 'None'] },
    meta: {
      exclusive: ['None'],
      conditionalOptions: { Safe: { input: 'modifications', equals: true } },
    },
  },
  { name: 'fitter', type: 'text', conditional: { input: 'security', includes: 'Tracker' } },
  {
    name: 'trackerNotice',
    type: 'notice',
    conditional: { input: 'security', includes: 'Tracker' },
  },
  {
    name: 'tools',
    type: 'loop',
    schema: { maxItems: 3 },
    validation: { refuse: { tooMuch: { fact: 'toolsTotal', above: 6000 } } },
    inputs: [
      { name: 'tool', type: 'text', validation: { required: true } },
      { name: 'worth', type: 'number', validation: { required: true }, ...pence },
      { name: 'receipt', type: 'file', meta: { accept: ['pdf', 'png'], maxSize: 10_240 } },
      {
        name: 'receiptNotice',
        type: 'notice',
        meta: { tone: 'warning' },
        conditional: { input: 'receipt', answered: false },
      },
    ],
  },
  {
    name: 'total',
    type: 'workedOut',
    conditional: hasTools,
    meta: { expression: { fact: 'toolsTotal' }, unit: 'pounds' },
  },
  {
    name: 'survey',
    type: 'file',
    conditional: { admin: true },
    meta: { accept: ['pdf'], maxSize: 10_240 },
  },
];

const questions = {
  security: {
    label: 'How is it protected?',
    hint: 'Tick all that apply.',
    options: {
      Alarm: 'An alarm',
      Tracker: 'A tracker',
      Safe: 'A safe, bolted in',
      None: 'None of these',
    },
  },
  fitter: { label: 'Who fitted the tracker?' },
  trackerNotice: { label: 'We may ask {{fitter|whoever fitted it}} for a certificate.' },
  tools: {
    label: 'Which tools do you carry?',
    entry: 'tool',
    errors: { tooMuch: 'We cover up to £6,000 in all' },
  },
  'tools.tool': { label: 'What is it?' },
  'tools.worth': { label: 'What is the {{tool|tool}} worth?' },
  'tools.receipt': { label: 'Receipt' },
  'tools.receiptNotice': { label: 'Keep your receipt', hint: 'You will need it to make a claim.' },
  total: { label: 'Your tools come to' },
  survey: { label: 'Survey' },
};

/** Halden with one optional question of each of these kinds. It costs £1,200 a year, or £600 with a tracker. */
export const questionKinds: ConfigEdits = {
  'uk-motor/facts.json': (json) => (json.facts.toolsTotal = toolsTotal),
  'uk-motor/sections/your-car.json': (json) => json.inputs.push(...inputs),
  'uk-motor/wording/en/sections/your-car.json': (json) => Object.assign(json.questions, questions),
  'uk-motor/tariffs/standard.json': (json) => {
    const rows = [{ when: { input: 'security', includes: 'Tracker' }, factor: 0.5 }];
    json.lines[0] = {
      id: 'main',
      base: 120_000,
      factors: [{ id: 'security', rows, otherwise: 1 }],
    };
  },
};
