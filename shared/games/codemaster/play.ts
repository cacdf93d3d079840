import { drawOne } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at } from '../../base/seats'
import { checkAmong, type CardId } from '../people/cards'
import { phaseGuard } from '../people/phases'
import { checkSeat, type Turn } from '../people/rules'
import { checkClue } from './clue'
import type { Event, Move, Options, Phase, Play, Side } from './state'
import {
  checkGuessers,
  codemasterOf,
  codemastersOf,
  drawTeams,
  joinTeam,
  makeCodemaster,
  opponentsOf,
  teamOf,
} from './teams'

type ThisTurn = Turn<Options, Event>

const during = phaseGuard<Phase>({
  arranging: 'Confirm the teams first.',
  choosing: 'The Codemasters choose the Spy next.',
  clueing: 'A Codemaster gives a clue next.',
  guessing: 'A clue is waiting for its guess. Pick the card that the team names.',
  revealed: 'The match is over.',
})

export function play(table: Play, move: Move, turn: ThisTurn): void {
  switch (move.type) {
    case 'draw-teams':
      during(table, 'arranging')
      table.teams = drawTeams(turn.random, turn.seats, turn.options.firstPlayer)
      return void turn.log.push({ type: 'teams-drawn' })
    case 'join-team':
      during(table, 'arranging')
      checkSeat(move.seat, turn)
      return joinTeam(table.teams, move.seat, move.team)
    case 'make-codemaster':
      during(table, 'arranging')
      checkSeat(move.seat, turn)
      return makeCodemaster(table.teams, move.seat)
    case 'confirm-teams':
      return confirmTeams(table, turn)
    case 'choose-spy':
      return chooseSpy(table, move.card, turn)
    case 'give-clue':
      return giveClue(table, move.word, turn)
    case 'guess':
      return guess(table, move.card, turn)
  }
}

/** A skipped guess is not a wrong one: it removes no card, and loses no sudden death. */
export function skipTurn(table: Play, turn: ThisTurn): void {
  const { phase } = table
  switch (phase.kind) {
    case 'arranging':
      return confirmTeams(table, turn)
    case 'choosing':
      return chooseSpy(table, null, turn)
    case 'clueing':
      table.phase = { kind: 'clueing', team: opponentsOf(phase.team) }
      return
    case 'guessing':
      return passOn(table, phase.team, turn)
    case 'revealed':
      refuse('wrong-phase', 'The match is over.')
  }
}

export function openerOf({ teams, first }: Play): Side {
  return teamOf(teams, first)
}

function stillIn({ board, removed }: Play): CardId[] {
  return board.filter((card) => !removed.includes(card))
}

function confirmTeams(table: Play, { log }: ThisTurn): void {
  during(table, 'arranging')
  checkGuessers(table.teams)
  table.phase = { kind: 'choosing' }
  log.push({ type: 'teams-confirmed', codemasters: codemastersOf(table.teams) })
}

function chooseSpy(table: Play, card: CardId | null, { random, log }: ThisTurn): void {
  during(table, 'choosing')
  table.spy = card ?? drawOne(random, table.board)
  checkAmong([table.spy], table.board, 'on the table')
  table.phase = { kind: 'clueing', team: openerOf(table) }
  log.push({ type: 'spy-chosen', atRandom: card === null })
}

function giveClue(table: Play, word: string | null, turn: ThisTurn): void {
  const { team } = during(table, 'clueing')
  const names = stillIn(table).flatMap((card) => turn.nameOf(card) ?? [])
  if (word !== null) checkClue(word, names)
  table.clues.push({ team, word, guesses: [] })
  table.phase = { kind: 'guessing', team: opponentsOf(team) }
  turn.log.push({ type: 'clue-given', seat: codemasterOf(table.teams, team), word })
}

function guess(table: Play, card: CardId, turn: ThisTurn): void {
  const { team } = during(table, 'guessing')
  checkAmong([card], stillIn(table), 'on the table')
  at(table.clues, -1).guesses.push({ team, card })
  if (card === table.spy) return reveal(table, team, 'right-guess', turn)

  table.removed.push(card)
  turn.log.push({ type: 'missed', team, card })
  if (turn.options.suddenDeath) reveal(table, opponentsOf(team), 'sudden-death', turn)
  else passOn(table, team, turn)
}

function passOn(table: Play, guessed: Side, { options }: ThisTurn): void {
  const clued = at(table.clues, -1).team
  table.phase =
    options.ownTeamGuesses && guessed !== clued
      ? { kind: 'guessing', team: clued }
      : { kind: 'clueing', team: opponentsOf(clued) }
}

function reveal(
  table: Play,
  winner: Side,
  by: Extract<Phase, { kind: 'revealed' }>['by'],
  { log }: ThisTurn,
): void {
  const { spy } = table
  if (spy === null) throw new Error('A guess was made before the Spy was chosen')
  table.phase = { kind: 'revealed', spy, winner, by }
  log.push({ type: 'spy-revealed', card: spy, winner })
}
