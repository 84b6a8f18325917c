/** After the requests that have already arrived. */
export function afterArrivals(act: () => void): void {
  setImmediate(act);
}

/** After every promise that is ready to go on. */
export function afterPromises(act: () => void): void {
  process.nextTick(act);
}
