import lemon from 'virtual:icon/cut-lemon';
import herbs from 'virtual:icon/herbs-bundle';
import honeycomb from 'virtual:icon/honeycomb';
import meat from 'virtual:icon/meat';
import salt from 'virtual:icon/salt-shaker';
import bloom from 'virtual:icon/spiral-bloom';
import { type Flavor, flavorOfDie } from '../../../feast/model/flavors.ts';
import type { DieSize } from '../../../feast/model/pool.ts';
import type { Tone } from '../../kit/index.ts';

export const FLAVOR_LOOKS: Readonly<Record<Flavor, { readonly icon: string; readonly tone: Tone }>> = {
  sweet: { icon: honeycomb, tone: 'ember' },
  salty: { icon: salt, tone: 'cool' },
  bitter: { icon: herbs, tone: 'good' },
  sour: { icon: lemon, tone: 'warn' },
  savory: { icon: meat, tone: 'bad' },
  weird: { icon: bloom, tone: 'plum' },
};

export function toneOfDie(size: DieSize): Tone {
  return FLAVOR_LOOKS[flavorOfDie(size)].tone;
}
