import type { ReactNode } from 'react';
import type { ChoiceNode } from '#schemas/generated/config.ts';
import { Tiles } from '../../react/controls/tiles.tsx';
import type { Field } from '../../react/field.ts';
import { legend, type WidgetComponent } from '../components.ts';
import { pruned, trailTo } from './definition.ts';

interface LevelProps {
  field: Field;
  nodes: readonly ChoiceNode[];
  isTop?: boolean;
}

function Level({ field, nodes, isTop }: LevelProps): ReactNode {
  const { id, input, wording, typed, invalid, onChange } = field;
  const chosen = !isTop && nodes.length === 1 ? nodes[0] : trailTo(nodes, typed)[0];
  const textFor = (key: string): string => wording.options?.[key] ?? key;
  return (
    <>
      <Tiles
        name={`${id}-${nodes[0]?.id}`}
        options={nodes.map((node) => ({ value: node.id, text: textFor(node.id) }))}
        value={chosen?.id ?? ''}
        columns={input.meta?.columns}
        invalid={invalid && !chosen}
        onChange={onChange}
      />
      {chosen?.choices && (
        <fieldset key={chosen.id} className="cf-level">
          <legend>{wording.levels?.[chosen.id] ?? textFor(chosen.id)}</legend>
          <Level field={field} nodes={chosen.choices} />
        </fieldset>
      )}
    </>
  );
}

function CascadingChoiceControl(field: Field): ReactNode {
  return (
    <Level field={field} nodes={pruned(field.input.meta?.choices ?? [], field.withdrawn)} isTop />
  );
}

export const component: WidgetComponent = { Control: CascadingChoiceControl, caption: legend };
