import { listed, nameKey } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { playersIn } from '@shared/league/ledger'
import type { Reading, Remark } from '@shared/league/readings'
import type { Importable } from '@shared/protocol/imports'
import type { Holdings, KeyedResult } from './holdings'
import type { Roll } from './roll'

const MOST_NAMED = 20

/** What a file adds, with its players still known by the file's names. */
export interface Plan {
  newPlayers: string[]
  results: KeyedResult[]
  adjustments: Reading['adjustments']
  visits: Reading['visits']
  lookalikes: Remark[]
  /** What the host should put right by hand, since an import only adds. */
  doubts: string[]
  problems: Remark[]
}

export function planImport(what: Importable, reading: Reading, holdings: Holdings): Plan {
  const { roll } = holdings
  const { added: results, lookalikes } = holdings.newResults(reading)
  const { added: adjustments, changed } = holdings.newAdjustments(reading)
  const visits = holdings.newVisits(reading.visits)

  const needed = firstMentions([
    ...results.flatMap((result) => playersIn(result).map((name) => ({ name, line: result.line }))),
    ...[...adjustments, ...visits].map(({ player }) => ({ name: player, line: 0 })),
    ...(what === 'players' ? reading.names.map((name) => ({ name, line: 0 })) : []),
  ])
  const unclear = needed.flatMap(({ name, line }) => {
    const message = roll.doubt(name)
    return message ? [{ line, message }] : []
  })
  const doubles = results.flatMap((result) => onePlayerTwice(result, roll))
  return {
    newPlayers: needed
      .map(({ name }) => name)
      .filter((name) => !roll.player(name) && !roll.doubt(name)),
    results,
    adjustments,
    visits,
    lookalikes: lookalikes.map(({ line, date, game }) => ({
      line,
      message: `${titleOf(game)} on ${date} is already here with these players and another outcome.`,
    })),
    doubts: [...backwardsNotes(holdings.backwards(reading)), ...changedNotes(changed)],
    problems: [...reading.problems, ...unclear, ...doubles].sort((a, b) => a.line - b.line),
  }
}

function backwardsNotes(results: Reading['results']): string[] {
  if (results.length === 0) return []
  const list = someOf(results.map(({ game, date }) => `${titleOf(game)} on ${date}`))
  const fix = 'An import changes no result: correct the winner under History.'
  return [`The lowest score won ${list}, which the league has as won by the highest. ${fix}`]
}

function changedNotes(changed: Reading['adjustments']): string[] {
  if (changed.length === 0) return []
  const list = someOf(changed.map(({ player, date }) => `${player} on ${date}`))
  const fix = 'An import changes none: give the difference as a bonus or a penalty.'
  return [`The league already has other points for ${list}. ${fix}`]
}

function someOf(items: string[]): string {
  const rest = items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : []
  return listed([...items.slice(0, MOST_NAMED), ...rest])
}

function firstMentions<Mention extends { name: string }>(mentions: Mention[]): Mention[] {
  const first = new Map<string, Mention>()
  for (const mention of mentions) {
    const key = nameKey(mention.name)
    if (!first.has(key)) first.set(key, mention)
  }
  return [...first.values()]
}

function onePlayerTwice(result: KeyedResult, roll: Roll): Remark[] {
  const calledById = new Map<string, string>()
  for (const name of playersIn(result)) {
    const player = roll.player(name)
    if (!player) continue
    const other = calledById.get(player.id)
    if (other !== undefined) {
      const message = `${other} and ${name} are both ${player.name}, who cannot play twice in one match.`
      return [{ line: result.line, message }]
    }
    calledById.set(player.id, name)
  }
  return []
}
