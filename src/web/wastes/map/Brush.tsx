import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { type Point, samePoint, squareAround } from '../../../wastes/model/grid.ts';
import type { Paint } from '../../../wastes/model/setup.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { Button, Card, Chips, MultiChips, Select, TextField, toast, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { mapWords } from './map.words.ts';

const RADII = [0, 1, 2];
const FEATURES = ['water', 'food', 'cold', 'barren'] as const;
const KEEP = '=';
const NONE = '-';

type Stroke = Omit<Paint, 'at'>;

export interface Marking {
  readonly marked: readonly Point[];
  readonly radius: number;
  readonly stroke: Stroke;
  setRadius(radius: number): void;
  setStroke(stroke: Stroke): void;
  toggle(at: Point): void;
  clear(): void;
}

/** The Places that the Guide has marked, to be painted or revealed together. */
export function useMarking(): Marking {
  const [marked, setMarked] = useState<readonly Point[]>([]);
  const [radius, setRadius] = useState(0);
  const [stroke, setStroke] = useState<Stroke>({});
  const toggle = (at: Point): void => {
    const square = squareAround(at, radius);
    const others = marked.filter((point) => !square.some((covered) => samePoint(covered, point)));
    const whole = marked.length - others.length === square.length;
    setMarked(whole ? others : [...others, ...square].slice(0, LIMITS.paintedAtOnce));
  };
  return { marked, radius, stroke, setRadius, setStroke, toggle, clear: () => setMarked([]) };
}

interface ToolProps {
  readonly marking: Marking;
}

interface MarkedProps extends ToolProps {
  readonly label: string;
  readonly ready: boolean;
  readonly apply: () => Promise<boolean>;
  readonly done: string;
}

function Marked({ marking: { marked, radius, setRadius, clear }, label, ready, apply, done }: MarkedProps): ReactNode {
  const words = useWords(mapWords);
  const finish = async (): Promise<void> => {
    if (!(await apply())) return;
    clear();
    toast(done, { tone: 'good' });
  };
  return (
    <>
      <p className="muted small" role="status">
        {marked.length > 0 ? words.marked(marked.length) : words.tapToMark}
      </p>
      <div className="row">
        <Button variant="primary" disabled={!ready || marked.length === 0} onClick={finish}>
          {label}
        </Button>
        {marked.length > 0 && (
          <Button variant="quiet" onClick={clear}>
            {words.unmark}
          </Button>
        )}
      </div>
      <Chips
        label={words.reach}
        value={radius}
        onChange={setRadius}
        options={RADII.map((value) => ({ value, label: `${value * 2 + 1} × ${value * 2 + 1}` }))}
      />
    </>
  );
}

export function BrushCard({ marking }: ToolProps): ReactNode {
  const words = useWords(mapWords);
  const { pack, names, send } = useWastes();
  const { marked, stroke, setStroke } = marking;
  const change = (part: Stroke): void => setStroke({ ...stroke, ...part });
  const paint = async (): Promise<boolean> => {
    const painted = await send({ type: 'paint', places: marked.map((at) => ({ at, ...stroke })) });
    if (painted) change({ name: undefined });
    return painted;
  };
  const keep = { value: KEEP, label: words.keep } as const;
  return (
    <Card>
      <Select
        label={words.terrain}
        value={stroke.terrain ?? KEEP}
        onChange={(terrain) => change({ terrain: terrain === KEEP ? undefined : terrain })}
        options={[
          keep,
          ...names.ruleset.terrains.all.map(({ id: value }) => ({ value, label: capitalised(names.terrain(value)) })),
        ]}
      />
      <Marked
        marking={marking}
        label={words.paint}
        ready={Object.values(stroke).some((part) => part !== undefined)}
        apply={paint}
        done={words.painted}
      />
      <Select
        label={words.landmark}
        value={stroke.landmark === null ? NONE : (stroke.landmark ?? KEEP)}
        onChange={(id) => change({ landmark: id === KEEP ? undefined : id === NONE ? null : id })}
        options={[
          keep,
          { value: NONE, label: words.erase },
          ...Object.keys(pack.landmarks).map((value) => ({
            value,
            label: capitalised(names.thing('landmarks', value)),
          })),
        ]}
      />
      <TextField
        label={words.name}
        maxLength={LIMITS.name}
        value={stroke.name ?? ''}
        onChange={(name) => change({ name: name.trimStart() || undefined })}
      />
      <details>
        <summary>{words.features}</summary>
        <div className="stack">
          {FEATURES.map((feature) => (
            <Chips
              key={feature}
              label={words.feature[feature]}
              value={stroke[feature] === undefined ? KEEP : String(stroke[feature])}
              onChange={(value) => change({ [feature]: value === KEEP ? undefined : value === 'true' })}
              options={[keep, { value: 'true', label: words.yes }, { value: 'false', label: words.no }]}
            />
          ))}
        </div>
      </details>
    </Card>
  );
}

export function RevealCard({ marking }: ToolProps): ReactNode {
  const words = useWords(mapWords);
  const { view, send } = useWastes();
  const options = view.wanderers.map(({ person }) => ({ value: person.id, label: person.name }));
  const [wanderers, setWanderers] = useState<string[]>([]);
  return (
    <Card>
      <MultiChips label={words.toWhom} value={wanderers} onChange={setWanderers} options={options} />
      <Marked
        marking={marking}
        label={words.reveal}
        ready={wanderers.length > 0}
        apply={() => send({ type: 'reveal', wanderers, places: [...marking.marked] })}
        done={words.revealed}
      />
    </Card>
  );
}
