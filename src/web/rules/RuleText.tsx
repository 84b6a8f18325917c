import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, Suspense, useContext } from 'react';
import type { GameId } from '../../server/api.ts';
import type { RuleChapter, RuleEntry, RuleOrigin } from '../../text/rule-entry.ts';
import { askerOf } from '../campaign/ask.ts';
import { CampaignContext } from '../campaign/context.ts';
import { GAMES } from '../games/registry.ts';
import { Badge, Notice, Progress, RuleLink, type Tone, typeset, useLanguage, useWords } from '../kit/index.ts';
import { rulesWords } from './rules.words.ts';

const TONES: Readonly<Record<RuleOrigin, Tone>> = {
  original: 'good',
  base: 'plum',
  ruling: 'cool',
  ours: 'ember',
  house: 'plum',
};

export function useRules(game: GameId): { readonly chapters?: readonly RuleChapter[]; readonly meanwhile: ReactNode } {
  const words = useWords(rulesWords);
  const open = useContext(CampaignContext);
  const campaign = open?.campaign.game === game ? askerOf(open) : undefined;
  const { data, isError } = useQuery({
    queryKey: ['rules', game, campaign?.id, open?.you.role],
    queryFn: async () => (await GAMES[game].reference())(campaign),
    // A campaign's own rules may have changed since they were last opened.
    staleTime: campaign ? 0 : 'static',
  });
  return { chapters: data, meanwhile: isError ? <Notice tone="warn">{words.unreachable}</Notice> : <Progress /> };
}

export function OriginBadge({ origin }: { readonly origin: RuleOrigin }): ReactNode {
  return <Badge tone={TONES[origin]}>{useWords(rulesWords).origins[origin]}</Badge>;
}

/** A rule's text, in which the id of another rule opens that one. */
function Linked({ text }: { readonly text: string }): ReactNode {
  return [...text.matchAll(/([\s\S]*?)(\b[FW]\d+\.\d+|$)/g)].map((match) => (
    <Fragment key={match.index}>
      {match[1]}
      <RuleLink rule={match[2]} />
    </Fragment>
  ));
}

export function RuleText({ game, rule }: { readonly game: GameId; readonly rule: RuleEntry }): ReactNode {
  const words = useWords(rulesWords);
  const language = useLanguage();
  const inCampaign = useContext(CampaignContext)?.campaign.game === game;
  const { RuleSwitch } = GAMES[game];
  return (
    <>
      {[...rule.parts.entries()]
        .filter(([, part]) => part[language])
        .map(([place, part]) => (
          <p key={place} className="story">
            <OriginBadge origin={part.origin} /> <Linked text={typeset(part[language])} />
          </p>
        ))}
      {rule.switch && (
        <Notice tone="warn">
          {inCampaign ? (
            <Suspense>
              <RuleSwitch name={rule.switch} />
            </Suspense>
          ) : (
            words.switched
          )}
        </Notice>
      )}
    </>
  );
}
