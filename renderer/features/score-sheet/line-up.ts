import { nameKey } from '@shared/base/text'
import type { Fields } from '@shared/protocol/commands'
import type { SittingView } from '@shared/protocol/tables'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import type { Entrant } from '@shared/tournament/tournament'
import type { DraftHeading } from './drafts'
import { addPlayer, blankFigures, linesOf, namesOn, newPad, removePlayer, removeTeam } from './pad'
import type { Pad, PadLine } from './pad'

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
  /** In the order of their seats. */
  sides: HeatSide[]
  /** Of all who were drawn into it, even those who have withdrawn. */
  playerIds: string[]
}

/** Somebody who has withdrawn stays only in a heat that they played. */
export function lineUpOf({ id, setup, entrants }: TournamentView, heat: HeatView): LineUp {
  const sides = heat.seats.flatMap(({ entrant, place, gone }) => {
    const seated = entrant === null ? undefined : entrants[entrant]
    if (entrant === null || !seated || (gone && place === null)) return []
    return { entrant, name: seated.name, players: seated.players.map(({ name }) => name) }
  })
  const playerIds = heat.seats
    .flatMap(({ entrant }) => entrants[entrant ?? -1]?.players ?? [])
    .map((player) => player.id)
  return {
    ref: { tournamentId: id, heat: heat.id },
    title: heat.title,
    game: setup.game,
    sides,
    playerIds,
  }
}

/** The open tournament's heat that a table is playing. */
export function heatOf(view: TournamentView | null, { heat }: SittingView): HeatView | undefined {
  return view?.heats.find(({ id }) => heat?.tournamentId === view.id && heat.heat === id)
}

/** A heat's unsaved pad outlasts a withdrawal from its table, but not a change of entrants. */
export function isDraftOf({ ref, playerIds }: LineUp, { heat, table }: DraftHeading): boolean {
  if (heat?.tournamentId !== ref.tournamentId || heat.heat !== ref.heat) return false
  return table?.split(',').every((id) => playerIds.includes(id)) ?? false
}

export function padFor({ game, sides }: LineUp): Pad {
  const pad = newPad([], game)
  if (sides.some(({ players }) => players.length > 1)) {
    pad.sides = 'teams'
    pad.teams = sides.map(blankFigures)
  }
  for (const [index, { players }] of sides.entries()) {
    for (const name of players) addPlayer(pad, name, pad.sides === 'teams' ? index : 0)
  }
  return pad
}

/** The entrant that a row of the pad stands for, if it holds nobody else. */
export function sideOn({ sides }: LineUp, line: PadLine): HeatSide | undefined {
  const names = namesOn(line)
  return sides.find(
    ({ players }) => names.length > 0 && names.every((one) => isAmong(players, one)),
  )
}

/** Whether every row of the pad is one of the heat's entrants. */
export function keepsTo(lineUp: LineUp, pad: Pad): boolean {
  return pad.sides !== 'co-operative' && linesOf(pad).every((line) => sideOn(lineUp, line))
}

/** The entrants of whom anybody is missing from the pad, with just those players. */
export function leftOut({ sides }: LineUp, pad: Pad): HeatSide[] {
  const present = pad.players.map(({ name }) => name)
  return sides.flatMap((side) => {
    const players = side.players.filter((name) => !isAmong(present, name))
    if (players.length === 0) return []
    if (players.length === side.players.length) return side
    return players.map((name) => ({ ...side, name, players: [name] }))
  })
}

/** Takes a no-show's row off. Gives the way to put it back, figures and all. */
export function leaveOut(pad: Pad, row: number): () => void {
  const members = linesOf(pad)[row]?.members ?? []
  const steps = pad.sides === 'ranked' ? [] : [removeTeam(pad, row)]
  const returns = members.map((member) => removePlayer(pad, member)).reverse()
  return () => [...returns, ...steps].forEach((putBack) => putBack())
}

/** Into their own team's row, or a new one. */
export function bringIn(lineUp: LineUp, pad: Pad, { entrant, players }: HeatSide): void {
  const row = linesOf(pad).findIndex((line) => sideOn(lineUp, line)?.entrant === entrant)
  if (pad.sides === 'ranked' && row < 0 && players.length === 1) {
    return addPlayer(pad, players[0] ?? '')
  }
  pad.teams = linesOf(pad).map(({ figures, members }, team) => {
    for (const member of members) member.team = team
    return figures
  })
  pad.sides = 'teams'
  const team = row < 0 ? pad.teams.push(blankFigures()) - 1 : row
  for (const name of players) addPlayer(pad, name, team)
}

function isAmong(names: string[], name: string): boolean {
  return names.some((other) => nameKey(other) === nameKey(name))
}
