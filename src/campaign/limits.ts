const MEGABYTE = 1024 * 1024;

/** Stated for hosts in docs/hosting.md. */
export const LIMITS = {
  nameLength: 100,
  members: 100,
  invitations: 200,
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
  exportBytes: 128 * MEGABYTE,
  exportLineBytes: 8 * MEGABYTE,
  jsonDepth: 64,
  jsonValues: 500_000,
} as const;
