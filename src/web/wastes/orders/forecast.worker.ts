import '../../app/no-eval.ts';
import { forecastDay } from '../../../wastes/forecast/index.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import type { Pack } from '../../../wastes/pack/index.ts';
import type { WastesView } from '../../../wastes/view/types.ts';

export interface ForecastQuestion {
  readonly view: WastesView;
  readonly pack: Pack;
  readonly wanderer: string;
  readonly sheet: OrderSheet;
}

addEventListener('message', ({ data: { view, pack, wanderer, sheet } }: MessageEvent<ForecastQuestion>) => {
  postMessage(forecastDay(view, pack, wanderer, sheet));
});
