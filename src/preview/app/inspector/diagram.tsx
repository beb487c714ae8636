import { useMemo, useState, type ReactNode } from 'react';
import type { Diagram, Link } from '../../protocol.ts';
import { useReply, useStudio } from '../studio.ts';
import { box, columns, layOut, type Layout } from './diagram-layout.ts';
import { SourceLink } from './source.tsx';
import './diagram.css';

const effects: Record<Link['effect'], string> = {
  asked: 'Asked when',
  readOnly: 'Read-only when',
  required: 'Required when',
  limit: 'Limit',
  referral: 'Referral',
  decline: 'Decline',
  endorsement: 'Endorsement',
  cover: 'Cover',
  price: 'Price factor',
};

const longestLabel = 32;

const shortened = (label: string): string =>
  label.length > longestLabel ? `…${label.slice(1 - longestLabel)}` : label;

const touches = ({ from, to }: Link, id?: string): boolean => from === id || to === id;

function Drawing({
  layout,
  picked,
  pick,
}: {
  layout: Layout;
  picked?: string;
  pick: (id: string) => void;
}): ReactNode {
  const [hovered, setHovered] = useState<string>();
  const lit = hovered ?? picked;
  const near = new Set(
    layout.edges.filter((edge) => touches(edge, lit)).flatMap(({ from, to }) => [from, to]),
  );
  return (
    <svg
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      data-lit={lit && ''}
      role="group"
      aria-label="Dependencies"
    >
      <marker
        id="arrow"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="7"
        markerHeight="7"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 6 3 0 6Z" fill="context-stroke" />
      </marker>
      {layout.edges.map((edge, index) => (
        <path
          key={index}
          className="pv-edge"
          d={edge.path}
          data-effect={edge.effect}
          data-near={touches(edge, lit) || undefined}
          markerEnd="url(#arrow)"
        />
      ))}
      {layout.headings.map(({ text, y }) => (
        <text key={text} className="pv-heading" x={columns.questions} y={y}>
          {text}
        </text>
      ))}
      {layout.nodes.map(({ id, label, kind, x, y }) => (
        <g
          key={id}
          className="pv-node"
          transform={`translate(${x} ${y})`}
          role="button"
          tabIndex={0}
          // It begins with the words in the box, for those who point by voice.
          aria-label={`${shortened(label)} ${kind === 'question' ? id : kind}`}
          aria-pressed={id === picked}
          data-effect={kind}
          data-near={near.has(id) || undefined}
          onFocus={() => pick(id)}
          onClick={() => pick(id)}
          onPointerEnter={() => setHovered(id)}
          onPointerLeave={() => setHovered(undefined)}
        >
          <rect {...box} rx={6} />
          <text x={10} y={16}>
            {shortened(label)}{' '}
          </text>
          {kind !== 'question' && label.length < 22 && (
            <text className="pv-kind" x={box.width - 8} y={16}>
              {kind}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function Links({
  title,
  links,
  end,
}: {
  title: string;
  links: Link[];
  end: 'from' | 'to';
}): ReactNode {
  return (
    links.length > 0 && (
      <>
        <h4>{title}</h4>
        {links.map((link, index) => (
          <div key={index} className="pv-reason" data-effect={link.effect}>
            <code>{link[end].split(' ').at(-1)}</code>
            <p>{[effects[link.effect], link.text].filter(Boolean).join(': ')}</p>
            <SourceLink at={link.at} />
          </div>
        ))}
      </>
    )
  );
}

export function DependencyDiagram(): ReactNode {
  const { selection } = useStudio().product;
  const { data } = useReply<Diagram>('diagram', { selection });
  const [picked, pick] = useState<string>();
  const layout = useMemo(() => data && layOut(data), [data]);
  const links = data?.links ?? [];
  return (
    <section className="pv-diagram" aria-labelledby="diagram">
      <div className="pv-card pv-key">
        <h2 id="diagram">Dependencies</h2>
        <ul className="plain-list">
          {Object.entries(effects).map(([effect, label]) => (
            <li key={effect} data-effect={effect}>
              {label}
            </li>
          ))}
        </ul>
        {picked ? (
          <h3>
            <code>{picked}</code>
          </h3>
        ) : (
          <p className="pv-quiet">
            An arrow leads from an answer to what rests on it. Choose a question or a rule to follow
            its arrows.
          </p>
        )}
        <Links title="Rests on" end="from" links={links.filter(({ to }) => to === picked)} />
        <Links title="Decides" end="to" links={links.filter(({ from }) => from === picked)} />
      </div>
      <div className="pv-drawing">
        {layout && <Drawing layout={layout} picked={picked} pick={pick} />}
      </div>
    </section>
  );
}
