// The half of each widget that needs no React.
//
// A widget is a folder with definition.ts (reads and summarises an answer), component.tsx (draws
// it) and examples.ts. Add its type to schemas/config/form.json and run `npm run generate`: the
// type checker then names each list that lacks it.
export { addressLines } from './address/definition.ts';
export { leavesOf, pruned } from './cascading-choice/definition.ts';
export { optionNamed, optionsOf } from './choice/definition.ts';
export type { WidgetDefinition } from './definition.ts';
export { definitionOf, type WidgetType } from './definitions.ts';
export { email } from './email/definition.ts';
export { examples, examplesToday } from './examples.ts';
export { isFileAnswer, type Setback } from './file/definition.ts';
export { horizonOf } from './month-year/definition.ts';
export { name } from './name/definition.ts';
export { takesDecimals } from './number/definition.ts';
export { phone } from './phone/definition.ts';
export { postcodeAreas } from './postcode/areas.ts';
export { readPostcode } from './postcode/definition.ts';
export { compactPlate, displayPlate } from './registration/definition.ts';
export { describeVehicle } from './vehicle/definition.ts';
export { depreciate } from './vehicle/depreciate.ts';
