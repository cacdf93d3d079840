import { at, type Seat } from '../../base/seats'
import type { CardId } from '../people/cards'
import type { Setting } from '../people/rules'
import { targetReached } from './scoring'
import type { Options, Play, PublicPhase, Secret, View } from './state'
import { votersOf, waitingFor } from './turns'

export function view(table: Play, setting: Setting<Options>): View {
  const scored = table.phase.kind === 'revealed' || table.phase.kind === 'won'
  return {
    number: table.dreams.length + Number(!scored),
    dreamer: table.dreamer,
    voters: votersOf(table),
    phase: publicPhase(table, setting),
  }
}

export function secret({ hands, dreamer, phase }: Play, seat: Seat): Secret {
  const hand = at(hands, seat)
  switch (phase.kind) {
    case 'telling':
      return { hand, played: seat === dreamer ? phase.card : null, vote: null }
    case 'playing':
      return { hand, played: phase.played[seat] ?? null, vote: null }
    case 'voting': {
      const played = phase.cards.find(({ player }) => player === seat)?.card ?? null
      return { hand, played, vote: phase.votes[seat] ?? null }
    }
    default:
      return { hand, played: null, vote: null }
  }
}

export function onShow({ phase }: Play): CardId[] {
  return 'cards' in phase ? phase.cards.map(({ card }) => card) : []
}

function publicPhase(table: Play, setting: Setting<Options>): PublicPhase {
  const { phase } = table
  const waiting = waitingFor(table)
  switch (phase.kind) {
    case 'playing': {
      const skipped = votersOf(table).filter((seat) => phase.played[seat] === null)
      return { kind: 'playing', word: phase.word, waiting, skipped }
    }
    case 'voting': {
      const { word, counted } = phase
      return { kind: 'voting', word, cards: onShow(table), counted, waiting }
    }
    case 'revealed':
      return { ...phase, targetReached: targetReached(table, setting) }
    default:
      return { kind: phase.kind }
  }
}
