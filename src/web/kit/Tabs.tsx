import { type KeyboardEvent, type ReactNode, useId } from 'react';
import type { Option } from './fields.tsx';
import { Icon } from './Icon.tsx';

export interface TabsProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** The open tab's content. */
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({ label, options, value, onChange, children }: TabsProps<Value>): ReactNode {
  const id = useId();
  const open = Math.max(
    0,
    options.findIndex((option) => option.value === value),
  );
  const move = (event: KeyboardEvent): void => {
    const index = { ArrowLeft: open - 1, ArrowRight: (open + 1) % options.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : options.at(index);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${id}-${options.indexOf(next)}`)?.focus();
  };
  return (
    <div className="stack">
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {options.map((option, index) => (
          <button
            key={option.value}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={id}
            tabIndex={index === open ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.icon && <Icon of={option.icon} />}
            {option.label}
          </button>
        ))}
      </div>
      <div id={id} className="stack" role="tabpanel" aria-labelledby={`${id}-${open}`}>
        {children}
      </div>
    </div>
  );
}
