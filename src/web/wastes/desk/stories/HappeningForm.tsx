import tent from 'virtual:icon/camping-tent';
import book from 'virtual:icon/open-book';
import quill from 'virtual:icon/quill-ink';
import robber from 'virtual:icon/robber';
import type { ReactNode } from 'react';
import type { WastesCommand } from '../../../../wastes/model/commands.ts';
import type { Happening } from '../../../../wastes/model/happening.ts';
import { SLOTS, type Slot } from '../../../../wastes/model/orders.ts';
import { entryOf, FIRST_SCENE, type Story, type Text, type Tidings } from '../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { Button, Chips, MultiChips, Select, Stepper, Switch, useFormDraft, useWords } from '../../../kit/index.ts';
import { FATE_ICON, MOVE_ICONS } from '../../parts/icons.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, labelled, optionsOf, wandererOptions } from '../fields/options.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { FoeTally } from '../fields/Tally.tsx';
import { TextBox } from '../fields/TextBox.tsx';
import { WithStories } from '../fields/WithStories.tsx';
import { DrawnIn } from './DrawnIn.tsx';
import { ScenePreview } from './HappeningNote.tsx';
import { SceneFields } from './SceneFields.tsx';
import { BLANK_SCENES, type Scenes, tidyScenes } from './scenes.ts';
import { storyWords } from './stories.words.ts';
import { TidingsFields, TidingsNote } from './Tidings.tsx';

type Kind = Happening['kind'];

const ICONS: Readonly<Record<Kind, string>> = {
  story: book,
  scenes: quill,
  battle: MOVE_ICONS.strike,
  deed: FATE_ICON,
  theft: robber,
  'hard-camp': tent,
};
const KINDS = Object.keys(ICONS) as Kind[];
const MOST_DAYS_AHEAD = 365;

/** Every kind's fields at once, so that a look at another kind loses nothing. */
interface Idea extends Tidings {
  readonly kind: Kind;
  readonly wanderers: string[];
  readonly when: Slot | 'now';
  readonly daysAhead: number;
  readonly story: string;
  readonly title: Text;
  readonly scenes: Scenes;
  readonly private: boolean;
  readonly each: boolean;
  readonly foes: string[];
  readonly units: number;
  readonly deed: string;
}

const BLANK: Idea = {
  kind: 'story',
  wanderers: [],
  when: 'now',
  daysAhead: 0,
  story: '',
  title: '',
  scenes: BLANK_SCENES,
  private: false,
  each: false,
  foes: [],
  units: 1,
  deed: '',
};

function happeningOf(idea: Idea): Happening | null {
  const { kind, story, title, scenes, announces, rumour, foes, units, deed } = idea;
  const told = { private: idea.private, each: idea.each };
  if (kind === 'story') return story ? { kind, story, ...told } : null;
  if (kind === 'scenes') return { kind, title, scenes: tidyScenes(scenes), announces, rumour, ...told };
  if (kind === 'battle') return foes.length > 0 ? { kind, foes, private: idea.private } : null;
  if (kind === 'theft') return { kind, units };
  return kind === 'deed' ? { kind, deed } : { kind };
}

type IdeaFields = { readonly value: Idea } & Pick<Editing<Partial<Idea>>, 'onChange'>;

function StoryChoice({ value: idea, onChange: change }: IdeaFields): ReactNode {
  const words = useWords(storyWords);
  const { pack, names } = useWastes();
  const story = entryOf(pack.stories, idea.story);
  // A lesson that even veterans get, such as the choice of an aim, is more than a lesson.
  const isLesson = (id: string): boolean => pack.stories[id]?.trigger === 'tutorial' && !pack.stories[id].repeats;
  const retell = ({ title, scenes, announces, rumour }: Story): void =>
    change({ kind: 'scenes', title, scenes, announces, rumour });
  return (
    <>
      <Select
        label={words.which}
        value={idea.story}
        onChange={(id) => change({ story: id })}
        options={optionsOf('stories', names).filter(({ value }) => !isLesson(value))}
      />
      <TidingsNote {...story} />
      <ScenePreview scene={story?.scenes[FIRST_SCENE]} />
      {story && (
        <Button small icon={quill} onClick={() => retell(story)}>
          {words.retell}
        </Button>
      )}
    </>
  );
}

function KindFields({ value: idea, onChange: change }: IdeaFields): ReactNode {
  const words = useWords(storyWords);
  switch (idea.kind) {
    case 'story':
      return (
        <WithStories>
          <StoryChoice value={idea} onChange={change} />
        </WithStories>
      );
    case 'scenes':
      return (
        <>
          <TextBox line required label={words.title} value={idea.title} onChange={(title) => change({ title })} />
          <SceneFields value={idea.scenes} onChange={(scenes) => change({ scenes })} />
          <TidingsFields value={idea} onChange={change} />
        </>
      );
    case 'battle':
      return <FoeTally label={words.foes} most={LIMITS.foes} value={idea.foes} onChange={(foes) => change({ foes })} />;
    case 'theft':
      return (
        <Stepper
          label={words.units}
          hint={words.theftHint}
          min={1}
          value={idea.units}
          onChange={(units) => change({ units })}
        />
      );
    case 'deed':
      return <TextBox required label={words.fateful} value={idea.deed} onChange={(deed) => change({ deed })} />;
    case 'hard-camp':
      return <p className="muted">{words.hardCampHint}</p>;
  }
}

/** W1.1: the Guide makes something happen, at once or when its hour comes. */
export function HappeningForm({ onDone }: Closing): ReactNode {
  const words = useWords(storyWords);
  const { view, names } = useWastes();
  const draft = useFormDraft('happening', BLANK);
  const { value: idea, change } = draft;
  const living = wandererOptions(view.wanderers.filter(({ body }) => !body.death));
  const wanderers = living.map(({ value }) => value).filter((id) => living.length === 1 || idea.wanderers.includes(id));
  const [wanderer] = wanderers;
  const { when } = idea;
  const day = view.orderDay + idea.daysAhead;
  const happening = happeningOf(idea);
  const isStory = idea.kind === 'story' || idea.kind === 'scenes';
  const isBattle = idea.kind === 'battle';
  const command = (): WastesCommand | null => {
    if (!happening || !wanderer) return null;
    return when === 'now'
      ? { type: 'happen', wanderers, happening }
      : { type: 'plan', wanderer, day, slot: when, happening };
  };
  return (
    <Sending command={command()} submit={when === 'now' ? words.begin : words.plan} draft={draft} onDone={onDone}>
      <Chips
        label={words.what}
        value={idea.kind}
        onChange={(kind) => change({ kind })}
        options={KINDS.map((value) => ({ value, label: words.kinds[value], icon: ICONS[value] }))}
      />
      <KindFields value={idea} onChange={change} />
      <Chips<Idea['when']>
        label={words.when}
        hint={when !== 'now' && words.slotHint}
        value={when}
        onChange={(next) => change({ when: next })}
        options={[{ value: 'now', label: words.now }, ...labelled(SLOTS, names.terms.hours)]}
      />
      {when === 'now' ? (
        <MultiChips
          label={words.whom}
          options={living}
          value={wanderers}
          onChange={(ids) => change({ wanderers: ids })}
        />
      ) : (
        <>
          <Stepper
            label={words.onDay}
            min={view.orderDay}
            max={view.orderDay + MOST_DAYS_AHEAD}
            value={day}
            onChange={(next) => change({ daysAhead: next - view.orderDay })}
          />
          <Chips
            label={words.whom}
            hint={idea.kind !== 'deed' && words.company}
            options={living}
            value={wanderer}
            onChange={(id) => change({ wanderers: [id] })}
          />
        </>
      )}
      {(isStory || isBattle) && (
        <Switch
          label={words.private}
          hint={isBattle ? words.privateBattleHint : words.privateHint}
          value={idea.private}
          onChange={(secret) => change({ private: secret })}
        />
      )}
      {isStory && (
        <Switch label={words.each} hint={words.eachHint} value={idea.each} onChange={(each) => change({ each })} />
      )}
      {isBattle && (
        <DrawnIn
          wanderers={when === 'now' ? wanderers : wanderers.slice(0, 1)}
          secret={idea.private}
          planned={when !== 'now'}
        />
      )}
    </Sending>
  );
}
