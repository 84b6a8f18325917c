import bulb from 'virtual:icon/light-bulb';
import { type ReactNode, useState } from 'react';
import { profileOf } from '../../../feast/model/ingredient.ts';
import type { NextPotView, PortionView, RestView } from '../../../feast/view-types.ts';
import { ingredientName } from '../../../text/feast/terms.ts';
import { Button, classes, Notice, Progress, RuleLink, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { MeanRating } from '../advice/MeanRating.tsx';
import { Suggestions } from '../advice/Suggestions.tsx';
import { IngredientLine } from '../parts/IngredientLine.tsx';
import { PoolDice } from '../parts/PoolDice.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import { CooksOdds, GivenNeed } from './CooksOdds.tsx';
import { useCooks, useNames } from './cooks.ts';
import { RollThePot } from './PotButtons.tsx';
import { ProposedPot } from './ProposedPot.tsx';
import { potWords } from './pot.words.ts';
import type { PotSteps } from './use-pot-steps.ts';

interface Props {
  readonly rest: RestView;
  readonly pot: NextPotView;
}

function useStock({ stock }: NextPotView): PortionView[] {
  return useFeast().view.portions.filter(({ id }) => stock.includes(id));
}

/** The pot before its first roll, while anything can still be put in or taken back. */
export function NextPot({ rest, pot, steps }: Props & { readonly steps: PotSteps }): ReactNode {
  const words = useWords(potWords);
  const { view, send } = useFeast();
  const stock = useStock(pot);
  const namesOf = useNames();
  const { ownDice } = view;
  const known = pot.ready && pot.unknown === 0;
  const absent = rest.resting.filter(({ canJoinPot }) => canJoinPot).map(({ character }) => character);
  const leftOut = stock.filter(({ cookable, inPot }) => cookable && !inPot).map(({ id }) => id);
  const seasoned = { pool: pot.profile, tokens: pot.tokens, properties: pot.properties };
  const roll = pot.mine && <RollThePot first disabled={!pot.ready} steps={steps} {...seasoned} />;
  // What stands above the list keeps its height, so that the list does not move under a finger.
  return (
    <>
      <div className="feast-tray feast-tray-cold">
        <PoolDice pool={pot.profile} size={34} />
        <p className="small center">
          {!pot.ready && words.empty}
          {pot.unknown > 0 && words.hiddenInside}
          {known && (pot.recipe === null ? words.unknown(pot.tokens) : <b>{words.known(pot.recipe, pot.tokens)}</b>)}{' '}
          <RuleLink rule={known ? 'F7.2' : pot.ready ? 'F4.2' : 'F6.5'} />
        </p>
        {known && view.advice && <MeanRating {...seasoned} />}
      </div>
      {pot.proposal && <ProposedPot proposal={pot.proposal} mine={pot.mine} />}
      {!ownDice && roll}
      <p className="muted small">
        {words.cooks(namesOf(pot.cooks.map(({ character }) => character)))}{' '}
        {absent.length > 0 && words.absent(namesOf(absent))}
      </p>
      {stock.length === 0 ? (
        <Notice tone="warn">{words.nothingToCook}</Notice>
      ) : (
        <fieldset className="stack-tight feast-group">
          <legend className="eyebrow">{words.ingredients}</legend>
          {stock.map((portion) => (
            <StockLine key={portion.id} portion={portion} />
          ))}
        </fieldset>
      )}
      {pot.mine && (
        <div className="feast-pair">
          {stock.length > 1 && (
            <Button disabled={leftOut.length === 0} onClick={() => send({ type: 'fill-pot', add: leftOut })}>
              {words.allIn}
            </Button>
          )}
          {view.advice && (
            <SheetButton icon={bulb} label={words.suggest}>
              {(close) => <WhatToCook rest={rest} pot={pot} onPicked={close} />}
            </SheetButton>
          )}
        </div>
      )}
      {ownDice && known && roll}
      {ownDice && pot.mine && pot.unknown > 0 && (
        <Button variant="primary" onClick={() => send({ type: 'light-pot', step: steps.step })}>
          {words.putOnFire}
        </Button>
      )}
      {known && view.advice && <CooksOdds pot={seasoned} cooks={pot.cooks} />}
    </>
  );
}

function StockLine({ portion }: { readonly portion: PortionView }): ReactNode {
  const words = useWords(potWords);
  const { send, characterOf } = useFeast();
  // The tick shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<boolean>();
  const inPot = asked ?? portion.inPot;
  const toggle = async (): Promise<void> => {
    setAsked(!inPot);
    await send({ type: 'fill-pot', [inPot ? 'remove' : 'add']: [portion.id] });
    setAsked(undefined);
  };
  return (
    <label className={classes('feast-stock', inPot && 'feast-stock-in')}>
      <input type="checkbox" checked={inPot} disabled={!portion.cookable} onChange={toggle} />
      <IngredientLine ingredient={portion} note={characterOf(portion.holder)?.name ?? words.inSpoils} />
    </label>
  );
}

function WhatToCook({ rest, pot, onPicked }: Props & { readonly onPicked: () => void }): ReactNode {
  const language = useLanguage();
  const { view, send } = useFeast();
  const cooks = useCooks(pot.cooks);
  const stock = useStock(pot);
  const cookbook = useBook('cookbook');
  if (!cookbook.data) return cookbook.error ? <Notice tone="bad">{cookbook.error.message}</Notice> : <Progress />;

  const pick = async (ingredients: string[]): Promise<unknown> =>
    (await send({ type: 'propose-pot', ingredients })) && onPicked();
  return (
    <>
      <GivenNeed />
      <Suggestions
        cooks={cooks}
        stock={stock
          .filter(({ hidden }) => !hidden)
          .map((portion) => ({
            id: portion.id,
            name: ingredientName(portion, language),
            pool: profileOf([portion]),
            properties: portion.properties,
          }))}
        recipes={cookbook.data.map(({ name, profile }) => ({ name, pool: profile }))}
        recipeTokens={view.recipeTokens}
        canForage={rest.resting.some(({ forage }) => forage === 'allowed')}
        byRating={view.ownSheets && cooks.every(({ need }) => need === 0)}
        onPick={pick}
      />
    </>
  );
}
