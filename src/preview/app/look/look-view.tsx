import type { ReactNode } from 'react';
import { cssVariablesOf } from '#web/ui/theme.ts';
import { FormStage } from '../design/form-stage.tsx';
import { Obstacles } from '../inspector/findings.tsx';
import { propertyOf, schemaNamed } from '../panels/language.ts';
import { Panel } from '../panels/panel.tsx';
import { base64Of, Upload } from '../shell/upload.tsx';
import { useStudio } from '../studio.ts';
import { ColourField, useColours } from './colour-field.tsx';
import './look.css';

const at = { file: 'brand.json', path: ['theme'] };
const theme = schemaNamed('Theme');
const colours = Object.keys(propertyOf(theme, 'colors').properties ?? {});
const uiSchema = {
  'ui:order': ['logo', 'fontFamily', 'radius', 'uppercaseButtons', 'colors', '*'],
  'ui:brief': true,
  colors: Object.fromEntries(colours.map((name) => [name, { 'ui:field': ColourField }])),
};

function LogoUpload(): ReactNode {
  const { edit } = useStudio();
  const upload = async (file: File): Promise<void> => {
    const name = `logo.${file.name.split('.').at(-1)?.toLowerCase()}`;
    await edit('Replace the logo', [
      { op: 'write', file: `assets/${name}`, base64: await base64Of(file) },
      { op: 'set', ...at, path: [...at.path, 'logo'], value: name },
    ]);
  };
  return <Upload text="Upload a logo" accept=".svg,.png,.jpg,.jpeg,.webp" onFile={upload} />;
}

export default function LookView(): ReactNode {
  const { folder, product, session } = useStudio();
  const { name, theme: shown } = product.brand;
  const colors = useColours();
  const page =
    typeof session.page === 'object' && session.page.form in product.wording
      ? session.page
      : { form: product.journey[0] ?? '' };
  const logo = new URLSearchParams({
    brand: session.brand.id,
    file: shown.logo,
    version: folder.version,
  });
  return (
    <div className="pv-look">
      <aside className="pv-inspector" aria-label="Theme">
        <div className="pv-panel pv-subject" tabIndex={-1}>
          <div className="pv-row">
            <h2>Look</h2>
            <LogoUpload />
          </div>
          <Panel {...{ at, uiSchema }} title="Theme" schema={theme} />
        </div>
      </aside>
      <main className="pv-main" tabIndex={-1}>
        <Obstacles folder={folder} />
        <div className="pv-site" style={cssVariablesOf({ ...shown, colors })}>
          <div className="on-dark spread">
            <img src={`/api/asset?${logo}`} alt={name} />
            <span>{product.brand.support.phone}</span>
          </div>
          <FormStage {...{ page, product, session }} onFocus={() => {}} />
        </div>
      </main>
    </div>
  );
}
