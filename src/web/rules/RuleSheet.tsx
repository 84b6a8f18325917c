import type { ReactNode } from 'react';
import type { GameId } from '../../server/api.ts';
import { gameOfRule } from '../games/registry.ts';
import { Sheet, useLanguage, useWords } from '../kit/index.ts';
import { kitWords } from '../kit/kit.words.ts';
import { openRule } from '../kit/RuleLink.tsx';
import { useStore } from '../kit/store.ts';
import { RuleText, useRules } from './RuleText.tsx';
import { rulesWords } from './rules.words.ts';

function Rules({ game, id }: { readonly game: GameId; readonly id: string }): ReactNode {
  const words = useWords(rulesWords);
  const language = useLanguage();
  const { chapters, meanwhile } = useRules(game);
  // An id may name a whole chapter, and a campaign may have one text in place of a chapter's rules.
  const isIt = (chapter: string, rule: string): boolean => rule === id || chapter === id || id.startsWith(`${rule}.`);
  const rules = chapters?.flatMap((chapter) => chapter.rules.filter((rule) => isIt(chapter.id, rule.id)));
  return (
    <>
      {!rules && meanwhile}
      {rules?.length === 0 && <p>{words.unknown}</p>}
      {rules?.map((rule) => (
        <div key={rule.id} className="stack">
          <h3>{rule.title[language]}</h3>
          <RuleText game={game} rule={rule} />
        </div>
      ))}
    </>
  );
}

/** Shows the rule whose link was tapped, over whatever screen it was on. */
export function RuleSheet(): ReactNode {
  const id = useStore(openRule);
  const words = useWords(rulesWords);
  const kit = useWords(kitWords);
  if (!id) return null;
  const game = gameOfRule(id);
  return (
    <Sheet title={kit.rule(id)} onClose={() => openRule.set(undefined)}>
      {game ? <Rules game={game} id={id} /> : <p>{words.unknown}</p>}
    </Sheet>
  );
}
