import ruleBook from 'virtual:icon/rule-book';
import { type ReactNode, useState } from 'react';
import type { GameId } from '../../server/api.ts';
import type { RuleEntry } from '../../text/rule-entry.ts';
import { Card, Empty, TextField, useLanguage, useSearch, useWords } from '../kit/index.ts';
import { OriginBadge, RuleText, useRules } from './RuleText.tsx';
import { rulesWords } from './rules.words.ts';

export function RuleBook({ game }: { readonly game: GameId }): ReactNode {
  const words = useWords(rulesWords);
  const language = useLanguage();
  const { chapters, meanwhile } = useRules(game);
  const [search, setSearch] = useState('');
  const matches = useSearch(search);
  if (!chapters) return meanwhile;
  const textOf = (rule: RuleEntry): string[] => [
    rule.id,
    rule.title[language],
    ...rule.parts.map((part) => part[language]),
  ];
  const found = chapters
    .map((chapter) => ({
      ...chapter,
      rules: chapter.rules.filter((rule) => matches([chapter.title[language], ...textOf(rule)])),
    }))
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
          <details key={chapter.id} className="chapter" open={search.trim() !== ''}>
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
