import { useState } from 'react';
import { useLocation } from 'wouter';
import { insist, showFailure } from '../http/call.ts';
import { newId } from '../kit/new-id.ts';

/** Starts a campaign and goes into it. Trying again after a failure cannot start a second one. */
export function useFounding(): (
  kind: string,
  request: (id: string) => Promise<{ campaign: string }>,
) => Promise<boolean> {
  const [, navigate] = useLocation();
  const [attempt] = useState(newId);
  return async (kind, request) => {
    const founded = await insist(() => request(`${attempt}:${kind}`)).catch(showFailure);
    if (founded) navigate(`/c/${founded.campaign}`);
    return founded !== undefined;
  };
}
