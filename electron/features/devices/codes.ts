import { createHash, randomBytes, randomInt } from 'node:crypto'

/** No vowels, so that a code spells nothing, and no letter that a projector blurs into another. */
const CODE_LETTERS = 'BCDFGHJKMNPRSTWXZ'
const CODE_LENGTH = 5

/** Short enough to read from across a room and type. */
export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () =>
    CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)),
  ).join('')
}

export function isCode(typed: string, code: string): boolean {
  return typed.replace(/\s/g, '').toUpperCase() === code
}

export function newToken(): string {
  return randomBytes(18).toString('base64url')
}

/** What is stored of a token. */
export function hashOf(token: string): string {
  return hash(token).toString('hex')
}

export function hash(token: string): Buffer {
  return createHash('sha256').update(token).digest()
}
