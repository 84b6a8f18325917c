import { type ReactNode, useState } from 'react';
import { hardshipWords } from '../../../../text/wastes/hardships.ts';
import type { Names } from '../../../../text/wastes/names.ts';
import { entryOf, type Hardship, isWindfall, type Tidings } from '../../../../wastes/ruleset/index.ts';
import { Select, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, optionsOf } from '../fields/options.ts';
import { storyWords } from './stories.words.ts';

const NONE = '-';

function wordComing(rule: Hardship, names: Names): string {
  const { language } = names;
  const kind = isWindfall(rule) ? ` (${hardshipWords[language].windfall})` : '';
  return storyWords[language].inDays(`${names.text(rule.title)}${kind}`, rule.warning);
}

/** W9.5, W9.6: what a Story makes known as it begins. `onChange` gets only the part that changed. */
export function TidingsFields({ value: { announces, rumour }, onChange }: Editing<Tidings>): ReactNode {
  const words = useWords(storyWords);
  const { pack, names } = useWastes();
  const [open] = useState(!!(announces ?? rumour));
  const none = { value: NONE, label: words.nothing };
  const hardships = Object.entries(pack.hardships ?? {}).map(([value, rule]) => ({
    value,
    label: wordComing(rule, names),
  }));
  return (
    <details open={open}>
      <summary>{words.tidings}</summary>
      <div className="stack">
        {hardships.length > 0 && (
          <Select
            label={words.announces}
            hint={words.announcesHint}
            options={[none, ...hardships]}
            value={announces ?? NONE}
            onChange={(id) => onChange({ announces: id === NONE ? undefined : id })}
          />
        )}
        <Select
          label={words.rumour}
          hint={words.rumourHint}
          options={[none, ...optionsOf('landmarks', names)]}
          value={rumour ?? NONE}
          onChange={(id) => onChange({ rumour: id === NONE ? undefined : id })}
        />
      </div>
    </details>
  );
}

/** Tells the Guide what they would set in motion by telling a Story. */
export function TidingsNote({ announces, rumour }: Tidings): ReactNode {
  const words = useWords(storyWords);
  const { pack, names } = useWastes();
  const coming = entryOf(pack.hardships ?? {}, announces ?? '');
  return (
    <>
      {coming && (
        <p className="small">
          <strong>{words.foretells}:</strong> {wordComing(coming, names)}
        </p>
      )}
      {rumour && (
        <p className="small">
          <strong>{words.rumour}:</strong> {names.thing('landmarks', rumour)}
        </p>
      )}
    </>
  );
}
