import type { ReactNode } from 'react';
import { Tabs, useDraft, useWords } from '../../kit/index.ts';
import { Balance } from './Balance.tsx';
import { DiceRoller } from './DiceRoller.tsx';
import { PotCalculator } from './PotCalculator.tsx';
import { toolsWords } from './tools.words.ts';
import './advice.css';

const TOOLS = { pot: PotCalculator, dice: DiceRoller, balance: Balance } as const;

type ToolName = keyof typeof TOOLS;

/** What works with no campaign and no server. */
export function Tools(): ReactNode {
  const words = useWords(toolsWords);
  const [name, setName] = useDraft<ToolName>('tools-tab', 'pot');
  const options = (Object.keys(TOOLS) as ToolName[]).map((value) => ({ value, label: words.tabs[value] }));
  const Tool = TOOLS[name];
  return (
    <>
      <Tabs label={words.tools} options={options} value={name} onChange={setName}>
        <Tool />
      </Tabs>
      <p className="muted small center">{words.intro}</p>
    </>
  );
}
