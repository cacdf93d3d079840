import type { Rate } from './allowance'

const rate = (burst: number, perSecond: number): Rate => ({ burst, perSecond })

/**
 * All that a guest can use up. A whole room may be behind one router, so what is counted by address
 * has to do for 150 phones at once, and for their dead sockets too when the Wi-Fi has dropped.
 */
export const LIMITS = {
  wrongCodesByAddress: rate(60, 1 / 6),
  wrongCodesInAll: rate(200, 1 / 3),
  joinsByAddress: rate(300, 1 / 10),

  helloBytes: 1024,
  messageBytes: 4 * 1024,
  messages: rate(60, 20),
  messagesWaiting: 100,

  newSocketsByAddress: rate(600, 60),
  socketsByPhone: 3,
  socketsByAddress: 450,
  socketsInAll: 600,
  /** A browser opens up to six for a page, beside its socket. */
  connectionsByAddress: 1200,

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

  requestsByAddress: rate(6000, 400),
  /** An answer counts as one more request for each of these. */
  bytesPerRequest: 20_000,
  unreadAnswerMs: 30_000,
}
