import { photoPortrait } from '@shared/decks/photos'
import type { Queries } from '../queries'

const DAY_MS = 24 * 60 * 60_000

/** Every table with a `portrait` that may be a photo. */
const HOLDERS = ['deck_cards', 'card_versions', 'guest_cards']

const PORTRAIT = `'${photoPortrait('')}' || id`
const IS_UNUSED = HOLDERS.map(
  (table) => `${PORTRAIT} NOT IN (SELECT portrait FROM ${table} WHERE portrait IS NOT NULL)`,
).join(' AND ')

export class PhotoStore {
  constructor(private readonly sql: Queries) {}

  add(id: string, jpeg: Uint8Array, now: number): void {
    this.sql.run('INSERT INTO photos VALUES (?, ?, ?)', id, now, jpeg)
  }

  get(id: string): Buffer | undefined {
    return this.sql.get<{ jpeg: Buffer }>('SELECT jpeg FROM photos WHERE id = ?', id)?.jpeg
  }

  /** Notes that a saved card has it. False if there is no such photo. */
  claim(id: string): boolean {
    return this.sql.run('UPDATE photos SET unclaimed_since = NULL WHERE id = ?', id).changes > 0
  }

  /**
   * Deletes every photo that no card has any more, however new. One that no card has had yet is
   * given a day, since its card may still be open in the editor.
   */
  sweep(now: number): void {
    const isWaiting = 'coalesce(unclaimed_since > ?, false)'
    this.sql.run(`DELETE FROM photos WHERE NOT ${isWaiting} AND ${IS_UNUSED}`, now - DAY_MS)
  }

  /** Deletes this one at once, claimed or not, unless a card has it. A drawn portrait is ignored. */
  discard(portrait: string): void {
    this.sql.run(`DELETE FROM photos WHERE ${PORTRAIT} = ? AND ${IS_UNUSED}`, portrait)
  }
}
