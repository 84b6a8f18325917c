import { type ReactNode, useState } from 'react';
import type { Member, Role } from '../../game/people.ts';
import { useCampaign } from '../campaign/context.ts';
import { roleWords } from '../campaign/journal.words.ts';
import { useHousekeeping } from '../campaign/send.ts';
import { Chips, ConfirmSheet, useWords } from '../kit/index.ts';
import { peopleWords } from './people.words.ts';

/** A change of role, after saying all that follows from it. */
export function RoleChips({ member: { id, name, role } }: { readonly member: Member }): ReactNode {
  const words = useWords(peopleWords);
  const { game, members } = useCampaign().campaign;
  const roles = useWords(roleWords)[game];
  const keepHouse = useHousekeeping();
  const [wanted, setWanted] = useState<Role>();
  const running = members.find((each) => each.role === 'gm');
  const outcomes = wanted && [
    words.becomes(name, roles[wanted]),
    wanted === 'gm' && words.takesOver,
    wanted === 'gm' && running && words.becomes(running.name, roles.player),
    role === 'gm' && words.nobodyRuns[game],
    wanted === 'spectator' && words.onlyWatches[game],
  ];
  return (
    <>
      <Chips
        label={words.role}
        hint={words.roleHint}
        value={role}
        onChange={setWanted}
        options={(['gm', 'player', 'spectator'] as const).map((value) => ({ value, label: roles[value] }))}
      />
      {wanted && (
        <ConfirmSheet
          label={words.changeRole}
          question={outcomes?.filter(Boolean).join(' ') ?? ''}
          onConfirm={() => keepHouse({ type: 'set-role', member: id, role: wanted })}
          onClose={() => setWanted(undefined)}
        />
      )}
    </>
  );
}
