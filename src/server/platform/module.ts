import type { Deadline } from './deadlines/deadline.ts';
import type { Api } from './http/api.ts';
import type { Job } from './jobs/job.ts';
import { sendMailJob } from './mail/send-job.ts';
import { browserReportRoutes } from './monitoring/browser-reports.ts';
import type { Services } from './services.ts';
import { tellStaffJob } from './work/tell-staff.ts';

/** What a module gives `app` to run. */
export interface ServerModule {
  /** Mounted under /api, where each route must state its access. */
  routes: readonly ((api: Api, services: Services) => void)[];
  jobs?: readonly Job<object>[];
  deadlines?: readonly Deadline[];
}

export const platformModule: ServerModule = {
  routes: [browserReportRoutes],
  jobs: [tellStaffJob, sendMailJob],
};
