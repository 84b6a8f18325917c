import quill from 'virtual:icon/quill-ink';
import type { ReactNode } from 'react';
import { hasAccess } from '../../../game/people.ts';
import type { EventOf } from '../../../wastes/model/events.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { useCampaign } from '../../campaign/index.ts';
import {
  Badge,
  Button,
  Chips,
  DraftForm,
  MultiChips,
  SheetButton,
  TextArea,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { reportWords } from './report.words.ts';

const GUIDE = 'guide';

function NewPost({ day, onDone }: { readonly day: number; readonly onDone: () => void }): ReactNode {
  const words = useWords(reportWords);
  const common = useWords(wastesWords);
  const { view, me, send } = useWastes();
  const guiding = useCampaign().you.role === 'gm';
  const draft = useFormDraft(`post:${day}`, {
    text: '',
    voice: guiding ? GUIDE : me?.person.id,
    to: [] as string[],
  });
  const { value: post, change } = draft;
  const voices = [
    ...(guiding ? [{ value: GUIDE, label: common.guide }] : []),
    ...view.wanderers.map(({ person }) => ({ value: person.id, label: person.name })),
  ];
  const readers = view.roster
    .filter(({ status }) => status === 'admitted')
    .map(({ id, name }) => ({ value: id, label: name }));
  const write = (): Promise<boolean> => {
    const { text, voice, to } = post;
    return send({
      type: 'write',
      day,
      text,
      wanderer: voice === GUIDE ? undefined : voice,
      to: to.length > 0 ? to : undefined,
    });
  };
  return (
    <DraftForm draft={draft} submit={words.post} onSave={write} onDone={onDone}>
      <TextArea
        label={words.narration}
        hint={view.desk?.draft ? words.draftHint : words.narrationHint}
        value={post.text}
        onChange={(text) => change({ text })}
        required
        maxLength={LIMITS.post}
      />
      {voices.length > 1 && (
        <Chips label={words.voice} options={voices} value={post.voice} onChange={(voice) => change({ voice })} />
      )}
      {readers.length > 1 && (
        <MultiChips
          label={words.readers}
          hint={words.readersHint}
          options={readers}
          value={post.to}
          onChange={(to) => change({ to })}
        />
      )}
    </DraftForm>
  );
}

export function NarrateButton({ day }: { readonly day: number }): ReactNode {
  const words = useWords(reportWords);
  const common = useWords(wastesWords);
  const { me } = useWastes();
  const { you } = useCampaign();
  if (!me && you.role !== 'gm') return null;
  return (
    <SheetButton small icon={quill} label={words.narrate} title={common.day(day)}>
      {(close) => <NewPost day={day} onDone={close} />}
    </SheetButton>
  );
}

function EditPost({ post, onDone }: { readonly post: EventOf<'posted'>; readonly onDone: () => void }): ReactNode {
  const words = useWords(reportWords);
  const common = useWords(wastesWords);
  const { send } = useWastes();
  const draft = useFormDraft(`edit:${post.post}`, post.text);
  return (
    <DraftForm
      draft={draft}
      submit={common.save}
      onSave={() => send({ type: 'edit-post', post: post.post, text: draft.value })}
      onDone={onDone}
    >
      <TextArea label={words.narration} value={draft.value} onChange={draft.set} required maxLength={LIMITS.post} />
    </DraftForm>
  );
}

interface PostProps {
  readonly post: EventOf<'posted'>;
  readonly by: string | null;
  /** It was discarded with a draft. */
  readonly undone: boolean;
}

export function Post({ post, by, undone }: PostProps): ReactNode {
  const words = useWords(reportWords);
  const common = useWords(wastesWords);
  const { names, send } = useWastes();
  const { you } = useCampaign();
  const marks = { ...post, draft: post.draft && !undone, private: post.audience !== 'all' };
  return (
    <figure className="report-post">
      <blockquote className="story">{post.text}</blockquote>
      <figcaption className="row small">
        <b>{post.wanderer ? names.who(post.wanderer).name : common.guide}</b>
        {(['edited', 'hidden', 'draft', 'private'] as const).map(
          (mark) => marks[mark] && <Badge key={mark}>{words.marks[mark]}</Badge>,
        )}
        {undone && <Badge>{words.undone}</Badge>}
        <span className="grow" />
        {by !== null && by === you.member && (
          <SheetButton small variant="quiet" label={words.edit} title={words.editTitle}>
            {(close) => <EditPost post={post} onDone={close} />}
          </SheetButton>
        )}
        {hasAccess(you, 'keeper') && (
          <Button
            small
            variant="quiet"
            onClick={() => send({ type: 'hide-post', post: post.post, hidden: !post.hidden })}
          >
            {post.hidden ? words.unhide : words.hide}
          </Button>
        )}
      </figcaption>
    </figure>
  );
}
