import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { Event } from '@shared/games/call-me/events'
import type { DealingView } from '@shared/games/call-me/round-view'
import { onHappening } from '@renderer/table/happenings'
import { useBeats } from '@renderer/ui/show/beats'
import { flightsOf, type Flight } from './flights'

/** A card is painted where the table expects it, and only then does anything else move. */
const CARD_FIRST_MS = 150
const FLIGHT_MS = 1150

export interface Move {
  serial: number
  events: Event[]
  flights: Flight[]
  /** Who stood in the middle when it was made. */
  duel: Seat[] | null
}

export interface Staging {
  /** The last move that was seen being made. */
  move: Readonly<Ref<Move>>
  /** The two who stand in the middle: from a called challenge until its prize has landed. */
  duel: ComputedRef<Seat[] | null>
  flights: ComputedRef<Flight[]>
  /** How many cards were seen being dealt. */
  deals: Readonly<Ref<number>>
}

export function useStaging(phase: () => DealingView, heldBack: () => boolean): Staging {
  const beats = useBeats()
  const move = shallowRef<Move>({ serial: 0, events: [], flights: [], duel: null })
  const deals = shallowRef(0)

  const playing = computed(() => beats.passed.value === 0)
  const flights = computed(() => (playing.value ? move.value.flights : []))
  const duel = computed(() => {
    if (playing.value) return move.value.duel
    const { challenge } = phase()
    return challenge?.kind === 'shapes' && !heldBack() ? challenge.contenders : null
  })

  // This hears of a move while `phase` is still the one before it.
  onHappening<Event>((events) => {
    const dealt = events.some(({ type }) => type === 'dealt')
    const flights = dealt ? [] : events.flatMap((event) => flightsOf(event, phase().stacks))
    const won = !dealt && events.some(({ type }) => type === 'won')
    move.value = {
      serial: move.value.serial + 1,
      events,
      flights: flights.filter(({ cards }) => cards > 0),
      duel: won ? duel.value : null,
    }
    if (dealt) deals.value += 1
    beats.play(dealt ? [CARD_FIRST_MS] : flights.length > 0 ? [FLIGHT_MS] : [])
  })

  return { move, duel, flights, deals }
}
