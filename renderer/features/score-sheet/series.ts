import { counted, listed } from '@shared/base/text'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { PLAIN_FORM, SERIES_LENGTHS, seriesForm } from '@shared/score-sheets/form'
import type { BestOf, SheetForm } from '@shared/score-sheets/form'
import { linesOf, namesOn, pointsCells, type LiveSheet } from '@shared/score-sheets/live-sheet'
import type { SheetStanding } from '@shared/score-sheets/reading'
import { endByScores, endFor } from '@shared/score-sheets/series'
import { isolated } from '@renderer/ui/wording'

/** One way that a game can go, as a button. */
interface Press {
  chosen: boolean
  /** Whether the game's scores have settled it. */
  disabled: boolean
  /** Pressing the chosen one takes it back. */
  edit: SheetEdit
}

export interface GameRow {
  /** From 0. */
  round: number
  title: string
  /** False for one that came after the series was decided. */
  counts: boolean
  isOver: boolean
  /** For each side. */
  wins: Press[]
  draw: Press
}

export const LENGTH_CHOICES = SERIES_LENGTHS.map((length) => ({
  length,
  label: length === 1 ? 'One game' : `Best of ${length}`,
}))

export function canBeSeries(sheet: LiveSheet): boolean {
  const isPair = sheet.sides !== 'co-operative' && linesOf(sheet).length === 2
  return isPair || sheet.form.bestOf !== undefined
}

/** Several games' scores stay apart when a series is turned off, so that going back loses none. */
export function formOfLength(sheet: LiveSheet, gameForm: SheetForm, length: BestOf): SheetForm {
  if (length > 1) return seriesForm(length)
  if (pointsCells(sheet).some(({ round }) => round > 0)) return { ...PLAIN_FORM, byRounds: true }
  return gameForm.bestOf ? PLAIN_FORM : gameForm
}

export function gameRows(
  { winner }: LiveSheet,
  { lines, rounds, series }: SheetStanding,
): GameRow[] {
  const keys = lines.map(({ key }) => key)
  return Array.from({ length: rounds }, (_, round) => {
    const end = series?.games[round] ?? null
    const byScores = endByScores(round, lines, winner)
    const press = (chosen: boolean, winners: string[]): Press => ({
      chosen,
      disabled: byScores === 'won' || byScores === 'lost',
      edit: { type: 'won', round, lines: chosen ? [] : winners },
    })
    return {
      round,
      title: `Game ${round + 1}`,
      counts: !series?.decided || round < series.needed,
      isOver: end !== null,
      wins: keys.map((key, side) => press(endFor(side, end) === 'won', [key])),
      draw: press(end === 'drawn', keys),
    }
  })
}

/** "Ada wins 2–1.", "Level at 1–1, with 1 game drawn." Empty before the first game. */
export function seriesText({ lines, series }: SheetStanding): string {
  if (!series || lines.every(({ total }) => total === null)) return ''
  const { won, drawn, decided } = series
  const tally = `${Math.max(...won)}–${Math.min(...won)}`
  const awarded =
    won[0] + won[1] + drawn - series.games.slice(0, series.needed).filter(Boolean).length
  const others = Object.entries({ drawn, awarded }).flatMap(([how, games]) =>
    games > 0 ? `${counted(games, 'game')} ${how}` : [],
  )
  const besides = others.length > 0 ? `, with ${listed(others)}` : ''
  const leader = won[0] === won[1] ? undefined : lines[won[0] > won[1] ? 0 : 1]
  if (!leader) return `Level at ${tally}${besides}.`
  const verb = `${decided ? 'win' : 'lead'}${leader.name || leader.members.length === 1 ? 's' : ''}`
  return `${isolated(leader.name || listed(namesOn(leader)))} ${verb} ${tally}${besides}.`
}
