import assert from 'node:assert/strict'
import { DECK_LIMITS } from '../../../shared/decks/own-deck'

const CARDS = DECK_LIMITS.cards

const ROWS_OF_DECKS = `
  SELECT name,
    (SELECT count(*) FROM deck_cards WHERE deck_id = decks.id) AS cards,
    (SELECT count(DISTINCT card_id) FROM deck_imports WHERE deck_id = decks.id) AS noted
  FROM decks`

/** The decks that are imported, each as large as a deck can be. */
export class Decks {
  applied = []

  constructor(laptop) {
    this.laptop = laptop
  }

  /** One that a kill cut off is tried again, as a host would. */
  get next() {
    return `Deck ${this.applied.length + 1}`
  }

  async upload() {
    const lines = Array.from({ length: CARDS }, (_, card) => `Guest ${card},Town ${card}`)
    const text = ['Name,Home', ...lines].join('\n')
    return JSON.parse(await this.laptop.call('/api/imports/deck?name=guests.csv', text))
  }

  async apply(deck, upload) {
    await this.laptop.referee.do('import.applyDeck', { ...upload, choices: { deck } })
    this.applied.push(deck)
  }

  /** The names of the decks that a database holds. It fails if it holds a part of any. */
  heldIn(db) {
    const decks = db.prepare(ROWS_OF_DECKS).all()
    return decks.map(({ name, cards, noted }) => {
      assert.deepEqual([cards, noted], [CARDS, CARDS], `${name} is half imported.`)
      return name
    })
  }

  check(db) {
    const held = this.heldIn(db)
    const lost = this.applied.filter((name) => !held.includes(name))
    assert.deepEqual(lost, [], 'An acknowledged deck was lost.')
    this.applied = held
  }
}
