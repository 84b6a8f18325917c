import './prompts.css';
import hooded from 'virtual:icon/cowled';
import type { ReactNode } from 'react';
import { fighterName } from '../../../text/wastes/fighter-name.ts';
import { signed } from '../../../text/wastes/names.ts';
import { promptWords } from '../../../text/wastes/prompts.ts';
import type { Exit } from '../../../wastes/model/battle.ts';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import type { BattleView, PromptView } from '../../../wastes/view/types.ts';
import { Badge, Card, Die, Icon, RuleLink, type Tone, useWords } from '../../kit/index.ts';
import { FateButton } from '../parts/FateButton.tsx';
import { MOVE_ICONS } from '../parts/icons.ts';
import { creatureIcon } from '../parts/thing-icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { CalledDice } from './CalledDice.tsx';
import { WoundGauge } from './WoundGauge.tsx';

interface CombatantProps {
  readonly battle: BattleView;
  readonly id: string;
  readonly icon: string;
  readonly tone: Tone;
  readonly exit: Exit | null;
  /** The question above this card has their Wounds already. */
  readonly gauged: boolean;
  readonly children?: ReactNode;
}

function Combatant({ battle, id, icon, tone, exit, gauged, children }: CombatantProps): ReactNode {
  const words = useWords(promptWords);
  const { names } = useWastes();
  const { moves, bonuses } = names.terms;
  const swing = battle.lastRound.find(({ who }) => who === id);
  return (
    <li className="combatant">
      <Icon of={icon} size={44} tone={exit ? 'plain' : tone} />
      <div className="stack-tight grow">
        {gauged ? (
          <p className="combatant-name">{fighterName(id, battle, names)}</p>
        ) : (
          <WoundGauge battle={battle} id={id} />
        )}
        {exit ? (
          <p>
            <Badge>{words.exits[exit]}</Badge>
          </p>
        ) : (
          children
        )}
        <CalledDice battle={battle} id={id} />
        {swing && swing.faces.length > 0 && (
          <p key={JSON.stringify(battle.lastRound)} className="row small">
            {[...swing.faces.entries()].map(([place, face]) => (
              <Die key={place} sides={6} face={face} size={34} tone={tone} tumble={place * 6} />
            ))}
            <span className="muted grow">
              {[moves[swing.move], ...swing.bonuses.map(({ cause, by }) => `${bonuses[cause]} ${signed(by)}`)].join(
                ', ',
              )}
            </span>
            <span className="number combatant-total">{swing.total}</span>
          </p>
        )}
      </div>
    </li>
  );
}

/** Whose Wounds a prompt's own card shows. Several targets stay in the list, where they can be compared. */
function gaugedIn(prompt: PromptView | undefined): readonly (string | null)[] {
  if (prompt?.kind === 'blow') return [prompt.on];
  return prompt?.kind === 'move' ? [prompt.wanderer, ...(prompt.targets.length === 1 ? prompt.targets : [])] : [];
}

/** Both sides of a Battle, their Wounds, and the last round's dice. */
export function BattleCard({ me, battle }: Partial<Mine> & { readonly battle: BattleView }): ReactNode {
  const words = useWords(promptWords);
  const { view, pack, names, send } = useWastes();
  const asked = view.prompts.find(({ wanderer }) => wanderer === me?.person.id);
  const above = gaugedIn(asked);
  return (
    <Card
      title={`${words.battle} · ${words.round(battle.round)}`}
      icon={MOVE_ICONS.strike}
      aside={<RuleLink rule={battle.told ? 'W8.7' : 'W8.2'} />}
    >
      <ul className="list">
        {battle.foes.map(({ id, creature, exit }) => {
          const kind = entryOf(pack.creatures, creature);
          const { breaks, maxDegree } = (view.settings.options.tricks === 'on' && kind) || {};
          return (
            <Combatant
              key={id}
              {...{ battle, id, exit }}
              gauged={above.includes(id)}
              icon={creatureIcon(creature)}
              tone="bad"
            >
              {battle.round === 1 &&
                battle.lastRound.length === 0 &&
                kind?.text &&
                battle.foes.find((foe) => foe.creature === creature)?.id === id && (
                  <p className="story muted">{names.text(kind.text)}</p>
                )}
              {kind && !battle.told && (kind.deadly || breaks || maxDegree || kind.traits.length > 0) && (
                <p className="row day-facts">
                  {kind.deadly && <Badge tone="bad">{words.deadly}</Badge>}
                  {maxDegree && <Badge>{words.weak(maxDegree)}</Badge>}
                  {breaks && <Badge>{words.breaks}</Badge>}
                  {kind.traits.map((trait) => (
                    <Badge key={trait}>{words.traits[trait]}</Badge>
                  ))}
                </p>
              )}
            </Combatant>
          );
        })}
        {battle.fighters.map(({ id, exit }) => (
          <Combatant key={id} {...{ battle, id, exit }} gauged={above.includes(id)} icon={hooded} tone="cool" />
        ))}
      </ul>
      {me?.fate.escape && !asked && (
        <FateButton
          me={me}
          use="escape"
          label={words.escape}
          onSpend={(text) => send({ type: 'spend-fate', wanderer: me.person.id, use: 'escape', text })}
        >
          <p>{words.escapeHint}</p>
        </FateButton>
      )}
    </Card>
  );
}
