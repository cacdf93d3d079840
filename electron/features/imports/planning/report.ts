import type { Day } from '@shared/base/calendar'
import { settled } from '@shared/base/sums'
import { nameKey } from '@shared/base/text'
import type { Reading } from '@shared/league/readings'
import type { ImportReport, MatchedPlayer, Tally } from '@shared/protocol/imports'
import { capped } from '../../../files/imports/report'
import type { Plan } from './plan'
import type { Roll } from './roll'

const SAMPLES = 3

export function reportOf(reading: Reading, plan: Plan, roll: Roll): ImportReport {
  return {
    layout: { ...reading.layout, doubts: [...reading.layout.doubts, ...plan.doubts] },
    newPlayers: capped(plan.newPlayers),
    matchedPlayers: capped(matchedPlayers(reading.names, roll)),
    results: tally(reading.results, plan.results),
    span: spanOf(plan.results),
    samples: plan.results
      .slice(0, SAMPLES)
      .map(({ date, game, kind, lowestWins, sides }) => ({ date, game, kind, lowestWins, sides })),
    adjustments: tally(reading.adjustments, plan.adjustments),
    points: capped(pointsByPlayer(plan.adjustments)),
    pointsSpan: spanOf(plan.adjustments),
    checkIns: tally(reading.visits, plan.visits),
    lookalikes: capped(plan.lookalikes),
    skipped: capped(reading.skipped),
    problems: capped(plan.problems),
  }
}

function spanOf(added: { date: Day }[]): ImportReport['span'] {
  const dates = added.map(({ date }) => date).sort()
  const [from, to] = [dates[0], dates.at(-1)]
  return from && to ? { from, to } : null
}

function pointsByPlayer(adjustments: Plan['adjustments']): ImportReport['points']['first'] {
  const sums = new Map<string, number>()
  for (const { player, points } of adjustments) sums.set(player, (sums.get(player) ?? 0) + points)
  return [...sums]
    .map(([player, sum]) => ({ player, points: settled(sum) }))
    .sort((a, b) => b.points - a.points)
}

/** Those found under another name come first, since they are the ones to check. */
function matchedPlayers(names: string[], roll: Roll): MatchedPlayer[] {
  const matched = names.flatMap((inFile) => {
    const player = roll.player(inFile)
    if (!player) return []
    const here = nameKey(player.name) === nameKey(inFile) ? null : player.name
    return [{ inFile, here, archived: player.status === 'archived' }]
  })
  return matched.sort((a, b) => Number(a.here === null) - Number(b.here === null))
}

function tally(inFile: unknown[], added: unknown[]): Tally {
  return { added: added.length, alreadyHere: inFile.length - added.length }
}
