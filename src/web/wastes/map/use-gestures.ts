import { type DOMAttributes, type PointerEvent, type RefObject, useEffect, useRef } from 'react';
import { type Camera, dragged, type Offset, zoomed } from './camera.ts';

/** A finger that wanders less than this has tapped. */
const TAP_PIXELS = 8;
const WHEEL_PIXELS_TO_DOUBLE = 320;

export type MoveCamera = (change: (camera: Camera) => Camera) => void;

function offsetIn(
  surface: Element,
  { clientX, clientY }: { readonly clientX: number; readonly clientY: number },
): Offset {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

const apart = (one: Offset, other: Offset): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** Dragging, pinching, the wheel and taps. */
export function useGestures(
  surface: RefObject<HTMLElement | null>,
  move: MoveCamera,
  onTap: (offset: Offset) => void,
): DOMAttributes<HTMLElement> {
  const fingers = useRef(new Map<number, Offset>());
  const tapFrom = useRef<Offset>(undefined);

  // React listens to the wheel passively, and so could not keep the page from scrolling.
  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const turn = (event: WheelEvent): void => {
      event.preventDefault();
      const anchor = offsetIn(element, event);
      move((camera) => zoomed(camera, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), anchor));
    };
    element.addEventListener('wheel', turn, { passive: false });
    return () => element.removeEventListener('wheel', turn);
  }, [surface, move]);

  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.current.delete(pointerId);
    tapFrom.current = undefined;
  };
  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      const offset = offsetIn(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, offset);
      tapFrom.current = fingers.current.size === 1 ? offset : undefined;
    },
    onPointerMove(event: PointerEvent): void {
      const before = fingers.current.get(event.pointerId);
      if (!before) return;
      const now = offsetIn(event.currentTarget, event);
      if (tapFrom.current && apart(tapFrom.current, now) < TAP_PIXELS) return;
      tapFrom.current = undefined;
      fingers.current.set(event.pointerId, now);
      const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (other) move((camera) => zoomed(camera, apart(now, other) / Math.max(1, apart(before, other)), other));
      else move((camera) => dragged(camera, [now[0] - before[0], now[1] - before[1]]));
    },
    onPointerUp(event: PointerEvent): void {
      if (tapFrom.current) onTap(tapFrom.current);
      lift(event);
    },
    onPointerCancel: lift,
  };
}
