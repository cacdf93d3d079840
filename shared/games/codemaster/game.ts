import type { Seat } from '../../base/seats'
import { peopleGame } from '../people/game'
import type { Team } from '../people/rules'
import { openerOf, play, skipTurn } from './play'
import {
  moveSchema,
  optionsSchema,
  type Event,
  type Move,
  type Options,
  type Phase,
  type Play,
  type Secret,
  type Side,
  type View,
} from './state'
import {
  checkTeams,
  codemasterOf,
  codemastersOf,
  drawTeams,
  guessersOf,
  opponentsOf,
  SIDES,
  withNextCodemasters,
} from './teams'

const BOARD_SIZE = 12

/** What those whom the table is waiting for may do themselves. */
const OWN_MOVE: Partial<Record<Phase['kind'], Move['type']>> = {
  choosing: 'choose-spy',
  clueing: 'give-clue',
  guessing: 'guess',
}

export const codemaster = peopleGame<Options, Play, Move, View, Event, Secret>({
  id: 'codemaster',
  title: 'Codemaster',
  players: { min: 4, max: 12 },
  sides: 'teams',
  lead: {
    title: 'Codemaster',
    sides: ['Sun guessers', 'Moon guessers'],
    regrouping: ['draw-teams', 'join-team'],
    promoting: ['make-codemaster'],
  },
  options: optionsSchema,
  move: moveSchema,
  cardsNeeded: () => BOARD_SIZE,

  setup: ({ seats, options, random, cards, first }) => ({
    board: cards,
    removed: [],
    teams: options.teams
      ? checkTeams(options.teams, seats)
      : drawTeams(random, seats, options.firstPlayer),
    first,
    spy: null,
    clues: [],
    phase: { kind: 'arranging' },
  }),
  play,
  skipTurn,
  mayMove: (table, seat, { type }) =>
    type === OWN_MOVE[table.phase.kind] && waitingFor(table).includes(seat),
  secretHolders: ({ teams }, { type }) => (type === 'choose-spy' ? codemastersOf(teams) : []),

  view: (table) => ({
    board: table.board,
    removed: table.removed,
    teams: table.teams,
    opener: openerOf(table),
    clues: table.clues,
    waitingFor: waitingFor(table),
    phase: table.phase,
  }),
  secret: ({ spy, teams }, seat) =>
    spy !== null && codemastersOf(teams).includes(seat) ? { spy } : null,
  // A removed card is still named beside its clue, so it can still be withdrawn.
  onShow: ({ board }) => board,

  isOver: ({ phase }) => phase.kind === 'revealed',
  contest: ({ teams, phase }) => ({
    kind: 'teams',
    sides: SIDES.map((team) => ({ seats: teams[team], outcome: outcomeOf(team, phase) })),
  }),
  moveRolesOn(table) {
    const teams = withNextCodemasters(table.teams)
    return { teams, firstPlayer: codemasterOf(teams, opponentsOf(openerOf(table))) }
  },
})

function waitingFor({ phase, teams }: Play): Seat[] {
  if (phase.kind === 'choosing') return codemastersOf(teams)
  if (phase.kind === 'clueing') return [codemasterOf(teams, phase.team)]
  return phase.kind === 'guessing' ? guessersOf(teams, phase.team) : []
}

function outcomeOf(team: Side, phase: Phase): Team['outcome'] {
  if (phase.kind !== 'revealed') return null
  return phase.winner === team ? 'won' : 'lost'
}
