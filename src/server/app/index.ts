// Puts the modules together.
export { buildApp } from './app.ts';
export { hooks } from './hooks.ts';
export { allDeadlines, allJobs } from './modules.ts';
