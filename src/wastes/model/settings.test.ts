import { describe, expect, it } from 'vitest';
import { readPack } from '../../formats/wastes-pack/read.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { DEFAULT_SETTINGS, isOn, patchSettings, STANDARD_EXTRAS, settingsUnder } from './settings.ts';

function tricksIn(head: string, tricks?: 'on' | 'off') {
  const read = readPack([{ name: 'pack.yaml', source: `${head}\nextends: standard\n` }], {
    ...standardPack(),
    options: { tricks: 'on' },
  });
  if (!read.ok) throw new Error(read.refusal.code);
  return isOn({ pack: read.value, settings: patchSettings(DEFAULT_SETTINGS, { options: { tricks } }) }, 'tricks');
}

describe('an extra of a pack', () => {
  it('is inherited by an extension of format 2, unless it says otherwise', () => {
    expect(tricksIn('format: 2')).toBe(true);
    expect(tricksIn('format: 2\noptions: { battles: told }')).toBe(true);
    expect(tricksIn('format: 2\noptions: { tricks: off }')).toBe(false);
  });

  it('is off in format 1', () => {
    expect(tricksIn('format: 1')).toBe(false);
  });

  it('is on unasked only if it waits for the pack’s own content, as in a campaign stored before it had a switch', () => {
    const stored = { pack: { ...standardPack(), options: { tricks: 'on' } }, settings: DEFAULT_SETTINGS };
    const old = { ...stored, pack: { ...stored.pack, format: 1, options: undefined } };
    const extras = ['reputation', 'skills', 'omens'];
    expect(extras.map((extra) => isOn(stored, extra))).toEqual([true, true, false]);
    expect(extras.map((extra) => isOn(old, extra))).toEqual([false, false, false]);
  });

  it('is shown by the new campaign form as the standard pack has it', () => {
    const { options } = settingsUnder(standardPack(), DEFAULT_SETTINGS);
    expect(options).toEqual({ ...DEFAULT_SETTINGS.options, ...STANDARD_EXTRAS });
  });

  it('is as the Guide has set it, whatever the pack says', () => {
    expect([tricksIn('format: 1', 'on'), tricksIn('format: 2', 'off')]).toEqual([true, false]);
  });
});
