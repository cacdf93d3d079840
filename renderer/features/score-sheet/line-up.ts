import { nameKey } from '@shared/base/text'
import type { Fields } from '@shared/protocol/commands'
import type { SittingView } from '@shared/protocol/tables'
import type { HeatView, Tournaments, TournamentView } from '@shared/protocol/tournaments'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { linesOf, namesOn, playersOn } from '@shared/score-sheets/live-sheet'
import type { LiveLine, LiveSheet } from '@shared/score-sheets/live-sheet'
import type { Entrant } from '@shared/tournament/tournament'
import { newId } from '@renderer/link/connection'
import { addingPlayer, cellEdit } from './changes'

export interface HeatSide {
  entrant: Entrant
  name: string
  players: string[]
}

/** Who plays a tournament's heat, and at what. */
export interface LineUp {
  ref: Fields<'heat.deal'>
  title: string
  game: string
  /** In turn order. */
  sides: HeatSide[]
}

/** Somebody who has withdrawn stays only in a heat that they played. */
export function lineUpOf({ id, setup, entrants }: TournamentView, heat: HeatView): LineUp {
  const sides = heat.seats.flatMap(({ entrant, place, gone }) => {
    const seated = entrant === null ? undefined : entrants[entrant]
    if (entrant === null || !seated || (gone && place === null)) return []
    return { entrant, name: seated.name, players: seated.players.map(({ name }) => name) }
  })
  return { ref: { tournamentId: id, heat: heat.id }, title: heat.title, game: setup.game, sides }
}

/** The heat that a table is playing. */
export function heatOf(all: Tournaments, { heat }: SittingView): HeatView | undefined {
  return all[heat?.tournamentId ?? '']?.heats.find(({ id }) => id === heat?.heat)
}

/** The entrant that a line of the sheet stands for, if it holds nobody else. */
export function sideOn({ sides }: LineUp, line: LiveLine): HeatSide | undefined {
  const names = namesOn(line)
  return sides.find(
    ({ players }) => names.length > 0 && names.every((one) => isAmong(players, one)),
  )
}

/** Whether every line of the sheet is one of the heat's entrants. */
export function keepsTo(lineUp: LineUp, sheet: LiveSheet): boolean {
  return sheet.sides !== 'co-operative' && linesOf(sheet).every((line) => sideOn(lineUp, line))
}

/** The entrants of whom anybody is missing from the sheet, with just those players. */
export function leftOut({ sides }: LineUp, sheet: LiveSheet): HeatSide[] {
  const present = playersOn(sheet).map(({ name }) => name)
  return sides.flatMap((side) => {
    const players = side.players.filter((name) => !isAmong(present, name))
    if (players.length === 0) return []
    if (players.length === side.players.length) return side
    return players.map((name) => ({ ...side, name, players: [name] }))
  })
}

/** Takes a no-show's line off. */
export function leavingOut({ sides }: LiveSheet, { key, members }: LiveLine): SheetEdit[] {
  const players = members.map((one): SheetEdit => ({ type: 'player', key: one.key, off: true }))
  return sides === 'ranked' ? players : [{ type: 'team', key, off: true }, ...players]
}

/** Into their own team's line, or a new one. Whoever was left out gets their figures back. */
export function bringingIn(lineUp: LineUp, sheet: LiveSheet, side: HeatSide): SheetEdit[] {
  const lines = linesOf(sheet)
  const row = lines.findIndex((line) => sideOn(lineUp, line)?.entrant === side.entrant)
  const isAlone = sheet.sides === 'ranked'
  if (isAlone && row < 0 && side.players.length === 1) {
    return side.players.map((name) => addingPlayer(sheet, name))
  }
  const teams = lines.map(({ key }, index) =>
    isAlone ? (sheet.teams[index]?.key ?? newId()) : key,
  )
  const was = sheet.players.find(({ name }) => isAmong(side.players, name))?.team
  const team = teams[row] ?? (was && !teams.includes(was) ? was : newId())
  return [
    { type: 'sides', sides: 'teams' },
    ...(isAlone ? lines.flatMap((line, index) => asTeam(sheet, line, teams[index] ?? '')) : []),
    { type: 'team', key: team, off: false },
    ...side.players.map((name) => addingPlayer(sheet, name, team)),
  ]
}

/** Makes a lone player a team of one, with their figures. */
function asTeam({ cells }: LiveSheet, { key }: LiveLine, team: string): SheetEdit[] {
  const own = Object.entries(cells).filter(([cell]) => cell.startsWith(`${key} `))
  return [
    { type: 'team', key: team, off: false },
    { type: 'player', key, team },
    ...own.map(([cell, text]) => ({ ...cellEdit(cell, text), line: team })),
  ]
}

function isAmong(names: string[], name: string): boolean {
  return names.some((other) => nameKey(other) === nameKey(name))
}
