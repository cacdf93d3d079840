import Database from 'better-sqlite3'
import { findGame } from '@shared/games/registry'
import { migrate } from '../../../electron/store/database'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { MARCH_6 } from '../backups'
import { sha256 } from './kept'

const MINUTE = 60_000
const OPTIONS = JSON.stringify(findGame('call-me').options.parse({}))

/** Writes evenings as the release of schema 6 did, a minute apart from 6 pm. A player's id is their name. */
export class Schema6 {
  now = MARCH_6 - 120 * MINUTE
  made = 0

  constructor(file) {
    this.db = new Database(file)
    if (this.db.pragma('user_version', { simple: true }) === 0) {
      migrate(this.db, 0, MIGRATIONS.slice(0, 6))
    }
  }

  evening(date = '2026-03-06') {
    this.sessionId = `evening-${date}`
    this.now = new Date(`${date}T18:00`).getTime()
    this.put('sessions', { id: this.sessionId, date, started_at: this.now, active_at: this.now })
  }

  /** Gives the key that each table's reports are filed by. */
  round(round, tables, { game = null, gone = [] } = {}) {
    const heading = { session_id: this.sessionId, round }
    this.put('seatings', { ...heading, seated_at: this.tick(), table_size: 3, game })
    return tables.map((names, at) => {
      for (const [position, name] of this.checkedIn(names, gone).entries()) {
        const place = { table_number: at + 1, position, short: 0, gone: +gone.includes(name) }
        this.put('table_places', { ...heading, player_id: name, ...place })
      }
      return [this.sessionId, this.now, round, at + 1].join()
    })
  }

  /** The first name wins. */
  result(names) {
    const facts = { status: 'current', session_id: this.sessionId, game: 'Azul', kind: 'ranked' }
    const version = this.put('results', { id: this.newId(), ...facts, played_at: this.tick() })
    for (const [side, name] of this.checkedIn(names).entries()) {
      const at = { version_id: version, side }
      this.put('result_sides', { ...at, score: 9 - side, place: side + 1 })
      this.put('result_players', { ...at, position: 0, player_id: name, rated: 1 })
    }
  }

  /** An open match of Call Me, which goes on the big screen. */
  match(names) {
    const id = this.newId()
    this.put('matches', {
      ...{ id, command_id: id, session_id: this.sessionId, game: 'call-me', rules_version: 1 },
      ...{ seed: 1, options: OPTIONS, starting_seats: names.length, started_at: this.tick() },
    })
    for (const [seat, name] of this.checkedIn(names).entries()) {
      this.put('seats', { match_id: id, seat, player_id: name })
    }
    this.setting('matchOnTable', id)
    return id
  }

  /** From the first name's phone, and that player wins. */
  report(tableKey, names, turn = 1) {
    const id = this.newId()
    const slip = { session_id: this.sessionId, table_key: tableKey, turn, since: this.tick() }
    this.put('slips', { id, ...slip, rejected: 0 })
    const sheet = { game: 'Skull', decided_by: 'highest', players: names.length }
    this.put('reports', { id, slip_id: id, command_id: id, reporter_id: names[0], ...sheet })
    for (const [line, name] of names.entries()) {
      this.put('report_players', { report_id: id, player_id: name, line, score: 9 - line })
    }
  }

  bookmark(role, token) {
    this.put('devices', { token_hash: sha256(token), role, seen_at: this.now })
  }

  setting(key, value) {
    this.put('settings', { key, value: JSON.stringify(value) }, 'OR REPLACE')
  }

  checkedIn(names, gone = []) {
    for (const name of names) {
      const player = { id: name, name, name_key: name.toLowerCase(), created_at: 0 }
      this.put('players', player, 'OR IGNORE')
      const visit = { session_id: this.sessionId, player_id: name, gone_home: +gone.includes(name) }
      this.put('check_ins', visit, 'OR REPLACE')
    }
    return names
  }

  put(table, row, onConflict = '') {
    const columns = Object.keys(row)
    const sql = `INSERT ${onConflict} INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`
    return this.db.prepare(sql).run(...Object.values(row)).lastInsertRowid
  }

  tick() {
    return (this.now += MINUTE)
  }

  newId() {
    return `id-${(this.made += 1)}`
  }
}
