import type { Gender } from './people.ts';

const MEN_IN_A = /^(никита|илья|фома|кузьма|лука|савва|данила|гаврила|добрыня|миша|ваня|дима|петя|коля|вася|гоша)$/;
const MEN_IN_A_IN_LATIN =
  /^(nikita|il[iy]a|foma|kuzma|lu[ck]a|savva|danila|misha|vanya|dima|petya|kolya|vasya|gosha|joshua)$/;

/** What a form offers until its user says otherwise, so that a hurried «Ива» is not written of as «он». */
export function likelyGender(name: string): Gender {
  const [first = ''] = name.toLowerCase().match(/\p{L}+/u) ?? [];
  return /[аяa]$/.test(first) && !MEN_IN_A.test(first) && !MEN_IN_A_IN_LATIN.test(first) ? 'feminine' : 'masculine';
}
