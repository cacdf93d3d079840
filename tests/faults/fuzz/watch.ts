import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { connect } from '../../electron/client'
import { databaseIn } from '../../electron/data-folder'
import { rejoin } from '../../electron/host/phones/guests'
import { briefly } from './campaign'
import { isWellWorded, messagesIn } from './wording'

/** Looks on at a room's database and answers, and tells `run` of whatever must never be. */
export class Watch {
  constructor(room, run) {
    Object.assign(this, { room, run })
    onTestFinished(() => this.close())
  }

  /** A connection of its own sees only what was committed. A private event has another file. */
  get db() {
    const file = databaseIn(this.room.running.host.store.backups.folder)
    if (this.open?.name !== file) {
      this.close()
      this.open = new Database(file, { readonly: true })
    }
    return this.open
  }

  close() {
    this.open?.close()
    this.open = this.version = undefined
  }

  /** Each table's rows as text. They are read again only after a commit. */
  rows() {
    const { db } = this
    const version = db.pragma('data_version', { simple: true })
    if (version === this.version) return this.latest
    const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
    const textOf = (table) => {
      const columns = db.pragma(`table_info(${table})`).map(({ name }) => `quote("${name}")`)
      return db.prepare(`SELECT group_concat(${columns.join('||')}) FROM ${table}`).pluck()
    }
    if (this.version === undefined) this.readers = tables.map((table) => [table, textOf(table)])
    this.version = version
    this.latest = Object.fromEntries(this.readers.map(([table, sql]) => [table, sql.get()]))
    return this.latest
  }

  count(from) {
    return this.db.prepare(`SELECT count(*) FROM ${from}`).pluck().get()
  }

  checkWording(message) {
    if (!isWellWorded(message)) this.run.found(`Said "${briefly(message)}"`)
  }

  /** `ask` gives an `ack` or a `refusal`. A refusal has to be a foreseen one, and change no row. */
  async answer(ask) {
    const before = this.rows()
    const answer = await ask()
    for (const remark of messagesIn(answer.reply)) this.checkWording(remark)
    if (answer.type === 'ack') return answer
    this.checkWording(answer.message)
    const after = this.rows()
    const changed = Object.keys(after).filter((table) => after[table] !== before[table])
    if (changed.length > 0) this.run.found(`Refused as ${answer.code}, but changed ${changed}`)
    return answer
  }

  /** What a page or a phone has been told bit by bit has to be what a new one is told at once. */
  async checkViews(phone) {
    const { room } = this
    const panel = await connect(room.running.refereeUrl)
    await panel.do('table.look', { tableId: (await room.referee.caughtUp()).table?.id ?? null })
    await panel.send('tournament.open', { tournamentId: room.referee.opened ?? null })
    const pairs = [[room.referee, panel]]
    const again = phone?.token && (await rejoin(room, phone.token).catch(() => null))
    if (again) pairs.push([phone, again])
    for (const [old, fresh] of pairs) {
      await old.caughtUp()
      await fresh.caughtUp()
      for (const { type } of fresh.received.filter((message) => message.type in message)) {
        this.compare(
          `Nobody was told that ${type} changed`,
          timeless(old[type]),
          timeless(fresh[type]),
        )
      }
      fresh.socket.close()
    }
  }

  compare(what, was = '', is = '') {
    if (was === is) return
    const at = Math.max(0, [...was].findIndex((letter, index) => letter !== is[index]) - 80)
    const near = (text) => text.slice(at, at + 200)
    this.run.found(`${what} from ${near(was)}\n    to ${near(is)}`)
  }

  checkDatabase() {
    const integrity = this.db.pragma('integrity_check', { simple: true })
    if (integrity !== 'ok') this.run.found(`integrity_check: ${integrity}`)
    const [orphan] = this.db.pragma('foreign_key_check')
    if (orphan) this.run.found(`foreign_key_check: ${briefly(orphan)}`)
  }

  async checkRestart() {
    const { room } = this
    this.checkDatabase()
    const before = await lastingViews(await connect(room.running.refereeUrl))
    this.close()
    await room.restart()
    const after = await lastingViews(room.referee)
    for (const topic of Object.keys(before)) {
      this.compare(
        `A restart changed ${topic}`,
        JSON.stringify(before[topic]),
        JSON.stringify(after[topic]),
      )
    }
  }
}

/** A restart is meant to pause timers and lift covers. */
async function lastingViews(referee) {
  const { players, openMatches, evening, tables, tournament, order, reports, packs, decks } =
    referee
  const matches = []
  for (const { tableId } of referee.sittings.filter(({ matchId }) => matchId)) {
    await referee.do('table.look', { tableId })
    const { timer, happened, spotlight, ...match } = referee.match
    matches.push({ ...match, people: referee.people, settings: referee.table.settings })
  }
  return {
    matches,
    settings: referee.screen.settings,
    standings: await referee.do('league.standings', { seasonId: null }),
    ...{ players, openMatches, evening, tables, tournament, order, reports, packs, decks },
  }
}

/** Pages count the time for themselves, keep their own notes, and have the categories of the match in hand. */
function timeless(view) {
  const own = ['now', 'leftMs', 'countdownMs', 'notes', 'played']
  return JSON.stringify(view, function (key, value) {
    if (own.includes(key) && (key !== 'played' || 'list' in this)) return undefined
    return value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value
  })
}
