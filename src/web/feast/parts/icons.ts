import anvil from 'virtual:icon/anvil';
import bandage from 'virtual:icon/bandage-roll';
import brain from 'virtual:icon/brain';
import pot from 'virtual:icon/camp-cooking-pot';
import hearts from 'virtual:icon/hearts';
import meditation from 'virtual:icon/meditation';
import quill from 'virtual:icon/quill-ink';
import star from 'virtual:icon/round-star';
import shield from 'virtual:icon/shield';
import type { Recovery } from '../../../feast/model/character.ts';
import type { MoveKind } from '../../../feast/model/state.ts';
import type { Tone } from '../../kit/index.ts';

export const TRACK_LOOKS: Readonly<Record<keyof Recovery, { readonly icon: string; readonly tone: Tone }>> = {
  hp: { icon: hearts, tone: 'bad' },
  stress: { icon: brain, tone: 'plum' },
  armor: { icon: shield, tone: 'cool' },
  hope: { icon: star, tone: 'warn' },
};

export const MOVE_ICONS: Readonly<Record<MoveKind, string>> = {
  cook: pot,
  tend: bandage,
  'clear-stress': meditation,
  repair: anvil,
  prepare: star,
  project: quill,
};
