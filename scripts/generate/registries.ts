// What the reference lists beyond the schemas. Node cannot load TypeScript, so Vite loads this.
export { rules } from '#config/rules.ts';
export { definitions } from '#renderer/widgets/definitions.ts';
export { examples } from '#renderer/widgets/examples.ts';
