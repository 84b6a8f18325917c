import { type Deed, deed, type Entry } from '../model/meaning.ts';

/** A verb by its plain form, with what must follow it. Spelling is loose: a wrong form is no word at all. */
function verbs(name: Deed, plain: string, object: string = ''): Entry[] {
  const stems = plain.replace(/(\w)(?=\||$)/g, (last) => (last === 'e' ? 'e?' : `${last}${last}?`));
  return deed(name, {
    bare: `(${plain}|(${stems})ing)${object}`,
    third: `(${plain})e?s${object}`,
    past: `(${stems})ed${object}`,
  });
}

const FIRE = '( up)?( (a|the|my|our))?( (small|new))? (camp)?fire';
const AROUND = '( (around|about|the (area|surroundings|land)))';

export const ENGLISH_DEEDS: readonly Entry[] = [
  ...verbs('sleep', 'sleep|nap|doze'),
  ...verbs('sleep', 'go', ' to (bed|sleep)'),
  ...verbs('sleep', 'turn', ' in'),
  ...verbs('sleep', 'get|have|catch', ' (some sleep|a nap)'),
  ...deed('sleep', { bare: 'bed down|fall asleep', past: 'slept' }),
  ...verbs('rest', 'rest|relax', '( up)?'),
  ...verbs('rest', 'get|have|take', ' (some rest|a rest|a break|it easy)'),
  ...verbs('rest', 'do', ' nothing'),
  ...verbs('guard', 'guard', '( duty)?'),
  ...verbs('guard', 'keep|stand|take', '( the)? (watch|guard)'),
  ...deed('guard', { bare: 'on (watch|guard)|(first|a) watch', past: '(kept|stood) (watch|guard)' }),
  ...verbs('gather', 'gather|forage|collect|pick'),
  ...verbs('seek', 'look|search', ' for'),
  ...verbs('seek', 'fetch|find'),
  ...verbs('craft', 'craft|make|carve|weave|sew|whittle|brew'),
  ...deed('craft', { past: 'made' }),
  ...verbs('dry', 'dry|cure'),
  ...verbs('treat', 'treat|heal'),
  ...verbs('treat', 'bandage|dress|bind|tend', '( to)? (my|the|my own) wounds?'),
  ...verbs('treat', 'patch|bandage', ' myself( up)?'),
  ...deed('treat', { bare: 'treatment|first aid' }),
  ...verbs('travel', 'travel'),
  ...verbs('kindle', 'kindle', `(${FIRE})?`),
  ...verbs('kindle', 'light|start|make|build|relight', FIRE),
  ...deed('kindle', { past: `(lit|made|built)${FIRE}` }),
  ...verbs('scout', 'scout', `${AROUND}?`),
  ...verbs('scout', 'explore|survey', AROUND),
  ...verbs('sortie', 'sortie|foray'),
  ...verbs('hunt', 'hunt', '( (for )?game)?'),
  ...verbs('build', 'build|construct'),
  ...verbs('build', 'work', ' on'),
  ...deed('build', { past: 'built' }),
  ...verbs('extract', 'extract|mine|quarry', '( resources)?'),
  ...deed('extract', { bare: '(resource )?extraction' }),
  ...verbs('chop', 'chop|cut'),
  ...verbs('fight', 'fight|attack'),
  ...verbs('go', 'go|head|walk|move|hike|trek|journey|return', '( (out|off|on))?'),
  ...verbs('go', 'set|strike', ' (out|off)'),
  ...verbs('go', 'push|press', ' on'),
  ...deed('go', { past: 'went' }),
  ...deed('leg', { bare: 'legs?|march|marching', third: 'marches', past: 'marched' }),
  ...verbs('busy', 'spend|do|continue|start|begin|keep'),
  ...deed('busy', { past: 'spent' }),
  ...verbs('eat', 'eat|chew'),
  ...deed('eat', { bare: 'food|meals?|breakfast|lunch|dinner|supper|rations?', past: 'ate|eaten' }),
  ...verbs('drink', 'drink|sip'),
  ...deed('drink', { past: 'drank|drunk' }),
  ...verbs('take', 'take|use|swallow|consume'),
  ...deed('take', { past: 'took' }),
  ...deed('fast', { bare: "fasting|(i|i'll|i will) fast|go hungry" }),
  ...verbs('cook', 'cook|roast|grill'),
  ...verbs('feed', 'feed|add|put|throw|toss|stoke|burn'),
  ...deed('feed', { past: 'fed|threw' }),
  ...deed('fire', { bare: '(camp)?fire' }),
];
