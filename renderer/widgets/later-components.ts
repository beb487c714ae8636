// The larger widgets all at once, for an app that cannot wait for one.
export { component as address } from './address/component.tsx';
export { component as cascadingChoice } from './cascading-choice/component.tsx';
export { component as codeLookup } from './code-lookup/component.tsx';
export { component as date } from './date/component.tsx';
export { component as dateTime } from './date-time/component.tsx';
export { component as file } from './file/component.tsx';
export { component as monthYear } from './month-year/component.tsx';
export { component as multiChoice } from './multi-choice/component.tsx';
export { component as notice } from './notice/component.tsx';
export { component as registration } from './registration/component.tsx';
export { component as startDate } from './start-date/component.tsx';
export { component as typeAhead } from './type-ahead/component.tsx';
export { component as vehicle } from './vehicle/component.tsx';
export { component as workedOut } from './worked-out/component.tsx';
