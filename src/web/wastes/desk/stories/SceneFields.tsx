import type { ReactNode } from 'react';
import { type Scene, standingAnswer } from '../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../wastes/ruleset/schema/limits.ts';
import { Button, Card, Notice, SIGNS, useWords } from '../../../kit/index.ts';
import type { Editing } from '../fields/options.ts';
import { TextBox } from '../fields/TextBox.tsx';
import { PossibilityFields } from './PossibilityFields.tsx';
import { BLANK_POSSIBILITY, reachable, type Scenes, sequelsOf, tidyPossibility, unusedId } from './scenes.ts';
import { storyWords } from './stories.words.ts';

const MOST_POSSIBILITIES = 10;

/** A Story's scenes (W9.2). A new one appears when a possibility is made to lead to it. */
export function SceneFields({ value, onChange }: Editing<Scenes>): ReactNode {
  const words = useWords(storyWords);
  const scenes = reachable(value);
  const ids = Object.keys(scenes);
  const titleOf = (id: string): string => words.scene(ids.indexOf(id) + 1);
  const fresh =
    ids.length < LIMITS.list ? [{ value: unusedId('scene', { ...value, ...scenes }), label: words.newScene }] : [];
  return Object.entries(scenes).map(([id, scene]) => {
    const { possibilities } = scene;
    const change = (part: Partial<Scene>): void => onChange({ ...value, [id]: { ...scene, ...part } });
    const sequels = [...sequelsOf(scenes, id).map((other) => ({ value: other, label: titleOf(other) })), ...fresh];
    const standing = standingAnswer({ ...scene, possibilities: possibilities.map(tidyPossibility) });
    return (
      <Card key={id} title={titleOf(id)}>
        <TextBox required label={words.sceneText} value={scene.text} onChange={(text) => change({ text })} />
        {[...possibilities.entries()].map(([index, possibility]) => (
          <fieldset key={index} className="stack desk-branch tone-cool">
            <legend>{words.possibility(index + 1)}</legend>
            <PossibilityFields
              sequels={sequels}
              value={possibility}
              onChange={(next) => change({ possibilities: possibilities.with(index, next) })}
            />
            {possibilities.length > 1 && (
              <Button
                small
                variant="quiet"
                onClick={() => change({ possibilities: possibilities.toSpliced(index, 1) })}
              >
                {words.dropPossibility}
              </Button>
            )}
          </fieldset>
        ))}
        {possibilities.length < MOST_POSSIBILITIES && (
          <Button icon={SIGNS.plus} onClick={() => change({ possibilities: [...possibilities, BLANK_POSSIBILITY] })}>
            {words.addPossibility}
          </Button>
        )}
        {standing < 0 ? (
          <Notice tone="warn">{words.needsFree}</Notice>
        ) : (
          <p className="muted small">{words.silent(standing + 1)}</p>
        )}
      </Card>
    );
  });
}
