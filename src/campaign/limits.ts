export const MEGABYTE = 1024 * 1024;

/** Stated for hosts in docs/hosting.md. */
export const LIMITS = {
  nameLength: 100,
  members: 100,
  invitations: 200,
  /** New devices that wait to be confirmed in one member's place. */
  claimsOfMember: 3,
  campaignsOfPerson: 200,
  keysOfPerson: 100,
  streamsOfMember: 20,
  streams: 20_000,
  /** Downloads and large answers that one caller has not yet taken. */
  unreadAnswers: 8,
  journalPage: 500,
  /** Commands waiting for their turn in one campaign. */
  queue: 200,
  bodyBytes: 16 * 1024,
  /** A command may carry a whole pack. */
  commandBytes: 4 * MEGABYTE,
  /** All the large bodies that one process is receiving. */
  uploadingBytes: 64 * MEGABYTE,
  /** An upload is cut off once it has fallen `uploadPatienceMs` behind this pace. */
  uploadBytesASecond: 16 * 1024,
  uploadPatienceMs: 20_000,
  /** Imports under way in one process, each from another caller. */
  imports: 4,
  /** An export that is uploaded. The command line imports any. */
  exportBytes: 128 * MEGABYTE,
  exportLineBytes: 16 * MEGABYTE,
  exportLineValues: 2_500_000,
  jsonDepth: 64,
  jsonValues: 500_000,
  jsonFields: 10_000,
  /** One read of the log, and so one page of the journal, unless a single event is larger. */
  stretchBytes: 2 * MEGABYTE,
  /** The quotas of disk, unless the host sets others. */
  campaignBytes: 256 * MEGABYTE,
  personBytes: 1024 * MEGABYTE,
  /** One campaign in memory. */
  stateBytes: 192 * MEGABYTE,
  /** Costly queries of one campaign that wait for a thread, and the time that each is given. */
  costlyQueue: 8,
  costlyMs: 15_000,
  /** For validating a large command. It is longer, as a sound one must pass on a slow machine too. */
  checkingMs: 50_000,
} as const;
