import type { Verdict } from '../../game/audit.ts';
import type { Role } from '../../game/people.ts';
import type { CampaignEvent } from '../../server/api.ts';
import { phrases } from '../../text/phrases.ts';

type EventWords = {
  readonly [Type in CampaignEvent['type']]: (event: Extract<CampaignEvent, { type: Type }>, role: string) => string;
};

export const roleWords = phrases<Record<'feast' | 'wastes', Record<Role, string>>>({
  en: {
    feast: { gm: 'game master', player: 'player', spectator: 'spectator' },
    wastes: { gm: 'Guide', player: 'player', spectator: 'spectator' },
  },
  ru: {
    feast: { gm: 'Мастер', player: 'игрок', spectator: 'зритель' },
    wastes: { gm: 'Проводник', player: 'игрок', spectator: 'зритель' },
  },
});

// A member has no grammatical gender, so the Russian keeps to the present tense.
export const campaignEventWords = phrases<EventWords>({
  en: {
    founded: ({ name }) => `“${name}” begins.`,
    renamed: ({ name }) => `The campaign is now called “${name}”.`,
    archived: ({ archived }) => (archived ? 'The campaign is archived.' : 'The campaign is back from the archive.'),
    joined: ({ name }, role) => `${name} joins as ${role}.`,
    left: ({ name }) => `${name} leaves the campaign.`,
    removed: ({ name }) => `${name} is removed from the campaign.`,
    'role-set': ({ name }, role) => `${name} is now ${role}.`,
    'owner-set': ({ name }) => `${name} now owns the campaign.`,
    'member-renamed': ({ name, formerName }) => `${formerName} is now called ${name}.`,
    'link-reissued': ({ name }) => `${name} gets a new link to come back by.`,
    claimed: ({ name }) => `A new device asks to come in as ${name}.`,
    'claim-judged': ({ name, confirmed }) => `A new device is ${confirmed ? 'confirmed' : 'turned away'} as ${name}.`,
    returned: ({ name }) => `${name} is back, on a new device.`,
    exported: ({ name }) => `${name} takes a full copy of the campaign, secrets included.`,
    imported: () => 'The campaign is brought in from a file.',
  },
  ru: {
    founded: ({ name }) => `Начинается кампания «${name}».`,
    renamed: ({ name }) => `Теперь кампания называется «${name}».`,
    archived: ({ archived }) => (archived ? 'Кампания убрана в архив.' : 'Кампания возвращена из архива.'),
    joined: ({ name }, role) => `${name} присоединяется как ${role}.`,
    left: ({ name }) => `${name} покидает кампанию.`,
    removed: ({ name }) => `${name} больше не участвует в кампании.`,
    'role-set': ({ name }, role) => `${name} теперь ${role}.`,
    'owner-set': ({ name }) => `Кампанией теперь владеет ${name}.`,
    'member-renamed': ({ name, formerName }) => `${formerName} теперь зовётся ${name}.`,
    'link-reissued': ({ name }) => `${name} получает новую ссылку для входа.`,
    claimed: ({ name }) => `С нового устройства просят войти под именем «${name}».`,
    'claim-judged': ({ name, confirmed }) => `Вход под именем «${name}» ${confirmed ? 'подтверждён' : 'отклонён'}.`,
    returned: ({ name }) => `${name} возвращается с нового устройства.`,
    exported: ({ name }) => `${name} скачивает полную копию кампании вместе с тайнами.`,
    imported: () => 'Кампания загружена из файла.',
  },
});

export const verdictWords = phrases<Record<Verdict, readonly [mark: string, meaning: string]>>({
  en: {
    fair: ['checked', 'Your browser has checked it: this face follows from a secret that was sealed before the roll.'],
    false: ['does not check out', 'This face does not follow from the secret that was sealed. Tell the table.'],
    sealed: [
      'sealed',
      'The secret was sealed before the roll. It opens, and the roll is checked, once the roll can no longer be taken back.',
    ],
    typed: ['table’s dice', 'The table rolled its own die and typed the face in.'],
    hidden: ['not yours to check', 'This roll comes from a secret that is not shown to you.'],
  },
  ru: {
    fair: ['проверено', 'Ваш браузер проверил: эта грань следует из секрета, запечатанного до броска.'],
    false: ['не сходится', 'Эта грань не следует из запечатанного секрета. Скажите об этом остальным.'],
    sealed: [
      'запечатано',
      'Секрет запечатан до броска. Он откроется для проверки, когда бросок уже нельзя будет отменить.',
    ],
    typed: ['свои кости', 'За столом бросили свою кость и вписали результат.'],
    hidden: ['не для вашей проверки', 'Этот бросок сделан из секрета, который вам не показывают.'],
  },
});
