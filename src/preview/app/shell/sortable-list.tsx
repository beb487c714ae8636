// A keyed list whose entries are moved by dragging a handle, or with Space and the arrow keys on it.
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { Announcements, DragEndEvent, UniqueIdentifier } from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import { useHeld, within, type At } from '../panels/setting.ts';
import { useStudio } from '../studio.ts';
import { Glyph } from './glyph.tsx';

export interface Row {
  id: string;
  title: string;
  content: ReactNode;
  above?: ReactNode;
  below?: ReactNode;
}

function SortableRow({ id, title, content, above, below }: Row): ReactNode {
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id });
  const style = { transition, translate: transform ? `0 ${transform.y}px` : undefined };
  return (
    <li ref={setNodeRef} style={style} data-dragging={isDragging || undefined}>
      {above}
      <div className="pv-outline-row">
        {content}
        <button
          ref={setActivatorNodeRef}
          type="button"
          className="pv-glyph-button pv-grip"
          aria-label={`Move “${title}”`}
          {...attributes}
          {...listeners}
        >
          <Glyph name="grip" />
        </button>
      </div>
      {below}
    </li>
  );
}

export function SortableList({ at, rows }: { at: At; rows: Row[] }): ReactNode {
  const { edit } = useStudio();
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 3 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const titleOf = (id: UniqueIdentifier): string => `“${rows.find((row) => row.id === id)?.title}”`;
  const [{ order }, move] = useHeld({ order: rows.map(({ id }) => id), moved: '' }, (next) =>
    edit(`Move ${titleOf(next.moved)}`, [
      {
        op: 'move',
        ...within(at, next.moved),
        before: next.order[next.order.indexOf(next.moved) + 1],
      },
    ]),
  );
  const positionOf = (id?: UniqueIdentifier): number => order.indexOf(String(id));
  const drop = ({ active, over }: DragEndEvent): void => {
    if (!over || over.id === active.id) return;
    move({
      order: arrayMove(order, positionOf(active.id), positionOf(over.id)),
      moved: String(active.id),
    });
  };
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${titleOf(active.id)}.`,
    onDragOver: ({ over }) =>
      over ? `Position ${positionOf(over.id) + 1} of ${order.length}.` : undefined,
    onDragEnd: ({ active }) => `Put down ${titleOf(active.id)}.`,
    onDragCancel: ({ active }) => `${titleOf(active.id)} stays where it was.`,
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={drop}
    >
      <SortableContext items={order} strategy={verticalListSortingStrategy}>
        <ul className="plain-list pv-outline-list">
          {order
            .flatMap((id) => rows.filter((row) => row.id === id))
            .map((row) => (
              <SortableRow key={row.id} {...row} />
            ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
