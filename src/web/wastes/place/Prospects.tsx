import type { ReactNode } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { nameProspect, prospectWords, wordPrice, wordUse } from '../../../text/wastes/prospects.ts';
import { bestOf, type Prospect } from '../../../wastes/analysis/forecast/prospects.ts';
import { Card, Icon, RuleLink, useWords } from '../../kit/index.ts';
import { ACTION_ICONS } from '../parts/icons.ts';
import { PurposeBadge } from '../parts/PurposeBadge.tsx';
import { itemIcon, structureIcon } from '../parts/thing-icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { useProspects } from './use-prospects.ts';

function Line({ prospect }: { readonly prospect: Prospect }): ReactNode {
  const { names } = useWastes();
  const { thing, purpose, lacks } = prospect;
  return (
    <div>
      <b>
        <Icon of={(thing.part === 'items' ? itemIcon : structureIcon)(thing.id)} tone={lacks ? 'plain' : 'good'} />{' '}
        {capitalised(nameProspect(prospect, names))}
      </b>{' '}
      {purpose && <PurposeBadge {...purpose} />}
      <p className="small">{wordUse(prospect, names)}</p>
      <p className="muted small">{wordPrice(prospect, names)}</p>
    </div>
  );
}

function List({ title, prospects }: { readonly title: string; readonly prospects: readonly Prospect[] }): ReactNode {
  const words = useWords(prospectWords);
  const { best, rest } = bestOf(prospects);
  const lineOf = (prospect: Prospect): ReactNode => (
    <Line key={`${prospect.action} ${prospect.id}`} prospect={prospect} />
  );
  if (prospects.length === 0) return null;
  return (
    <div className="stack-tight">
      <p className="eyebrow">{title}</p>
      {best.map(lineOf)}
      {rest.length > 0 && (
        <details>
          <summary>{best.length > 0 ? words.more(rest.length) : words.trifles(rest.length)}</summary>
          <div className="stack-tight">{rest.map(lineOf)}</div>
        </details>
      )}
    </div>
  );
}

/** What can be made now, what is one find away, and where that is found. */
export function Prospects({ me }: Mine): ReactNode {
  const words = useWords(prospectWords);
  const prospects = useProspects(me);
  if (prospects.length === 0) return null;
  return (
    <Card title={words.title} icon={ACTION_ICONS.craft} aside={<RuleLink rule="W6.2" />}>
      <List title={words.ready} prospects={prospects.filter(({ lacks }) => !lacks)} />
      <List title={words.near} prospects={prospects.filter(({ lacks }) => lacks)} />
    </Card>
  );
}
