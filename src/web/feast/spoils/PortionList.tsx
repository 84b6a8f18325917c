import { type ReactNode, useState } from 'react';
import type { FeastCommand } from '../../../feast/model/commands.ts';
import type { CharacterView, PortionView } from '../../../feast/view-types.ts';
import { ingredientName } from '../../../text/feast/terms.ts';
import { Button, RuleLink, Sheet, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { IngredientLine } from '../parts/IngredientLine.tsx';
import { IngredientDetails } from '../parts/Properties.tsx';
import { useFeast } from '../use-feast.ts';
import { IngredientForm } from './IngredientForm.tsx';
import { spoilsWords } from './spoils.words.ts';

/** A bag or the spoils, with what the viewer can do to each ingredient. */
export function PortionList({ portions }: { readonly portions: readonly PortionView[] }): ReactNode {
  return (
    <ul className="plain stack-tight">
      {portions.map((portion) => (
        <PortionRow key={portion.id} portion={portion} />
      ))}
    </ul>
  );
}

function PortionRow({ portion }: { readonly portion: PortionView }): ReactNode {
  const words = useWords(spoilsWords);
  const { view, send, characterOf } = useFeast();
  const name = ingredientName(portion, useLanguage());
  const [open, setOpen] = useState(false);
  const mine = view.characters.filter((character) => character.mine);
  const inSpoils = portion.holder === null;
  const movable = !portion.inPot && (view.gm || (inSpoils ? mine.length > 0 : characterOf(portion.holder)?.mine));
  const verb = !inSpoils ? words.pass : view.gm ? words.handOut : words.take;
  const onlyTaker = inSpoils && !view.gm && mine.length === 1 && mine[0]?.room ? mine[0] : undefined;
  return (
    <li className="feast-portion">
      <IngredientLine
        ingredient={portion}
        note={portion.inPot ? words.inPot : view.gm && portion.hidden && words.secret}
      />
      {movable && onlyTaker && (
        <Button
          small
          aria-label={`${verb}: ${name}`}
          onClick={() => send({ type: 'pass-ingredient', ingredient: portion.id, from: null, to: onlyTaker.id })}
        >
          {words.take}
        </Button>
      )}
      {movable && !onlyTaker && (
        <Button small aria-label={`${verb}: ${name}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {verb}
        </Button>
      )}
      {open && (
        <Sheet title={name} onClose={() => setOpen(false)}>
          <PortionActions portion={portion} onDone={() => setOpen(false)} />
        </Sheet>
      )}
    </li>
  );
}

function PortionActions({
  portion,
  onDone,
}: {
  readonly portion: PortionView;
  readonly onDone: () => void;
}): ReactNode {
  const words = useWords(spoilsWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const { id: ingredient, holder: from } = portion;
  const act = async (command: FeastCommand): Promise<unknown> => (await send(command)) && onDone();
  const pass = (to: string | null, swapFor?: string): Promise<unknown> =>
    act({ type: 'pass-ingredient', ingredient, from, to, swapFor });
  const takers = view.characters.filter(({ id, mine }) => id !== from && (mine || from !== null));

  const offersTo = ({ id, name, room, mine }: CharacterView): ReactNode => {
    if (room > 0)
      return (
        <Button wide onClick={() => pass(id)}>
          {from === null ? words.takes(name) : words.give(name)}
        </Button>
      );
    const swaps = mine ? view.portions.filter(({ holder, inPot }) => holder === id && !inPot) : [];
    return (
      <>
        <p className="muted small">
          {words.full(name)} <RuleLink rule="F3.2" />
        </p>
        {swaps.map((other) => (
          <Button key={other.id} wide onClick={() => pass(id, other.id)}>
            {words.swap(name, ingredientName(other, language))}
          </Button>
        ))}
      </>
    );
  };
  return (
    <>
      <FlavorChips flavors={portion.flavors} />
      <IngredientDetails of={portion} />
      {takers.map((taker) => (
        <div key={taker.id} className="stack-tight">
          {offersTo(taker)}
        </div>
      ))}
      {from !== null && (
        <Button wide onClick={() => pass(null)}>
          {words.drop}
        </Button>
      )}
      {view.gm && (
        <div className="spread">
          <SheetButton variant="quiet" label={words.correct}>
            {(close) => (
              <IngredientForm
                draftKey={`ingredient:${ingredient}`}
                initial={portion}
                onSave={(corrected) => send({ type: 'correct-ingredient', ingredient, ...corrected })}
                onDone={close}
              />
            )}
          </SheetButton>
          <Button variant="danger" onClick={() => act({ type: 'discard-ingredient', ingredient })}>
            {words.discard}
          </Button>
        </div>
      )}
    </>
  );
}
