import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { hearts } from '../../electron/host/history'
import { randomPlayer } from '../../shared/games/call-me/random-player'
import { reading } from './laptop'

const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }

const TABLES = [1, 2, 3]
const playersAt = (tableId) => ['North', 'East', 'South'].map((name) => `${name} ${tableId}`)

const SAVED = `
  SELECT command_id AS id, revision, coalesce(move, kind) AS what FROM moves
  UNION ALL SELECT command_id, NULL, 'start' FROM matches
  UNION ALL SELECT command_id, NULL, action FROM changes`

/** The row of `SAVED` that a command has to leave. */
function rowFor({ id, type, fields: { revision, move } }) {
  if (type === 'match.start') return { id, revision: null, what: 'start' }
  if (type === 'result.enter') return { id, revision: null, what: 'entered' }
  return { id, revision: revision + 1, what: move?.type ?? 'undo' }
}

function savedIn(db) {
  const typeOf = (what) => (what.startsWith('{') ? JSON.parse(what).type : what)
  const saved = db.prepare(SAVED).all()
  return saved.map((row) => ({ ...row, what: typeOf(row.what) }))
}

const linesOf = (rows) => rows.map(({ id, revision, what }) => `${id} ${revision} ${what}`)

/** A referee who plays Call Me at three tables and writes up others without a pause, and forgets nothing. */
export class Play {
  tableId = 1
  acknowledged = []
  unanswered = null
  /** The match that was last seen at each table. */
  shown = new Map()

  constructor(laptop, luck) {
    Object.assign(this, { laptop, luck })
    this.choose = randomPlayer(luck.below(1_000_000), { upsets: false })
  }

  /** So many commands, or until the kill. */
  async goOn(commands = Infinity) {
    for (let sent = 0; sent < commands && this.laptop.running; sent += 1) {
      if (this.luck.oneIn(4)) await this.goTo(this.luck.pick(TABLES))
      await this.send({ id: randomUUID(), ...this.nextCommand() })
    }
  }

  isSaved(db, command) {
    return savedIn(db).some(({ id }) => id === command.id)
  }

  /** After a restart: nothing is lost, and what is sent again, as a panel would, counts once. */
  async check() {
    const { referee, file } = this.laptop
    const saved = new Set(linesOf(reading(file, savedIn)))
    const lost = linesOf(this.acknowledged.map(rowFor)).filter((line) => !saved.has(line))
    assert.deepEqual(lost, [], 'An acknowledged command was lost.')
    for (const [tableId, shown] of this.shown) {
      await referee.do('table.look', { tableId })
      const { id, revision, view } = referee.match
      const mayHaveMoved = this.unanswered && tableId === this.tableId
      if (mayHaveMoved && (id !== shown.id || revision !== shown.revision)) continue
      const was = [shown.id, shown.revision, shown.view]
      assert.deepEqual([id, revision, view], was, `Table ${tableId} is not as it was shown.`)
    }
    await this.goTo(this.tableId)

    const last = this.acknowledged.at(-1)
    if (last) await referee.do(last.type, last.fields, last.id)
    if (this.unanswered) await this.send(this.unanswered)
    assert.deepEqual(
      linesOf(reading(file, savedIn)).sort(),
      linesOf(this.acknowledged.map(rowFor)).sort(),
      'What is saved is not each command once.',
    )
  }

  /** For when a restore has taken the data back to when so many were acknowledged. */
  rewind(count) {
    this.acknowledged.length = count
    this.shown.clear()
  }

  async send(command) {
    const { referee } = this.laptop
    this.unanswered = command
    await referee.do(command.type, command.fields, command.id)
    this.unanswered = null
    this.acknowledged.push(command)
    if (referee.table) this.shown.set(referee.table.id, referee.match)
  }

  /** With no match there yet, the panel shows none. */
  async goTo(tableId) {
    const { referee } = this.laptop
    const isDealt = referee.sittings.some((sitting) => sitting.tableId === tableId)
    await referee.do('table.look', { tableId: isDealt ? tableId : null })
    this.tableId = tableId
  }

  nextCommand() {
    const { referee } = this.laptop
    const { match } = referee
    if (!match || match.finished) {
      const { tableId } = this
      const fields = { game: 'call-me', players: playersAt(tableId), options: ONE_ROUND, tableId }
      return { type: 'match.start', fields }
    }
    if (this.luck.oneIn(15)) {
      const sheet = hearts({ Ann: this.luck.below(50), Bo: this.luck.below(50) })
      return { type: 'result.enter', fields: { sheet, confirmed: ['confirm-another-game'] } }
    }
    if (match.canUndo && this.luck.oneIn(15)) return { type: 'match.undo', fields: referee.target }
    return { type: 'match.move', fields: { ...referee.target, move: this.choose(match.view) } }
  }
}
