import hooded from 'virtual:icon/cowled';
import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { useCampaign, useMemberName } from '../../campaign/index.ts';
import { Button, Card, Empty, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { claimWords } from './claims.words.ts';

/** Offers a player the wanderers who have none. While their claim waits, it stands in place of `children`. */
export function ClaimOffer({ children }: { readonly children: ReactNode }): ReactNode {
  const words = useWords(claimWords);
  const { view, send } = useWastes();
  const { member } = useCampaign().you;
  const claim = view.claims.find((each) => each.member === member);
  const claimed = view.roster.find(({ id }) => id === claim?.wanderer);
  const unplayed = view.roster.filter(({ id }) => view.claimable.includes(id));
  if (claimed)
    return (
      <Empty icon={hourglass} title={words.claimed(claimed.name)} text={words.claimedHint}>
        <Button onClick={() => send({ type: 'claim', wanderer: null })}>{words.withdraw}</Button>
      </Empty>
    );
  return (
    <>
      {unplayed.length > 0 && (
        <Card title={words.unplayed} icon={hooded}>
          <p className="muted small">{words.unplayedHint}</p>
          <div className="row">
            {unplayed.map(({ id, name }) => (
              <Button key={id} onClick={() => send({ type: 'claim', wanderer: id })}>
                {name}
              </Button>
            ))}
          </div>
        </Card>
      )}
      {children}
    </>
  );
}

/** The claims that wait for the Guide's word. */
export function ClaimCards(): ReactNode {
  const words = useWords(claimWords);
  const { view, names, send } = useWastes();
  const nameOf = useMemberName();
  return (
    view.desk &&
    view.claims.map(({ member, wanderer }) => (
      <Card
        key={member}
        title={words.claims(nameOf(member) ?? '', names.who(wanderer).name)}
        icon={hooded}
        tone="ember"
      >
        <p className="muted small">{words.claimsHint}</p>
        <div className="row">
          <Button variant="primary" onClick={() => send({ type: 'assign', wanderer, member })}>
            {words.confirm}
          </Button>
          <Button onClick={() => send({ type: 'claim', wanderer: null, member })}>{words.decline}</Button>
        </div>
      </Card>
    ))
  );
}
