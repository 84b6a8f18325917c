import { type ReactNode, useEffect, useRef } from 'react';
import { Lately } from '../journal/JournalPage.tsx';
import { KeepsFocus } from '../parts/KeepsFocus.tsx';
import { CharacterCards, EmptyParty, GrowParty } from '../party/Party.tsx';
import { PickCharacter } from '../party/PickCharacter.tsx';
import { CampStatus } from '../rest/CampStatus.tsx';
import { RestScreen } from '../rest/RestScreen.tsx';
import { Spoils } from '../spoils/Spoils.tsx';
import { useFeast } from '../use-feast.ts';

/** The first screen: the rest if there is one, and otherwise what matters between rests. */
export function Camp(): ReactNode {
  const { view } = useFeast();
  const mine = view.characters.filter((character) => character.mine);
  const isNewcomer = view.plays && !view.gm && mine.length === 0;
  const shownRest = useRef(view.rest?.number);
  // A rest that begins or ends is a new screen at the same address.
  useEffect(() => {
    if (shownRest.current !== view.rest?.number) scrollTo(0, 0);
    shownRest.current = view.rest?.number;
  });
  const deserted = view.characters.length === 0 && !view.rest;
  // The newcomer's form keeps its place in the tree, or a quicker player's arrival would interrupt their typing.
  return (
    <KeepsFocus>
      {isNewcomer && <PickCharacter />}
      {deserted ? (
        !isNewcomer && <EmptyParty />
      ) : view.rest ? (
        <RestScreen rest={view.rest} />
      ) : view.gm || mine.length === 0 ? (
        <>
          <div className="columns">
            <CampStatus />
            <Spoils />
          </div>
          <CharacterCards characters={view.characters} />
          {view.gm && <GrowParty />}
          <Lately />
        </>
      ) : (
        <div className="columns">
          <div className="stack">
            {view.portions.some(({ holder }) => holder === null) && <Spoils />}
            <CharacterCards characters={mine} />
          </div>
          <div className="stack">
            <CampStatus />
            <Lately />
          </div>
        </div>
      )}
    </KeepsFocus>
  );
}
