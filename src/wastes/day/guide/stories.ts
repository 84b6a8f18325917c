import { memo } from '../../../game/memo.ts';
import {
  entryOf,
  type Hardship,
  isWindfall,
  meets,
  type Pack,
  rulesetOf,
  type Situation,
  type Story,
  TRIGGERS,
  type Trigger,
} from '../../ruleset/index.ts';
import { appraise } from './appraisal.ts';
import { CLOSE_CALL, leadOfBestWay } from './dilemmas.ts';
import { type Draw, drawByWeight } from './draw.ts';
import { type GuideMemory, ownDay } from './memory.ts';
import { isQuiet, TUTORIAL_DAYS } from './pacing.ts';

type Entry = readonly [id: string, story: Story];

const byTrigger = memo((pack: Pack) => {
  const entries = Object.entries(pack.stories);
  return new Map(TRIGGERS.map((trigger) => [trigger, entries.filter(([, story]) => story.trigger === trigger)]));
});

function isFresh([id, story]: Entry, memory: GuideMemory, day: number, pack: Pack): boolean {
  const told = entryOf(memory.told, id);
  if (told === undefined) return true;
  if (!story.repeats) return false;
  const { repeatDays } = story;
  return day - told >= (repeatDays ?? pack.pacing.repeatDays) && (repeatDays !== undefined || id !== memory.lastStory);
}

/** Met on a sortie, it would bar a way that is open at home. */
function asksForHome({ scenes }: Story): boolean {
  return Object.values(scenes).some(({ possibilities }) =>
    possibilities.some(({ needs }) => needs?.shelter || needs?.structures),
  );
}

/** W6.6: it would present as a stranger somebody who lives here. A way that a flag may close is the author's to close. */
function bringsAgain({ scenes }: Story, { household = [] }: Situation): boolean {
  return household.some((id) =>
    Object.values(scenes).some(({ possibilities }) =>
      possibilities.some(
        ({ needs, outcome }) => !needs?.notFlags && (outcome.settler === id || outcome.victory?.settler === id),
      ),
    ),
  );
}

/** The Stories that the Guide could tell now. */
function fittingStories(on: Trigger, now: Situation, memory: GuideMemory, pack: Pack): Entry[] {
  const quiet = isQuiet(memory, now, pack);
  const isHeldBack = (story: Story): boolean =>
    Boolean((quiet && story.grim) || (story.announces && !memory.omens)) ||
    (on !== 'milestone' && bringsAgain(story, now)) ||
    (memory.onSortie === true && on !== 'landmark' && asksForHome(story));
  return (byTrigger(pack).get(on) ?? []).filter(
    (entry) => isFresh(entry, memory, now.day, pack) && meets(entry[1].when, now, pack.items) && !isHeldBack(entry[1]),
  );
}

const RETOLD_WEIGHT = 0.25;
const FAMILIAR_WEIGHT = 0.05;

/** W9.4. A sequel keeps its weight, since this campaign's own choices have called for it. */
function isFamiliar([id, { when }]: Entry, { familiar }: GuideMemory): boolean {
  return !when?.flags && !when?.settler && familiar?.includes(id) === true;
}

function weightOf([id, story]: Entry, memory: GuideMemory): number {
  if (isFamiliar([id, story], memory)) return story.weight * FAMILIAR_WEIGHT;
  return story.weight * (entryOf(memory.told, id) === undefined ? 1 : RETOLD_WEIGHT);
}

/** Draws again while the best way through a Story would be plain, and then tells the least plain. A sequel is always told. */
function drawDilemma(
  fitting: readonly Entry[],
  drawOne: (left: readonly Entry[]) => Entry | undefined,
  now: Situation,
  { fates = 0 }: GuideMemory,
  pack: Pack,
): string | null {
  const { storyDraws = 1 } = pack.pacing;
  if (storyDraws === 1 || fitting.length < 2) return drawOne(fitting)?.[0] ?? null;
  const appraisal = appraise(now, pack);
  const leads = new Map<string, number>();
  while (leads.size < storyDraws) {
    const [id, story] = drawOne(fitting.filter(([other]) => !leads.has(other))) ?? [];
    if (!id || !story) break;
    const lead = story.when?.daysSince ? 0 : leadOfBestWay(story, now, fates, appraisal);
    if (lead <= CLOSE_CALL) return id;
    leads.set(id, lead);
  }
  const least = Math.min(...leads.values());
  return [...leads.keys()].find((id) => leads.get(id) === least) ?? null;
}

export function pickStory(on: Trigger, now: Situation, memory: GuideMemory, pack: Pack, draw: Draw): string | null {
  const drawOne = (left: readonly Entry[]): Entry | undefined =>
    drawByWeight(left, (entry) => weightOf(entry, memory), 'story', draw);
  const fitting = fittingStories(on, now, memory, pack);
  // What a landmark has to tell may be a step of an aim, which must not be passed over.
  if (on === 'landmark') return drawOne(fitting)?.[0] ?? null;
  // W9.4: few Stories fit the first days, so a mere low weight would still bring the same ones.
  const unfamiliar = fitting.filter((entry) => !isFamiliar(entry, memory));
  const hasNew = unfamiliar.some(([id]) => entryOf(memory.told, id) === undefined);
  return drawDilemma(hasNew ? unfamiliar : fitting, drawOne, now, memory, pack);
}

/** The lesson for this dawn, by the wanderer's own count of days. One that `repeats` is given even to those who know it. */
export function tutorialStory(now: Situation, memory: GuideMemory, pack: Pack): string | null {
  const lessons = fittingStories('tutorial', { ...now, day: ownDay(memory, now.day) }, memory, pack);
  return lessons.find((lesson) => lesson[1].repeats || !isFamiliar(lesson, memory))?.[0] ?? null;
}

const FIRST_OMEN_DAY = TUTORIAL_DAYS + 2;

/** W9.5: the omen for this dawn. All that fit come once before any comes again. */
export function omenStory(now: Situation, memory: GuideMemory, pack: Pack, draw: Draw): string | null {
  const { omenDays } = pack.pacing;
  const since = ownDay(memory, now.day) - FIRST_OMEN_DAY;
  if (omenDays === undefined || since < 0) return null;
  // A round has a hardship, a windfall, and a second hardship. The road is spared the second, which would halt the journey.
  const day = since % (2 * omenDays);
  const onTheRoad = now.terrain === 'road' && !now.shelter;
  // Each may ask for the whole of a day, so two at once could leave no answer.
  const clashes = (hardship: Hardship | undefined): boolean =>
    hardship !== undefined && now.day + hardship.warning <= (memory.troubledUntil ?? 0);
  const isDue = (hardship: Hardship | undefined): boolean =>
    hardship && isWindfall(hardship)
      ? day === Math.floor(omenDays / 2)
      : (day === 0 || (day === omenDays && !onTheRoad)) && hasTeeth(hardship, pack) && !clashes(hardship);
  if (!Object.values(pack.hardships ?? {}).some(isDue) && !isDue(undefined)) return null;
  const fitting = fittingStories('omen', now, memory, pack).filter(([, { announces = '' }]) =>
    isDue(entryOf(pack.hardships ?? {}, announces)),
  );
  const untold = fitting.filter(([id]) => entryOf(memory.told, id) === undefined);
  const freshest = [untold.filter((entry) => !isFamiliar(entry, memory)), untold].find((some) => some.length > 0);
  return drawByWeight(freshest ?? fitting, ([, { weight }]) => weight, 'omen', draw)?.[0] ?? null;
}

/** A frost is no hardship under rules that have no Cold. */
function hasTeeth(hardship: Hardship | undefined, pack: Pack): boolean {
  return Object.keys(hardship?.otherwise.states ?? {}).every((id) => rulesetOf(pack).states.get(id));
}

/** W9.6: the milestones that have been come to, in the pack's order. */
export function milestoneStories(now: Situation, memory: GuideMemory, pack: Pack): string[] {
  if (ownDay(memory, now.day) <= TUTORIAL_DAYS) return [];
  return fittingStories('milestone', now, memory, pack).map(([id]) => id);
}
