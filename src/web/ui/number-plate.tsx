import type { ReactNode } from 'react';
import './number-plate.css';

export function NumberPlate({ registration }: { registration: string }): ReactNode {
  return <span className="number-plate">{registration}</span>;
}
