import assert from 'node:assert/strict'

const GUESTS = 20

/** The files that are imported. Each has players and a game of its own, by which it is counted. */
export class Sheets {
  all = []

  constructor(laptop) {
    this.laptop = laptop
  }

  /** A file that a kill cut off is tried again, as a host would. */
  next(results) {
    const cutOff = this.all.find((sheet) => sheet.results === results && !sheet.applied)
    if (cutOff) return cutOff
    this.all.push({ game: `Game ${this.all.length + 1}`, results, applied: false })
    return this.all.at(-1)
  }

  async upload({ game, results }) {
    const lines = Array.from({ length: results }, (_, table) => {
      const date = new Date(Date.UTC(2020, 0, 1 + Math.floor(table / 50))).toISOString()
      const line = (seat) => {
        const guest = `Guest ${(table + seat) % GUESTS} of ${game}`
        return [date.slice(0, 10), game, table + 1, guest, table * seat + 1].join()
      }
      return `${line(0)}\n${line(1)}`
    })
    const text = ['date,game,table,player,score', ...lines].join('\n')
    return JSON.parse(await this.laptop.call('/api/imports/results?name=league.csv', text))
  }

  async apply(sheet, upload) {
    await this.laptop.referee.do('import.apply', { ...upload, choices: {} })
    sheet.applied = true
  }

  /** The files that a database holds. It fails if it holds a part of any. */
  heldIn(db) {
    const count = (sql, { game }) => db.prepare(`SELECT count(*) FROM ${sql}`).pluck().get(game)
    return this.all.filter((sheet) => {
      const held = [
        count('visible_results WHERE game = ?', sheet),
        count('visible_results JOIN result_players USING (version_id) WHERE game = ?', sheet),
        count(`visible_players WHERE name LIKE '% of ' || ?`, sheet),
      ]
      if (held.every((rows) => rows === 0)) return false
      const whole = [sheet.results, 2 * sheet.results, Math.min(GUESTS, sheet.results + 1)]
      assert.deepEqual(held, whole, `The import of ${sheet.game} is half applied.`)
      return true
    })
  }

  check(db) {
    const held = this.heldIn(db)
    const lost = this.all.filter((sheet) => sheet.applied && !held.includes(sheet))
    assert.deepEqual(lost, [], 'An acknowledged import was lost.')
    for (const sheet of held) sheet.applied = true
  }
}
