export { type AimProgress, aimProgress, fatefulDeeds } from './aims.ts';
export type { Draw } from './draw.ts';
export { isFatefulVictory, pickQuarry } from './foes.ts';
export {
  type GuidePick,
  hardCamp,
  type Occasion,
  type Prowlers,
  pickAttack,
  pickEvent,
  pickTheft,
  prowlerOdds,
  raidOdds,
} from './guide.ts';
export { type GuideMemory, memoryOf } from './memory.ts';
export { pickOpportunities } from './opportunities.ts';
export { milestoneStories, omenStory, tutorialStory } from './stories.ts';
