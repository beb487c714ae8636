// What staff and operators do: casework, customers' data and backups.
export { backOfficeModule } from './module.ts';
export { listStaff, setPermissions } from './admin/grants.ts';
export { bookInDatabase, bookInExport } from './backup/book.ts';
export { ownerOf } from './backup/catalogue.ts';
export { exportDatabase } from './backup/export.ts';
export { BadExport } from './backup/file.ts';
export { checkExport, importDatabase } from './backup/import.ts';
export { eraseCustomer } from './privacy/erase-customer.ts';
export { listHeld } from './privacy/held-records.ts';
export { customerData } from './privacy/customer-data.ts';
export { recordForReports } from './reports/record.ts';
export { sendReport } from './reports/routes.ts';
export { checkRange, openReport } from './reports/service.ts';
