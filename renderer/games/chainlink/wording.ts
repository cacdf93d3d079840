import { at } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import { personAt } from '@shared/games/chainlink/chains'
import type { Claim, Event, View } from '@shared/games/chainlink/state'
import type { CardId } from '@shared/games/people/cards'
import { quoted, type NameOf } from '@renderer/ui/wording'
import { cardName, hasPhone } from '../people/match'

/** Whose move it is, and what they should do. */
export function cueOf(table: View, nameOf: NameOf): string {
  const { phase, latest, chains } = table
  const player = nameOf(table.player)
  if (phase.kind === 'claimed') {
    return phase.text
      ? `${quoted(phase.text)} says ${player}. Is it a link?`
      : `${player}: what links ${claimedPeople(table, phase)}?`
  }
  if (latest?.type === 'rejected') return `No link. ${player}: try again, or pass`
  const news = latest?.type === 'passed' && latest.timedOut ? 'Time’s up! ' : ''
  const task = chains.length > 0 ? 'start a chain, or add to one' : 'start a chain'
  return `${news}${player}: ${task}${hasPhone(table.player) ? ', on your phone' : ''}`
}

export function claimedPeople({ chains }: View, { cards, onto }: Claim): string {
  const people = onto ? [personAt(chains, onto), ...cards] : cards
  return people.length > 4 ? `these ${people.length} people` : listed(people.map(cardName))
}

/** What accepting a claim will do. */
export function stakeOf({ chains, player }: View, { onto }: Claim, nameOf: NameOf): string {
  if (!onto) return 'Starts a new chain'
  const { owner } = at(chains, onto.chain)
  return owner === player ? 'Adds to their own chain' : `Steals from ${nameOf(owner)}`
}

export function describe(event: Event, nameOf: NameOf, named: (card: CardId) => string): string {
  switch (event.type) {
    case 'claimed':
      return `${nameOf(event.seat)} offers ${listed(event.cards.map(named))}`
    case 'link-worded':
      return quoted(event.text)
    case 'started':
      return `${nameOf(event.seat)} starts a chain of ${event.length}`
    case 'extended':
      return `${nameOf(event.seat)}’s chain grows to ${event.length}`
    case 'stolen':
      return `${nameOf(event.seat)} steals ${nameOf(event.from)}’s chain, now ${event.length} long`
    case 'rejected':
      return `${nameOf(event.seat)}’s link is rejected`
    case 'passed': {
      const why = event.timedOut ? 'runs out of time' : 'passes'
      return `${nameOf(event.seat)} ${why}${event.drew ? ' and draws one' : ''}`
    }
    case 'last-lap':
      return 'The deck is empty, and everyone has one more turn'
  }
}
