import type { ReactNode } from 'react';
import { useHost } from '../http/me.ts';
import { Select, useWords } from '../kit/index.ts';
import { saved } from '../kit/saved.ts';
import { useStore } from '../kit/store.ts';
import { linkWords } from './links.words.ts';

const chosenAddress = saved<string>('address');

/** A link at the address that the host prefers among the server's own, and the field to choose it, if there is a choice. */
export function useAddressChoice(issued: string): { readonly url: string; readonly choice: ReactNode } {
  const words = useWords(linkWords);
  const addresses = useHost().data?.addresses ?? [];
  const chosen = useStore(chosenAddress);
  const link = new URL(issued);
  const isOurs = (wanted: string | undefined): boolean => addresses.some(({ address }) => address === wanted);
  if (addresses.length < 2 || !isOurs(link.hostname)) return { url: issued, choice: null };
  if (chosen && isOurs(chosen)) link.hostname = chosen;
  const options = addresses.map(({ address, adapter }) => ({ value: address, label: `${address} · ${adapter}` }));
  return {
    url: link.href,
    choice: (
      <Select
        label={words.address}
        hint={words.addressHint}
        value={link.hostname}
        onChange={chosenAddress.set}
        options={options}
      />
    ),
  };
}
