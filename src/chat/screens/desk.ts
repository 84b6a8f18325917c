import { line, present, quote } from '../../text/markup/blocks.ts';
import { type Card, inRows, opens, sends, TODAY } from './card.ts';
import { isRuledInChat, needsDesk, rulingTitle } from './rulings.ts';
import type { Seat } from './seat.ts';
import { dayTitle, waitingLines } from './today.ts';
import { todayWords } from './today.words.ts';

/** What keeps a campaign moving. The rest of a Guide's work needs the web app's desk. */
export function deskCard(seat: Seat): Card {
  const { view, names, waitingFor } = seat;
  const say = todayWords[names.language];
  const applicants = waitingFor.includes('admit') ? view.roster.filter(({ status }) => status === 'applying') : [];
  const waits = present(
    ...applicants.flatMap(({ name, about }) => [line(say.applicant(name)), about && quote(about)]),
    (view.prompts.some(needsDesk) || waitingFor.includes('invention')) && line(say.needsDesk),
    ...view.prompts.filter(isRuledInChat).map((prompt) => line(rulingTitle(prompt, seat))),
    view.can.publish && line(say.draft),
  );
  return {
    blocks: [dayTitle(seat), ...(waits.length > 0 ? waits : [line(say.calm), ...waitingLines(seat)])],
    rows: [
      ...applicants.map(({ id: wanderer, name }) => [
        sends(say.admit(name), { type: 'admit', wanderer }, { name: 'desk' }),
        sends(say.refuse(name), { type: 'remove', wanderer }, { name: 'desk' }),
      ]),
      ...inRows(1, [
        ...view.prompts
          .filter(isRuledInChat)
          .map((prompt) => opens(rulingTitle(prompt, seat), { name: 'ruling', id: prompt.id })),
        view.can.publish && sends(say.publish, { type: 'publish' }),
        view.can.resolve && sends(say.resolve, { type: 'resolve-day', day: view.day }),
        view.can.moveOn && sends(say.moveOn, { type: 'move-on' }),
        opens(say.back, TODAY),
      ]),
    ],
  };
}
