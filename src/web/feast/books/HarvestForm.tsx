import dice from 'virtual:icon/perspective-dice-six-faces-random';
import quill from 'virtual:icon/quill-ink';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { keyedDice } from '../../../dice/keyed.ts';
import { isFlavorProfile } from '../../../feast/model/flavors.ts';
import { harvestSize } from '../../../feast/model/hunting.ts';
import { type Ingredient, ingredientOf } from '../../../feast/model/ingredient.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { nameKey } from '../../../feast/model/party.ts';
import {
  ingredientIn,
  kindOf,
  namedAfter,
  suggestHarvest,
  withPantry,
} from '../../../feast/table/harvest-generator.ts';
import { tidyName } from '../../../formats/table/cells.ts';
import type { Bilingual } from '../../../game/language.ts';
import {
  Button,
  DraftForm,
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
  useFormDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { FlavorPicker } from '../parts/FlavorPicker.tsx';
import { IngredientDetails } from '../parts/Properties.tsx';
import { PropertyEditor } from '../parts/PropertyEditor.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import { bookWords } from './books.words.ts';
import type { HarvestProps } from './HarvestDialog.tsx';
import { STARTER_PACK } from './starter-pack.ts';
import './books.css';

const ANY = '';

/** What the game master has chosen for one creature, in place of the bestiary's entry and the suggestion. */
interface Choices {
  readonly hp?: number;
  readonly kind?: string;
  readonly attempt?: number;
  readonly edited?: readonly Ingredient[];
}

interface Harvest {
  readonly name: string;
  /** Kept with the first change, so that the suggestion is the same when the form is opened again. */
  readonly seed?: string;
  /** By the creature's name in the bestiary; under the empty name, for one that is not in it. */
  readonly choices: Readonly<Record<string, Choices>>;
}

interface PartProps {
  readonly number: number;
  readonly part: Ingredient;
  readonly pantryList: string;
  readonly onRename: (name: string) => void;
  /** Undefined takes the part away. */
  readonly onChange: (part: Ingredient | undefined) => void;
}

function Part({ number, part, pantryList, onRename, onChange }: PartProps): ReactNode {
  const words = useWords(bookWords);
  return (
    <li className="stack-tight">
      <div className="book-row">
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
      <details className="book-flavors">
        <summary>
          <span className="visually-hidden">{words.edit(part.name)}</span>
          <FlavorChips flavors={part.flavors} />
          <Icon of={quill} />
        </summary>
        <FlavorPicker value={part.flavors} onChange={(flavors) => onChange({ ...part, flavors })} />
        <PropertyEditor value={part.properties} onChange={(properties) => onChange({ ...part, properties })} />
      </details>
      <IngredientDetails of={part} />
    </li>
  );
}

/** F4: a suggestion follows the creature until the game master edits it, and then stays as edited. */
export function HarvestForm({ creature, onClose }: HarvestProps): ReactNode {
  const words = useWords(bookWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const bestiary = useBook('bestiary').data ?? [];
  const stocked = useBook('pantry').data;
  const pantry = stocked ?? [];
  const pack = useMemo(() => withPantry(STARTER_PACK, stocked ?? []), [stocked]);
  const lists = useId();
  const [newSeed] = useState(newId);
  const draft = useFormDraft<Harvest>(`harvest:${creature?.name ?? ''}`, { name: creature?.name ?? '', choices: {} });
  const { name, seed = newSeed, choices } = draft.value;
  const [habitat, setHabitat] = useDraft('habitat', ANY);
  const [hidden, setHidden] = useDraft('hide-flavors', false);

  const known = bestiary.find((each) => nameKey(each.name) === nameKey(name));
  const whose = nameKey(known?.name ?? '');
  const { hp = known?.hp ?? 5, kind = kindOf(STARTER_PACK, name) ?? ANY, attempt = 0, edited } = choices[whose] ?? {};
  const quarry = {
    name: known?.name ?? '',
    hp,
    kind: kind || undefined,
    habitat: habitat || undefined,
    creature: name,
    numbers: view.numbers,
  };
  const size = harvestSize(hp, view.numbers);
  const drawn = suggestHarvest(pack, quarry, keyedDice(seed), attempt);
  const suggested = namedAfter(pack, tidyName(name), drawn).map((part) => ingredientIn(part, language));
  const remembered = attempt === 0 ? known?.harvest : undefined;
  const parts = (edited ?? remembered ?? suggested).slice(0, size);

  const choose = (more: Choices): void =>
    draft.change({ seed, choices: { ...choices, [whose]: { ...choices[whose], ...more } } });
  const suggestAgain = (more?: Choices): void => choose({ ...more, edited: undefined, attempt: attempt + 1 });
  const moveTo = (place: string): void => {
    setHabitat(place);
    suggestAgain();
  };
  const change = (index: number, part: Ingredient | undefined): void =>
    choose({ edited: part ? parts.with(index, part) : parts.toSpliced(index, 1) });
  const addPart = (): void => {
    const unused = suggested.find((part) => !parts.some((other) => other.name === part.name));
    choose({ edited: [...parts, unused ?? { name: '', flavors: {} }] });
  };
  const optionsOf = (groups: readonly { id: string; name: Bilingual }[]): Option<string>[] => [
    { value: ANY, label: words.any },
    ...groups.map((group) => ({ value: group.id, label: group.name[language] })),
  ];
  const handOut = (): Promise<boolean> => {
    const ingredients = parts.map((part) => ingredientOf({ ...part, name: tidyName(part.name) }));
    return send({ type: 'harvest', creature: { name: known?.name ?? tidyName(name), hp }, ingredients, hidden });
  };
  const finish = (): void => {
    onClose();
    toast(words.harvested(parts.length), { tone: 'good' });
  };
  return (
    <DraftForm
      draft={draft}
      submit={words.toSpoils}
      disabled={parts.length === 0 || !parts.every(({ flavors }) => isFlavorProfile(flavors))}
      onSave={handOut}
      onDone={finish}
    >
      <TextField
        label={words.creature}
        required
        list={`${lists}-creatures`}
        maxLength={LIMITS.name}
        value={name}
        onChange={(text) => draft.change({ seed, name: text })}
      />
      <Stepper
        label={words.maxHp}
        hint={
          <>
            {words.yields(size)} <RuleLink rule="F4.1" />
          </>
        }
        min={1}
        max={LIMITS.creatureHitPoints}
        value={hp}
        onChange={(max) => choose({ hp: max })}
      />
      <div className="book-pair">
        <Select
          label={words.kind}
          options={optionsOf(STARTER_PACK.kinds)}
          value={kind}
          onChange={(picked) => suggestAgain({ kind: picked })}
        />
        <Select label={words.habitat} options={optionsOf(STARTER_PACK.habitats)} value={habitat} onChange={moveTo} />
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
                ...ingredientOf(pantry.find((entry) => nameKey(entry.name) === nameKey(text)) ?? part),
                name: text,
              })
            }
            onChange={(changed) => change(index, changed)}
          />
        ))}
      </ul>
      <div className="row">
        <Button small icon={dice} onClick={() => suggestAgain()}>
          {words.suggestAgain}
        </Button>
        {parts.length < size && (
          <Button small icon={SIGNS.plus} onClick={addPart}>
            {words.addPart}
          </Button>
        )}
      </div>
      <Switch label={words.hidden} value={hidden} onChange={setHidden} />
      {Object.entries({ creatures: bestiary, pantry }).map(([list, entries]) => (
        <datalist key={list} id={`${lists}-${list}`}>
          {entries.map((entry) => (
            <option key={entry.name} value={entry.name} />
          ))}
        </datalist>
      ))}
    </DraftForm>
  );
}
