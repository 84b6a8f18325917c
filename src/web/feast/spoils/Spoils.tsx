import boar from 'virtual:icon/boar';
import sack from 'virtual:icon/swap-bag';
import boot from 'virtual:icon/walking-boot';
import { type ReactNode, useState } from 'react';
import { ingredientName } from '../../../text/feast/terms.ts';
import { formatList } from '../../../text/phrases.ts';
import {
  Button,
  Card,
  ConfirmButton,
  RuleLink,
  SheetButton,
  SIGNS,
  Switch,
  useDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { HarvestDialog } from '../books/index.ts';
import { KeepsFocus } from '../parts/KeepsFocus.tsx';
import { useFeast } from '../use-feast.ts';
import { IngredientForm } from './IngredientForm.tsx';
import { PortionList } from './PortionList.tsx';
import { spoilsWords } from './spoils.words.ts';

export function Spoils(): ReactNode {
  const words = useWords(spoilsWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const [hidden, setHidden] = useDraft('grant-hidden', false);
  const [harvesting, setHarvesting] = useState(false);
  const spoils = view.portions.filter(({ holder }) => holder === null);
  const names = formatList(
    spoils.map((portion) => ingredientName(portion, language)),
    language,
  );
  return (
    <Card title={words.spoils} icon={sack} aside={<RuleLink rule="F3.3" />}>
      <KeepsFocus>
        {spoils.length > 0 ? <PortionList portions={spoils} /> : <p className="muted small">{words.none}</p>}
        {view.gm && (
          <div className="row">
            <Button small icon={boar} aria-haspopup="dialog" onClick={() => setHarvesting(true)}>
              {words.harvest}
            </Button>
            {harvesting && <HarvestDialog onClose={() => setHarvesting(false)} />}
            <SheetButton small icon={SIGNS.plus} label={words.grant}>
              {(close) => (
                <IngredientForm
                  draftKey="new-ingredient"
                  initial={{ name: '', flavors: {} }}
                  onSave={(ingredient) => send({ type: 'grant', ingredients: [ingredient], hidden })}
                  onDone={close}
                >
                  <Switch label={words.hide} value={hidden} onChange={setHidden} />
                </IngredientForm>
              )}
            </SheetButton>
            {!view.rest && spoils.length > 0 && (
              <ConfirmButton
                small
                icon={boot}
                label={words.moveOn}
                question={words.leaving(names)}
                onConfirm={() => send({ type: 'move-on', leaving: spoils.map(({ id }) => id) })}
              />
            )}
          </div>
        )}
      </KeepsFocus>
    </Card>
  );
}
