import type { Decision } from '../../engine/decision.ts';
import { circleOfTelling } from '../../engine/privacy.ts';
import type { Telling, WandererId, World } from '../../model/campaign.ts';
import type { Happening } from '../../model/happening.ts';
import type { Prompt } from '../../model/prompts.ts';
import { FIRST_SCENE, type Possibility } from '../../ruleset/index.ts';
import { ask, dropPrompts } from '../prompts.ts';
import { endDestination } from '../travel/destination.ts';
import { bringTidings } from './tidings.ts';

/** A Guide's rulings can lead back to an earlier scene, and no Story may hold a day for ever. */
const MOST_SCENES = 50;

export function findTelling(world: World, id: string): Telling | undefined {
  return world.tellings.find((telling) => telling.id === id);
}

export function possibilitiesOf({ scenes, scene, added }: Telling): readonly Possibility[] {
  return [...(scenes[scene]?.possibilities ?? []), ...added];
}

function isOf(id: string): (prompt: Prompt) => boolean {
  return (prompt) => 'telling' in prompt && prompt.telling === id;
}

/** Records the telling as it now stands, and asks those in it what they do. */
export function offerScene(d: Decision, telling: Telling): void {
  d.emit('telling-set', 'gm', 'W9.1', { telling });
  ask(d, telling.wanderers, { kind: 'scene', telling: telling.id });
}

function showScene(d: Decision, telling: Telling): void {
  const { id, title, wanderers, depth } = telling;
  const text = telling.scenes[telling.scene]?.text ?? '';
  const heard = wanderers.map((wanderer) => d.toldOf(wanderer));
  const audience = circleOfTelling(telling) ?? (heard.includes('all') ? 'all' : [...new Set(heard.flat())]);
  d.emit('scene-shown', audience, 'W9.1', { telling: id, title, text, first: depth === 0, wanderers });
  offerScene(d, telling);
}

export function endStory(d: Decision, id: string): void {
  const telling = findTelling(d.world, id);
  dropPrompts(d, isOf(id));
  if (telling) d.emit('story-ended', telling.wanderers, 'W9.1', { telling: id });
}

/** With no such scene, the Story ends. */
export function goToScene(d: Decision, id: string, scene: string | undefined): void {
  const telling = findTelling(d.world, id);
  if (!telling || scene === undefined || !telling.scenes[scene] || telling.depth >= MOST_SCENES) endStory(d, id);
  else showScene(d, { ...telling, scene, added: [], widened: false, depth: telling.depth + 1 });
}

/** W9.1 */
export function beginStory(
  d: Decision,
  group: readonly WandererId[],
  told: Extract<Happening, { kind: 'story' | 'scenes' }>,
): void {
  const story = told.kind === 'story' ? d.pack.stories[told.story] : told;
  if (!story) return;
  for (const wanderers of told.each ? group.map((id) => [id]) : [group]) {
    showScene(d, {
      id: d.newId('t'),
      story: told.kind === 'story' ? told.story : null,
      title: story.title,
      scenes: story.scenes,
      scene: FIRST_SCENE,
      wanderers,
      private: told.private ?? false,
      added: [],
      widened: false,
      depth: 0,
    });
  }
  d.among(told.private ? group : null, () => bringTidings(d, group, story));
  if (d.world.today) for (const id of group) endDestination(d, id, 'event');
}

/** The Story goes on for whoever else is in it. */
export function leaveStories(d: Decision, wanderer: WandererId): void {
  for (const telling of d.world.tellings.filter(({ wanderers }) => wanderers.includes(wanderer))) {
    const rest = { ...telling, wanderers: telling.wanderers.filter((id) => id !== wanderer) };
    if (rest.wanderers.length === 0) endStory(d, telling.id);
    else if (d.world.prompts.some(isOf(telling.id))) {
      dropPrompts(d, isOf(telling.id));
      offerScene(d, rest);
    } else d.emit('telling-set', 'gm', 'W9.1', { telling: rest });
  }
}
