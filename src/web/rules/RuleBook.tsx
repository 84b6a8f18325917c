import ruleBook from 'virtual:icon/rule-book';
import { type ReactNode, useState } from 'react';
import { foldLetters } from '../../game/letters.ts';
import type { GameId } from '../../server/api.ts';
import type { RuleEntry } from '../../text/rule-entry.ts';
import { Card, Empty, TextField, useLanguage, useWords } from '../kit/index.ts';
import { OriginBadge, RuleText, useRules } from './RuleText.tsx';
import { rulesWords } from './rules.words.ts';

export function RuleBook({ game }: { readonly game: GameId }): ReactNode {
  const words = useWords(rulesWords);
  const language = useLanguage();
  const { chapters, meanwhile } = useRules(game);
  const [search, setSearch] = useState('');
  if (!chapters) return meanwhile;
  const sought = foldLetters(search).split(/\s+/).filter(Boolean);
  const matches = (rule: RuleEntry): boolean => {
    const text = foldLetters([rule.id, rule.title[language], ...rule.parts.map((part) => part[language])].join(' '));
    return sought.every((word) => text.includes(word));
  };
  const found = chapters
    .map((chapter) => ({ ...chapter, rules: chapter.rules.filter(matches) }))
    .filter(({ rules }) => rules.length > 0);
  const origins = new Set(
    chapters.flatMap(({ rules }) => rules.flatMap(({ parts }) => parts.map(({ origin }) => origin))),
  );
  return (
    <>
      <TextField
        type="search"
        label={words.search}
        placeholder={words.searchHint}
        value={search}
        onChange={setSearch}
      />
      {found.length === 0 && <Empty icon={ruleBook} title={words.nothing} />}
      <div className="stack-tight">
        {found.map((chapter) => (
          <details key={chapter.id} className="chapter" open={sought.length > 0}>
            <summary>
              <h2>{chapter.title[language]}</h2>
            </summary>
            <ul className="list">
              {chapter.rules.map((rule) => (
                <li key={rule.id} className="stack-tight">
                  <h3>
                    <span className="eyebrow">{rule.id}</span> {rule.title[language]}
                  </h3>
                  <RuleText game={game} rule={rule} />
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
      <Card title={words.whence}>
        {[...origins].map((origin) => (
          <p key={origin} className="small">
            <OriginBadge origin={origin} /> {words.meanings[origin]}
          </p>
        ))}
      </Card>
    </>
  );
}
