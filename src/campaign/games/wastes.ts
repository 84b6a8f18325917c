import { allWastesRefusals } from '../../formats/wastes-pack/refusals.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { wastes } from '../../wastes/game.ts';
import { packOf } from '../../wastes/model/house.ts';
import type { WastesTypes } from '../../wastes/view/types.ts';
import type { HostedGame } from '../hosted-game.ts';
import { wastesDemo } from './wastes-demo.ts';

export function hostedWastes(): HostedGame<WastesTypes> {
  return {
    game: {
      ...wastes,
      start: (setup, seed, context) => wastes.start({ ...setup, pack: setup.pack ?? standardPack() }, seed, context),
    },
    refusals: allWastesRefusals(standardPack()),
    refusalsIn: (state) => allWastesRefusals(packOf(state)),
    demo: wastesDemo,
  };
}
