const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?`;
const MONTH = String.raw`(?:янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}{0,6}\.?`;
const WEEKDAY = String.raw`(?:(?<!\p{L})(?:пн|вт|ср|чт|пт|сб|вс|mon|tue|wed|thu|fri|sat|sun),? )?`;
const DATE = String.raw`\d{1,4}[./-]\d\d?[./-]\d{2,4}|\d\d? ${MONTH},? \d{4}(?: ?г\.?)?|${MONTH} \d\d?,? \d{4}`;
const AT = ',?(?: (?:в|at|-))? ';
const DAY = String.raw`сегодня|вчера|today|yesterday|\d\d? ${MONTH}`;
const AGO = String.raw`\d\d? (?:мин|час|min|hour)\p{L}{0,5}\.? (?:назад|ago)`;

/** When a post was sent, as forums and chats print it. */
export const STAMP: RegExp = new RegExp(
  `${WEEKDAY}(?:(?:${DATE})(?:${AT}${TIME})?|(?:${DAY})${AT}${TIME}|${AGO}|${TIME})`,
  'iu',
);

const anyOf = (source: string): RegExp => new RegExp(source.replace(/\s*\n\s*/g, ''), 'iu');

const PROFILE = anyOf(String.raw`^(?:
  (?:сообщени[йя]|постов|зарегистрирован\(?а?\)?|регистрация|репутация|уважение|позитив|приглашений|симпатии|реакции|баллы
  |рейтинг|posts|messages|joined|reputation|reaction score|likes(?: received)?|member since)(?::| [+-]?\d| ${MONTH} )
  |(?:откуда|пол|возраст|пров[её]л на форуме|последний визит|награды|группа|ранг|благодарил ?\(?а?\)?|поблагодарили|gender):)`);
const SENT =
  anyOf(String.raw`^(?:отправлено|добавлено|написано|опубликовано|поделиться ?\d*|дата|posted(?: on)?|sent|date)?
  [ :#№\d[\]()|·,-]*$`);
const EDITED =
  /^(?:отредактировано|последний раз редактировалось|последнее редактирование|сообщение отредактировал|изменено|last edited|edited by)/i;
const FOOTER = anyOf(String.raw`^(?:
  (?:отправлено с мо|sent from my).*
  |(?:(?:цитировать|ответить|поделиться|пожаловаться|жалоба|профиль|лс|вернуться к началу|наверх|не в сети|в сети|неактивен|активен
  |reply|quote|like|report|share|top|offline|online)[ |·]*)+
  |[+#№]\d+
  |(?:куб(?:ы|ики?)?|бросок|броски|dice|rolls?) ?:.*\d.*|\d*[dкд]\d+ ?[=:] ?\d+)$`);

/** A line that a forum prints over a post: a counter of the author's profile, or the date. */
export function isHeaderLine(line: string): boolean {
  return PROFILE.test(line) || (STAMP.test(line) && SENT.test(line.replace(STAMP, '')));
}

/** A line that the forum wrote, and not the author. */
export function isFurniture(line: string): boolean {
  // «Изменено: иду на юг» is the author's own.
  const isEditMark = EDITED.test(line) && (STAMP.test(line) || !line.includes(':'));
  return isHeaderLine(line) || isEditMark || FOOTER.test(line);
}

/** What is left of a quotation's tag when a page is copied: «Борис писал(а):». */
export function opensQuotation(line: string): boolean {
  const bare = line.replace(STAMP, '').replace(/[ ↑]+$/, '');
  return /^(?:.{1,60} (?:(?:на)?писал\(а\)|сказал\(а\)|(?:на)?писала?|wrote|said):|.{1,60} писал\(а\)|цитата(?::| ?\(.*\))?|quote:)$/i.test(
    bare,
  );
}
