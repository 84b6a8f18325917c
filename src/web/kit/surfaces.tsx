import { createContext, type ReactNode, useContext } from 'react';
import { classes, type Tone } from './classes.ts';
import { Icon } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';

/** The page's title is the only first-level heading; each titled card or sheet goes one deeper. */
export const HeadingLevel = createContext(2);

export function Heading({
  className,
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const Tag = `h${Math.min(6, useContext(HeadingLevel))}` as 'h2';
  return <Tag className={className}>{children}</Tag>;
}

interface Marked {
  readonly icon?: string;
  readonly tone?: Tone;
  readonly children?: ReactNode;
}

export interface CardProps extends Marked {
  readonly title?: ReactNode;
  /** Sits at the end of the title's line. */
  readonly aside?: ReactNode;
  readonly className?: string;
}

export function Card({ title, icon, aside, tone, className, children }: CardProps): ReactNode {
  const level = useContext(HeadingLevel);
  return (
    <section className={classes('card', tone && `card-toned tone-${tone}`, className)}>
      {title && (
        <div className="card-head">
          {icon && <Icon of={icon} />}
          <Heading className="card-title">{title}</Heading>
          {aside}
        </div>
      )}
      <HeadingLevel value={title ? level + 1 : level}>{children}</HeadingLevel>
    </section>
  );
}

export function Badge({ icon, tone = 'plain', children }: Marked): ReactNode {
  return (
    <span className={`badge tone-${tone}`}>
      {icon && <Icon of={icon} />}
      {children}
    </span>
  );
}

export function Notice({ icon, tone = 'cool', children }: Marked): ReactNode {
  return (
    <div className={`notice tone-${tone}`}>
      {icon && <Icon of={icon} />}
      <div className="grow">{children}</div>
    </div>
  );
}

export interface EmptyProps {
  readonly icon: string;
  readonly title: string;
  /** What to do about it. */
  readonly text?: string;
  readonly children?: ReactNode;
}

export function Empty({ icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon of={icon} />
      <p className="empty-title">{title}</p>
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  );
}

/** `value` runs from 0 to 1; without it, the length of the wait is unknown. */
export function Progress({ label, value }: { readonly label?: string; readonly value?: number }): ReactNode {
  const words = useWords(kitWords);
  return (
    <label className="progress">
      <progress value={value} />
      {label ?? words.loading}
    </label>
  );
}

/** The screen's next step, kept under the thumb. */
export function ActionBar({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="action-bar">{children}</div>;
}
