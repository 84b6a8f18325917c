import './chronicle.css';
import { Fragment, type ReactNode, useRef } from 'react';
import { entryOf } from '../../../wastes/ruleset/index.ts';
import type { Chronicle } from '../../../wastes/view/types.ts';
import { useCampaign, useGameQuery } from '../../campaign/index.ts';
import { Button, copyText, downloadFile, Notice, Progress, useWords } from '../../kit/index.ts';
import { fitted, LABEL_SCALE, viewBoxOf } from '../map/camera.ts';
import { Labels } from '../map/Labels.tsx';
import { Land, Rose, titleOf } from '../map/Land.tsx';
import landStyles from '../map/land.css?inline';
import { mapWords } from '../map/map.words.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { annalsOf, wordLife } from './annals.ts';
import chronicleStyles from './chronicle.css?inline';
import { chronicleWords } from './chronicle.words.ts';

const MAP_WIDTH = 730;
const PAPER = 'body{margin:0;padding:32px 14px;background:#f3ead8;color:#2c2117}';

/** One file that opens anywhere, with no server and no sign-in. */
function pageOf(article: HTMLElement, title: string, language: string): string {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = language;
  page.body.append(article.cloneNode(true));
  const head = `<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${PAPER}${landStyles}${chronicleStyles}</style>`;
  return `<!doctype html>${page.documentElement.outerHTML.replace('<head>', () => head)}`;
}

function JourneyMap({ places }: Pick<Chronicle, 'places'>): ReactNode {
  const words = useWords(chronicleWords);
  const { north } = useWords(mapWords);
  const { names } = useWastes();
  const { camera, size } = fitted(
    places.map(({ at }) => at),
    MAP_WIDTH,
  );
  const label = words.map(names.list(places.flatMap((place) => titleOf(place, names) ?? [])));
  return (
    <div className="land">
      <svg className="land-sheet" viewBox={viewBoxOf(camera, size).join(' ')} role="img" aria-label={label}>
        <Land places={places} names={names} trodden />
        {camera.scale >= LABEL_SCALE / 2 && <Labels places={places} names={names} all />}
      </svg>
      <Rose north={north} />
    </div>
  );
}

export function ChronicleScreen(): ReactNode {
  const words = useWords(chronicleWords);
  const common = useWords(wastesWords);
  const { view, pack, names } = useWastes();
  const { name: title } = useCampaign().campaign;
  const { data, error } = useGameQuery<Chronicle>('chronicle');
  const article = useRef<HTMLElement>(null);
  if (!data) return error ? <Notice tone="warn">{error.message}</Notice> : <Progress />;
  const { ending, days, places } = data;
  const aim = entryOf(pack.aims, ending?.aim ?? '');
  const subtitle = [aim && names.text(aim.title), words.length(days, places.length)].filter(Boolean).join(' · ');
  const final = view.wanderers.every(({ body, fate }) => body.death?.returnsOn === null && !fate.rebirth);
  const over = ending || (view.wanderers.length > 0 && final && !view.roster.some(({ alive }) => alive));
  const lastWords = ending ? names.text(ending.text) : '';
  const chapters = [
    {
      heading: words.wanderers,
      rows: data.wanderers.map((life) => ({ key: life.id, term: life.name, text: wordLife(life, names) })),
    },
    {
      heading: words.days,
      rows: annalsOf(data.milestones, names).map(({ day, text }) => ({
        key: String(day),
        term: common.day(day),
        text,
      })),
    },
  ].filter(({ rows }) => rows.length > 0);
  const plainText = [
    `${title}\n${subtitle}`,
    ...chapters.map(({ heading, rows }) => [heading, ...rows.map(({ term, text }) => `${term}: ${text}`)].join('\n')),
    lastWords,
  ].join('\n\n');
  const save = (): void => {
    if (article.current)
      downloadFile(`${title}.html`, pageOf(article.current, title, names.language), 'text/html;charset=utf-8');
  };
  return (
    <>
      <article ref={article} className="chronicle">
        <div className="chronicle-title">
          <p>{over ? words.chronicle : words.soFar}</p>
          <h2>{title}</h2>
          <p>{subtitle}</p>
        </div>
        {lastWords && <p className="chronicle-ending">{lastWords}</p>}
        <JourneyMap places={places} />
        {chapters.map(({ heading, rows }) => (
          <Fragment key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(({ key, term, text }) => (
                <Fragment key={key}>
                  <dt>{term}</dt>
                  <dd>{text}</dd>
                </Fragment>
              ))}
            </dl>
          </Fragment>
        ))}
      </article>
      <div className="row no-print chronicle-actions">
        <Button variant="primary" onClick={save}>
          {words.save}
        </Button>
        <Button onClick={() => print()}>{words.print}</Button>
        <Button onClick={() => copyText(plainText.trim())}>{words.copy}</Button>
      </div>
    </>
  );
}
