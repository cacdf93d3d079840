import { at } from '@shared/base/seats'
import type { TournamentView } from '@shared/protocol/tournaments'
import { ordinal, pointsText } from '../wording'
import { LETTER, pilesIn, type Box } from './drawing'
import type { Fixture, Slot } from './fixtures'
import { shortName } from './short-name'

/** A seed, the remark itself, and a score or a table. */
const BESIDE_A_BYE = 8.2
/** The measures of `HeatBox`. */
const BESIDE = { padding: 0.5, seed: 1.15, figure: 1.6, pointer: 0.6, badge: 2.3, token: 1.35 }
/** In a narrower seat, the name needs the room. */
const WIDTH_FOR_A_TOKEN = 11

/** One seat, as a bracket words it. */
export interface Row {
  seed: number | null
  /** A name, or where the name will come from. */
  text: string
  /** As much of it as there is room for. */
  shown: string
  bye: boolean
  hasToken?: boolean
  figure: string
  state: 'awaited' | 'in' | 'through' | 'out' | 'withdrawn'
}

/**
 * With `linesIn`, the heats that have a line to this box, it is for the room, which is shown tokens
 * and spared what a line says.
 */
export function rowsOf(box: Box, tournament: TournamentView, linesIn?: number[]): Row[] {
  const { fixture } = box
  const width = box.width / pilesIn(box)
  const hasToken = linesIn !== undefined && width >= WIDTH_FOR_A_TOKEN
  const hasRoomFor = (text: string, beside: number): boolean =>
    LETTER * text.length + beside < width
  return fixture.slots.map((slot): Row => {
    const { entrant, from, afterBye } = slot
    if (entrant === null) {
      const words = slot.awaiting ?? ''
      const isPlain = fixture.slots.length === 2 && 'heat' in from && linesIn?.includes(from.heat)
      const text = slot.empty ? 'Nobody' : isPlain ? '' : words
      const shown = hasRoomFor(text, 0) ? text : shortened(text)
      return { seed: null, text, shown, bye: false, figure: '', state: 'awaited' }
    }
    const { name, players, withdrawn } = at(tournament.entrants, entrant)
    const through = slot.goesOn ?? (fixture.status === 'done' ? slot.place === 1 : null)
    const left = (withdrawn || slot.excused) && fixture.status !== 'done' && !through
    const seed = 'entrant' in from ? seedOf(entrant, tournament) : null
    const figure = figureOf(fixture, slot)
    const token = hasToken ? BESIDE.token : 0
    const beside = widthBeside(fixture, seed, figure) + token
    const fits = (text: string): boolean => hasRoomFor(text, beside)
    return {
      seed,
      hasToken,
      text: name,
      shown: players.length > 1 ? name : shortName(name, tournament.entrants, fits),
      bye: afterBye && 'entrant' in from && hasRoomFor(name, BESIDE_A_BYE + token),
      figure,
      state: left ? 'withdrawn' : through === null ? 'in' : through ? 'through' : 'out',
    }
  })
}

function widthBeside({ status }: Fixture, seed: number | null, figure: string): number {
  const hasBadge = status === 'ready' || status === 'playing' || status === 'tied'
  const end = hasBadge ? BESIDE.badge : BESIDE.pointer
  return BESIDE.padding + (seed ? BESIDE.seed : 0) + (figure ? BESIDE.figure : 0) + end
}

/** A top cut is seeded by the standings. */
function seedOf(entrant: number, { standings }: TournamentView): number {
  return standings.find((row) => row.entrant === entrant)?.place ?? entrant + 1
}

function figureOf({ status, slots }: Fixture, { score, place, goesOn, excused }: Slot): string {
  if (excused) return 'ff'
  if (status === 'walkover') return goesOn ? 'w/o' : ''
  if (score !== null) return pointsText(score)
  return place !== null && slots.length > 2 ? ordinal(place) : ''
}

function shortened(awaiting: string): string {
  return awaiting
    .replace(/\S+ round (\d+), heat (\d+)$/, 'heat $1.$2')
    .replace(/Quarter-final/, 'QF')
    .replace(/Semi-final/, 'SF')
    .replace(/Grand final/, 'final')
}
