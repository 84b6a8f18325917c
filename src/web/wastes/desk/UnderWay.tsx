import hourglass from 'virtual:icon/hourglass';
import book from 'virtual:icon/open-book';
import type { ReactNode } from 'react';
import { SLOTS } from '../../../wastes/model/orders.ts';
import { Badge, Card, ConfirmButton, useWords } from '../../kit/index.ts';
import { BattleCard } from '../prompts/BattleCard.tsx';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { deskWords } from './desk.words.ts';
import { OverruleButton } from './overrule/OverruleButton.tsx';
import { HappeningNote, ScenePreview } from './stories/HappeningNote.tsx';

/** The Battles and Stories in progress, and what the Guide has planned. */
export function UnderWay(): ReactNode {
  const words = useWords(deskWords);
  const common = useWords(wastesWords);
  const { view, names, send } = useWastes();
  const hourNow = view.hour === 'dusk' ? SLOTS.length : (SLOTS as readonly string[]).indexOf(view.hour);
  const plans = (view.desk?.plans ?? [])
    .filter(({ day, slot }) => day > view.day || SLOTS.indexOf(slot) > hourNow)
    .sort((one, other) => one.day - other.day || SLOTS.indexOf(one.slot) - SLOTS.indexOf(other.slot));
  return (
    <>
      {view.battles.map((battle) => (
        <BattleCard key={battle.id} battle={battle} />
      ))}
      {view.battles.length > 0 && <OverruleButton kind="battle" label={words.endBattle} />}
      {view.desk?.tellings.map((telling) => (
        <Card
          key={telling.id}
          title={names.text(telling.title)}
          icon={book}
          aside={telling.private && <Badge tone="plum">{words.private}</Badge>}
        >
          <details>
            <summary>{names.group(telling.wanderers).name}</summary>
            <ScenePreview scene={telling.scenes[telling.scene]} />
            <OverruleButton kind="story" wanderer={telling.wanderers[0]} label={words.endStory} />
          </details>
        </Card>
      ))}
      {plans.length > 0 && (
        <Card title={words.plans} icon={hourglass}>
          <ul className="list">
            {plans.map(({ id, day, slot, wanderer, happening }) => (
              <li key={id}>
                <div className="spread">
                  <span className="muted small grow">
                    {common.day(day)}, {names.terms.hours[slot].toLowerCase()} · {names.who(wanderer).name}
                  </span>
                  <ConfirmButton
                    small
                    variant="quiet"
                    label={words.unplan}
                    question={words.unplanAsk}
                    onConfirm={() => send({ type: 'unplan', plan: id })}
                  />
                </div>
                <HappeningNote happening={happening} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
