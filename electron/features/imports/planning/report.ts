import { nameKey } from '@shared/base/text'
import type { Reading } from '@shared/league/readings'
import type { ImportReport, MatchedPlayer, Tally } from '@shared/protocol/imports'
import { capped } from '../../../files/imports/report'
import type { Plan } from './plan'
import type { Roll } from './roll'

const SAMPLES = 3

export function reportOf(reading: Reading, plan: Plan, roll: Roll): ImportReport {
  const dates = plan.results.map(({ date }) => date).sort()
  const [from, to] = [dates[0], dates.at(-1)]
  return {
    layout: { ...reading.layout, doubts: [...reading.layout.doubts, ...plan.doubts] },
    newPlayers: capped(plan.newPlayers),
    matchedPlayers: capped(matchedPlayers(reading.names, roll)),
    results: tally(reading.results, plan.results),
    span: from && to ? { from, to } : null,
    samples: plan.results
      .slice(0, SAMPLES)
      .map(({ date, game, kind, lowestWins, sides }) => ({ date, game, kind, lowestWins, sides })),
    adjustments: tally(reading.adjustments, plan.adjustments),
    checkIns: tally(reading.visits, plan.visits),
    lookalikes: capped(plan.lookalikes),
    skipped: capped(reading.skipped),
    problems: capped(plan.problems),
  }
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
