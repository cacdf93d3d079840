import { gamesAwarded, isLoss } from '@shared/league/penalties'
import { edited, type SheetEdit } from '@shared/score-sheets/edits'
import { AWARDED, cellOf, linesOf } from '@shared/score-sheets/live-sheet'
import { saveIfPossible } from '../../platform/faults'
import { roundOf, type Ruling } from '../../store/results/rulings'
import type { SheetHeading } from '../../store/score-sheets'
import type { Basics } from '../basics'
import { writeSheet } from './editing'

/** A reaction. An open series shows the games that rulings have awarded, so that its table stops in time. */
export function followRulings(basics: Basics): void {
  const { store } = basics
  for (const heading of store.scoreSheets.open()) {
    const { bestOf } = heading.setup.form
    const losses = bestOf ? lossesAwaiting(basics, heading) : []
    if (!bestOf || losses.length === 0) continue

    const before = store.scoreSheets.read(heading)
    const lines = linesOf(before)
    const bySide = lines.map(({ members }) => {
      const own = heading.players.filter(({ key }) => members.some((one) => one.key === key))
      return losses.filter(
        (loss) => loss.stands && own.some((one) => one.playerId === loss.playerId),
      )
    })
    const awarded = gamesAwarded(bestOf, bySide)
    const edits = lines.flatMap(({ key: line }, side): SheetEdit | [] => {
      const text = String(awarded[side] || '')
      return cellOf(before, line, AWARDED) === text
        ? []
        : { type: 'cell', line, slot: AWARDED, text }
    })
    if (edits.length === 0) continue
    const after = edits.reduce(edited, before)
    saveIfPossible(() => store.transaction(() => writeSheet(basics, heading.id, before, after)))
  }
}

function lossesAwaiting(
  { store }: Basics,
  { sittingId, heat: ref, players }: SheetHeading,
): Ruling[] {
  const heat = ref && store.tournaments.byId(ref.tournamentId)?.running?.heats[ref.heat]
  const tournamentId = ref?.tournamentId ?? null
  const game = { sittingId, tournamentId, round: heat ? roundOf(heat) : null, resultId: null }
  const playerIds = players.flatMap(({ playerId }) => playerId ?? [])
  return store.rulings.awaiting(game, playerIds).filter(({ penalty }) => isLoss(penalty))
}
