import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { CampaignSummary } from '../../server/api.ts';
import { roleWords } from '../campaign/journal.words.ts';
import { GAMES } from '../games/registry.ts';
import { Badge, classes, Icon, SIGNS, useWords } from '../kit/index.ts';
import { appWords } from '../shell/app.words.ts';
import { homeWords } from './home.words.ts';

const waits = (campaign: CampaignSummary): boolean => campaign.waitingFor.length > 0 && !campaign.archived;

function CampaignList({ campaigns }: { readonly campaigns: readonly CampaignSummary[] }): ReactNode {
  const words = useWords(homeWords);
  const { games } = useWords(appWords);
  const roles = useWords(roleWords);
  const factsOf = ({ game, chapter, role, members, demo }: CampaignSummary): string =>
    [
      games[game],
      demo && words.demoMark,
      game === 'wastes' && words.day(chapter),
      roles[game][role],
      members > 1 && words.people(members),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <ul className="plain columns">
      {campaigns.map((campaign) => (
        <li key={campaign.id}>
          <Link
            to={`/c/${campaign.id}`}
            className={classes('card campaign-link', waits(campaign) && 'card-toned tone-ember')}
          >
            <Icon of={GAMES[campaign.game].icon} size={36} tone="ember" />
            <span className="stack-tight grow">
              <span className="campaign-name">{campaign.name}</span>
              <span className="row muted small">
                {waits(campaign) && <Badge tone="ember">{words.waiting}</Badge>}
                {factsOf(campaign)}
              </span>
            </span>
            <Icon of={SIGNS.next} size={14} tone="plain" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function MyCampaigns({ campaigns }: { readonly campaigns: readonly CampaignSummary[] }): ReactNode {
  const words = useWords(homeWords);
  const sorted = campaigns.toSorted(
    (one, other) => Number(waits(other)) - Number(waits(one)) || other.updatedAt - one.updatedAt,
  );
  const archived = sorted.filter((campaign) => campaign.archived);
  return (
    <section className="stack">
      <h2>{words.mine}</h2>
      <CampaignList campaigns={sorted.filter((campaign) => !campaign.archived)} />
      {archived.length > 0 && (
        <details>
          <summary>{words.archive}</summary>
          <CampaignList campaigns={archived} />
        </details>
      )}
      <hr />
    </section>
  );
}
