declare module 'virtual:icon/*' {
  /** An SVG path on a 512 by 512 grid. */
  const outline: string;
  export default outline;
}

declare module 'virtual:standard-pack' {
  const pack: unknown;
  export default pack;
}
