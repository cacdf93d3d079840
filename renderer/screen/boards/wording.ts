import { counted, listed, MAX_TEXT_LENGTH, shortened } from '@shared/base/text'
import type { Board } from '@shared/score-sheets/board'
import { figure, isolated, signed } from '@renderer/ui/wording'

export interface Row {
  name: string
  /** Those of its names that have their token shown. */
  tokens: string[]
  rank: number
  score: number | null
  place: string
  latest: string
  total: string
  /** Whether it is first, with somebody behind it, or has beaten a co-operative game. */
  leads: boolean
}

const STAGES: Partial<Record<Board['stage'], string>> = {
  ended: 'Game over',
  waiting: 'Waiting for the host',
  final: 'Final result',
}

const MOST_TOKENS = 3

const OUTCOMES = { won: 'Won together', lost: 'Lost together' }

/** Where all are on one side, each has a row, with the figures that they share. */
export function rowsOf(board: Board): Row[] {
  const { outcome, stage } = board
  const lines = isTogether(board)
    ? board.lines.flatMap((line) => line.names.map((name) => ({ ...line, names: [name] })))
    : board.lines
  const isOpen = stage === 'playing' && lines.every(({ place }) => place === 1)
  return lines.map(({ names, place, total, latest }, rank) => {
    const isShared = lines.filter((other) => other.place === place).length > 1
    return {
      name: nameOf(names),
      tokens: names.slice(0, MOST_TOKENS),
      rank,
      score: total,
      // Beside the games won, a second place would read as two of them.
      place: place === null || board.series ? '' : `${isShared ? '=' : ''}${place}`,
      latest: latest === null ? '' : (board.series ? figure : signed)(latest),
      total: total === null ? '' : figure(total),
      leads: outcome === 'won' || (place === 1 && !isOpen),
    }
  })
}

/** Null until the result is final, and where nobody has beaten anybody or the game. */
export function verdictOn(board: Board): { winners: string[]; headline: string } | null {
  const { stage, outcome, lines } = board
  const winners = lines.flatMap(({ names, place }) =>
    outcome === 'won' || place === 1 ? names : [],
  )
  if (stage !== 'final' || winners.length === 0) return null
  if (outcome) return { winners, headline: 'Everyone wins!' }
  if (lines.every(({ place }) => place === 1)) return null
  return { winners, headline: `${nameOf(winners)} ${winners.length === 1 ? 'wins' : 'win'}!` }
}

/** Undefined while the game is going on. */
export function stageText({ stage, series }: Board): string | undefined {
  return series && stage === 'ended' ? 'Series decided' : STAGES[stage]
}

export function roundText({ round, rounds, series }: Board): string | undefined {
  if (series) return `Best of ${series.bestOf}`
  if (!round) return round === 0 && rounds ? counted(rounds, 'round') : undefined
  return rounds && round <= rounds ? `Round ${round} of ${rounds}` : `Round ${round}`
}

/** "Playing to 100 · Lowest wins · Places after round 6". */
export function notesText(board: Board): string {
  const { stage, outcome, target, lowestWins, placedAfter, series } = board
  const { round, category } = placedAfter ?? {}
  const after = [category && isolated(category), round && `round ${round}`].filter(Boolean)
  const notes = [
    stage === 'blank' && 'No scores yet',
    outcome ? OUTCOMES[outcome] : isTogether(board) && 'Playing together',
    target !== null && `Playing to ${figure(target)}`,
    series?.drawn && `${counted(series.drawn, 'game')} drawn`,
    lowestWins && (series ? 'The lowest score wins a game' : 'Lowest wins'),
    placedAfter && `Places after ${after.join(' in ')}`,
  ]
  return notes.filter(Boolean).join(' · ')
}

function isTogether({ lines }: Board): boolean {
  return lines.length === 1 && lines.every(({ names }) => names.length > 1)
}

/** As many of a team as fit the length of one name: "Amara, Ben and 7 more". */
function nameOf(names: string[]): string {
  for (let kept = names.length; kept > 0; kept -= 1) {
    const rest = kept < names.length ? [`${names.length - kept} more`] : []
    const text = listed([...names.slice(0, kept).map(isolated), ...rest])
    if (text.length <= MAX_TEXT_LENGTH) return text
  }
  return shortened(listed(names))
}
