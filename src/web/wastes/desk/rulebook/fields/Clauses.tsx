import { type ReactNode, useState } from 'react';
import { Button, IconButton, SIGNS, useWords } from '../../../../kit/index.ts';
import { fieldWords } from './fields.words.ts';

export interface ClausesProps<Clause> {
  readonly label: string;
  readonly hint?: string;
  readonly value: readonly Clause[] | undefined;
  readonly onChange: (value: Clause[]) => void;
  /** The clause as the rules reference will print it. */
  readonly sentence: (clause: Clause) => string;
  /** The clauses to begin from, by the label of the button that adds each. */
  readonly blanks: Readonly<Record<string, Clause>>;
  readonly most: number;
  readonly children: (clause: Clause, change: (part: Partial<Clause>) => void) => ReactNode;
}

/** A list of a rule's sentences. A tap on one opens the fields that it is made from. */
export function Clauses<Clause>(props: ClausesProps<Clause>): ReactNode {
  const { label, hint, value = [], onChange, sentence, blanks, most, children } = props;
  const words = useWords(fieldWords);
  const [open, setOpen] = useState<number>();
  const replace = (clauses: Clause[], opened?: number): void => {
    onChange(clauses);
    setOpen(opened);
  };
  return (
    <fieldset className="field rulebook-clauses">
      <legend className="field-label">{label}</legend>
      {hint && <p className="field-hint">{hint}</p>}
      {[...value.entries()].map(([index, clause]) => (
        <div key={index} className="rulebook-clause">
          <div className="desk-effect">
            <Button
              className="grow rulebook-sentence"
              variant="quiet"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? undefined : index)}
            >
              {sentence(clause)}
            </Button>
            <IconButton
              small
              variant="quiet"
              icon={SIGNS.close}
              label={words.drop(sentence(clause))}
              onClick={() => replace(value.toSpliced(index, 1))}
            />
          </div>
          {index === open && (
            <div className="stack rulebook-clause-fields">
              {children(clause, (part) => onChange(value.with(index, { ...clause, ...part })))}
            </div>
          )}
        </div>
      ))}
      <div className="row">
        {Object.entries(blanks).map(([adds, blank]) => (
          <Button
            key={adds}
            small
            icon={SIGNS.plus}
            disabled={value.length >= most}
            onClick={() => replace([...value, blank], value.length)}
          >
            {adds}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
