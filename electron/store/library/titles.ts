import { randomUUID } from 'node:crypto'
import type { Rewrite } from '@shared/base/free-text'
import type { GameLength, Scoring } from '@shared/league/season'
import { retitledGames } from '@shared/league/weights'
import type { Queries } from '../queries'

/** Each holds one title, as its whole text or as the `game` of its JSON. */
const PLAIN = ['results', 'sittings', 'seatings']
const IN_JSON = [
  ['tournaments', 'setup'],
  ['score_sheets', 'setup'],
  ['submissions', 'sheet'],
]

interface Stepped {
  game?: string
}

/** Every place that holds the title of a game from the shelf. */
export class TitleStore {
  constructor(private readonly sql: Queries) {}

  /** Gives whether any result has changed. Call it within a transaction. */
  rewrite(retitled: Rewrite): boolean {
    const [inResults = 0] = PLAIN.map((table) => this.rewriteIn(table, 'game', '@to', retitled))
    for (const [table = '', column = ''] of IN_JSON) {
      // A tournament is read again only under a new stamp.
      const stamp = table === 'tournaments' ? `, stamp = @stamp || rowid` : ''
      const value = `json_set(${column}, '$.game', @to)${stamp}`
      this.rewriteIn(table, column, value, retitled, `${column} ->> 'game'`)
    }

    const step = (each: Stepped): Stepped =>
      each.game ? { ...each, game: retitled(each.game) } : each
    this.rewriteJson('seasons', 'games', (games: string[]) => [...new Set(games.map(retitled))])
    this.rewriteJson('seasons', 'lengths', (all: GameLength[]) => retitledGames(all, retitled))
    this.rewriteJson('seasons', 'scoring', (scoring: Scoring) => ({
      ...scoring,
      weights: scoring.weights && retitledGames(scoring.weights, retitled),
    }))
    this.rewriteJson('order_templates', 'steps', (steps: Stepped[]) => steps.map(step))
    this.rewriteJson('running_order', 'plan', (plan: { entries: { step: Stepped }[] }) => ({
      ...plan,
      entries: plan.entries.map((entry) => ({ ...entry, step: step(entry.step) })),
    }))
    return inResults > 0
  }

  /** Gives how many titles have changed. */
  private rewriteIn(
    table: string,
    column: string,
    value: string,
    retitled: Rewrite,
    title = column,
  ): number {
    const changes = this.sql
      .lists<[string]>(`SELECT DISTINCT ${title} FROM ${table} WHERE ${title} != ''`)
      .map(([from]) => ({ from, to: retitled(from), stamp: randomUUID() }))
      .filter(({ from, to }) => from !== to)
    for (const change of changes) {
      this.sql.run(`UPDATE ${table} SET ${column} = ${value} WHERE ${title} = @from`, change)
    }
    return changes.length
  }

  private rewriteJson<Value>(table: string, column: string, change: (value: Value) => Value): void {
    const all = `SELECT rowid, ${column} FROM ${table} WHERE ${column} NOT NULL`
    for (const [row, before] of this.sql.lists<[number, string]>(all)) {
      const after = JSON.stringify(change(JSON.parse(before) as Value))
      if (after === before) continue
      this.sql.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, after, row)
    }
  }
}
