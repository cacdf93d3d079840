import { counted, listed } from '@shared/base/text'
import { hasWon } from '@shared/engine/result'
import { titleOf } from '@shared/games/titles'
import type { ShownResult } from '@shared/league/shown-result'
import type { WaitingReport } from '@shared/protocol/reports'
import type { ResultRecord } from '@shared/protocol/results'
import type { SittingView } from '@shared/protocol/tables'
import { namesOn, type LiveSheet } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { outcomeOf, titled } from '@renderer/features/history/result-wording'
import { figure, isolated, ordinal } from '@renderer/ui/wording'
import type { TableState } from './table-state'

export interface CardLine {
  name: string
  /** A score, a place, or nothing yet. */
  figure: string
  won: boolean
}

/** What a table's card says. */
export interface CardFace {
  game: string
  /** Without one, the card gives the time. */
  status?: string
  lines: CardLine[]
  note?: string
}

type Finish = Pick<ShownResult['sides'][number], 'score' | 'place'>

export function faceOf({
  sitting,
  report,
  result,
  scores,
  sheet,
  heat,
  tournament,
}: TableState): CardFace {
  const game = isolated(tournament ?? titleOf(sitting.game ?? ''))
  if (report) return reported(report, game, sitting)
  if (result) return finished(result, sitting)
  if (sheet && !sitting.matchId) return soFar(sheet, game)
  const lines = scores?.names.length
    ? scores.names.map((name, seat) => line(name, { score: scores.totals[seat] ?? 0, place: null }))
    : sitting.players.map(({ name }) => line(name))
  if (sitting.finished) return { game, status: 'finished', lines, note: 'No result' }
  // Its note is narrow, and a number alone on the second line would read as the table's.
  const note = heat?.title.replace(/ (?=\d)/g, '\u00a0')
  return { game, status: scores && `round ${scores.roundsPlayed + 1}`, lines, note }
}

function line(name: string, finish?: Finish, won = false): CardLine {
  const { score = null, place = null } = finish ?? {}
  return { name, won, figure: score !== null ? figure(score) : place ? ordinal(place) : '' }
}

/** One press confirms it, so the card has to show just what was sent. */
function reported({ accounts }: WaitingReport, game: string, sitting: SittingView): CardFace {
  const [account] = accounts
  if (!account || accounts.length > 1) {
    const lines = sitting.players.map(({ name }) => line(name))
    return { game, status: 'reported', lines, note: `${counted(accounts.length, 'report')} differ` }
  }
  const { title, sides } = account.result
  return {
    game: isolated(title),
    status: 'reported',
    lines: sides.flatMap((side) => side.names.map((name) => line(name, side, side.won))),
    note: `From ${listed(account.by.map(isolated))}`,
  }
}

function soFar(sheet: LiveSheet, game: string): CardFace {
  const { lines, begun, ended } = standingOf(sheet)
  const { bestOf } = sheet.form
  const round = ended ? 'ended' : bestOf ? `best of ${bestOf}` : `round ${begun}`
  return {
    game: isolated(sheet.game) || game,
    status: sheet.form.byRounds ? round : undefined,
    lines: lines.flatMap((each) =>
      (each.name ? [each.name] : namesOn(each)).map((name) =>
        line(name, { score: each.total, place: null }),
      ),
    ),
    note: bestOf ? 'Games won so far' : 'Scores so far',
  }
}

function finished(result: ResultRecord, { players }: SittingView): CardFace {
  const lines = players.map(({ id, name }) => {
    const side = result.sides.find((each) => each.players.some(({ who }) => who.id === id))
    return line(name, side, side && hasWon(side))
  })
  const outcome = outcomeOf(result, ({ name }) => name)
  const note = outcome.charAt(0).toUpperCase() + outcome.slice(1)
  return { game: titled(result), status: 'finished', lines, note }
}
