import { type ReactNode, useLayoutEffect, useRef } from 'react';

/**
 * A step of play often removes the button that made it. The focus then goes to what is marked `data-next` here, or to
 * this region, and not back to the top of the page.
 */
export function KeepsFocus({ children }: { readonly children: ReactNode }): ReactNode {
  const region = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    if (!focused.current || focused.current.isConnected || document.activeElement !== document.body) return;
    (region.current?.querySelector<HTMLElement>('[data-next]:enabled') ?? region.current)?.focus({
      preventScroll: true,
    });
  });
  return (
    <div
      ref={region}
      className="stack"
      tabIndex={-1}
      onFocusCapture={({ target }) => {
        if (region.current?.contains(target)) focused.current = target;
      }}
    >
      {children}
    </div>
  );
}
