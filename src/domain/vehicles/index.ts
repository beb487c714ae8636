export { catalogueOf, catalogueProblems } from './catalogue.ts';
export { listMakes, listModels, listVehicles } from './list-vehicles.ts';
export { isSameModel, matchRegistration } from './match-registration.ts';
export { resolveVehicle } from './resolve-vehicle.ts';
