import { z } from 'zod'
import { at } from '@shared/base/seats'
import type { ResultKind } from '@shared/engine/result'
import { titleOf } from '@shared/games/titles'
import type { KnownGame } from '@shared/league/known-games'
import { withPlayers, type Named } from '@shared/league/ledger'
import { sheetOf } from '@shared/league/score-sheet'
import type { Sheet, SheetLine } from '@shared/score-sheets/figures'
import { written } from '@shared/score-sheets/typed-numbers'
import type { ResultRecord } from '@shared/protocol/results'

const figuresSchema = z.object({
  rounds: z.array(z.string()),
  score: z.string(),
  place: z.string(),
})

/**
 * What is on the score pad, as typed. Players and teams each have figures of their own, so that
 * choosing the wrong kind of game and going back loses none.
 */
export const padSchema = z.object({
  game: z.string(),
  sides: z.enum(['ranked', 'teams', 'one-against-all', 'co-operative']),
  winner: z.enum(['highest', 'lowest', 'places']),
  groupOutcome: z.enum(['group-won', 'group-lost']).nullable(),
  byRounds: z.boolean(),
  players: z.array(z.object({ name: z.string(), team: z.int().min(0), figures: figuresSchema })),
  teams: z.array(figuresSchema).min(2),
  /** Empty for tonight. */
  date: z.string(),
})

export type Pad = z.infer<typeof padSchema>
export type PadPlayer = Pad['players'][number]
export type Figures = PadPlayer['figures']

/** A row of the pad: a player or a team. */
export interface PadLine {
  members: PadPlayer[]
  figures: Figures
}

export function blankFigures(): Figures {
  return { rounds: [], score: '', place: '' }
}

export function newPad(names: readonly string[] = [], game = ''): Pad {
  return {
    game: titleOf(game),
    sides: 'ranked',
    winner: 'highest',
    groupOutcome: null,
    byRounds: false,
    players: names.map((name) => ({ name, team: 0, figures: blankFigures() })),
    teams: [blankFigures(), blankFigures()],
    date: '',
  }
}

export function padOf(result: ResultRecord): Pad {
  const sheet = sheetOf(withPlayers(result, ({ name }: Named) => name))
  return { ...padWith(sheet, result.kind), date: result.date }
}

export function padWith({ game, decidedBy, lines }: Sheet, kind: ResultKind): Pad {
  const pad = newPad([], game)
  if (decidedBy === 'group-won' || decidedBy === 'group-lost') pad.groupOutcome = decidedBy
  else pad.winner = decidedBy
  const alone = lines.every(({ players }) => players.length === 1)
  pad.sides = kind !== 'unranked' ? kind : alone ? 'ranked' : 'teams'
  pad.byRounds = lines.some(({ rounds }) => rounds !== undefined)
  for (const [index, line] of lines.entries()) {
    const figures = figuresOf(line, pad.byRounds)
    if (pad.sides === 'ranked') {
      pad.players.push(...line.players.map((name) => ({ name, team: 0, figures })))
    } else {
      pad.teams[index] = figures
      for (const name of line.players) addPlayer(pad, name, index)
    }
  }
  return pad
}

function figuresOf({ rounds, score, place }: SheetLine, byRounds: boolean): Figures {
  const inRounds = rounds ?? (byRounds ? [score] : [])
  return { rounds: inRounds.map(written), score: written(score), place: written(place) }
}

export function linesOf({ sides, players, teams }: Pad): PadLine[] {
  if (sides === 'ranked') return players.map((one) => ({ members: [one], figures: one.figures }))
  if (sides === 'co-operative') return [{ members: players, figures: at(teams, 0) }]
  return teams
    .slice(0, sides === 'teams' ? undefined : 2)
    .map((figures, index) => ({ members: players.filter(({ team }) => team === index), figures }))
}

export function namesOn({ members }: PadLine): string[] {
  return members.map(({ name }) => name)
}

export function roundsBegun(pad: Pad): number {
  const begun = linesOf(pad).map(({ figures }) => figures.rounds.findLastIndex(Boolean) + 1)
  return Math.max(0, ...begun)
}

export function hasFigures({ players, teams }: Pad): boolean {
  return [...players.map(({ figures }) => figures), ...teams].some(({ rounds, score, place }) =>
    [...rounds, score, place].some(Boolean),
  )
}

export function addPlayer(pad: Pad, name: string, team = 0): void {
  pad.players.push({ name, team, figures: blankFigures() })
}

/** Gives the way to put them back, figures and all. */
export function removePlayer(pad: Pad, player: PadPlayer): () => void {
  const index = pad.players.indexOf(player)
  pad.players.splice(index, 1)
  return () => {
    player.team = Math.min(player.team, pad.sides === 'teams' ? pad.teams.length - 1 : 1)
    pad.players.splice(index, 0, player)
  }
}

export function setRound(figures: Figures, round: number, typed: string): void {
  while (figures.rounds.length < round) figures.rounds.push('')
  figures.rounds[round] = typed
}

/** Its players join the first of the teams that are left. Gives the way to put it back, last. */
export function removeTeam(pad: Pad, index: number): () => void {
  const members = pad.players.filter(({ team }) => team === index)
  const removed = pad.teams.splice(index, 1)
  for (const player of pad.players) if (player.team > index) player.team -= 1
  for (const player of members) player.team = 0
  return () => {
    for (const player of members) player.team = pad.teams.length
    pad.teams.push(...removed)
    chooseSides(pad, pad.sides)
  }
}

/** To the next team, or against all to be the one. */
export function movePlayer(pad: Pad, player: PadPlayer): void {
  if (pad.sides === 'teams') player.team = (player.team + 1) % pad.teams.length
  else for (const other of pad.players) other.team = other === player ? 0 : 1
}

export function chooseSides(pad: Pad, sides: Pad['sides']): void {
  const { players } = pad
  pad.sides = sides
  if (sides === 'teams' && players.every(({ team }) => team === 0)) {
    for (const player of players.slice(Math.ceil(players.length / 2))) player.team = 1
  }
  const one = players.find(({ team }) => team === 0) ?? players[0]
  if (sides === 'one-against-all' && one) movePlayer(pad, one)
}

/** Sets the pad up as this game was last scored. Whether a group won is never assumed. */
export function presetFor(pad: Pad, { decidedBy, sides }: Omit<KnownGame, 'game'>): void {
  if (decidedBy !== 'group-won' && decidedBy !== 'group-lost') pad.winner = decidedBy
  if (!hasFigures(pad)) chooseSides(pad, sides)
}
