import { type ComponentProps, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { Link } from 'wouter';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

interface Look {
  readonly variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: string;
  readonly small?: boolean;
  readonly wide?: boolean;
}

export interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'onClick'> {
  readonly busy?: boolean;
  /** Every tap is meant, however soon after the last: a counter's plus or minus. */
  readonly counts?: boolean;
  /** While a promise that it returns is pending, the button is busy and ignores taps. */
  readonly onClick?: () => unknown;
}

const DOUBLE_TAP_MS = 400;
/** A quick server can answer between the halves of a double tap, and put another button under the finger. */
let lastSentAt = Number.NEGATIVE_INFINITY;

function lookOf({ variant, small, wide }: Look): string {
  return classes('button', variant && `button-${variant}`, small && 'button-small', wide && 'button-wide');
}

export function Button({
  variant,
  icon,
  small,
  wide,
  busy,
  counts,
  onClick,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const [waiting, setWaiting] = useState(false);
  const pressed = useRef(false);
  const press = async ({ detail, timeStamp }: MouseEvent): Promise<void> => {
    if (busy || pressed.current || (detail === 2 && timeStamp - lastSentAt < DOUBLE_TAP_MS)) return;
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    lastSentAt = timeStamp;
    pressed.current = true;
    setWaiting(true);
    await work.finally(() => {
      pressed.current = false;
      setWaiting(false);
    });
  };
  return (
    <button
      type="button"
      className={classes(lookOf({ variant, small, wide }), className)}
      aria-busy={busy || waiting}
      onClick={counts ? () => onClick?.() : press}
      {...rest}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { readonly icon: string; readonly label: string }): ReactNode {
  return <Button className="icon-button" aria-label={label} title={label} {...rest} />;
}

export function LinkButton({
  to,
  children,
  ...look
}: Look & { readonly to: string; readonly children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={lookOf(look)}>
      {look.icon && <Icon of={look.icon} />}
      {children}
    </Link>
  );
}

export interface FileButtonProps extends Look {
  readonly accept?: string;
  readonly onFile: (file: File) => unknown;
  readonly children: ReactNode;
}

export function FileButton({ accept, onFile, ...rest }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const take = async (picker: HTMLInputElement): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    setBusy(true);
    try {
      await onFile(file);
    } finally {
      // Lets the same file be picked again once it is mended.
      picker.value = '';
      setBusy(false);
    }
  };
  return (
    <>
      <Button busy={busy} onClick={() => input.current?.click()} {...rest} />
      <input ref={input} type="file" accept={accept} hidden onChange={(event) => take(event.target)} />
    </>
  );
}
