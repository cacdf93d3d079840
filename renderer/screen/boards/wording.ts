import { counted, listed, MAX_TEXT_LENGTH, shortened } from '@shared/base/text'
import type { Board } from '@shared/score-sheets/board'
import { figure, isolated, signed } from '@renderer/ui/wording'

export interface Row {
  name: string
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

export function rowsOf({ lines, outcome, stage }: Board): Row[] {
  const isOpen = stage === 'playing' && lines.every(({ place }) => place === 1)
  return lines.map(({ names, place, total, latest }) => {
    const isShared = lines.filter((other) => other.place === place).length > 1
    return {
      name: nameOf(names),
      place: place === null ? '' : `${isShared ? '=' : ''}${place}`,
      latest: latest === null ? '' : signed(latest),
      total: total === null ? '' : figure(total),
      leads: outcome === 'won' || (place === 1 && !isOpen),
    }
  })
}

/** Undefined while the game is going on. */
export function stageText({ stage }: Board): string | undefined {
  return STAGES[stage]
}

export function roundText({ round, rounds }: Board): string | undefined {
  if (!round) return round === 0 && rounds ? counted(rounds, 'round') : undefined
  return rounds && round <= rounds ? `Round ${round} of ${rounds}` : `Round ${round}`
}

/** "Playing to 100 · Lowest wins · Places after round 6". */
export function notesText({ stage, outcome, target, lowestWins, placedAfter }: Board): string {
  const { round, category } = placedAfter ?? {}
  const after = [category && isolated(category), round && `round ${round}`].filter(Boolean)
  const notes = [
    stage === 'blank' && 'No scores yet',
    outcome && `${outcome === 'won' ? 'Won' : 'Lost'} together`,
    target !== null && `Playing to ${figure(target)}`,
    lowestWins && 'Lowest wins',
    placedAfter && `Places after ${after.join(' in ')}`,
  ]
  return notes.filter(Boolean).join(' · ')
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
