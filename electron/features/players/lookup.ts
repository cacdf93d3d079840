import { refuse } from '@shared/base/refusal'
import type { Named } from '@shared/league/ledger'
import { onlyOneOf, playersMeant } from '@shared/league/names'
import type { Player } from '../../store/players/players'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'

export function playerCalled({ store }: { store: Store }, name: string): Player | undefined {
  return (
    store.players.byName(name) ??
    onlyOneOf(name, playersMeant(name, store.players.withOtherNames()))
  )
}

/** The id of the player with this name, who is added if new. */
export function playerNamed({ store, world }: Basics, name: string, now = world.now()): string {
  const known = playerCalled({ store }, name)
  if (known) {
    store.players.welcome(known.id)
    return known.id
  }
  const id = world.newId()
  store.players.add({ id, name }, now)
  return id
}

export function knownPlayer({ store }: { store: Store }, id: string): Player {
  return store.players.byId(id) ?? refuse('no-such-player', 'That player is no longer on the list.')
}

export function listedPlayer({ store }: { store: Store }, id: string): Player {
  const player = knownPlayer({ store }, id)
  if (player.status === 'erased') refuse('no-such-player', 'That player has been erased.')
  return player
}

export function named(store: Store, id: string): Named {
  return { id, name: store.players.byId(id)?.name ?? '' }
}
