import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Finding, Operation, RateGrid, RateSummary } from '../../protocol.ts';
import { FindingList } from '../browsing/finding-list.tsx';
import { counted } from '../browsing/paging.tsx';
import { SideList } from '../browsing/side-list.tsx';
import { messageOf } from '../server.ts';
import { Button, Failure } from '../shell/controls.tsx';
import { base64Of, Upload } from '../shell/upload.tsx';
import { useReply, useStudio } from '../studio.ts';
import { Grid } from './grid.tsx';
import { RateChart } from './rate-chart.tsx';
import './rates.css';

const endings = ['xlsx', 'csv'];

/** In the table itself, in its declaration, or wherever a finding names it. */
const isAbout =
  ({ name, file }: RateSummary) =>
  (finding: Finding): boolean =>
    finding.file === file ||
    finding.file.replaceAll('\\', '/').endsWith(`/rates/${name}.json`) ||
    (finding.rule.includes('table') && finding.message.includes(`"${name}"`));

function Table({ table }: { table: RateSummary }): ReactNode {
  const { folder, session, layer, edit } = useStudio();
  const { name } = table;
  const { data: grid } = useReply<RateGrid>('grid', { brand: session.brand.id, name });
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const findings = folder.findings.filter(isAbout(table));
  // A table of a later layer would hide whatever was put in this one.
  const isHidden = ![layer, ...layer.bases].some(({ id }) => id === table.layer);
  const own: Operation[] = endings.map((ending) => ({
    op: 'write',
    file: `rates/${name}.${ending}`,
  }));
  const isInherited = endings.some((ending) =>
    layer.files[`rates/${name}.${ending}`]?.some((id) => id !== layer.id),
  );

  const replace = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const ending = file.name.toLowerCase().split('.').at(-1) ?? '';
    if (isHidden)
      return setRefusal(`${table.layer} has its own ${name}. Choose it under “Edits go to” first.`);
    if (!endings.includes(ending))
      return setRefusal(`Save ${file.name} as .xlsx or CSV, and try again.`);
    setRefusal(undefined);
    const base64 = await base64Of(file);
    await edit(`Replace ${name}`, [
      ...own,
      { op: 'write', file: `rates/${name}.${ending}`, base64 },
    ]);
  };
  return (
    <div
      className="stack pv-drop"
      data-over={isOver || undefined}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        void replace(event.dataTransfer.files[0]);
      }}
    >
      <div className="pv-row">
        <div>
          <h2>{name}</h2>
          <p className="pv-quiet">
            {counted(table.rows, 'row')} in{' '}
            <code>{table.file.split(/[\\/]/).slice(-3).join('/')}</code>. Drop a workbook or a CSV
            file here to replace it.
          </p>
        </div>
        <div className="pv-buttons">
          {table.layer === layer.id && isInherited && (
            <Button onClick={() => void edit(`Reset ${name}`, own)}>Use the base’s table</Button>
          )}
          <Upload text="Replace…" accept=".xlsx,.csv" isPrimary onFile={replace} />
        </div>
      </div>
      <Failure text={refusal} />
      <FindingList findings={findings} />
      {grid && <RateChart grid={grid} />}
      {grid && (
        <Grid
          name={name}
          grid={grid}
          findings={findings.filter(({ file }) => file === table.file)}
        />
      )}
    </div>
  );
}

export default function RatesView(): ReactNode {
  const { folder, session } = useStudio();
  const { data: tables, error } = useReply<RateSummary[]>('rates', { brand: session.brand.id });
  const wanted = useParams()['*'];
  const open = tables?.find(({ name }) => name === wanted) ?? tables?.[0];
  const choices = (tables ?? []).map((table) => ({
    heading: 'Rate tables',
    to: `/rates/${table.name}`,
    name: table.name,
    faults: { count: folder.findings.filter(isAbout(table)).length, what: 'to mend' },
  }));
  return (
    <SideList label="Rate tables" choices={choices} open={`/rates/${open?.name}`}>
      {error && <p className="pv-alert">{messageOf(error)}</p>}
      {open && <Table key={open.name} table={open} />}
      {tables?.length === 0 && (
        <>
          <h2>No rate tables</h2>
          <p className="pv-quiet">
            A workbook or a CSV file in <code>rates/</code> shows here once the tariff reads it.
          </p>
        </>
      )}
    </SideList>
  );
}
