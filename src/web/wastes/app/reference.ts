import type { RuleChapter } from '../../../text/rule-entry.ts';
import { referenceOf } from '../../../text/wastes/rules/reference.ts';
import type { Pack } from '../../../wastes/ruleset/index.ts';
import type { Asker } from '../../campaign/ask.ts';
import { savedCopy } from '../../kit/saved.ts';

/** As much of the standard pack as the reference reads. */
async function standardRules(): Promise<Pack> {
  const [{ parse }, ...files] = await Promise.all([
    import('yaml'),
    import('../../../../packs/wastes/pack.yaml?raw'),
    import('../../../../packs/wastes/terrains.yaml?raw'),
    import('../../../../packs/wastes/items.yaml?raw'),
  ]);
  return Object.assign({}, ...files.map((file) => parse(file.default)));
}

/** With no connection, the copy of the pack on this device serves. */
async function campaignRules({ id, ask }: Asker): Promise<Pack> {
  return ask<Pack>('pack').catch((error: unknown) => savedCopy<Pack>(id, 'pack').get() ?? Promise.reject(error));
}

export async function wastesReference(campaign?: Asker): Promise<readonly RuleChapter[]> {
  return referenceOf(await (campaign ? campaignRules(campaign) : standardRules()));
}
