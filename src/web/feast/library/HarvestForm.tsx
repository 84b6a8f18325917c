import dice from 'virtual:icon/perspective-dice-six-faces-random';
import quill from 'virtual:icon/quill-ink';
import { type ReactNode, useId, useState } from 'react';
import { keyedDice } from '../../../dice/keyed.ts';
import { isFlavorProfile } from '../../../feast/flavors.ts';
import { kindOf, namedAfter, suggestHarvest } from '../../../feast/harvest-generator.ts';
import { harvestSize } from '../../../feast/hunting.ts';
import type { Ingredient } from '../../../feast/ingredient.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { nameKey } from '../../../feast/party.ts';
import { tidyName } from '../../../formats/table/cells.ts';
import type { Bilingual } from '../../../game/language.ts';
import {
  Button,
  Form,
  Icon,
  IconButton,
  newId,
  type Option,
  RuleLink,
  Select,
  SIGNS,
  Stepper,
  Switch,
  TextField,
  toast,
  useDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import type { HarvestProps } from './HarvestDialog.tsx';
import { libraryWords } from './library.words.ts';
import { STARTER_PACK } from './starter-pack.ts';
import './library.css';

const ANY = '';

interface PartProps {
  readonly number: number;
  readonly part: Ingredient;
  readonly pantryList: string;
  readonly onRename: (name: string) => void;
  /** Undefined takes the part away. */
  readonly onChange: (part: Ingredient | undefined) => void;
}

function Part({ number, part, pantryList, onRename, onChange }: PartProps): ReactNode {
  const words = useWords(libraryWords);
  return (
    <li className="stack-tight">
      <div className="library-row">
        <div className="grow">
          <TextField
            label={words.part(number)}
            hideLabel
            list={pantryList}
            maxLength={LIMITS.name}
            value={part.name}
            onChange={onRename}
          />
        </div>
        <IconButton icon={SIGNS.close} label={words.inedible(part.name)} onClick={() => onChange(undefined)} />
      </div>
      <details className="library-flavors">
        <summary>
          <span className="visually-hidden">{words.edit(part.name)}</span>
          <FlavorChips flavors={part.flavors} />
          <Icon of={quill} />
        </summary>
        <FlavorPicker value={part.flavors} onChange={(flavors) => onChange({ ...part, flavors })} />
      </details>
    </li>
  );
}

/** F4: a suggestion follows the creature until the game master edits it, and then stays as edited. */
export function HarvestForm({ creature, onClose }: HarvestProps): ReactNode {
  const words = useWords(libraryWords);
  const language = useLanguage();
  const { send } = useFeast();
  const bestiary = useBook('bestiary').data ?? [];
  const pantry = useBook('pantry').data ?? [];
  const lists = useId();
  const [seed] = useState(newId);
  const [name, setName] = useState(creature?.name ?? '');
  const [ownHp, setOwnHp] = useState<number>();
  const [ownKind, setOwnKind] = useState<string>();
  const [habitat, setHabitat] = useDraft('habitat', ANY);
  const [hidden, setHidden] = useDraft('hide-flavors', false);
  const [attempt, setAttempt] = useState(0);
  const [edited, setEdited] = useState<readonly Ingredient[]>();

  const known = bestiary.find((each) => nameKey(each.name) === nameKey(name));
  const hp = ownHp ?? known?.hp ?? creature?.hp ?? 5;
  const kind = ownKind ?? kindOf(STARTER_PACK, name) ?? ANY;
  const quarry = { name: known?.name ?? '', hp, kind: kind || undefined, habitat: habitat || undefined };
  const drawn = suggestHarvest(STARTER_PACK, quarry, keyedDice(seed), attempt);
  const suggested = namedAfter(STARTER_PACK, tidyName(name), drawn).map((part) => ({
    name: part.name[language],
    flavors: part.flavors,
  }));
  const remembered = attempt === 0 ? known?.harvest : undefined;
  const parts = (edited ?? remembered ?? suggested).slice(0, harvestSize(hp));

  const suggestAgain = (): void => {
    setEdited(undefined);
    setAttempt(attempt + 1);
  };
  const andSuggest =
    (set: (value: string) => void) =>
    (value: string): void => {
      set(value);
      suggestAgain();
    };
  const change = (index: number, part: Ingredient | undefined): void =>
    setEdited(part ? parts.with(index, part) : parts.toSpliced(index, 1));
  const addPart = (): void => {
    const unused = suggested.find((part) => !parts.some((other) => other.name === part.name));
    setEdited([...parts, unused ?? { name: '', flavors: {} }]);
  };
  const optionsOf = (groups: readonly { id: string; name: Bilingual }[]): Option<string>[] => [
    { value: ANY, label: words.any },
    ...groups.map((group) => ({ value: group.id, label: group.name[language] })),
  ];
  const handOut = async (): Promise<void> => {
    const ingredients = parts.map((part) => ({ name: tidyName(part.name), flavors: part.flavors }));
    if (!(await send({ type: 'harvest', creature: { name: tidyName(name), hp }, ingredients, hidden }))) return;
    onClose();
    toast(words.harvested(parts.length), { tone: 'good' });
  };
  return (
    <Form onSubmit={handOut}>
      <TextField
        label={words.creature}
        required
        list={`${lists}-creatures`}
        maxLength={LIMITS.name}
        value={name}
        onChange={setName}
      />
      <Stepper
        label={words.maxHp}
        hint={
          <>
            {words.yields(harvestSize(hp))} <RuleLink rule="F4.1" />
          </>
        }
        min={1}
        max={LIMITS.creatureHitPoints}
        value={hp}
        onChange={setOwnHp}
      />
      <div className="library-pair">
        <Select
          label={words.kind}
          options={optionsOf(STARTER_PACK.kinds)}
          value={kind}
          onChange={andSuggest(setOwnKind)}
        />
        <Select
          label={words.habitat}
          options={optionsOf(STARTER_PACK.habitats)}
          value={habitat}
          onChange={andSuggest(setHabitat)}
        />
      </div>
      {remembered && !edited && <p className="muted small">{words.remembered}</p>}
      <ul className="list">
        {parts.map((part, index) => (
          <Part
            key={index}
            number={index + 1}
            part={part}
            pantryList={`${lists}-pantry`}
            onRename={(text) =>
              change(index, {
                name: text,
                flavors: pantry.find((entry) => entry.name === text)?.flavors ?? part.flavors,
              })
            }
            onChange={(changed) => change(index, changed)}
          />
        ))}
      </ul>
      <div className="row">
        <Button small icon={dice} onClick={suggestAgain}>
          {words.suggestAgain}
        </Button>
        {parts.length < harvestSize(hp) && (
          <Button small icon={SIGNS.plus} onClick={addPart}>
            {words.addPart}
          </Button>
        )}
      </div>
      <Switch label={words.hidden} value={hidden} onChange={setHidden} />
      <div className="library-submit">
        <Button
          type="submit"
          wide
          variant="primary"
          disabled={parts.length === 0 || !parts.every(({ flavors }) => isFlavorProfile(flavors))}
        >
          {words.toSpoils}
        </Button>
      </div>
      {Object.entries({ creatures: bestiary, pantry }).map(([list, entries]) => (
        <datalist key={list} id={`${lists}-${list}`}>
          {entries.map((entry) => (
            <option key={entry.name} value={entry.name} />
          ))}
        </datalist>
      ))}
    </Form>
  );
}
