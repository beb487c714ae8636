import type { InterfaceWording } from '#schemas/generated/config.ts';
import { shape, type Api, type Visit } from '#server/platform/index.ts';

/** The files of locales/ that only staff's screens read. No customer's page carries them. */
const forStaff = ['business'];

export function wordingFor(
  reader: 'staff' | 'everyone',
  { brand, language }: Visit,
): InterfaceWording {
  const files = Object.entries(brand.interfaceWording[language] ?? {});
  return Object.fromEntries(
    files.filter(([name]) => forStaff.includes(name) === (reader === 'staff')),
  );
}

export function staffWordingRoutes(api: Api): void {
  api.get(
    '/admin/wording',
    {
      config: { access: 'staff' },
      schema: {
        summary: "The words of staff's screens, which the site's wording leaves out",
        response: { 200: shape('StaffWording') },
      },
    },
    ({ visit }) => ({ wording: wordingFor('staff', visit) }),
  );
}
