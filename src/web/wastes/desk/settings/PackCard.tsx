import books from 'virtual:icon/bookshelf';
import { type ReactNode, useRef, useState } from 'react';
import type { House } from '../../../../wastes/model/campaign.ts';
import { EMPTY_HOUSE, packOf } from '../../../../wastes/model/house.ts';
import { falloutOf } from '../../../../wastes/ruleset/check/fallout.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';
import { useGameQuery } from '../../../campaign/index.ts';
import { Button, Card, Notice, Progress, Sheet, toast, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { wastesWords } from '../../wastes.words.ts';
import { FalloutList } from '../fields/FalloutList.tsx';
import { Sending } from '../fields/Sending.tsx';
import { Trying } from '../fields/Trying.tsx';
import type { Upload } from './read-upload.ts';
import { settingsWords } from './settings.words.ts';

/** What the Guide made stays over a new pack. An owner with no Guide's desk has made nothing. */
function NewPackFallout({ pack }: { readonly pack: Pack }): ReactNode {
  const enabled = !!useWastes().view.desk;
  const house = useGameQuery<House>('house', {}, { enabled }).data ?? EMPTY_HOUSE;
  const next = packOf({ pack, house });
  return (
    <Trying pack={next}>
      <FalloutList fallout={falloutOf(next)} />
    </Trying>
  );
}

/** A pack is read and checked here, and shown before it replaces anything. */
export function PackCard(): ReactNode {
  const words = useWords(settingsWords);
  const common = useWords(wastesWords);
  const { pack, names } = useWastes();
  const picker = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState<Upload | 'reading'>();
  const close = (): void => setUpload(undefined);
  const read = async (files?: readonly File[]): Promise<void> => {
    setUpload('reading');
    try {
      // The reader and the standard pack are large, and few ever need them.
      const { readUpload, standardPack } = await import('./read-upload.ts');
      setUpload(files ? await readUpload(files, names.language) : { pack: standardPack() });
    } catch {
      setUpload({ problems: [words.unreadable] });
    }
  };
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Lets the same files be picked again once they are mended.
    input.value = '';
    if (files.length > 0) void read(files);
  };
  const contents = ({ stories, creatures, items }: Pack): string =>
    words.contents(Object.keys(stories).length, Object.keys(creatures).length, Object.keys(items).length);
  return (
    <Card title={words.pack(names.text(pack.name))} icon={books}>
      <p className="muted small">{words.packHint}</p>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json"
        multiple
        hidden
        onChange={(event) => take(event.target)}
      />
      <div className="row">
        <Button onClick={() => picker.current?.click()}>{words.upload}</Button>
        <Button onClick={() => read()}>{words.standard}</Button>
      </div>
      {upload && (
        <Sheet title={words.newPack} onClose={close}>
          {upload === 'reading' ? (
            <Progress />
          ) : 'pack' in upload ? (
            <Sending
              command={{ type: 'change-pack', pack: upload.pack }}
              submit={words.usePack}
              onDone={() => {
                close();
                toast(common.saved, { tone: 'good' });
              }}
            >
              <p className="story">{words.pack(names.text(upload.pack.name))}</p>
              <p className="muted">{contents(upload.pack)}</p>
              <NewPackFallout pack={upload.pack} />
            </Sending>
          ) : (
            <>
              <p>{words.packRefused}</p>
              {[...new Set(upload.problems)].map((problem) => (
                <Notice key={problem} tone="bad">
                  {problem}
                </Notice>
              ))}
            </>
          )}
        </Sheet>
      )}
    </Card>
  );
}
