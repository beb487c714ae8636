import { isRecord } from '#foundation/data.ts';
import { whileUnchanged } from '#foundation/memo.ts';
import type { Answers, Form } from '#schemas/generated/config.ts';
import { displayPath, errorAt } from '../findings.ts';
import { conform } from '../language/conform.ts';
import { shapes } from '../language/schemas.ts';
import type { Report } from '../report.ts';
import { filesOf, idsOf, type Lineage } from '../source/lineage.ts';
import {
  listOf,
  memberAt,
  positionOf,
  recordOf,
  startOf,
  withMembers,
} from '../source/positions.ts';
import { borrowInputs, type Lenders } from './borrow.ts';
import { mergeLayers } from './overlay.ts';
import { openLayers } from './settle.ts';

/** Whatever can be used of a form, so that what refers to it does not fail as well. */
function salvage(id: string, data: Answers, report: Report): Form[] {
  const rest = conform(shapes.form, data, report);
  if (shapes.form.fits(rest)) return [rest];
  const at = positionOf(data);
  const emptied = isRecord(rest) && withMembers(rest, [memberAt(at, 'inputs', listOf(at, []))]);
  if (shapes.form.fits(emptied)) return [emptied];
  report.doubts.add(id);
  return [];
}

/** A form that a save has not touched stays the same object, and is not validated again. */
const lastNamed = whileUnchanged<Answers, Answers>(new WeakMap());

/** Every section and form of a brand by id, layered and with borrowed inputs filled in. */
export function mergeForms(
  lineage: Lineage,
  brandReport: Report,
): { forms: Map<string, Answers>; lenders: Lenders; reports: Map<string, Report> } {
  const merged = new Map<string, Answers>();
  const reports = new Map<string, Report>();
  for (const id of new Set([...idsOf(lineage, 'section'), ...idsOf(lineage, 'form')])) {
    const [sections, forms] = [
      filesOf(lineage, 'section', { id }),
      filesOf(lineage, 'form', { id }),
    ];
    if (sections[0] && forms[0]) {
      const message = `"${id}" is already the id of ${displayPath(sections[0].file)}.`;
      brandReport.findings.push(errorAt(startOf(forms[0].file), 'duplicate-name', message));
    }
    const files = sections.length > 0 ? sections : forms;
    const { layers, report } = openLayers(files, brandReport);
    for (const layer of layers.filter((each) => (each.id ?? id) !== id)) {
      const message = `The id comes from the file's name, "${id}". Leave it out.`;
      report.findings.push(errorAt(positionOf(layer, 'id'), 'invalid-value', message));
    }
    const at = startOf(files[0]?.file ?? '');
    const form = mergeLayers(layers, shapes.form.schema, report) ?? recordOf(at, []);
    merged.set(
      id,
      lastNamed(form, [id, at.file], () => withMembers(form, [memberAt(at, 'id', id)])),
    );
    reports.set(id, report);
  }
  return { ...borrowInputs(merged, brandReport), reports };
}

/** The merged forms, less whatever does not fit the language. */
export function settleForms(
  lineage: Lineage,
  brandReport: Report,
): { forms: Map<string, Form>; lenders: Lenders } {
  const { forms, lenders, reports } = mergeForms(lineage, brandReport);
  const usable = [...forms].flatMap(([id, data]) =>
    salvage(id, data, reports.get(id) ?? brandReport),
  );
  return { forms: new Map(usable.map((form) => [form.id, form])), lenders };
}
