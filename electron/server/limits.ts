import type { Rate } from './allowance'

const rate = (burst: number, perSecond: number): Rate => ({ burst, perSecond })

/**
 * All that a guest can use up, as `docs/phone-guards.md` lists it. What is counted by address is
 * generous, since a whole room may be behind one router.
 */
export const LIMITS = {
  wrongCodesByAddress: rate(10, 1 / 30),
  wrongCodesInAll: rate(100, 1 / 3),
  joinsByAddress: rate(60, 1 / 60),

  helloBytes: 1024,
  messageBytes: 4 * 1024,
  messages: rate(60, 20),
  messagesWaiting: 100,

  newSocketsByAddress: rate(200, 20),
  socketsByPhone: 3,
  socketsByAddress: 64,
  socketsInAll: 400,
  connectionsByAddress: 512,

  /** Unread bytes past which a phone is sent no views, and past which it is dropped. */
  stalledBytes: 64 * 1024,
  droppedBytes: 1024 * 1024,
  /** How often the panel is told that one phone has come or gone. */
  comingsAndGoings: rate(6, 1),

  cardsByGuest: rate(6, 1 / 30),
  /** With its photo, which the phone has already cropped and scaled down. */
  cardMegabytes: 1,
  photoMegapixels: 2,

  /** Errors for the log. All phones share one allowance. */
  faultsByKindOfPage: rate(20, 1 / 60),

  requestsByAddress: rate(1000, 100),
  /** An answer counts as one more request for each of these. */
  bytesPerRequest: 20_000,
  unreadAnswerMs: 30_000,
}
