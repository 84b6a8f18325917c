import scales from 'virtual:icon/scales';
import type { ReactNode } from 'react';
import { formatPoint } from '../../../../text/wastes/names.ts';
import type { Change } from '../../../../wastes/model/commands.ts';
import { keyOf } from '../../../../wastes/model/grid.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { Chips, Select, SheetButton, TextField, useFormDraft, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { labelled, wandererOptions } from '../fields/options.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { ChangeFields } from './ChangeFields.tsx';
import { CHANGE_TYPES, startOf } from './changes.ts';
import { overruleWords } from './overrule.words.ts';

interface Opening {
  readonly wanderer?: string;
  readonly kind?: Change['type'];
}

function OverruleForm({ wanderer, kind = 'state', onDone }: Opening & Closing): ReactNode {
  const words = useWords(overruleWords);
  const { view, pack, names } = useWastes();
  const draft = useFormDraft(`overrule:${kind}:${wanderer}`, {
    aim: { type: kind, wanderer, place: '' },
    edited: null as Change | null,
    reason: '',
  });
  const { aim, edited, reason } = draft.value;
  const who = view.wanderers.find(({ person }) => person.id === aim.wanderer) ?? view.wanderers[0];
  if (!who) return null;
  const placeAt = (key: string): (typeof view.places)[number] | undefined =>
    view.places.find(({ at }) => keyOf(at) === key);
  const place = placeAt(aim.place) ?? placeAt(keyOf(who.body.at)) ?? view.places[0];
  const subject = { view, pack, who, place };
  const change = edited ?? startOf(aim.type, subject);
  const turnTo = (part: Partial<typeof aim>): void => draft.change({ aim: { ...aim, ...part }, edited: null });
  const target = change?.type === 'items' ? change.holder : change;
  const ready =
    change &&
    !(change.type === 'flag' && change.flag === '') &&
    !(change.type === 'hardship' && change.wanderers.length === 0);
  return (
    <Sending
      command={ready ? { type: 'overrule', change, reason } : null}
      submit={words.submit}
      draft={draft}
      onDone={onDone}
    >
      <Select
        label={words.what}
        value={aim.type}
        onChange={(type) => turnTo({ type })}
        options={labelled(
          CHANGE_TYPES.filter((type) => startOf(type, subject)),
          words.types,
        )}
      />
      {target &&
        ('wanderer' in target ? (
          <Chips
            label={words.who}
            options={wandererOptions(view.wanderers)}
            value={who.person.id}
            onChange={(id) => turnTo({ wanderer: id, place: '' })}
          />
        ) : (
          'at' in target && (
            <Select
              label={words.where}
              value={keyOf(target.at)}
              onChange={(key) => turnTo({ place: key })}
              options={view.places.map((each) => ({
                value: keyOf(each.at),
                label: `${each.site.shelter?.name ?? names.place(each.place)} ${formatPoint(each.at)}`,
              }))}
            />
          )
        ))}
      {change && <ChangeFields subject={subject} value={change} onChange={(next) => draft.change({ edited: next })} />}
      <TextField
        label={words.reason}
        hint={words.reasonHint}
        required
        maxLength={LIMITS.prose}
        value={reason}
        onChange={(text) => draft.change({ reason: text })}
      />
    </Sending>
  );
}

/** W1.4: any number or result becomes what the Guide says. */
export function OverruleButton({ label, ...opening }: Opening & { readonly label?: string }): ReactNode {
  const words = useWords(overruleWords);
  if (useWastes().view.wanderers.length === 0) return null;
  return (
    <SheetButton icon={scales} small={!!label} label={label ?? words.overrule} title={words.title}>
      {(close) => <OverruleForm {...opening} onDone={close} />}
    </SheetButton>
  );
}
