import type { Seat } from '@shared/base/seats'
import { counted, listed } from '@shared/base/text'
import type { Tap } from '@shared/engine/race'
import type { CardKind } from '@shared/games/call-me/cards'
import type { Event, Settlement } from '@shared/games/call-me/events'
import type { Offence, ScoreLine, ScoreReason } from '@shared/games/call-me/state'
import type { Scoreboard } from '@shared/games/call-me/view'
import { figure, isolated, type NameOf } from '@renderer/ui/wording'

export const CARD_NAMES: Record<CardKind, string> = {
  tetrahedron: 'tetrahedron',
  cube: 'cube',
  octahedron: 'octahedron',
  dodecahedron: 'dodecahedron',
  'dust-up': 'Dust Up',
  safe: 'Safe',
  key: 'Key',
  'change-name': 'Change Name',
  rotate: 'Rotate',
}

const SETTLED: Record<Settlement, string> = {
  called: '',
  ruling: ', by a ruling',
  coin: ', on the toss of a coin',
  replay: ', on the replay',
  'wrong-name': ', for a wrong name',
}

const OFFENDED: Record<Offence, string> = {
  interference: 'interfered',
  'false-call': 'made a false call',
}

const REASONS: Record<ScoreReason, string> = {
  cards: 'for cards',
  keys: 'for Keys',
  most: 'for the most',
  middle: 'for the middle',
  lowest: 'for the fewest',
  none: 'for no cards',
  more: 'for more cards',
  'not-more': 'without more cards',
  'round-won': 'for the most cards',
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

export function wordsLabel(words: number): string {
  return `${NUMBERS[words - 1] ?? words} ${words === 1 ? 'word' : 'words'}`
}

/** For a single line: beyond two, they are only counted. */
export function fewNames(seats: Seat[], nameOf: NameOf): string {
  return seats.length > 2 ? counted(seats.length, 'player') : listed(seats.map(nameOf))
}

/** The round being played, or about to be. */
export function roundLabel({ roundsPlayed, plannedRounds, tieBreak, rules }: Scoreboard): string {
  const round = `Round ${roundsPlayed + 1}`
  if (tieBreak) return `${round}, tie-break`
  if (rules.scenario.kind === 'points') return `${round}, to ${rules.scenario.target} points`
  return plannedRounds === null ? round : `${round} of ${plannedRounds}`
}

/** "24 for cards + 15 for the most". */
export function working({ parts }: ScoreLine): string {
  return parts.map(({ reason, points }) => `${figure(points)} ${REASONS[reason]}`).join(' + ')
}

export function verdict({ players, roundsPlayed }: Scoreboard, nameOf: NameOf): string {
  if (roundsPlayed === 0) return 'No round was finished'
  const winners = players.filter(({ place }) => place === 1).map(({ seat }) => nameOf(seat))
  if (winners.length > 3) return `${winners.length} players share the win!`
  return `${listed(winners)} ${winners.length === 1 ? 'wins' : 'share the win'}!`
}

export function describeCounts({ cards = 0, keys = 0 }: Record<string, number>): string {
  return counted(cards, 'card') + (keys > 0 ? `, ${counted(keys, 'Key')}` : '')
}

function tapTimes(taps: Tap[], nameOf: NameOf): string {
  return taps.map(({ seat, ms }) => `${nameOf(seat)} at ${(ms / 1000).toFixed(3)} s`).join(', ')
}

export function describe(event: Event, nameOf: NameOf): string {
  switch (event.type) {
    case 'names-asked':
      return `The phones are asked for Game Names: ${isolated(event.category)}`
    case 'name-taken':
      return `${nameOf(event.seat)} has chosen a Game Name`
    case 'quiet-round':
      return 'Quiet mode: names are tapped on phones'
    case 'round-started': {
      const deals = event.realCards ? 'deals real cards' : 'deals'
      return `Round ${event.round}: ${isolated(event.category)}. ${nameOf(event.dealer)} ${deals}`
    }
    case 'dealt': {
      const article = event.card === 'octahedron' ? 'an' : 'a'
      return `${nameOf(event.seat)} is dealt ${article} ${CARD_NAMES[event.card]}`
    }
    case 'passed-over':
      return `${nameOf(event.seat)} is passed over`
    case 'challenge-called':
      return 'The Challenge is called'
    case 'won': {
      const prize = `${counted(event.cards, 'card')} from ${nameOf(event.loser)}`
      return `${nameOf(event.winner)} wins ${prize}${SETTLED[event.by]}`
    }
    case 'wrong-name':
      return `${nameOf(event.seat)} called a wrong name`
    case 'too-soon':
      return `${nameOf(event.seat)} called before “Go!”`
    case 'close-call':
      return event.taps ? `Close call: ${tapTimes(event.taps, nameOf)}` : 'Close call'
    case 'coin-tossed':
      return `Coin between ${listed(event.between.map(nameOf))}: ${nameOf(event.winner)} wins it`
    case 'replay-called':
      return 'The challenge is replayed'
    case 'fine-noted':
      // The room may read this while the Challenge call is held back.
      return `${nameOf(event.offender)} is fined for calling out of turn`
    case 'fined': {
      const paid = `${listed(event.receivers.map(nameOf))} a card${event.receivers[1] === undefined ? '' : ' each'}`
      return `${nameOf(event.offender)} ${OFFENDED[event.offence]}, and pays ${paid}`
    }
    case 'cannot-pay':
      return `${nameOf(event.offender)} ${OFFENDED[event.offence]}, cannot pay, and skips a turn`
    case 'own-false-call':
      return `${nameOf(event.offender)} made a false call on their own card: nothing to pay`
    case 'deal-taken-back':
      return 'That deal is taken back for a late fine'
    case 'unlocked': {
      const safe = `${nameOf(event.victim)}’s Safe`
      return `${nameOf(event.seat)} opens ${safe} and takes ${counted(event.cards, 'card')}`
    }
    case 'renamed':
      return `${nameOf(event.seat)} takes a new Game Name`
    case 'names-swapped':
      return `${nameOf(event.seat)} swaps Game Names with ${nameOf(event.with)}`
    case 'rotated':
      return event.direction === 'stay'
        ? `${nameOf(event.seat)} leaves the piles where they are`
        : `${nameOf(event.seat)} rotates the piles ${event.direction}`
    case 'round-scored':
      return `Round ${event.round} is scored`
    case 'tie-break':
      return 'A tie for first: one more round'
    case 'voted':
      return `${nameOf(event.seat)} gives a point to ${nameOf(event.dealer)} for dealing`
    case 'match-finished':
      return event.early ? 'The match is ended early' : 'The match is over'
    case 'joined':
      return `${nameOf(event.seat)} joins on 0 points`
    case 'sat-out':
      return `${nameOf(event.seat)} sits out`
    case 'sat-in':
      return `${nameOf(event.seat)} is back in`
    case 'left':
      return `${nameOf(event.seat)} leaves`
  }
}
