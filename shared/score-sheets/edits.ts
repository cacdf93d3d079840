import { refuse } from '../base/refusal'
import { withForm } from './changing-form'
import type { SheetForm } from './form'
import { MOST_CELLS, MOST_PLAYERS, MOST_TEAMS } from './limits'
import {
  cellKey,
  gameSlot,
  hasFigures,
  linesOf,
  playersOn,
  TOTAL,
  type GameScoring,
  type LiveSheet,
} from './live-sheet'

/** Each sets something rather than changes it, so that one which arrives twice does no harm. */
export type SheetEdit =
  /** `line` is a player's or a team's key. An empty text clears the cell. */
  | { type: 'cell'; line: string; slot: string; text: string }
  /** Who won a game of a series: one line, both for a draw, or neither to take it back. */
  | { type: 'won'; round: number; lines: string[] }
  | { type: 'game'; game: string }
  | { type: 'sides'; sides: LiveSheet['sides'] }
  | { type: 'winner'; winner: LiveSheet['winner'] }
  | { type: 'form'; form: SheetForm }
  | { type: 'outcome'; outcome: LiveSheet['outcome'] }
  | { type: 'date'; date: string }
  /** These two add one whose key is new. What is left out stays as it was. */
  | { type: 'player'; key: string; name?: string; team?: string; off?: boolean }
  | { type: 'team'; key: string; name?: string; off?: boolean }

type EditOf<Type> = Extract<SheetEdit, { type: Type }>

/** May `refuse`. */
export function edited(sheet: LiveSheet, edit: SheetEdit): LiveSheet {
  switch (edit.type) {
    case 'cell':
      return withCell(sheet, edit)
    case 'won':
      return withGameWon(sheet, edit)
    case 'game':
      return { ...sheet, game: edit.game }
    case 'sides':
      return choosing('sides', withSides(sheet, edit.sides))
    case 'winner':
      return choosing('winner', { ...sheet, winner: edit.winner })
    case 'form':
      return choosing('form', withForm(sheet, edit.form))
    case 'outcome':
      return { ...sheet, outcome: edit.outcome }
    case 'date':
      return { ...sheet, date: edit.date }
    case 'player':
      return withPlayer(sheet, edit)
    case 'team':
      return withTeam(sheet, edit)
  }
}

/** Sets a sheet up as its game is scored, but for what has been chosen, or would move a figure. */
export function presetFor(sheet: LiveSheet, scoring: GameScoring): LiveSheet {
  const isOpen = (what: keyof GameScoring): boolean => !sheet.chosen.includes(what)
  const preset = isOpen('winner') ? { ...sheet, winner: scoring.winner } : sheet
  if (hasFigures(sheet)) return preset
  const sided = isOpen('sides') ? withSides(preset, scoring.sides) : preset
  return isOpen('form') ? { ...sided, form: scoring.form } : sided
}

function choosing(what: keyof GameScoring, sheet: LiveSheet): LiveSheet {
  return { ...sheet, chosen: [...new Set([...sheet.chosen, what])] }
}

function withCell(sheet: LiveSheet, { line, slot, text }: EditOf<'cell'>): LiveSheet {
  const { players, teams, form } = sheet
  const [round, category] = slot.split('.').map(Number)
  // What was typed for a form that has just been changed would be kept where nobody can see it.
  const isHidden =
    (slot === TOTAL && form.categories.length === 0) ||
    (Number(round) > 0 && !form.byRounds) ||
    (Number(round) >= 0 && Number(category) >= Math.max(1, form.categories.length))
  if (isHidden || ![...players, ...teams].some(({ key }) => key === line)) {
    refuseStale()
  }
  const cells = { ...sheet.cells, [cellKey(line, slot)]: text }
  if (text.trim() === '') Reflect.deleteProperty(cells, cellKey(line, slot))
  if (Object.keys(cells).length > MOST_CELLS) {
    refuse('sheet', `A sheet holds at most ${MOST_CELLS} figures.`)
  }
  return { ...sheet, cells }
}

/** One edit for both sides, so that two devices cannot leave a game with two winners. */
function withGameWon(sheet: LiveSheet, { round, lines }: EditOf<'won'>): LiveSheet {
  const keys = linesOf(sheet).map(({ key }) => key)
  const winners = keys.filter((key) => lines.includes(key))
  if (!sheet.form.bestOf || keys.length !== 2 || winners.length !== lines.length) refuseStale()
  return keys.reduce((soFar, line) => {
    const end = winners.length === 2 ? 'drawn' : winners.includes(line) ? 'won' : 'lost'
    const text = winners.length === 0 ? '' : end
    return withCell(soFar, { type: 'cell', line, slot: gameSlot(round), text })
  }, sheet)
}

function refuseStale(): never {
  refuse('stale', 'Somebody has just changed this sheet. Look at it again.')
}

/** Teams begin as the two halves of the table, and against all with the first player alone. */
function withSides(sheet: LiveSheet, sides: LiveSheet['sides']): LiveSheet {
  const next = { ...sheet, sides }
  const [first, second] = linesOf(next)
  if (sides === 'ranked' || !first || !second) return next
  const present = playersOn(sheet)
  const one = first.members[0] ?? present[0]
  const isOneTeam = first.members.length === present.length
  if (sides === 'teams' && !isOneTeam) return next
  const staying = sides === 'teams' ? present.slice(0, Math.ceil(present.length / 2)) : [one]
  const players = sheet.players.map((player) => ({
    ...player,
    team: staying.includes(player) ? first.key : second.key,
  }))
  return { ...next, players }
}

function withPlayer(sheet: LiveSheet, { key, ...edit }: EditOf<'player'>): LiveSheet {
  const firstTeam = sheet.teams.find(({ off }) => !off)?.key ?? ''
  const before = sheet.players.find((player) => player.key === key)
  if (sheet.teams.some((team) => team.key === key)) refuse('malformed', 'That is a team.')
  if (!before && sheet.players.length >= MOST_PLAYERS) {
    refuse('sheet', `A result holds at most ${MOST_PLAYERS} players.`)
  }
  const {
    name = before?.name ?? '',
    team = before?.team ?? firstTeam,
    off = before?.off ?? false,
  } = edit
  return { ...sheet, players: putting(sheet.players, { key, name, team, off }) }
}

function withTeam(sheet: LiveSheet, { key, ...edit }: EditOf<'team'>): LiveSheet {
  const before = sheet.teams.find((team) => team.key === key)
  if (sheet.players.some((player) => player.key === key)) refuse('malformed', 'That is a player.')
  const { name = before?.name ?? '', off = before?.off ?? false } = edit
  const teams = putting(sheet.teams, { key, name, off })
  const playing = teams.filter((team) => !team.off).length
  if (playing < 2) refuse('sheet', 'There have to be two teams at least.')
  if ((!off && before?.off !== false && playing > MOST_TEAMS) || teams.length > MOST_PLAYERS) {
    refuse('sheet', `A sheet holds at most ${MOST_TEAMS} teams.`)
  }
  return { ...sheet, teams }
}

function putting<Entry extends { key: string }>(entries: Entry[], entry: Entry): Entry[] {
  const isNew = !entries.some(({ key }) => key === entry.key)
  return isNew ? [...entries, entry] : entries.map((old) => (old.key === entry.key ? entry : old))
}
