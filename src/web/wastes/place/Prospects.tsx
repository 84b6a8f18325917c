import type { ReactNode } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { nameProspect, prospectWords, wordLack } from '../../../text/wastes/prospects.ts';
import type { Prospect } from '../../../wastes/analysis/forecast/prospects.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { Card, Icon, RuleLink, useWords } from '../../kit/index.ts';
import { ACTION_ICONS } from '../parts/icons.ts';
import { itemIcon, structureIcon } from '../parts/thing-icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { useProspects } from './use-prospects.ts';

/** Of each list; the rest are folded away. */
const SHOWN = 4;

function Line({ prospect }: { readonly prospect: Prospect }): ReactNode {
  const { pack, names } = useWastes();
  const { action, id, lacks } = prospect;
  const item = action === 'craft' ? entryOf(pack.recipes, id)?.makes : undefined;
  const text = (item ? entryOf(pack.items, item) : entryOf(pack.structures, id))?.text;
  return (
    <div>
      <b>
        <Icon of={item ? itemIcon(item) : structureIcon(id)} tone={lacks ? 'plain' : 'good'} />{' '}
        {capitalised(nameProspect(prospect, names))}
      </b>
      {text && <p className="muted small">{names.text(text)}</p>}
      {lacks && <p className="small">{wordLack(lacks, names)}</p>}
    </div>
  );
}

function List({ title, prospects }: { readonly title: string; readonly prospects: readonly Prospect[] }): ReactNode {
  const words = useWords(prospectWords);
  const lines = prospects.map((prospect) => <Line key={`${prospect.action} ${prospect.id}`} prospect={prospect} />);
  if (lines.length === 0) return null;
  return (
    <div className="stack-tight">
      <p className="eyebrow">{title}</p>
      {lines.slice(0, SHOWN)}
      {lines.length > SHOWN && (
        <details>
          <summary>{words.more(lines.length - SHOWN)}</summary>
          <div className="stack-tight">{lines.slice(SHOWN)}</div>
        </details>
      )}
    </div>
  );
}

/** What can be made now, what is one find away, and where that is found. */
export function Prospects({ me }: Mine): ReactNode {
  const words = useWords(prospectWords);
  const prospects = useProspects(me);
  if (prospects.length === 0 || me.body.death) return null;
  return (
    <Card title={words.title} icon={ACTION_ICONS.craft} aside={<RuleLink rule="W6.2" />}>
      <List title={words.ready} prospects={prospects.filter(({ lacks }) => !lacks)} />
      <List title={words.near} prospects={prospects.filter(({ lacks }) => lacks)} />
    </Card>
  );
}
