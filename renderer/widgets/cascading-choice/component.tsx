import type { ReactNode } from 'react';
import type { ChoiceNode } from '#schemas/generated/config.ts';
import { Tiles } from '../../react/controls/tiles.tsx';
import type { Field } from '../../react/field.ts';
import { trailTo } from './definition.ts';

function Level({ field, nodes }: { field: Field; nodes: readonly ChoiceNode[] }): ReactNode {
  const { id, input, wording, typed, invalid, onChange } = field;
  const isTop = nodes === input.meta?.choices;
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

export function CascadingChoiceControl(field: Field): ReactNode {
  return <Level field={field} nodes={field.input.meta?.choices ?? []} />;
}
