import type { ResultKind } from '../engine/result'
import { PLAIN_FORM, type SheetForm } from './form'

/** How a game is won and written down. */
export interface GameScoring {
  sides: Exclude<ResultKind, 'unranked'>
  /** Of no account where the sides are co-operative. */
  winner: 'highest' | 'lowest' | 'places'
  form: SheetForm
}

export const PLAIN_SCORING: GameScoring = { sides: 'ranked', winner: 'highest', form: PLAIN_FORM }

/** A player or a team. Its key is made up by whoever adds it. One that is `off` keeps its cells, to be put back. */
interface Entry {
  key: string
  name: string
  off: boolean
}

/** The name is empty for somebody who has been erased. `team` is a team's key. */
export interface SheetPlayer extends Entry {
  team: string
}

/**
 * A score sheet as it is being typed, on any device. Players and teams each have cells of their own,
 * so that choosing the wrong sides and going back loses none.
 */
export interface LiveSheet extends GameScoring {
  /** Its title, or empty until one is chosen. */
  game: string
  /** What somebody has set for this sheet, which choosing a game then leaves alone. */
  chosen: (keyof GameScoring)[]
  outcome: 'won' | 'lost' | null
  /** Empty for the evening on which it was begun. */
  date: string
  players: SheetPlayer[]
  /** A team's name may be empty. */
  teams: Entry[]
  /** As typed, by `cellKey`. A blank has no entry. */
  cells: Record<string, string>
}

/** A player or a team, with one row of cells. */
export interface LiveLine {
  key: string
  /** A team's own, if it has one. */
  name: string
  members: SheetPlayer[]
}

export const PLACE = 'place'
/** On a sheet with categories, a score that came without them. It counts while its line has no other. */
export const TOTAL = 'total'
/** In a series, how many games a line has been given without playing them. Only the staff set it. */
export const AWARDED = 'awarded'

/** Both count from 0. A sheet with no rounds, or no categories, has only the first. */
export function pointsSlot(round = 0, category = 0): string {
  return `${round}.${category}`
}

export function tieBreakSlot(step: number): string {
  return `tie.${step}`
}

/** In a series, how a game went for a line, as a `GameEnd`. It counts from 0. */
export function gameSlot(game: number): string {
  return `game.${game}`
}

export function cellKey(line: string, slot: string): string {
  return `${line} ${slot}`
}

export function cellOf({ cells }: LiveSheet, line: string, slot: string): string {
  return cells[cellKey(line, slot)] ?? ''
}

export interface PointsCell {
  line: string
  round: number
  category: number
  text: string
}

/** Those of every player and team, on the sheet or off it. */
export function pointsCells({ cells }: LiveSheet): PointsCell[] {
  return Object.entries(cells).flatMap(([key, text]) => {
    const [, line = '', round, category] = /^(\S+) (\d+)\.(\d+)$/.exec(key) ?? []
    return round ? { line, round: Number(round), category: Number(category), text } : []
  })
}

export const teamKey = (index: number): string => `t${index}`
export const playerKey = (index: number): string => `p${index}`

export function newSheet(names: readonly string[] = []): LiveSheet {
  return {
    ...PLAIN_SCORING,
    game: '',
    chosen: [],
    outcome: null,
    date: '',
    players: names.map((name, index) => ({
      key: playerKey(index),
      name,
      team: teamKey(0),
      off: false,
    })),
    teams: [0, 1].map((index) => ({ key: teamKey(index), name: '', off: false })),
    cells: {},
  }
}

export function playersOn({ players }: LiveSheet): SheetPlayer[] {
  return players.filter(({ off }) => !off)
}

/** Somebody whose team is not among the lines is with the first, or against all with the rest. */
export function linesOf(sheet: LiveSheet): LiveLine[] {
  const { sides } = sheet
  const players = playersOn(sheet)
  if (sides === 'ranked') return players.map((one) => ({ key: one.key, name: '', members: [one] }))
  const most = { 'co-operative': 1, 'one-against-all': 2, teams: Infinity }[sides]
  const teams = sheet.teams.filter(({ off }) => !off).slice(0, most)
  const otherwise = teams[sides === 'one-against-all' ? 1 : 0]?.key
  const lineOf = ({ team }: SheetPlayer): string | undefined =>
    teams.some(({ key }) => key === team) ? team : otherwise
  return teams.map(({ key, name }) => ({
    key,
    name: sides === 'teams' ? name : '',
    members: players.filter((player) => lineOf(player) === key),
  }))
}

export function namesOn({ members }: LiveLine): string[] {
  return members.map(({ name }) => name)
}

/** The team or lone player whose token a line has. Empty for a team with no name. */
export function tokenHolder(line: LiveLine): string {
  const [first = '', ...others] = namesOn(line)
  return line.name || (others.length > 0 ? '' : first)
}

/** Whether anything has been typed that would be a loss. */
export function hasFigures({ cells, outcome }: LiveSheet): boolean {
  return outcome !== null || Object.keys(cells).length > 0
}

export function roundsBegun(sheet: LiveSheet): number {
  const lines = new Set(linesOf(sheet).map(({ key }) => key))
  const told = Object.keys(sheet.form.bestOf ? sheet.cells : {}).flatMap((key) => {
    const [, line = '', game] = /^(\S+) game\.(\d+)$/.exec(key) ?? []
    return game ? { line, round: Number(game) } : []
  })
  const begun = [...pointsCells(sheet), ...told].filter(({ line }) => lines.has(line))
  return begun.reduce((most, { round }) => Math.max(most, round + 1), 0)
}
