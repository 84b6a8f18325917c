import type { ReactNode } from 'react';
import { TRACKS } from '../../../feast/model/character.ts';
import { formatDie } from '../../../feast/model/pool.ts';
import type { Move } from '../../../feast/model/state.ts';
import type { CharacterView, RestingView, RestView, SlotView } from '../../../feast/view-types.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { Badge, Button, Card, Icon, IconButton, Select, SIGNS, useLanguage, useWords } from '../../kit/index.ts';
import { HowItCame } from '../journal/HowItCame.tsx';
import { MOVE_ICONS, TRACK_LOOKS } from '../parts/icons.ts';
import { KeepsFocus } from '../parts/KeepsFocus.tsx';
import { RecoveryBadges } from '../parts/RecoveryBadges.tsx';
import { RollButton } from '../parts/RollButton.tsx';
import { Forage } from '../party/Forage.tsx';
import { LastingTexts } from '../party/LastingTexts.tsx';
import { partyWords } from '../party/party.words.ts';
import { useFeast } from '../use-feast.ts';
import { restWords } from './rest.words.ts';

export function MovesCard({ rest, resting }: { readonly rest: RestView; readonly resting: RestingView }): ReactNode {
  const words = useWords(restWords);
  const { tracks } = useWords(feastTerms);
  const { view, characterOf } = useFeast();
  const character = characterOf(resting.character);
  if (!character) return null;
  const firstFree = resting.slots.findIndex(({ move }) => !move);
  const finished = !rest.waitingOn.includes(character.id);
  return (
    <Card
      title={character.name}
      aside={
        <>
          <Badge {...TRACK_LOOKS.hope}>{`${tracks.hope} ${character.hope}`}</Badge>
          {finished && <Icon of={SIGNS.check} tone="good" label={words.done} />}
        </>
      }
    >
      <Vitals character={character} />
      <LastingTexts character={character.id} />
      <KeepsFocus>
        {[...resting.slots.entries()].map(([slot, slotView]) => {
          if (slotView.move) return <ChosenMove key={slot} rest={rest} {...slotView} move={slotView.move} />;
          if (character.mine && slot === firstFree)
            return <Offers key={slot} rest={rest} character={character.id} slot={slot} offers={slotView.offers} />;
          return (
            <p key={slot} className="muted small">
              {words.move(slot)}: {words.notChosen}
            </p>
          );
        })}
        {character.mine && (view.cooking || resting.forage !== 'no-hope') && <Forage forager={character} />}
      </KeepsFocus>
    </Card>
  );
}

function Vitals({ character }: { readonly character: CharacterView }): ReactNode {
  const { tracks } = useWords(feastTerms);
  const { markedNow } = useWords(partyWords);
  return (
    <p className="feast-vitals feast-subtitle">
      <span className="muted">{markedNow}</span>
      {TRACKS.map((track) => (
        <span key={track} className="number" title={tracks[track]}>
          <Icon of={TRACK_LOOKS[track].icon} tone={TRACK_LOOKS[track].tone} label={tracks[track]} />{' '}
          {character[track].marked}/{character[track].max}
        </span>
      ))}
    </p>
  );
}

interface OffersProps extends Pick<SlotView, 'offers'> {
  readonly rest: RestView;
  readonly character: string;
  readonly slot: number;
}

function Offers({ rest, character, slot, offers }: OffersProps): ReactNode {
  const words = useWords(restWords);
  const { moves } = useWords(feastTerms);
  const { view, send } = useFeast();
  return (
    <fieldset className="feast-group">
      <legend className="eyebrow">{words.move(slot)}</legend>
      <div className="feast-offers">
        {offers.map(({ kind, length }) => (
          <Button
            key={`${kind} ${length}`}
            icon={MOVE_ICONS[kind]}
            onClick={() => send({ type: 'choose-move', character, slot, move: { kind, long: length === 'long' } })}
          >
            <span>
              {moves[kind]}{' '}
              <span className="field-hint">
                {words.effects(length, view.tier, view.longRestBonus)[kind]}
                {length !== rest.length && ` · ${words.asLong}`}
              </span>
            </span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function ChosenMove({
  rest,
  move,
  die,
  targets,
  offers,
}: SlotView & { readonly rest: RestView; readonly move: Move }): ReactNode {
  const words = useWords(restWords);
  const { moves } = useWords(feastTerms);
  const language = useLanguage();
  const { send, characterOf } = useFeast();
  const { character, slot, kind, gain } = move;
  const open = offers.length > 0;
  const nameOf = (id: string): string => characterOf(id)?.name ?? '';
  const notes = [
    move.length !== rest.length && words.asLong,
    !open && move.target !== character && words.forAlly(nameOf(move.target)),
  ];
  const make = (face?: number): Promise<boolean> => send({ type: 'resolve-move', character, slot, face });
  return (
    <div className="feast-move">
      <div className="feast-portion">
        <Icon of={MOVE_ICONS[kind]} tone="ember" size={24} />
        <span className="grow">
          <b>{moves[kind]}</b> <span className="muted small">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {kind === 'cook' && !gain && <Badge tone="ember">{words.atThePot}</Badge>}
        {kind === 'project' && gain && <Badge tone="good">{words.done}</Badge>}
        {open && (
          <IconButton
            variant="quiet"
            icon={SIGNS.close}
            label={words.change(slot)}
            onClick={() => send({ type: 'choose-move', character, slot, move: null })}
          />
        )}
      </div>
      {gain && kind !== 'project' && (
        <HowItCame
          title={moves[kind]}
          from={(events) =>
            events.filter((event) => 'slot' in event && event.who.id === character && event.slot === slot)
          }
        >
          <RecoveryBadges recovery={gain.recovery} />
        </HowItCame>
      )}
      {open && kind !== 'cook' && (
        <div className="feast-pair">
          {targets.length > 1 && (
            <Select
              hideLabel
              label={words.forWhom}
              value={move.target}
              options={targets.map((id) => ({ value: id, label: id === character ? words.self : nameOf(id) }))}
              onChange={(target) =>
                send({ type: 'choose-move', character, slot, move: { kind, long: move.length === 'long', target } })
              }
            />
          )}
          {die === null ? (
            <Button data-next variant="primary" onClick={() => make()}>
              {words.make}
            </Button>
          ) : (
            <RollButton
              data-next
              variant="primary"
              label={words.roll(formatDie(die, language))}
              sides={die}
              onRoll={make}
            />
          )}
        </div>
      )}
    </div>
  );
}
