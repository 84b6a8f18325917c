import type { ReactNode } from 'react';
import { capitalised } from '../../../../game/letters.ts';
import type { Happening } from '../../../../wastes/model/happening.ts';
import { entryOf, FIRST_SCENE, type Scene } from '../../../../wastes/ruleset/index.ts';
import { useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { WithStories } from '../fields/WithStories.tsx';
import { storyWords } from './stories.words.ts';
import { TidingsNote } from './Tidings.tsx';

export function ScenePreview({ scene }: { readonly scene: Scene | undefined }): ReactNode {
  const { names } = useWastes();
  if (!scene) return null;
  return (
    <div className="stack-tight">
      <p className="story">{names.text(scene.text)}</p>
      <ul className="plain stack-tight small">
        {[...scene.possibilities.entries()].map(([index, { text, outcome }]) => (
          <li key={index}>
            — {names.text(text)} {outcome.text && <span className="muted">→ {names.text(outcome.text)}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function StoryNote({ told }: { readonly told: Extract<Happening, { kind: 'story' | 'scenes' }> }): ReactNode {
  const { kinds } = useWords(storyWords);
  const { pack, names } = useWastes();
  const story = told.kind === 'story' ? entryOf(pack.stories, told.story) : told;
  return (
    <>
      <details>
        <summary>{story ? capitalised(names.text(story.title)) : kinds.story}</summary>
        <ScenePreview scene={story?.scenes[FIRST_SCENE]} />
      </details>
      <TidingsNote {...story} />
    </>
  );
}

/** A happening in a line; a Story opens to show its first scene. */
export function HappeningNote({ happening }: { readonly happening: Happening }): ReactNode {
  const { kinds, stolen, private: secretly } = useWords(storyWords);
  const { names } = useWastes();
  const line = (text: string): ReactNode => <p className="story">{text}</p>;
  if (happening.kind === 'battle')
    return line(
      `${kinds.battle}${happening.private ? ` (${secretly.toLowerCase()})` : ''}: ${names.foes(happening.foes)}`,
    );
  if (happening.kind === 'theft') return line(stolen(happening.units));
  if (happening.kind === 'deed') return line(`${kinds.deed}: ${names.text(happening.deed)}`);
  if (happening.kind === 'hard-camp') return line(kinds['hard-camp']);
  if (happening.kind === 'scenes') return <StoryNote told={happening} />;
  return (
    <WithStories>
      <StoryNote told={happening} />
    </WithStories>
  );
}
