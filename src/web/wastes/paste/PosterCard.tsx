import { type ReactNode, useState } from 'react';
import { hasSheet, ORDERS_REFUSALS, type Poster, type Reading, wordQuestion } from '../../../formats/orders/index.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import { wordWarning } from '../../../text/wastes/forecast.ts';
import { wordBar } from '../../../text/wastes/refusals.ts';
import { Badge, Button, Card, Chips, copyText, Notice, RuleLink, SIGNS, Switch, useWords } from '../../kit/index.ts';
import { ForecastCard } from '../forecast/ForecastCard.tsx';
import { useForecast } from '../forecast/use-forecast.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { pasteWords } from './paste.words.ts';
import { OrderLines, Questions, Writings } from './ReadingParts.tsx';
import { type Entry, livingIn } from './thread.ts';

const EXCERPT = 140;
const NOBODY = '';

/** What a Guide must see before confirming. The whole forecast is a tap away. */
function Dangers({ me, reading }: Mine & { readonly reading: Reading }): ReactNode {
  const words = useWords(pasteWords);
  const { names } = useWastes();
  const outlook = useForecast(me.person.id, reading.sheet);
  const [whole, setWhole] = useState(false);
  const { refusal, forecast } = outlook;
  if (whole) return <ForecastCard me={me} {...outlook} />;
  return (
    <>
      {refusal && (
        <Notice tone="bad">
          {wordBar(refusal, names)} <RuleLink rule={refusal.rule} />
        </Notice>
      )}
      {forecast?.warnings
        .filter(({ grave }) => grave)
        .map((warning) => (
          <Notice key={JSON.stringify(warning)} tone="bad">
            {wordWarning(warning, names)} <RuleLink rule={warning.rule} />
          </Notice>
        ))}
      <div className="row">
        <Button small variant="quiet" onClick={() => setWhole(true)}>
          {words.forecast}
        </Button>
      </div>
    </>
  );
}

export interface PosterCardProps {
  readonly entry: Entry;
  readonly isIn: boolean;
  readonly included: boolean;
  readonly narrates: boolean;
  readonly onInclude: (included: boolean) => void;
  readonly onNarrates: (narrates: boolean) => void;
  readonly onAnswer: (question: string, choice: string) => void;
}

/** One wanderer's last word in a thread. */
export function PosterCard({ entry, isIn, included, narrates, ...on }: PosterCardProps): ReactNode {
  const words = useWords(pasteWords);
  const { language } = useWastes().names;
  const { me, read } = entry;
  if (!read.ok)
    return (
      <Card title={me.person.name} tone="bad">
        <p>{wordRefusal(ORDERS_REFUSALS, read.refusal, language).message}</p>
      </Card>
    );
  const reading = read.value;
  const asked = reading.questions.map((question) => wordQuestion(question, language));
  const isOpen = asked.length > 0;
  const status = isOpen ? words.questions : isIn ? words.isIn : words.clear;
  const badge = (
    <Badge tone={isOpen ? 'warn' : 'good'} icon={isOpen ? undefined : SIGNS.check}>
      {status}
    </Badge>
  );
  return (
    <Card title={me.person.name} aside={badge}>
      <Questions reading={reading} onAnswer={on.onAnswer} />
      <OrderLines reading={reading} />
      {hasSheet(reading) && me.sheet && !isIn && <p className="muted small">{words.replaces}</p>}
      <Writings reading={reading} narrates={narrates} onNarrates={on.onNarrates} />
      {isOpen ? (
        <div className="row">
          <Button small onClick={() => copyText(asked.join('\n'))}>
            {words.copyQuestions}
          </Button>
        </div>
      ) : (
        <>
          {hasSheet(reading) && <Dangers me={me} reading={reading} />}
          <Switch label={words.include} value={included} onChange={on.onInclude} />
        </>
      )}
    </Card>
  );
}

/** Posts under a name that is on nobody's list, or under none. They count for no one until the Guide says whose they are. */
export function StrangerCard({
  poster: { name, posts },
  wanderer,
  onChoose,
}: {
  readonly poster: Poster;
  readonly wanderer: string | undefined;
  readonly onChoose: (wanderer: string | undefined) => void;
}): ReactNode {
  const words = useWords(pasteWords);
  const living = livingIn(useWastes().view).map(({ person }) => ({ value: person.id, label: person.name }));
  const last = posts.at(-1) ?? '';
  return (
    <Card title={name || undefined}>
      {name && <p className="muted small">{last.length > EXCERPT ? `${last.slice(0, EXCERPT)}…` : last}</p>}
      <Chips
        label={words.whose}
        hint={name ? words.aliasHint(name) : undefined}
        options={[...living, { value: NOBODY, label: words.nobody }]}
        value={wanderer ?? NOBODY}
        onChange={(chosen) => onChoose(chosen || undefined)}
      />
    </Card>
  );
}
