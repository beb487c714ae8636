// What is on sale: products, their content, and lookups.
export { catalogueModule } from './module.ts';
export { contentRoutes } from './content/routes.ts';
export { themedPage } from './content/themed-page.ts';
export { carToCheck, checkPlate } from './lookups/check-plate.ts';
export { laterHash, openArchive, publish } from './products/archive.ts';
export { configurations } from './products/tables.ts';
export { validatorsUrl } from './products/validator-modules.ts';
