import type { Named } from '@shared/league/ledger'
import { saveIfPossible } from '../../platform/faults'
import { playersAt } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { idsOnShow } from '../tournaments'
import { choosersFirst, tokenFor } from './giving'

/** Those who are at a table or in one of tonight's tournaments, and so named on the screens. */
export function playersInPlay(basics: Basics): Named[] {
  const { sittings, entrants } = basics.store
  return [
    ...sittings.seated().flatMap(({ players }) => players),
    ...idsOnShow(basics).flatMap((id) => entrants.of(id).flatMap(({ players }) => players)),
  ]
}

export function idsHere(basics: Basics, withPhones: string[]): Set<string> {
  const { store, world } = basics
  const session = store.sessions.current(world.now())
  const attendees = session ? store.checkIns.attendees(session.id) : []
  return new Set([...[...playersInPlay(basics), ...attendees].map(({ id }) => id), ...withPhones])
}

/** A reaction: whoever is here holds a player token, and nobody else does. */
export function followArrivals({ store }: Basics, here: Set<string>): void {
  const held = new Map(store.playerTokens.held())
  const choices = store.playerTokens.choices()
  const gone = [...held.keys()].filter((id) => !here.has(id))
  const come = [...here]
    .flatMap((id) => (held.has(id) ? [] : (store.players.byId(id) ?? [])))
    .filter(({ status }) => status !== 'erased')
    .map(({ id, name }) => ({ id, name, choice: choices.get(id) }))
  if (gone.length + come.length === 0) return

  function settle(): void {
    for (const id of gone) {
      store.playerTokens.release(id)
      held.delete(id)
    }
    for (const { id, name, choice } of choosersFirst(come)) {
      const sitting = store.sittings.ofPlayer(id)
      const beside = (sitting ? playersAt(sitting) : []).flatMap((one) => held.get(one.id) ?? [])
      const others = { here: [...held.values()], beside, chosen: [...choices.values()] }
      const token = tokenFor({ name, choice }, others)
      store.playerTokens.give(id, token)
      held.set(id, token)
    }
  }

  saveIfPossible(() => store.transaction(settle))
}
