import type { Named } from '@shared/league/ledger'
import type { TabletView } from '@shared/protocol/tablets'
import { playersAt } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { sessionIfAny } from '../sessions'
import { isClosed, isInPlay } from '../sittings'
import { lastHeatAt, titleOfHeat } from './heats'
import { playersWithPhones, privateSeats, type TabletNeeds } from './phones'

export function tabletView(needs: TabletNeeds, tableId: number): TabletView {
  const { store, tables } = needs
  const [sitting, { match }] = [store.sittings.at(tableId), tables.at(tableId)]
  const isBusy = sitting && !sitting.finished && (sitting.matchId ?? sitting.heat) !== null
  const people = isBusy ? [] : [...(sitting ? playersAt(sitting) : []), ...freePeople(needs)]
  const withPhones = playersWithPhones(needs)
  const deck = store.decks.list().find(({ id }) => id === store.settings.preferences().deckId)
  return {
    privateSeats: match ? privateSeats(needs, match) : [],
    closed: isClosed(needs, store.tables.byId(tableId)),
    heatTitle: sitting?.heat ? titleOfHeat(store, sitting.heat) : null,
    lastHeat: lastHeatAt(needs, tableId),
    people: [...new Map(people.map(({ id, name }) => [id, name]))].map(([id, name]) => ({
      id,
      name,
      hasPhone: withPhones.includes(id),
    })),
    realPeople: deck !== undefined && deck.realPeople && deck.cards > 0,
  }
}

function freePeople(basics: Basics): Named[] {
  return (sessionIfAny(basics)?.attendees ?? []).filter(({ id, goneHome }) => {
    const sitting = basics.store.sittings.ofPlayer(id)
    return !goneHome && !(sitting && isInPlay(basics, sitting))
  })
}
