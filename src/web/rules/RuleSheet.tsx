import type { ReactNode } from 'react';
import { Sheet, useLanguage, useWords } from '../kit/index.ts';
import { kitWords } from '../kit/kit.words.ts';
import { openRule } from '../kit/RuleLink.tsx';
import { useStore } from '../kit/store.ts';
import { RuleText, useRules } from './RuleText.tsx';
import { rulesWords } from './rules.words.ts';

function OpenRule({ id }: { readonly id: string }): ReactNode {
  const words = useWords(rulesWords);
  const kit = useWords(kitWords);
  const language = useLanguage();
  const game = id.startsWith('F') ? 'feast' : 'wastes';
  const { chapters, meanwhile } = useRules(game);
  // An id may name a whole chapter.
  const rules = chapters?.flatMap((chapter) => chapter.rules.filter((rule) => rule.id === id || chapter.id === id));
  return (
    <Sheet title={kit.rule(id)} onClose={() => openRule.set(undefined)}>
      {!rules && meanwhile}
      {rules?.length === 0 && <p>{words.unknown}</p>}
      {rules?.map((rule) => (
        <div key={rule.id} className="stack">
          <h3>{rule.title[language]}</h3>
          <RuleText game={game} rule={rule} />
        </div>
      ))}
    </Sheet>
  );
}

/** Shows the rule whose link was tapped, over whatever screen it was on. */
export function RuleSheet(): ReactNode {
  const id = useStore(openRule);
  return id && <OpenRule id={id} />;
}
