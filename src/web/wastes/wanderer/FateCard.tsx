import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import { Badge, Card, Chips, Notice, RuleLink, useWords } from '../../kit/index.ts';
import { FateButton } from '../parts/FateButton.tsx';
import { FATE_ICON } from '../parts/icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { wandererWords } from './wanderer.words.ts';

const OWN_IDEA = '';

export function FateCard({ me }: Mine): ReactNode {
  const words = useWords(wandererWords);
  const common = useWords(wastesWords);
  const { view, pack, names, send } = useWastes();
  const [picked, pick] = useState<string>();
  const wanderer = me.person.id;
  const { invent, settlers } = me.fate;
  const recipes = (invent?.recipes ?? []).map((value) => {
    const recipe = entryOf(pack.recipes, value);
    const text = recipe && entryOf(pack.items, recipe.makes)?.text;
    return {
      value,
      label: capitalised(names.recipe(value)),
      hint: recipe && `${text ? names.text(text) : ''} ${capitalised(names.counts(recipe.from))}.`,
    };
  });
  const ideas = [
    ...recipes,
    ...(invent?.free ? [{ value: OWN_IDEA, label: words.ownIdea, hint: words.ownIdeaHint }] : []),
  ];
  const idea = (ideas.find(({ value }) => value === picked) ?? ideas[0])?.value;
  return (
    <Card title={words.fate} icon={FATE_ICON} aside={<Badge tone="plum">{common.fates(me.body.fate)}</Badge>}>
      <p className="muted small">
        {invent || settlers ? words.fateAbout : words.fateOnlyOffered} <RuleLink rule="W10.3" />
      </p>
      {view.inventions.some((invention) => invention.wanderer === wanderer) && <Notice>{words.asked}</Notice>}
      {invent && (
        <FateButton
          me={me}
          use="invent"
          label={words.invent}
          onSpend={(text) => send({ type: 'spend-fate', wanderer, use: 'invent', text, recipe: idea || undefined })}
        >
          <Chips cards label={words.what} options={ideas} value={idea} onChange={pick} />
        </FateButton>
      )}
      {settlers && (
        <FateButton
          me={me}
          use="settlers"
          label={words.rally}
          onSpend={(text) => send({ type: 'spend-fate', wanderer, use: 'settlers', text })}
        >
          <p>{words.rallyHint}</p>
        </FateButton>
      )}
    </Card>
  );
}
